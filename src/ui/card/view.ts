// Renders a receipt as a card. Without a ledger, it is the stored card. With one, it has this user's buttons. The
// receipt is drawn whole, so it must come from visible.ts.
import { plural, t } from "../../foundry/i18n.js";
import { hasFailed, resultsOf, type Cast, type Receipt } from "../../play/storage/receipt.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { spoilsSpell } from "../../play/storage/triggers.js";
import { entryPicture, tablePicture } from "../../play/tokens/pictures.js";
import { render } from "../shared/templates.js";
import { firingVerdict, triggerLine } from "../wording/citations.js";
import { tableName } from "../wording/rows.js";
import { cardControls } from "./controls.js";
import { drawView } from "./draw-view.js";
import { relicUseView, relicVerdict } from "./relics.js";
import { priceLines, rollView, shiftWords } from "./roll.js";
import { spellView } from "./strikes.js";
import { cardWeight } from "./weight.js";

export function verdictOf(receipt: Receipt): string {
  const { roll, spell, draws } = receipt;
  const values = { spell: spell?.name ?? "" };
  if (receipt.spoiled) return t("Card.spoiled", values);
  if (roll.rule === "trigger") return firingVerdict(receipt.triggers?.[0]);
  if (roll.rule === "relic") return relicVerdict(receipt.relics?.[0]);
  if (roll.rule === "system") return t("Card.goesOff", values);
  if (roll.rule === "points") return t(roll.lostControl ? "Card.goesWild" : "Card.goesOff", values);
  if (roll.rule === "invocation") return t(roll.success ? "Card.works" : "Card.fails", values);
  return roll.rule === "victim" ? t("Card.caught") : tableName(draws[0]?.table ?? "minor-chaos");
}

function sourceLine({ spell, spellLevel: level, roll, triggers }: Receipt): string {
  if (roll.rule === "trigger") return t(`Firing.moment.${triggers?.[0]?.source.effect.at ?? "event"}`);
  if (roll.rule === "relic") return t("Item.relic");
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

/** The spell's picture or, with none, that of the table, the relic or the trigger's mark. */
function pictureOf({
  spell,
  draws: [draw],
  relics: [relic] = [],
  triggers: [trigger] = [],
}: Receipt): string | undefined {
  return (
    spell?.img ?? (draw && tablePicture(draw.table)) ?? relic?.img ?? (trigger && entryPicture(trigger.source.entry))
  );
}

/** `text` is the spell's, which only a card in the chat has. */
export function renderCard({ id, receipt, text }: Cast & { text?: string[] }, ledger?: Ledger): string {
  const head = { actor: ledger?.actor.uuid, source: sourceLine(receipt), undone: receipt.status === "undone" };
  if (isNeutral(receipt, ledger)) {
    const verdict = receipt.spell ? t("Card.blind", { spell: receipt.spell.name }) : t("Card.blindTable");
    return render("card/card", { ...head, tone: "hidden", verdict, notes: head.undone ? [] : [t("Card.blindNote")] });
  }

  const controls = ledger && cardControls({ id, receipt }, ledger);
  const [verdict, { weight, banner }] = [verdictOf(receipt), cardWeight([receipt])];
  return render("card/card", {
    ...head,
    tone: toneOf(receipt),
    picture: pictureOf(receipt),
    verdict,
    weight,
    // The card of a table that was rolled by hand has the table's name already.
    banner: banner !== verdict && banner,
    text,
    ...rollView(receipt),
    draws: receipt.draws.map((draw) => ({
      ...drawView(id, draw, ledger),
      ...shiftWords(receipt, draw),
      ...controls?.forDraw(draw),
    })),
    relics: receipt.relics?.map((use) => relicUseView(use, receipt)),
    triggers: receipt.triggers?.map((trigger) => ({ text: triggerLine(trigger), struck: trigger.struck })),
    price: priceLines(receipt),
    spell: (receipt.shares ?? receipt.strikes) && spellView({ id, receipt }, ledger !== undefined),
    notes: [
      receipt.pointsLeft !== undefined && !head.undone && plural("Card.pointsLeft", receipt.pointsLeft),
      !receipt.spoiled && receipt.triggers?.some(spoilsSpell) && t("Card.overruled"),
      receipt.forced && t("Card.forced"),
      isDowned(receipt) && t("Card.downed"),
      receipt.status === "held" && t(receipt.mode === "blind" ? "Card.blindNote" : "Card.held"),
      ...(controls?.notes ?? []),
    ].filter(Boolean),
    buttons: controls?.buttons,
    tools: controls?.tools,
  });
}

const isDowned = (receipt: Receipt) =>
  receipt.status === "applied" &&
  (receipt.downed ?? resultsOf(receipt).some(({ outcomes }) => outcomes.some(({ downed }) => downed)));
