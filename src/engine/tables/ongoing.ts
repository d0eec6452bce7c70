// The ongoing effects of the built-in conditions and marks, by key. A test holds each to its row's text.
import type { Moment, Ongoing, Trigger } from "../effects.js";
import { condition, d, damage, modifier, span } from "./notation.js";

const SIGN: Ongoing = { kind: "sign" };

const at = (moment: Moment, details: Omit<Trigger, "kind" | "at">): Ongoing => ({
  kind: "trigger",
  at: moment,
  ...details,
});
const first = (effect: Ongoing): Ongoing => ({ ...effect, stage: "first" });
const deepened = (effect: Ongoing): Ongoing => ({ ...effect, stage: "deepened" });

const possession = (chance: number, rounds: number) =>
  at("fight", { chance, effects: [condition("possessed", { lasts: span(rounds, "rounds"), hindersCasting: true })] });

const moths = (chance: number) =>
  at("fight", { chance, effects: [condition("moth-blind", { lasts: span(1, "rounds") })] });

const hunger = (reminder: string) =>
  at("day", { reminder, when: "unfed", effects: [condition("gold-starved", { lasts: span(1, "dawns") })] });

const tithe = (reminder: string) => at("month", { reminder, when: "unpaid", effects: [condition("in-arrears", {})] });

const CONDITIONS = {
  glowing: [SIGN],
  bleeding: [SIGN],
  tingling: [modifier(-1, ["check"])],
  "sealed-eyes": [modifier(-2, ["check"], { when: "sight" })],
  "sealed-ears": [modifier(-2, ["check"], { when: "hearing" })],
  "moth-blind": [modifier(-2, ["attack"])],
  "gold-starved": [modifier(-2, ["attack", "save", "check"])],
  "in-arrears": [modifier(-4, ["save"])],
};

const CHAOS_MARKS = {
  "lost-hair": [SIGN],
  "lost-nails": [SIGN],
  "lost-teeth": [SIGN],
  "chalk-skin": [SIGN],
  "char-skin": [SIGN],
  "alien-skin": [SIGN],
};

const MINOR_CORRUPTIONS = {
  "late-shadow": [
    SIGN,
    modifier(-1, ["reaction"], { when: "sunlight" }),
    deepened(modifier(-1, ["melee"], { when: "sunlight" })),
  ],
  "goat-eyes": [
    SIGN,
    modifier(-1, ["missile"], { when: "sunlight" }),
    deepened(at("event", { when: "dark", reminder: "no-surprise" })),
  ],
  "inky-tongue": [SIGN],
  "dogs-know": [at("event", { when: "dogs", reminder: "no-surprise" })],
  "leaning-flames": [SIGN, at("event", { when: "torch", reminder: "half-torch" })],
  "sixth-finger": [SIGN, deepened(modifier(-1, ["missile"]))],
  "second-voice": [SIGN, deepened(modifier(-1, ["check"], { when: "hearing" }))],
  hoofprints: [SIGN],
  "grave-cold": [SIGN, at("day", { reminder: "rest-by-fire" })],
  crow: [SIGN, at("day", { reminder: "crow-steals" }), deepened(at("day", { reminder: "crow-tells" }))],
  "green-coin": [SIGN, deepened(modifier(-1, ["melee"], { when: "metal-weapon" }))],
  "wrong-reflection": [modifier(-2, ["reaction"], { when: "mirror" })],
  "horn-buds": [SIGN, modifier(-2, ["reaction"], { when: "lawful" })],
  "ashen-taste": [modifier(2, ["save"], { against: "poison" })],
  "bell-ache": [modifier(-1, ["attack", "save"], { when: "bell" })],
  moths: [SIGN, first(moths(1)), deepened(moths(3))],
  "sleep-talker": [at("event", { when: "asleep", reminder: "more-monsters" })],
  "drowned-hair": [SIGN],
  "slippery-name": [at("month", { reminder: "loyalty" })],
  "written-skin": [SIGN],
};

const MAJOR_CORRUPTIONS = {
  "sun-shy": [
    modifier(-2, ["attack", "save"], { when: "sunlight" }),
    deepened(at("day", { when: "out-in-sun", effects: [damage(d(1, 4))] })),
  ],
  threshold: [
    at("event", { when: "doorstep", reminder: "invitation" }),
    first(modifier(-1, ["save"], { when: "roof" })),
    deepened(modifier(-2, ["attack", "save"], { when: "roof" })),
  ],
  "iron-burns": [
    at("fight", { when: "bearing-iron", effects: [damage(d(1, 4))] }),
    { kind: "weakness", plus: 2, when: "iron-weapon" },
    deepened({ kind: "weakness", times: 2, when: "iron-weapon" }),
  ],
  "no-lies": [at("event", { when: "asked", reminder: "truth" }), deepened(modifier(-2, ["reaction"]))],
  spurned: [
    first(at("event", { when: "healed", reminder: "half-healing" })),
    deepened(at("event", { when: "healed", reminder: "no-healing" })),
  ],
  "traitor-hand": [
    at("cast", { chance: 1, spoils: true }),
    deepened(at("fight", { chance: 2, effects: [damage(d(1, 6))] })),
  ],
  "gold-hunger": [first(hunger("eat-gold")), deepened(hunger("eat-gems"))],
  "glass-bones": [
    SIGN,
    { kind: "weakness", times: 2, against: "bludgeoning" },
    deepened(at("round", { when: "running", effects: [damage(d(1, 4))] })),
  ],
  "running-water": [
    at("event", { when: "running-water", reminder: "boxed" }),
    deepened(at("event", { when: "rain", reminder: "no-step" })),
  ],
  lodger: [first(possession(1, 1)), deepened(possession(2, 3))],
  "stolen-years": [SIGN, at("fight", { reminder: "no-running" })],
  beacon: [
    at("fight", { reminder: "attacked-first" }),
    modifier(-2, ["reaction"], { when: "monsters" }),
    deepened(at("fight", { reminder: "no-morale" })),
    deepened(at("day", { reminder: "double-monsters" })),
  ],
  faceless: [SIGN, deepened(modifier(-2, ["reaction"]))],
  rooted: [at("fight", { reminder: "acts-last" }), deepened(at("fight", { reminder: "half-speed" })), deepened(SIGN)],
  tinder: [{ kind: "weakness", times: 2, against: "fire" }, deepened(modifier(-4, ["save"], { against: "fire" }))],
  "eaten-memory": [
    first(at("event", { when: "experience", reminder: "lose-tenth" })),
    deepened(at("event", { when: "experience", reminder: "lose-quarter" })),
  ],
  tithe: [first(tithe("owe-fifth")), deepened(tithe("owe-half"))],
  "far-sight": [first(at("fight", { reminder: "sight-30" })), deepened(at("fight", { reminder: "sight-10" }))],
  "shared-wounds": [
    first(at("round", { when: "hurt-another", effects: [damage(1)] })),
    deepened(at("round", { when: "hurt-another", effects: [damage(d(1, 6))] })),
  ],
  hollow: [at("day", { reminder: "slow-healing" }), deepened(at("event", { when: "dead", reminder: "no-raising" }))],
} satisfies Record<string, Ongoing[]>;

/** Scenes that describe one blow, and not its victim. Switched on, one would count for all damage, so it has no switch. */
export const SCENES_OF_ONE_BLOW: readonly string[] = ["iron-weapon"];

export const BUILT_IN_ONGOING: Record<"condition" | "mark", ReadonlyMap<string, readonly Ongoing[]>> = {
  condition: new Map(Object.entries(CONDITIONS)),
  mark: new Map(Object.entries({ ...CHAOS_MARKS, ...MINOR_CORRUPTIONS, ...MAJOR_CORRUPTIONS })),
};
