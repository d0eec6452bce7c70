// Rolls on a table and resolves its row. It serves both the built-in tables and the referee's.
import { isDice, scale, valueOf } from "./amounts.js";
import { rollTerm, sum, type Dice } from "./dice.js";
import { extendReach, facesOf, fullReach, isSecret, SUB_ROLL_FACES, variantIndex } from "./draws.js";
import type { Draw, Marks, Purpose } from "./draws.js";
import type {
  Amount,
  Duration,
  Effect,
  Nouns,
  Outcome,
  Row,
  Step,
  SubRoll,
  Table,
  TableDraw,
  TableKey,
  UnrolledOutcome,
  Variant,
} from "./effects.js";
import { quantitiesOf } from "./mentions.js";
import { applicableText, insertAmounts, type RolledQuantity } from "./row-text.js";
import { rangeOf, TABLES } from "./tables/index.js";

/** The most draws on effect tables in one chain. After that, the referee chooses. */
const MAX_CHAIN = 10;
/** A row that has been drawn this many times cannot deepen further. */
const DEEPEST_MARK = 2;
const NO_FACE = 0;

/** The campaign's state, as far as it affects a roll on a table. */
export interface TableContext {
  marks?: Marks;
  /** Returns the table to roll on, for a referee who has replaced the built-in ones. */
  tables?: (key: TableKey) => Table;
}

export interface RollContext extends TableContext {
  spellLevel: number;
  /** What L stands for in the dice of Control Failure itself. By default, the spell's level. */
  failureDice?: number;
  dice: Dice;
  /** Whom the table is rolled for, if not the caster. */
  reach?: readonly Step[];
  /** A total that the referee picked. The table's own dice are then not rolled. */
  total?: number;
}

/** Some effects with their dice rolled. */
export type RolledEffects = Pick<Draw, "dice" | "outcomes">;

/** The state of the effects that are being resolved: a draw's, or a spell's. */
interface DrawState<Result = Pick<Draw, "dice" | "outcomes" | "reach" | "variant">> extends RollContext {
  draw: Result;
  /** The numbers of the row's effects so far, for its text. */
  rolled: RolledQuantity[];
  /** The result of the row's d6, once it has been rolled. */
  face?: number;
  /** The caster has drawn this row before, so its [again] text applies. */
  isAgain?: boolean;
  /** The draw that this one calls for. */
  next?: TableDraw;
}

/** Rolls on a table, then on every table that the result leads to. Returns the draws in order. */
export async function rollOnTable(table: TableKey, context: RollContext): Promise<Draw[]> {
  const { tables = (key) => TABLES[key] } = context;
  const chain: Draw[] = [];
  const longest = MAX_CHAIN + (table === "control-failure" ? 1 : 0);
  let next: DrawState["next"] = { kind: "draw", table };
  let { reach = [], total } = context;

  while (next) {
    const draw: Draw = { table: next.table, roll: 0, reach: extendReach(reach, next.on), dice: [], outcomes: [] };
    const state: DrawState<Draw> = { ...context, draw, rolled: [], total };
    chain.push(draw);
    await drawRow(next.nested?.() ?? tables(next.table), state);
    [next, reach, total] = [state.next, fullReach(draw), undefined];
    if (next && chain.length === longest) {
      leaveToReferee(draw, "loop");
      break;
    }
  }
  return chain;
}

/** Returns a function that rolls effects that are on no table. All of its sub-rolls share one d6. */
export function effectRoller(context: Pick<RollContext, "spellLevel" | "dice">) {
  let face: number | undefined;
  return async (effects: readonly Effect[]): Promise<RolledEffects> => {
    const state: DrawState = { ...context, draw: { dice: [], outcomes: [], reach: [] }, rolled: [], face };
    await resolveEffects(effects, state);
    ({ face } = state);
    return { dice: state.draw.dice, outcomes: state.draw.outcomes };
  };
}

async function drawRow({ roll, rows, title, fault }: Table, state: DrawState<Draw>): Promise<void> {
  const { draw, total, spellLevel, failureDice = spellLevel } = state;
  Object.assign(draw, title !== undefined && { title }, fault && { fault });
  const forTable = draw.table === "control-failure" ? { ...state, spellLevel: failureDice } : state;
  if (total === undefined) for (const amount of roll) draw.roll += await rollAmount(amount, "table", forTable);
  else draw.roll = total;

  const rolled = rows.findIndex((_, index) => {
    const [from, to] = rangeOf(rows, index);
    return from <= draw.roll && draw.roll <= to;
  });
  if (rolled < 0) return leaveToReferee(draw, "gap");
  const timesDrawn = (row: Row) => (row.deepened ? timesMarked(row.key, state) : 0);
  const row = rotatedTo(rolled, rows).find((candidate) => timesDrawn(candidate) < DEEPEST_MARK);
  if (!row) return leaveToReferee(draw);

  draw.row = row.key;
  if (row.area) draw.area = true;
  state.isAgain = timesDrawn(row) > 0;
  if (state.isAgain) draw.variant = "deepened";
  await resolveEffects((state.isAgain ? row.deepened : undefined) ?? row.effects, state);
  if (row.words) draw.name = row.words.name;
  if (row.words?.text !== undefined) draw.text = await rollText(row.words.text, state.rolled, state, row.words.nouns);
}

/** Returns the parts of a text that apply, with its dice rolled. `rolled` has the numbers that effects have rolled. */
async function rollText(text: string, rolled: readonly RolledQuantity[], state: DrawState, nouns?: Nouns) {
  const applicable = await applicableText(text, state.isAgain ?? false, () => rollFace(state));
  return insertAmounts({ text: applicable, nouns }, rolled, (amount) => rollAmount(amount, "text", state));
}

async function resolveEffects(effects: readonly Effect[], state: DrawState): Promise<void> {
  for (const effect of effects) {
    if (effect.kind === "sub-roll") await resolveSubRoll(effect, state);
    else if (effect.kind === "draw") state.next ??= effect;
    else state.draw.outcomes.push(await rollOutcome(effect, state));
  }
}

async function resolveSubRoll({ variants, exhausted }: SubRoll, state: DrawState) {
  const isAvailable = ({ effects }: Variant) =>
    !effects.some((effect) => effect.kind === "mark" && effect.instead && timesMarked(effect.key, state) > 0);
  let variant = exhausted;
  if (variants.some(isAvailable)) {
    const rolled = variantIndex(await rollFace(state), variants);
    variant = rotatedTo(rolled, variants).find(isAvailable);
    if (variant && variant !== variants[rolled]) state.face = facesOf(variant, variants)[0];
  } else {
    [state.face, state.isAgain] = [NO_FACE, true];
  }
  if (variant?.key) state.draw.variant ??= variant.key;
  await resolveEffects(variant?.effects ?? [], state);
}

/** Rolls the row's d6, once. */
const rollFace = async (state: DrawState) =>
  (state.face ??= await rollAmount({ dice: 1, faces: SUB_ROLL_FACES }, "variant", state));

/** Only these two fields are rolled, so the compiler refuses an outcome that has dice in any other. */
type AfterRolling<E> = { [K in keyof E]: K extends "amount" ? number : K extends "lasts" ? Duration : E[K] };

async function rollOutcome(effect: UnrolledOutcome, state: DrawState): Promise<Outcome> {
  const rolled: RolledQuantity[] = [];
  for (const { amount, subject } of quantitiesOf(effect)) {
    rolled.push({ amount, subject, value: Math.max(0, await rollAmount(amount, subject ?? "text", state)) });
  }
  state.rolled.push(...rolled);
  const outcome = { ...effect };
  if ("amount" in outcome) outcome.amount = rolled[0]?.value ?? 0;
  if ("lasts" in outcome && outcome.lasts) outcome.lasts = { ...outcome.lasts, amount: rolled.at(-1)?.value ?? 0 };
  if ("text" in outcome && outcome.text) outcome.text = await rollText(outcome.text, rolled, state);
  return outcome as AfterRolling<UnrolledOutcome>;
}

/** Works out an amount, and records any dice on the draw. */
async function rollAmount(amount: Amount, purpose: Purpose, { spellLevel, dice, draw }: DrawState): Promise<number> {
  if (!isDice(amount)) return scale(amount, spellLevel);
  const { faces } = amount;
  const count = scale(amount.dice, spellLevel);
  const results = await rollTerm(dice, { count, faces, ...(isSecret(draw.reach) && { secret: true }) });
  if (results.length > 0) draw.dice.push({ faces, results, purpose });
  return valueOf(amount, sum(results));
}

/** The caster's marks count only if the draw affects the caster alone, since an area shares one result. */
function timesMarked(key: string, { draw, marks }: DrawState): number {
  return draw.reach.length === 0 ? (marks?.[key] ?? 0) : 0;
}

function rotatedTo<T>(index: number, list: readonly T[]): T[] {
  return [...list.slice(index), ...list.slice(0, index)];
}

function leaveToReferee(draw: Draw, fault?: Draw["fault"]): void {
  if (fault) draw.fault = fault;
  draw.outcomes.push({ kind: "ruling", topic: "choice" });
}
