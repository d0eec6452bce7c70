// The one resolver, for the built-in tables and the referee's alike.
import { AMOUNTS_IN_TEXT, amountText, isDice, parseAmount, scale } from "./amounts.js";
import { rollTerm, sum, type Dice } from "./dice.js";
import { DEEPEST_MARK, extendReach, isSecret } from "./effects.js";
import type { Amount, Draw, Effect, Marks, Outcome, Row, Step, Table, TableKey, Variant } from "./effects.js";
import { rangeOf, TABLES } from "./tables/index.js";

/** Draws on effect tables in one chain; the next would be the referee's choice. */
const MAX_CHAIN = 10;
const SUB_ROLL_FACES = 6;

/** What a campaign brings to a roll on a table. */
export interface Background {
  marks?: Marks;
  /** Gives the table to use, where the built-in ones may have been replaced. */
  tables?: (key: TableKey) => Table;
}

export interface Circumstances extends Background {
  spellLevel: number;
  dice: Dice;
  /** Whom the table is rolled for, if not the caster. */
  reach?: readonly Step[];
  /** The referee's pick, in place of the table's own dice. */
  total?: number;
}

/** One draw in the making. */
interface Drawing extends Circumstances {
  draw: Draw;
  /** The row's amounts so far, as they are written, and what each came to. */
  settled: [written: string, value: number][];
  /** The draw that this one calls for. */
  next?: Extract<Effect, { kind: "draw" }>;
}

/** Rolls on a table and follows the result to its end. Gives every draw, in order. */
export async function rollOnTable(table: TableKey, circumstances: Circumstances): Promise<Draw[]> {
  const { tables = (key) => TABLES[key] } = circumstances;
  const chain: Draw[] = [];
  const longest = MAX_CHAIN + (table === "control-failure" ? 1 : 0);
  let next: Drawing["next"] = { kind: "draw", table };
  let { reach = [], total } = circumstances;

  while (next) {
    const draw: Draw = { table: next.table, roll: 0, reach: extendReach(reach, next.on), dice: [], outcomes: [] };
    const drawing: Drawing = { ...circumstances, draw, settled: [], total };
    chain.push(draw);
    await drawRow(next.nested?.() ?? tables(next.table), drawing);
    [next, reach, total] = [drawing.next, draw.reach, undefined];
    if (next && chain.length === longest) {
      leaveToReferee(draw, "loop");
      break;
    }
  }
  return chain;
}

async function drawRow({ roll, rows, title, fault }: Table, drawing: Drawing): Promise<void> {
  const { draw, total } = drawing;
  Object.assign(draw, title !== undefined && { title }, fault && { fault });
  if (total === undefined) for (const amount of roll) draw.roll += await rollAmount(amount, drawing);
  else draw.roll = total;
  drawing.settled = [];

  const rolled = rows.findIndex((_, index) => {
    const [from, to] = rangeOf(rows, index);
    return from <= draw.roll && draw.roll <= to;
  });
  if (rolled < 0) return leaveToReferee(draw, "gap");
  const timesDrawn = (row: Row) => (row.deepened ? timesMarked(row.key, drawing) : 0);
  const row = startingAt(rolled, rows).find((candidate) => timesDrawn(candidate) < DEEPEST_MARK);
  if (!row) return leaveToReferee(draw);

  draw.row = row.key;
  if (row.area) draw.area = true;
  if (row.deepened && timesDrawn(row) > 0) await followVariant({ key: "deepened", effects: row.deepened }, drawing);
  else await follow(row.effects, drawing);
  if (row.words) Object.assign(draw, { name: row.words.name, text: await fillIn(row.words.text, drawing) });
}

async function follow(effects: readonly Effect[], drawing: Drawing): Promise<void> {
  for (const effect of effects) {
    if (effect.kind === "sub-roll") await followVariant(await pickVariant(effect, drawing), drawing);
    else if (effect.kind === "draw") drawing.next ??= effect;
    else drawing.draw.outcomes.push(await rollOutcome(effect, drawing));
  }
}

async function followVariant(variant: Variant | undefined, drawing: Drawing): Promise<void> {
  if (!variant) return leaveToReferee(drawing.draw);
  if (drawing.draw.variant !== "deepened") drawing.draw.variant = variant.key;
  await follow(variant.effects, drawing);
}

async function pickVariant(
  { variants, exhausted }: Extract<Effect, { kind: "sub-roll" }>,
  drawing: Drawing,
): Promise<Variant | undefined> {
  const isOpen = ({ effects }: Variant) =>
    !exhausted || effects.every((effect) => effect.kind !== "mark" || timesMarked(effect.key, drawing) === 0);
  if (!variants.some(isOpen)) return exhausted;
  const face = await rollAmount({ dice: 1, faces: SUB_ROLL_FACES }, drawing);
  return startingAt(Math.ceil((face * variants.length) / SUB_ROLL_FACES) - 1, variants).find(isOpen);
}

async function rollOutcome(effect: Outcome<Amount>, drawing: Drawing): Promise<Outcome> {
  const atLeastNone = async (amount: Amount) => Math.max(0, await rollAmount(amount, drawing));
  const outcome = { ...effect };
  if ("amount" in outcome) outcome.amount = await atLeastNone(outcome.amount);
  if ("lasts" in outcome && outcome.lasts) {
    outcome.lasts = { ...outcome.lasts, amount: await atLeastNone(outcome.lasts.amount) };
  }
  return outcome as Outcome;
}

/** Works out an amount, and records any dice on the draw. */
async function rollAmount(amount: Amount, { spellLevel, dice, draw, settled }: Drawing): Promise<number> {
  let value: number;
  if (isDice(amount)) {
    const { faces, plus = 0 } = amount;
    const count = scale(amount.dice, spellLevel);
    const results = await rollTerm(dice, { count, faces, ...(isSecret(draw.reach) && { secret: true }) });
    if (results.length > 0) draw.dice.push({ faces, results });
    value = sum(results) + plus;
  } else {
    value = scale(amount, spellLevel);
  }
  settled.push([amountText(amount), value]);
  return value;
}

/**
 * Puts numbers in place of the amounts in a row's text. One that an effect has already rolled is not rolled again, and
 * an L that no effect uses may be just a letter.
 */
async function fillIn(text: string, drawing: Drawing): Promise<string> {
  const unquoted = [...drawing.settled];
  const fillings: string[] = [];
  for (const [written] of text.matchAll(AMOUNTS_IN_TEXT)) {
    const amount = parseAmount(written);
    const index = amount === undefined ? -1 : unquoted.findIndex(([other]) => other === amountText(amount));
    let value = index < 0 ? undefined : unquoted.splice(index, 1)[0]?.[1];
    if (amount !== undefined && isDice(amount)) value ??= await rollAmount(amount, drawing);
    fillings.push(value === undefined ? written : `${value} (${written})`);
  }
  return text.replace(AMOUNTS_IN_TEXT, (written) => fillings.shift() ?? written);
}

/** The caster's marks bear only on what befalls the caster alone: one set of dice serves a whole area. */
function timesMarked(key: string, { draw, marks }: Drawing): number {
  return draw.reach.length === 0 ? (marks?.[key] ?? 0) : 0;
}

function startingAt<T>(index: number, list: readonly T[]): T[] {
  return [...list.slice(index), ...list.slice(0, index)];
}

function leaveToReferee(draw: Draw, fault?: Draw["fault"]): void {
  if (fault) draw.fault = fault;
  draw.outcomes.push({ kind: "referee", matter: "choice" });
}
