// The result of a roll on a table, and whom it reaches.
import { ABILITIES, TIME_UNITS } from "./effects.js";
import type { Effect, Outcome, Step, TableFault, TableKey, Variant } from "./effects.js";

export const AREA_RADIUS_IN_FEET = 25;

export const SUB_ROLL_FACES = 6;

export const variantIndex = (face: number, variants: readonly Variant[]): number =>
  Math.ceil((face * variants.length) / SUB_ROLL_FACES) - 1;

/** The faces of a sub-roll's d6 that give a variant. */
export const facesOf = (variant: Variant, variants: readonly Variant[]): number[] =>
  Array.from({ length: SUB_ROLL_FACES }, (_, index) => index + 1).filter(
    (face) => variants[variantIndex(face, variants)] === variant,
  );

/** How many times the caster has gained each lasting mark, by its key. */
export type Marks = Readonly<Record<string, number>>;

/** What dice are rolled for: a table's row, a sub-roll's variant, a number that is only text, or what the number counts. */
export const PURPOSES = [
  "table",
  "variant",
  "text",
  "damage",
  "insanity",
  "points",
  ...ABILITIES,
  ...TIME_UNITS,
] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Rolled {
  faces: number;
  results: number[];
  /** Absent on an older draw, if it cannot be told. */
  purpose?: Purpose;
}

/** One roll on a table, with all of its row's dice rolled. */
export interface Draw {
  table: TableKey;
  roll: number;
  /** The row's key. Absent if no row fits, in which case the referee chooses. */
  row?: string;
  variant?: string;
  /** The name and text of a referee's row, with its dice rolled. */
  name?: string;
  text?: string;
  title?: string;
  fault?: TableFault;
  /** The steps from the caster to whomever the table was rolled for. Empty for the caster. */
  reach: Step[];
  /** The row spreads from there to everyone within 25 ft. */
  area?: boolean;
  /** The table's own dice, then the row's. */
  dice: Rolled[];
  outcomes: Outcome[];
}

/** Only the referee may see what happens to someone's kin. */
export const isSecret = (reach: readonly Step[]): boolean => reach.includes("kin");

/** Adds a step. An area inside an area is the same circle, so it adds none. */
export const extendReach = (reach: readonly Step[], step: Step | undefined): Step[] =>
  !step || (step === "area" && reach.at(-1) === "area") ? [...reach] : [...reach, step];

/** The steps from the caster to those whom a draw's outcomes affect. */
export const fullReach = ({ reach, area }: Pick<Draw, "reach" | "area">): Step[] =>
  extendReach(reach, area ? "area" : undefined);

/** Whether an effect leaves the choice of row to the referee. */
export const isRefereesChoice = (effect: Effect): boolean => effect.kind === "ruling" && effect.topic === "choice";
