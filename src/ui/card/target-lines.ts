// One target's line on a card.
import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { citeModifiers } from "../../play/effects/modifiers.js";
import { allowsSave, saveModifiers, saveOf } from "../../play/spells/saves.js";
import { resultOf, shareOf } from "../../play/spells/shares.js";
import { ifReadable } from "../../play/storage/flags.js";
import { joinId } from "../../play/storage/ids.js";
import type { Cast, Receipt } from "../../play/storage/receipt.js";
import { shareId, type Result, type Share, type Strike, type Target } from "../../play/storage/strikes.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { modifierLines, weaknessLines } from "../wording/citations.js";

/** A live card reads the target's own ledger, which a player who rolls their own save writes before the caster's. */
export function targetState(cast: string, strike: Strike, target: Target, isLive: boolean) {
  const actor = isLive ? findActor(target.actor) : undefined;
  const share = actor && ifReadable(() => shareOf(visibleLedger(actor), cast, strike));
  return { actor, share, result: share ? resultOf(share) : target.result };
}

export function targetLine({ id, receipt }: Cast, strike: Strike, target: Target, isLive: boolean) {
  const { actor, share, result } = targetState(id, strike, target, isLive);
  const ref = joinId(id, shareId(strike), target.actor);

  let buttons: Button[] = [];
  let causes = share && !share.undone ? causeLines(share) : [];
  if (actor?.isOwner && receipt.status === "applied") {
    if (share) buttons = game.user.isGM ? overrideButtons(ref, share, target) : [];
    else if (!result && allowsSave(receipt, strike)) {
      const isReadable = saveOf(actor, receipt) !== undefined;
      buttons = saveButtons(ref, isReadable);
      if (!isReadable) causes = modifiersToCount(actor, receipt, strike);
    }
  }
  return {
    name: target.name,
    hidden: target.hidden,
    result: result && resultText(result),
    undone: result?.undone,
    detail: share && !share.undone && ownDetails(share),
    causes,
    buttons,
  };
}

export function resultText({ passed, damage }: Result): string {
  const verdict = passed === undefined ? "struck" : passed ? "saved" : "failed";
  return damage === undefined ? t(`Strike.result.${verdict}`) : t(`Strike.damage.${verdict}`, { damage });
}

/** The conditions and marks that bore on a target's save, and on its damage. */
export const causeLines = ({ save, outcomes }: Share): string[] => [
  ...new Set([...modifierLines(save?.modifiers), ...outcomes.flatMap(weaknessLines)]),
];

/** The table rolls a save that the module cannot read, and so has to count every modifier itself. */
function modifiersToCount(actor: Actor.Implementation, { user }: Receipt, strike: Strike): string[] {
  const found = ifReadable(() => saveModifiers(visibleLedger(actor), strike, { mode: "blind", user }));
  return modifierLines(found && citeModifiers(found, "byHand"));
}

export const isDownedBy = ({ outcomes }: Share): boolean => outcomes.some(({ downed }) => downed);

/** Only the target's owners have these numbers. */
function ownDetails(share: Share): string {
  const { save, turned, outcomes } = share;
  const details = [
    save && t("Strike.rolled", { total: save.total, target: save.target }),
    turned && t("Strike.turned"),
    isDownedBy(share) && t("Strike.downed"),
    outcomes.some(({ byHand }) => byHand) && t("Strike.byHand"),
  ];
  return details.filter(Boolean).join(" · ");
}

/** The referee rolls every save with Resolve, so only a player gets a button for one. */
function saveButtons(ref: string, isReadable: boolean): Button[] {
  if (isReadable) return game.user.isGM ? [] : [button("rollSave", ref, "Strike.roll", TOOL)];
  return [button("passSave", ref, "Strike.pass", TOOL), button("failSave", ref, "Strike.fail", TOOL)];
}

function overrideButtons(id: string, { passed, undone }: Share, { name }: Target): Button[] {
  const icon = (action: "turnToPass" | "turnToFail" | "undoTarget" | "redoTarget", icon: string): Button => ({
    ...{ action, id, icon, look: "icon" },
    label: t(`Strike.${action}`, { name }),
  });
  if (undone) return [icon("redoTarget", "fa-rotate-right")];
  const turn = passed === undefined ? [] : [icon(passed ? "turnToFail" : "turnToPass", "fa-right-left")];
  return [...turn, icon("undoTarget", "fa-rotate-left")];
}
