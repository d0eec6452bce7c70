// The buttons that this user gets on a card. They are computed from the ledger, and never stored.
import { isForRefereesOnly } from "../../foundry/audience.js";
import { t } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import { owedItems } from "../../play/casting/item-sync.js";
import { afflictionsOf } from "../../play/effects/afflictions.js";
import { INSANITY_RULING } from "../../play/rules/insanity-limit.js";
import type { RecordedDraw } from "../../play/storage/draws.js";
import { isUnder, joinId } from "../../play/storage/ids.js";
import { entriesOf } from "../../play/storage/ledger.js";
import { targetsOf, type Cast, type Receipt } from "../../play/storage/receipt.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { mayOverruleSpoil } from "../../play/undo/spoils.js";
import { entryButtons } from "../shared/afflictions.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { namedOutcomes, outcomeName } from "../wording/effects.js";
import { tableName } from "../wording/rows.js";
import { isStep } from "./draw-view.js";

/** Which of the actions on a whole cast a referee has. */
export function refereesActions(receipt: Receipt) {
  const { status, mode, hidden = false, roll, draws } = receipt;
  const stands = status !== "undone";
  // A victim's receipt only copies the caster's draw, which is overridden on the caster's card.
  const isCasters = roll.rule !== "victim";
  // Only a referee's own private cast reaches no player, and even that does once it has victims.
  const reachesPlayers =
    !isForRefereesOnly(receipt) || draws.some(({ victims }) => victims) || targetsOf(receipt).length > 0;
  return {
    reveal: status === "held" && mode === "blind",
    apply: status === "held" && mode !== "blind",
    override: stands && isCasters,
    showAll: stands && isCasters && (mode === "gm" || mode === "self"),
    undo: stands,
    hide: isCasters && !hidden && reachesPlayers,
    unhide: isCasters && hidden,
  };
}

export function cardControls({ id, receipt }: Cast, ledger: Ledger) {
  const { actor } = ledger;
  const { status, mode, hidden, spell, draws } = receipt;
  const may = game.user.isGM ? refereesActions(receipt) : undefined;
  const syncNotes = actor.isOwner ? owedLines(ledger, id, status) : [];
  const limitNote = insanityLine(ledger, id);
  const canShow =
    actor.isOwner &&
    status !== "undone" &&
    mode !== "blind" &&
    !hidden &&
    receipt.hostCardWithheld &&
    spell &&
    actor.items.has(spell.item);
  const afflictions = draws.length > 0 ? afflictionsOf(ledger) : [];

  return {
    notes: [...syncNotes, limitNote],
    buttons: [
      syncNotes.length > 0 && button("finish", id, "Card.finish"),
      limitNote && button("dismiss", INSANITY_RULING, "Ruling.done"),
      may?.reveal && button("reveal", id, "Card.reveal"),
      may?.apply && button("apply", id, "Card.apply"),
      canShow && !receipt.rules && button("showSpell", id, "Card.showSpell"),
    ].filter(Boolean),
    tools: [
      // The module has applied the spell's effects, so the game system's card is seldom needed.
      canShow && receipt.rules && button("showSpell", id, "Card.showSpell", TOOL),
      may && mayOverruleSpoil(receipt) && button("overrule", id, "Card.overrule", TOOL),
      may?.showAll && button("showAll", id, "Card.showAll", TOOL),
      may?.undo && button("undo", id, "Card.undo", { look: "tool", icon: "fa-rotate-left" }),
      may?.hide && button("hide", id, "Card.hide", TOOL),
      may?.unhide && button("unhide", id, "Card.unhide", TOOL),
    ].filter(Boolean),
    forDraw(draw: RecordedDraw) {
      const ref = joinId(id, draw.id);
      const buttons = afflictions
        .filter(([entryId]) => isUnder(entryId, ref))
        .flatMap(([entryId, entry]) => entryButtons(actor, entryId, entry));
      // The dialog for a pending choice already offers the rows and a reroll.
      const awaitsChoice = buttons.some(({ action }) => action === "settleChoice");
      return { buttons, tools: may?.override && !awaitsChoice ? overrideButtons(ref, draw) : [] };
    },
  };
}

/** What a write that failed has left to be done to the caster's items. */
function owedLines(ledger: Ledger, id: string, status: Receipt["status"]): string[] {
  return owedItems(ledger, [id]).map(({ kind, item: { name } }) =>
    kind === "relic"
      ? t("Card.owedToRelic", { name })
      : t(status === "undone" ? "Card.owedBack" : "Card.owed", { spell: name }),
  );
}

/** A ruling on the Insanity limit is shown on the card of the latest gain. */
function insanityLine(ledger: Ledger, cast: string): string | undefined {
  const ruling = ledger.entries.get(INSANITY_RULING);
  if (ruling?.kind !== "insanity-limit") return undefined;
  const [[latest] = [""]] = entriesOf(ledger, "insanity").sort(([, a], [, b]) => b.at - a.at);
  return isUnder(latest, cast) ? t("Card.insanityLimit", { limit: setting("insanityLimit") }) : undefined;
}

function overrideButtons(ref: string, draw: RecordedDraw): Button[] {
  if (isStep(draw)) {
    const table = draw.title ?? tableName(draw.table);
    return [
      { action: "reroll", id: ref, label: t("Card.rerollTable", { table }), look: "icon", icon: "fa-dice" },
      { action: "choose", id: ref, label: t("Card.chooseOnTable", { table }), look: "icon", icon: "fa-list" },
    ];
  }
  const skips = namedOutcomes(draw).flatMap((outcome, index): Button[] => {
    const effect = outcome.skipped ? undefined : outcomeName(outcome);
    if (!effect) return [];
    const label = outcome.kind === "shift" ? t("Card.skipShift") : t("Card.skip", { effect });
    return [{ action: "skip", id: joinId(ref, index), label, look: "tool" }];
  });
  return [button("reroll", ref, "Card.reroll", TOOL), button("choose", ref, "Card.choose", TOOL), ...skips];
}
