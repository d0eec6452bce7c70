// Renders a message's casts: one as its own card, and several as a line each, which unfolds to that card.
import { plural, t } from "../../foundry/i18n.js";
import { isUnder } from "../../play/storage/ids.js";
import { entriesOf } from "../../play/storage/ledger.js";
import type { CastPointer } from "../../play/storage/message-flags.js";
import { openStrikes, tookEffect, type Receipt } from "../../play/storage/receipt.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { drawPicture } from "../../play/tokens/pictures.js";
import type { Button } from "../shared/buttons.js";
import { render } from "../shared/templates.js";
import { rowWords, tableName } from "../wording/rows.js";
import { groupTargetsView } from "./group-targets.js";
import { isNeutral, renderCard, toneOf } from "./view.js";
import { cardWeight } from "./weight.js";

/** One cast of a message, as its reader may know it. */
export interface CardCast extends CastPointer {
  name: string;
  receipt: Receipt;
  text: string[];
  /** Present if the cast is drawn from its caster's ledger, and so has buttons. */
  ledger?: Ledger;
  note?: string;
}

/** What a group's card has on screen, and not in its stored content. */
interface Live {
  /** The keys of the parts that this user has unfolded. No other line's card is rendered. */
  unfolded: ReadonlySet<string>;
  controls(): { buttons: Button[]; tools: Button[] };
}

export const lineKey = ({ id }: CastPointer): string => `line ${id}`;

/** A reader who may know of only one of a group's casts gets a card that does not hint at the others. */
export function renderCasts(casts: readonly CardCast[], live?: Live): string {
  const [first] = casts;
  if (first && casts.length === 1) return renderCard(first, first.ledger);
  const standing = casts.filter(({ receipt }) => receipt.status !== "undone");
  const known = casts.filter(({ receipt, ledger }) => !isNeutral(receipt, ledger));
  const isMixed = new Set(casts.map(({ receipt }) => receipt.mode)).size > 1;
  const worked = known.filter(({ receipt }) => receipt.status !== "undone" && tookEffect(receipt)).length;
  const casters = plural("Group.casters", casts.length);
  return render("card/group", {
    spell: first?.receipt.spell?.name,
    picture: known[0]?.receipt.spell?.img,
    ...cardWeight(known.map(({ receipt }) => receipt)),
    tally: known.length > 0 && standing.length > 0 ? t("Group.tally", { casters, worked }) : casters,
    undone: standing.length === 0,
    lines: casts.map((cast) => lineView(cast, isMixed, live)),
    targets: groupTargetsView(known.filter(({ receipt }) => receipt.status !== "undone")),
    // The casters' copies of a spell may differ.
    texts: [...new Map(known.map(({ text }) => [text.join("\n"), text])).values()],
    ...live?.controls(),
  });
}

function lineView(cast: CardCast, isMixed: boolean, live: Live | undefined) {
  const { id, name, receipt, ledger, note } = cast;
  const key = lineKey(cast);
  const isKnown = !isNeutral(receipt, ledger);
  const isUndone = receipt.status === "undone";
  const isTold = isKnown && !isUndone;
  const last = isTold ? receipt.draws.at(-1) : undefined;
  return {
    key,
    name,
    tone: isTold ? toneOf(receipt) : "hidden",
    weight: last?.table,
    picture: last && drawPicture(last),
    result: t(`Group.result.${isKnown ? resultOf(receipt) : "attempted"}`),
    undone: isUndone,
    detail: isTold && detailOf(receipt),
    tags: [
      receipt.hidden && ledger && t("Group.hidden"),
      isMixed && receipt.mode !== "public" && t("Card.secret"),
      isWaiting(cast) && t("Group.waiting"),
    ].filter(Boolean),
    card: (live?.unfolded.has(key) ?? true) && renderCard({ id, receipt }, ledger),
    note,
  };
}

function resultOf(receipt: Receipt) {
  const { roll, spoiled } = receipt;
  if (spoiled) return "spoiled";
  if (roll.rule === "points") return roll.lostControl ? "goesWild" : "goesOff";
  return tookEffect(receipt) ? "works" : "fails";
}

/** The failure's damage, and the row in which the cast's draws ended. */
function detailOf({ roll, dealt, draws }: Receipt): string {
  const last = draws.at(-1);
  const table = last && tableName(last.table);
  const row = last && rowWords(last).name;
  const details = [
    roll.rule === "invocation" && roll.damage > 0 && t("Group.damage", { damage: dealt ?? roll.damage }),
    table && row ? t("Card.drawn", { table, roll: row }) : table,
  ];
  return details.filter(Boolean).join(" · ");
}

/** Whether the referee has something to do on this cast's card. */
function isWaiting({ id, receipt, ledger }: CardCast): boolean {
  if (!ledger || !game.user.isGM) return false;
  const hasRuling = entriesOf(ledger, "pending-ruling").some(([ruling]) => isUnder(ruling, id));
  return hasRuling || receipt.status === "held" || openStrikes(receipt).length > 0;
}
