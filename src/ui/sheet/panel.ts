// What the Chaos panel shows, and its listeners. It is drawn as a tab of the sheet, or as a window.
import { sum } from "../../engine/dice.js";
import { t, type StringKey } from "../../foundry/i18n.js";
import { grimoirePack } from "../../foundry/module.js";
import { orProblem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { hasAdapter } from "../../hosts/index.js";
import { lazyCasterState } from "../../play/casting/plan.js";
import { afflictionsOf, insanityOf } from "../../play/effects/afflictions.js";
import { countOf, type Affliction } from "../../play/storage/entries.js";
import { saveProfile, type Profile } from "../../play/storage/profile.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { receiveDrop } from "../generic-system/marking.js";
import { afflictionViews, debtViews, inSections } from "../shared/afflictions.js";
import { button } from "../shared/buttons.js";
import { bindDrop } from "../shared/drop.js";
import { bindFields } from "../shared/fields.js";
import { keyOf } from "../shared/focus.js";
import { majorMarksFirst } from "../wording/effects.js";
import type { DragData } from "./hotbar.js";
import { invocationsView } from "./invocations.js";
import { knownSpellsView } from "./known-spells.js";
import { logView } from "./log.js";
import { poolView, saveSpent } from "./pool.js";
import { setupView } from "./setup.js";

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

/** `previous` is the panel as it was last drawn. Its sections stay open or closed. */
export function panelView(actor: Actor.Implementation, previous: HTMLElement | undefined): object {
  const keysOf = (selector: string) => new Set(Array.from(previous?.querySelectorAll(selector) ?? [], keyOf));
  const open = keysOf("details[open]");
  // Only the known spells start open.
  if (!keysOf("details").has("known")) open.add("known");
  return orProblem(
    () => sectionsView(actor, open),
    (problem) => ({ problem: [problem] }),
  );
}

function sectionsView(actor: Actor.Implementation, open: ReadonlySet<string>) {
  const casterState = lazyCasterState(actor);
  const ledger = visibleLedger(actor);
  const known = knownSpellsView(actor, casterState);
  const { isGM } = game.user;
  const tool = { look: "tool" } as const;
  return {
    actor: actor.uuid,
    pool: poolView(casterState()),
    known: known && { ...(open.has("known") && known), open: open.has("known") },
    invocations: setting("invocations") && {
      ...invocationsView(actor, casterState),
      buttons: isGM
        ? [
            grimoirePack()
              ? button("openGrimoire", "", "Panel.grimoire", tool)
              : button("createGrimoire", "", "Scroll.create", tool),
          ]
        : [],
    },
    ...afflictionSections(ledger, open),
    log: { open: open.has("log"), casts: open.has("log") ? logView(ledger, open) : [] },
    setup: { open: open.has("setup"), ...(open.has("setup") && setupView(casterState().caster)) },
    buttons: actor.isOwner ? [button("newDay", "", "Panel.newDay", { icon: "fa-cloud-sun" })] : [],
    tools: isGM
      ? [
          button("edit", "", "Panel.add", tool),
          button("rollTable", "", "RollTable.title", tool),
          button("openDesk", "", "Desk.title", tool),
          ...(hasAdapter() ? [] : [button("openFields", "", "Fields.title", tool)]),
        ]
      : [],
  };
}

function afflictionSections(ledger: Ledger, open: ReadonlySet<string>) {
  const afflictions = afflictionsOf(ledger);
  const section = (title: StringKey, entries: [string, Affliction][]) => ({
    title: t(title),
    entries: afflictionViews(ledger, entries),
  });
  const history = (key: "insanity" | "sacrifice", title: string) => ({
    key,
    title,
    open: open.has(key),
    entries: open.has(key) ? afflictionViews(ledger, inSections(afflictions, key)) : [],
  });
  const blood = afflictions.map(([, entry]) =>
    "sacrifice" in entry && entry.sacrifice === "blood" ? countOf(entry) : 0,
  );

  return {
    conditions: afflictionViews(ledger, inSections(afflictions, "conditions")),
    sections: [
      section("Panel.pending", inSections(afflictions, "pending")),
      section("Panel.spells", inSections(afflictions, "spells")),
      { title: t("Panel.debts"), entries: debtViews(ledger) },
      section("Panel.losses", inSections(afflictions, "losses")),
      section("Panel.marks", majorMarksFirst(inSections(afflictions, "marks"))),
    ].filter(({ entries }) => entries.length > 0),
    histories: [
      history("insanity", t("Panel.insanity", { count: insanityOf(afflictions) })),
      history("sacrifice", t("Panel.sacrifices", { blood: sum(blood) })),
    ].filter(({ key }) => inSections(afflictions, key).length > 0),
  };
}
