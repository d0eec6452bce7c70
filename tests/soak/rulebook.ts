// The tables, written out again from the rules, with none of the module's code. Rolling here decides both the faces
// that the module's dice will show and what must come of them.
import { corruptionRows } from "../support/corruption.js";
import type { Random } from "../support/random.js";
import { PUBLISHED } from "./house-rules.js";

export const SECONDS = { rounds: 10, minutes: 60, turns: 600, hours: 3600 };
export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"];
export const PARTS = ["lost-hair", "lost-nails", "lost-teeth"];

const CORRUPTION = Object.fromEntries(
  ["minor-corruption", "major-corruption"].map((table) => [table, corruptionRows(table)]),
);

const damage = (amount, doubledBy?) => ({ kind: "damage", amount, doubledBy });
const condition = (key, seconds = Infinity) => ({ kind: "condition", key, seconds });
const mark = (key) => ({ kind: "mark", key });
const loss = (ability, amount, seconds = Infinity) => ({ kind: "ability-loss", ability, amount, seconds });
const insanity = (amount) => ({ kind: "insanity", amount });
const ruling = (which) => ({ kind: "pending-ruling", which });
const insight = (amount) => [insanity(amount), { kind: "check" }];

/** Which chaos table a control failure's total leads to; nothing for a shift. */
function chaosFor(total: number) {
  if (total >= 46) return [46, 47, 50, 51, 54].includes(total) ? "extreme-chaos" : undefined;
  if (Math.ceil(total / 3) % 2 === 1) return undefined;
  return total <= 18 ? "minor-chaos" : total <= 36 ? "major-chaos" : "extreme-chaos";
}

/** One chain of draws, for a spell of this level and a caster with these marks. */
export class Chain {
  readonly faces: number[] = [];
  readonly draws = [];

  constructor(
    readonly random: Random,
    readonly level: number,
    readonly marks: string[],
    readonly rules = PUBLISHED,
  ) {}

  roll(count: number, faces: number): number[] {
    const results = Array.from({ length: count }, () => this.random.die(faces));
    this.faces.push(...results);
    return results;
  }

  sum(count: number, faces: number): number {
    return this.roll(count, faces).reduce((total, face) => total + face, 0);
  }

  oneOfThree<T>(options: T[]): T {
    return options[Math.ceil(this.sum(1, 6) / 2) - 1];
  }

  /** `chosen` is the referee's pick, in place of the table's own dice. */
  draw(table: string, { area = false, kin = false } = {}, chosen?: number) {
    const draw = { table, area, kin, blast: false, effects: [] };
    this.draws.push(draw);
    const failureDice = this.rules.failureDice[this.level - 1];
    if (table === "control-failure") draw.effects = this.#controlFailure(chosen ?? this.sum(failureDice, 6));
    else if (table in CORRUPTION) draw.effects = this.#corruption(draw, chosen ?? this.sum(1, 20));
    else draw.effects = this.#chaos(draw, chosen ?? this.sum(1, 10));
    return this;
  }

  #controlFailure(total) {
    const table = chaosFor(total);
    if (table) return this.#drawAgain(table, {});
    this.roll(1, 6);
    return [];
  }

  #corruption(draw, roll) {
    for (let step = 0; step < 20; step++) {
      const row = ((roll - 1 + step) % 20) + 1;
      const { key, prices } = CORRUPTION[draw.table][row - 1];
      const stage = this.marks.filter((borne) => borne === key).length;
      const price = prices[stage];
      if (!price) continue;
      Object.assign(draw, { row, stage });
      const losses = price.losses.map(({ ability, amount }) => loss(ability, amount));
      return [mark(key), ...losses, ...(price.insanity ? [insanity(price.insanity)] : [])];
    }
    return [ruling("choice")];
  }

  #drawAgain(table, reach) {
    if (this.draws.filter((draw) => draw.table !== "control-failure").length === 10) return [ruling("choice")];
    this.draw(table, reach);
    return [];
  }

  #blight(draw) {
    const gone = draw.area || draw.kin ? [] : this.marks;
    if (PARTS.every((part) => gone.includes(part))) return this.#drawAgain("major-chaos", draw);
    const first = this.oneOfThree([0, 1, 2]);
    const left = [0, 1, 2].map((step) => (first + step) % 3).find((part) => !gone.includes(PARTS[part]));
    return [mark(PARTS[left])];
  }

  #chaos(draw, row) {
    const L = this.level;
    const minutes = () => this.sum(L, 6) * SECONDS.minutes;
    if (row === 9) return [ruling("choice")];
    if (row === 10) return this.#drawAgain(draw.table, { ...draw, kin: true });
    return {
      "minor-chaos": [
        () => [],
        () => [condition("glowing", minutes())],
        () => [damage(1)],
        () => [],
        () => [],
        () => [condition("bleeding")],
        () => [condition("tingling", minutes())],
        () => [condition(this.oneOfThree(["sealed-eyes", "sealed-ears", "sealed-mouth"]), minutes())],
      ],
      "major-chaos": [
        () => [damage(this.sum(L, 4))],
        () => insight(1),
        () => [condition("vomiting", this.sum(L, 6) * SECONDS.rounds)],
        () => [damage(this.sum(Math.floor(L / 2), 6), "glass-bones")],
        () => this.#blight(draw),
        () => [condition("possessed", L * SECONDS.rounds)],
        () => [condition("burning")],
        () => this.#drawAgain("minor-chaos", { ...draw, area: true }),
      ],
      "extreme-chaos": [
        () => [ruling("attackers")],
        () => {
          draw.blast = true;
          return [damage(this.sum(L, 6))];
        },
        () => [condition("served", L * SECONDS.rounds), ruling("servants")],
        () => this.oneOfThree([[mark("chalk-skin")], [mark("char-skin")], [mark("alien-skin"), ruling("skin")]]),
        () => [loss(this.oneOfThree(["con", "int", "wis"]), this.sum(1, 6), this.sum(1, 6) * SECONDS.hours)],
        () => insight(this.sum(1, 6)),
        () => [ruling("maw")],
        () => this.#drawAgain("major-chaos", { ...draw, area: true }),
      ],
    }[draw.table][row - 1]();
  }
}

/** A corruption that was drawn earlier, at the stage that it has for an actor with these marks. */
export function restaged(draw, marks: string[]) {
  if (!draw.row) return draw;
  const [{ key, skipped }] = draw.effects;
  if (skipped || marks.filter((borne) => borne === key).length === draw.stage) return draw;
  return new Chain(undefined, 1, marks).draw(draw.table, draw, draw.row).draws[0];
}

/** Rolls a cast with spell points. */
export function rollForControl(chain: Chain, casterLevel: number) {
  const { riskStart, riskStep, riskFloor } = chain.rules;
  const risk = Math.max(riskFloor, riskStart - riskStep * Math.max(0, casterLevel - (2 * chain.level - 1)));
  if (risk > 0 && chain.sum(1, 100) <= risk) chain.draw("control-failure");
}

/** Rolls an invocation, and says whether it works. */
export function rollInvocation(chain: Chain, bonus: number, { chaosDice, sacrifice }): boolean {
  const matchable = chain.roll(2 + chaosDice, 6);
  const { sacrifices, baseTarget, tieSucceeds } = chain.rules;
  const offered = sacrifice ? chain.sum(sacrifices[sacrifice].count, sacrifices[sacrifice].faces) : 0;
  const alike = Math.max(...matchable.map((face) => matchable.filter((other) => other === face).length));
  if (alike > 1) chain.draw(alike === 2 ? "minor-corruption" : "major-corruption");
  const margin = matchable.reduce((total, face) => total + face, bonus + offered) - baseTarget - chain.level;
  return margin > 0 || (margin === 0 && tieSucceeds);
}
