// The part of a card that shows one roll on a table.
import { isSecret } from "../../engine/draws.js";
import { TABLE_KEYS } from "../../engine/effects.js";
import { findActor, nameOf } from "../../foundry/documents.js";
import { listOf, t } from "../../foundry/i18n.js";
import type { RecordedDraw } from "../../play/storage/draws.js";
import { ifReadable } from "../../play/storage/flags.js";
import { readProfile } from "../../play/storage/profile.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { drawPicture } from "../../play/tokens/pictures.js";
import { damageLines } from "../wording/citations.js";
import { namedOutcomes, outcomeName } from "../wording/effects.js";
import { rolledText } from "../wording/numbers.js";
import { rolledSummary } from "../wording/ongoing.js";
import { reachText, rowWords, tableName } from "../wording/rows.js";
import { pictureSize } from "./weight.js";

/** The table that a built-in row of Control Failure leads to. */
const nextTable = ({ row, text }: RecordedDraw) =>
  text === undefined ? TABLE_KEYS.find((key) => key === row) : undefined;

/** Whether a draw does nothing but lead to the next. It is then drawn as one line, with no box. */
export const isStep = (draw: RecordedDraw): boolean =>
  nextTable(draw) !== undefined && !draw.area && draw.outcomes.length + draw.reach.length === 0;

/** Without a ledger, it is a part of the stored card. */
export function drawView(cast: string, draw: RecordedDraw, ledger: Ledger | undefined) {
  const isReferee = ledger !== undefined && game.user.isGM;
  const { table, title, roll, name, fault, chosen, victims } = draw;
  // A built-in row's text states all of its effects. An edited row's may not, so they are listed.
  const effects = draw.outcomes.flatMap((outcome) =>
    name === undefined || outcome.skipped
      ? []
      : (rolledSummary(outcome, outcome.kind === "mark" && draw.variant === "deepened") ?? []),
  );
  const { struck = [], spared = [] } = Object.groupBy(
    victims?.flatMap((uuid) => findActor(uuid) ?? []) ?? [],
    (victim) => (isSpared(victim, cast) ? "spared" : "struck"),
  );
  const next = nextTable(draw);
  return {
    isStep: isStep(draw),
    weight: table,
    picture: { src: drawPicture(draw), size: pictureSize(table) },
    heading: t(chosen ? "Card.chosen" : "Card.drawn", { table: title ?? tableName(table), roll }),
    secret: isSecret(draw.reach),
    reach: reachText(draw, isReferee ? readProfile(ledger.actor).kin : undefined),
    ...(next ? { paragraphs: [t("Card.leadsTo", { table: tableName(next) })] } : rowWords(draw)),
    // The heading already shows the table's roll, if that is the face of a single die.
    dice: draw.dice
      .filter(({ results }, index) => chosen || index > 0 || results.length > 1 || results[0] !== roll)
      .map(rolledText),
    // Only a referee sees the names, because some victims may be hidden tokens.
    victims: isReferee && [
      ...struck.map((victim) => ({ name: nameOf(victim) })),
      ...spared.map((victim) => ({ name: nameOf(victim), undone: true })),
    ],
    notes: [
      effects.length > 0 && t("Rows.effects", { effects: listOf(effects) }),
      fault === "loop" && t("Card.chainEnds"),
      isReferee && fault && fault !== "loop" && t(`Fault.${fault}`, { table: tableName(table), range: roll }),
      victims && t("Card.victims", { count: victims.length - spared.length }),
      ...damageLines(draw.outcomes, victims && t("Strike.caster")),
      ...(ledger ? struck.flatMap((victim) => victimsDamage(victim, cast, draw)) : []),
      ...namedOutcomes(draw).map((outcome) => {
        if (outcome.skipped) return t("Card.skipped", { effect: outcomeName(outcome) ?? "" });
        return outcome.byHand && t(outcome.kind === "damage" ? "Card.damageByHand" : "Card.lossByHand");
      }),
    ].filter(Boolean),
  };
}

/** A victim's share can be undone from their own cast log. A damaged ledger there must not break the caster's card. */
function isSpared(victim: Actor.Implementation, cast: string): boolean {
  const share = ifReadable(() => visibleLedger(victim).receipts.get(cast));
  return share?.roll.rule === "victim" && share.status === "undone";
}

/** What an area's damage came to for a victim whom this user owns. It is on the victim's own receipt. */
function victimsDamage(victim: Actor.Implementation, cast: string, { id }: RecordedDraw) {
  const receipt = victim.isOwner ? ifReadable(() => visibleLedger(victim).receipts.get(cast)) : undefined;
  const outcomes = (receipt?.roll.rule === "victim" && receipt.draws.find((draw) => draw.id === id)?.outcomes) || [];
  return damageLines(outcomes, nameOf(victim));
}
