// What the Chaos panel shows, and its listeners. It is drawn as a tab of the sheet, or as a window.
import { t, type StringKey } from "../../foundry/i18n.js";
import { grimoirePack } from "../../foundry/module.js";
import { orProblem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { hasAdapter } from "../../hosts/index.js";
import { lazyCasterState, type LazyCasterState } from "../../play/casting/plan.js";
import { afflictionsOf } from "../../play/effects/afflictions.js";
import { saveProfile, type Profile } from "../../play/storage/profile.js";
import { receiveDrop } from "../generic-system/marking.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { bindDrop } from "../shared/drop.js";
import { bindFields } from "../shared/fields.js";
import { EMPTY_PART, part, type Part } from "../shared/parts.js";
import { listingInputs, renderDebts, renderInFull, renderInsanity, renderLosses } from "./entries.js";
import { renderMarks, renderSacrifices, type Listing } from "./entries.js";
import { foldsIn, sectionPart, type Folds } from "./folds.js";
import type { DragData } from "./hotbar.js";
import { houseRulesPart } from "./house-rules.js";
import { invocationsView } from "./invocations.js";
import { knownSpellsPart } from "./known-spells.js";
import { logView } from "./log.js";
import { poolView, saveSpent } from "./pool.js";
import { relicsPart } from "./relics.js";
import { setupView } from "./setup.js";
import { renderSummary } from "./summary.js";

export function bindPanel(root: HTMLElement, actor: () => Actor.Implementation, redraw: () => void): void {
  bindFields(root, (field, value) =>
    field === "spent" ? saveSpent(actor(), value) : saveProfile(actor(), field as keyof Profile, value),
  );
  if (host.marksSpells) bindDrop(root, (item) => receiveDrop(actor(), item));
  root.addEventListener("dragstart", startDrag);
  // A closed section has no content, so opening one redraws the panel.
  root.addEventListener("toggle", redraw, { capture: true });
}

/** Dragging a spell's picture drags its item, to the hotbar or to another sheet. */
function startDrag(event: DragEvent): void {
  const uuid = (event.target as Partial<HTMLElement>).dataset?.chaosDrag;
  if (!uuid) return;
  event.stopPropagation();
  const data: DragData = { type: "Item", uuid, fromChaosPanel: true };
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/**
 * The panel's parts, each always at the same index. `previous` is the panel as it was last drawn: its folds stay open or
 * closed.
 */
export const panelParts = (actor: Actor.Implementation, previous: HTMLElement | undefined): Part[] =>
  orProblem(
    () => partsOf(actor, foldsIn(previous)),
    (problem) => [part("shared/note", { lines: [problem] })],
  );

function partsOf(actor: Actor.Implementation, folds: Folds): Part[] {
  const casterState = lazyCasterState(actor);
  const { ledger } = casterState();
  const listing = { ledger, afflictions: afflictionsOf(ledger), folds };
  const inputs = listingInputs(listing);
  const listed = (draw: (listing: Listing) => string): Part => ({ inputs, html: () => draw(listing) });
  const section = (key: string, title: StringKey, content: () => Part) =>
    sectionPart({ key, title: t(title), open: folds.get(key) }, content);
  const pool = poolView(casterState());
  return [
    part("sheet/pool", pool),
    listed(renderSummary),
    listed(() => renderInFull(listing, "conditions", "Panel.conditions")),
    knownSpellsPart(actor, casterState, folds),
    setting("invocations") ? invocationsPart(actor, casterState) : EMPTY_PART,
    relicsPart(actor, casterState),
    listed(() => renderInFull(listing, "pending", "Panel.pending")),
    listed(() => renderInFull(listing, "spells", "Panel.spells")),
    ...[renderDebts, renderLosses, renderMarks, renderInsanity, renderSacrifices].map(listed),
    section("log", "Panel.log", () => part("sheet/log", logView(ledger, folds))),
    section("setup", "Setup.title", () => part("sheet/setup", setupView(casterState().caster))),
    houseRulesPart(folds),
    part("sheet/footer", [
      ...(actor.isOwner ? [button("newDay", "", "Panel.newDay", { icon: "fa-cloud-sun" })] : []),
      ...(pool?.barButtons ?? []),
      ...(game.user.isGM ? refereeTools() : []),
    ]),
  ];
}

function invocationsPart(actor: Actor.Implementation, casterState: LazyCasterState): Part {
  const openGrimoire = grimoirePack()
    ? button("openGrimoire", "", "Panel.grimoire", TOOL)
    : button("createGrimoire", "", "Scroll.create", TOOL);
  const buttons = game.user.isGM ? [openGrimoire] : [];
  return part("sheet/invocations", { ...invocationsView(actor, casterState), buttons });
}

const refereeTools = (): Button[] => [
  button("edit", "", "Panel.add", TOOL),
  button("rollTable", "", "RollTable.title", TOOL),
  button("openDesk", "", "Desk.title", TOOL),
  ...(hasAdapter() ? [] : [button("openFields", "", "Fields.title", TOOL)]),
];
