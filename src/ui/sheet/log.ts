import { listOf, plural, t } from "../../foundry/i18n.js";
import type { Charge } from "../../play/storage/entries.js";
import { entriesOf, receiptsNewestFirst } from "../../play/storage/ledger.js";
import type { Cast } from "../../play/storage/receipt.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { withheldCasts, type WithheldCast } from "../../play/storage/visible.js";
import { lacksItsCard } from "../card/message.js";
import { renderCard, verdictOf } from "../card/view.js";
import { button, TOOL } from "../shared/buttons.js";
import { dateText } from "../wording/numbers.js";
import type { Folds } from "./folds.js";

/** An actor's history as this user may know it, newest first. Each cast opens into its card. */
export function logView(ledger: Ledger, folds: Folds) {
  const rows = [
    ...receiptsNewestFirst(ledger).map(([id, receipt]) => castRow({ id, receipt }, ledger, folds.get(id) ?? false)),
    ...withheldCasts(ledger).flatMap(withheldRow),
    ...(ledger.actor.isOwner ? entriesOf(ledger, "charge").flatMap(([, charge]) => changeRow(charge)) : []),
  ];
  return rows.sort((a, b) => b.at - a.at).map((row) => ({ ...row, date: dateText(row.at) }));
}

function castRow({ id, receipt }: Cast, ledger: Ledger, isOpen: boolean) {
  const { actor } = ledger;
  const row = { id, at: receipt.at, text: verdictOf(receipt), undone: receipt.status === "undone" };
  if (!isOpen) return row;
  const mayPost = actor.isOwner && !row.undone && lacksItsCard(ledger, id);
  return {
    ...row,
    card: renderCard({ id, receipt }, ledger),
    buttons: mayPost ? [button("repost", id, "Panel.repost", TOOL)] : [],
  };
}

function withheldRow({ at, wasVisible, losses: { hitPoints, maximum, scores } }: WithheldCast) {
  const losses = [
    ...(hitPoints > 0 ? [plural("Log.hitPoints", hitPoints)] : []),
    ...(maximum > 0 ? [plural("Log.maximum", maximum)] : []),
    ...scores.map(([ability, amount]) => t("Log.score", { amount, ability: t(`Ability.${ability}`) })),
  ];
  const sentences = [wasVisible && t("Card.hidden"), losses.length > 0 && t("Log.lost", { losses: listOf(losses) })];
  return sentences.some(Boolean) ? [{ at, text: sentences.filter(Boolean).join(" ") }] : [];
}

function changeRow({ at = 0, change, user = "" }: Charge) {
  const name = game.users.get(user)?.name ?? t("Loot.someone");
  return change ? [{ at, text: t("Log.spentChanged", { ...change, name }) }] : [];
}
