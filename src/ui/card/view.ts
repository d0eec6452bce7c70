// Renders a receipt as a card. Without a ledger, it is the stored card. With one, it has this user's buttons. The
// receipt is drawn whole, so it must come from visible.ts.
import { isSecret } from "../../engine/draws.js";
import { TABLE_KEYS } from "../../engine/effects.js";
import { findActor, nameOf } from "../../foundry/documents.js";
import { listOf, plural, t } from "../../foundry/i18n.js";
import type { RecordedDraw } from "../../play/storage/draws.js";
import { ifReadable } from "../../play/storage/flags.js";
import { readProfile } from "../../play/storage/profile.js";
import { hasFailed, resultsOf, tookEffect, type Cast, type Receipt } from "../../play/storage/receipt.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { spoilsSpell } from "../../play/storage/triggers.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { render } from "../shared/templates.js";
import { damageLines, firingVerdict, triggerLine } from "../wording/citations.js";
import { namedOutcomes, outcomeName } from "../wording/effects.js";
import { rolledText } from "../wording/numbers.js";
import { rolledSummary } from "../wording/ongoing.js";
import { reachText, rowWords, tableName } from "../wording/rows.js";
import { cardControls } from "./controls.js";
import { levelLine, priceLines, rollView, shiftWords } from "./roll.js";
import { spellView } from "./strikes.js";

export function verdictOf(receipt: Receipt): string {
  const { roll, spell, draws } = receipt;
  const values = { spell: spell?.name ?? "" };
  if (receipt.spoiled) return t("Card.spoiled", values);
  if (roll.rule === "trigger") return firingVerdict(receipt.triggers?.[0]);
  if (roll.rule === "system") return t("Card.goesOff", values);
  if (roll.rule === "points") return t(roll.lostControl ? "Card.goesWild" : "Card.goesOff", values);
  if (roll.rule === "invocation") return t(roll.success ? "Card.works" : "Card.fails", values);
  return roll.rule === "victim" ? t("Card.caught") : tableName(draws[0]?.table ?? "minor-chaos");
}

function sourceLine({ spell, spellLevel: level, roll, triggers }: Receipt): string {
  if (roll.rule === "trigger") return t(`Firing.moment.${triggers?.[0]?.source.effect.at ?? "event"}`);
  return t(spell && roll.rule !== "victim" ? `Card.source.${spell.source}` : "Card.source.table", { level });
}

/** Whether a cast is drawn with nothing of its outcome: a blind one is, except on a referee's live card. */
export const isNeutral = ({ mode }: Receipt, ledger: Ledger | undefined): boolean =>
  mode === "blind" && !(ledger && game.user.isGM);

export function toneOf(receipt: Receipt): "failed" | "clean" | "wild" {
  if (hasFailed(receipt) || receipt.spoiled) return "failed";
  if (receipt.roll.rule === "trigger") return receipt.triggers?.[0]?.struck ? "wild" : "clean";
  return receipt.draws.length === 0 ? "clean" : "wild";
}

/** `text` is the spell's, which only a card in the chat has. */
export function renderCard({ id, receipt, text }: Cast & { text?: string[] }, ledger?: Ledger): string {
  const seesSecrets = ledger !== undefined && game.user.isGM;
  const head = { actor: ledger?.actor.uuid, source: sourceLine(receipt), undone: receipt.status === "undone" };
  if (isNeutral(receipt, ledger)) {
    const verdict = receipt.spell ? t("Card.blind", { spell: receipt.spell.name }) : t("Card.blindTable");
    return render("card/card", { ...head, tone: "hidden", verdict, notes: head.undone ? [] : [t("Card.blindNote")] });
  }

  const controls = ledger && cardControls({ id, receipt }, ledger);
  const kin = seesSecrets ? readProfile(ledger.actor).kin : undefined;
  return render("card/card", {
    ...head,
    tone: toneOf(receipt),
    verdict: verdictOf(receipt),
    text,
    ...rollView(receipt),
    draws: receipt.draws.map((draw) => ({
      ...drawView(id, draw, kin, ledger),
      ...shiftWords(receipt, draw),
      ...controls?.forDraw(draw),
    })),
    level: tookEffect(receipt) && levelLine(receipt),
    price: [...(receipt.triggers ?? []).map(triggerLine), ...priceLines(receipt)],
    spell: (receipt.shares ?? receipt.strikes) && spellView({ id, receipt }, ledger !== undefined),
    notes: [
      receipt.pointsLeft !== undefined && !head.undone && plural("Card.pointsLeft", receipt.pointsLeft),
      !receipt.spoiled && receipt.triggers?.some(spoilsSpell) && t("Card.overruled"),
      receipt.forced && t("Card.forced"),
      isDowned(receipt) && t("Card.downed"),
      receipt.status === "held" && t(receipt.mode === "blind" ? "Card.blindNote" : "Card.held"),
      controls?.syncNote,
    ].filter(Boolean),
    buttons: controls?.buttons,
    tools: controls?.tools,
  });
}

const isDowned = (receipt: Receipt) =>
  receipt.status === "applied" &&
  (receipt.downed ?? resultsOf(receipt).some(({ outcomes }) => outcomes.some(({ downed }) => downed)));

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

function drawView(cast: string, draw: RecordedDraw, kin: string | null | undefined, ledger: Ledger | undefined) {
  const isReferee = ledger !== undefined && game.user.isGM;
  const { table, title, roll, name, row, fault, chosen, victims } = draw;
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
  const leadsTo = draw.text === undefined ? TABLE_KEYS.find((key) => key === row) : undefined;
  return {
    heading: t(chosen ? "Card.chosen" : "Card.drawn", { table: title ?? tableName(table), roll }),
    secret: isSecret(draw.reach),
    reach: reachText(draw, kin),
    ...(leadsTo ? { paragraphs: [t("Card.leadsTo", { table: tableName(leadsTo) })] } : rowWords(draw)),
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
