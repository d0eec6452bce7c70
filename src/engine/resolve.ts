import { rollTerm, sum, type Dice } from "./dice.js";
import { DEEPEST_MARK, extendReach, isSecret } from "./effects.js";
import type { Amount, Draw, Effect, Marks, Outcome, Row, Scaled, Step, TableKey, Variant } from "./effects.js";
import { TABLES } from "./tables/index.js";

/** Draws on effect tables in one chain; the next would be the referee's choice. */
const MAX_CHAIN = 10;
const SUB_ROLL_FACES = 6;

export interface Circumstances {
  spellLevel: number;
  marks: Marks;
  dice: Dice;
  /** Whom the table is rolled for, if not the caster. */
  reach?: readonly Step[];
  /** The referee's pick, in place of the table's own dice. */
  total?: number;
}

interface Chain extends Circumstances {
  draws: Draw[];
}

/** Rolls on a table and follows the result to its end. Gives every draw, in order. */
export async function rollOnTable(table: TableKey, circumstances: Circumstances): Promise<Draw[]> {
  const chain = { ...circumstances, draws: [] };
  await drawOn(table, [...(circumstances.reach ?? [])], chain, circumstances.total);
  return chain.draws;
}

async function drawOn(table: TableKey, reach: Step[], chain: Chain, total?: number): Promise<void> {
  const { die, rows } = TABLES[table];
  const draw: Draw = { table, roll: 0, reach, dice: [], outcomes: [] };
  chain.draws.push(draw);
  draw.roll = total ?? (await rollAmount(die, draw, chain));

  const timesDrawn = (row: Row) => (row.deepened ? timesMarked(row.key, draw, chain) : 0);
  const rolled = rows.findIndex((row, index) => draw.roll <= (row.upTo ?? index + 1));
  const row = startingAt(rolled, rows).find((candidate) => timesDrawn(candidate) < DEEPEST_MARK);
  if (!row) return leaveToReferee(draw);

  draw.row = row.key;
  if (row.area) draw.area = true;
  if (row.deepened && timesDrawn(row) > 0) await followVariant({ key: "deepened", effects: row.deepened }, draw, chain);
  else await follow(row.effects, draw, chain);
}

async function follow(effects: readonly Effect[], draw: Draw, chain: Chain): Promise<void> {
  for (const effect of effects) {
    if (effect.kind === "sub-roll") {
      await followVariant(await pickVariant(effect, draw, chain), draw, chain);
    } else if (effect.kind !== "draw") {
      draw.outcomes.push(await rollOutcome(effect, draw, chain));
    } else if (chain.draws.filter(({ table }) => table !== "control-failure").length < MAX_CHAIN) {
      await drawOn(effect.table, extendReach(draw.reach, effect.on), chain);
    } else {
      leaveToReferee(draw);
    }
  }
}

async function followVariant(variant: Variant | undefined, draw: Draw, chain: Chain): Promise<void> {
  if (!variant) return leaveToReferee(draw);
  draw.variant = variant.key;
  await follow(variant.effects, draw, chain);
}

async function pickVariant(
  { variants, exhausted }: Extract<Effect, { kind: "sub-roll" }>,
  draw: Draw,
  chain: Chain,
): Promise<Variant | undefined> {
  const isOpen = ({ effects }: Variant) =>
    !exhausted || effects.every((effect) => effect.kind !== "mark" || timesMarked(effect.key, draw, chain) === 0);
  if (!variants.some(isOpen)) return exhausted;
  const face = await rollAmount({ dice: 1, faces: SUB_ROLL_FACES }, draw, chain);
  return startingAt(Math.ceil((face * variants.length) / SUB_ROLL_FACES) - 1, variants).find(isOpen);
}

async function rollOutcome(effect: Outcome<Amount>, draw: Draw, chain: Chain): Promise<Outcome> {
  const outcome = { ...effect };
  if ("amount" in outcome) outcome.amount = await rollAmount(outcome.amount, draw, chain);
  if ("lasts" in outcome && outcome.lasts) {
    outcome.lasts = { ...outcome.lasts, amount: await rollAmount(outcome.lasts.amount, draw, chain) };
  }
  return outcome as Outcome;
}

/** Works out an amount, and records any dice on the draw. */
async function rollAmount(amount: Amount, draw: Draw, { spellLevel, dice }: Chain): Promise<number> {
  const scale = (value: Scaled) => (typeof value === "number" ? value : Math.floor(value.perLevel * spellLevel));
  if (typeof amount === "number" || "perLevel" in amount) return scale(amount);
  const { faces } = amount;
  const results = await rollTerm(dice, {
    count: scale(amount.dice),
    faces,
    ...(isSecret(draw.reach) && { secret: true }),
  });
  if (results.length > 0) draw.dice.push({ faces, results });
  return sum(results);
}

/** The caster's marks bear only on what befalls the caster alone: one set of dice serves a whole area. */
function timesMarked(key: string, draw: Draw, { marks }: Chain): number {
  return draw.reach.length === 0 ? (marks[key] ?? 0) : 0;
}

function startingAt<T>(index: number, list: readonly T[]): T[] {
  return [...list.slice(index), ...list.slice(0, index)];
}

function leaveToReferee(draw: Draw): void {
  draw.outcomes.push({ kind: "referee", matter: "choice" });
}
