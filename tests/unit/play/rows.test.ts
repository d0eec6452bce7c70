// Every row of the six tables is forced, checked against the rules as written, and undone.
import { describe, expect, test } from "vitest";
import { undoCast } from "../../../src/play/undo/undo.js";
import { fighter, sorcerer } from "../../support/actors.js";
import { corruptionRows } from "../../support/corruption.js";
import { d6Totalling, EXTREME, GENERATIONS, MAJOR, MINOR, stage } from "../../support/stage.js";

/** With a 9th-level spell, Ld6 is these 30 and Ld4 these 20. */
const LD6 = d6Totalling(9, 30);
const LD4 = d6Totalling(9, 20);

// The d10, the row's own dice, and what differs afterwards for a caster with 60 hit points.
const CHAOS = {
  Minor: [
    [1, "food spoils", [], {}],
    [2, "a glow", LD6, { standing: ["glowing for 30 minutes"] }],
    [3, "1 damage", [], { hp: 59 }],
    [4, "ruined clothes", [], {}],
    [5, "wailing", [], {}],
    [6, "bleeding", [], { standing: ["bleeding"] }],
    [7, "pins and needles", LD6, { standing: ["tingling for 30 minutes"] }],
    ...["eyes", "eyes", "ears", "ears", "mouth", "mouth"].map((part, index) => {
      return [8, `film on a ${index + 1}`, [index + 1, ...LD6], { standing: [`sealed-${part} for 30 minutes`] }];
    }),
    [9, "the referee picks", [], { standing: ["ruling choice"] }],
    [10, "kin", [3], { standing: ["ruling kin"] }],
  ],
  Major: [
    [1, "Ld4 damage", LD4, { hp: 40 }],
    [2, "insight", [], { standing: ["1 insanity", "int check"] }],
    [3, "vomiting", LD6, { standing: ["vomiting for 30 rounds"] }],
    [4, "hurled 45 ft", [1, 2, 3, 4], { hp: 50 }],
    ...["hair", "hair", "nails", "nails", "teeth", "teeth"].map((part, index) => {
      return [5, `blight on a ${index + 1}`, [index + 1], { standing: [`mark lost-${part}`] }];
    }),
    [6, "possession", [], { standing: ["possessed for 9 rounds"] }],
    [7, "fire", [], { standing: ["burning"] }],
    [8, "Minor Chaos on an area", [3], { standing: ["ruling area"] }],
    [9, "the referee picks", [], { standing: ["ruling choice"] }],
    [10, "kin", [1, ...LD4], { standing: ["ruling kin"] }],
  ],
  Extreme: [
    [1, "attackers", [], { standing: ["ruling attackers"] }],
    [2, "Ld6 damage to an area", LD6, { standing: ["ruling area"] }],
    [3, "servants", [], { standing: ["ruling servants", "served for 9 rounds"] }],
    ...[1, 2].map((face) => [4, `chalk on a ${face}`, [face], { standing: ["mark chalk-skin"] }]),
    ...[3, 4].map((face) => [4, `char on a ${face}`, [face], { standing: ["mark char-skin"] }]),
    ...[5, 6].map((face) => [4, `alien on a ${face}`, [face], { standing: ["mark alien-skin", "ruling skin"] }]),
    ...[1, 2].map((face) => [5, `Con on a ${face}`, [face, 4, 2], { con: 9, standing: ["-4 con for 2 hours"] }]),
    ...[3, 4].map((face) => [5, `Int on a ${face}`, [face, 4, 2], { int: 12, standing: ["-4 int for 2 hours"] }]),
    ...[5, 6].map((face) => [5, `Wis on a ${face}`, [face, 4, 2], { wis: 7, standing: ["-4 wis for 2 hours"] }]),
    [6, "insight", [5], { standing: ["5 insanity", "int check"] }],
    [7, "the maw", [], { standing: ["ruling maw"] }],
    [8, "Major Chaos on an area", [6], { standing: ["ruling area"] }],
    [9, "the referee picks", [], { standing: ["ruling choice"] }],
    [10, "kin", [7], { standing: ["ruling kin"] }],
  ],
};

// prettier-ignore
const CONTROL_FAILURE = [
  [1, 3, 1], [4, 6, "minor"], [7, 9, 2], [10, 12, "minor"], [13, 15, 3],
  [16, 18, "minor"], [19, 21, 4], [22, 24, "major"], [25, 27, 5], [28, 30, "major"],
  [31, 33, 6], [34, 36, "major"], [37, 39, 7], [40, 42, "extreme"], [43, 45, 8],
  [46, 47, "extreme"], [48, 49, 9], [50, 51, "extreme"], [52, 53, 10], [54, 54, "extreme"],
];

/** Row 7 tells the three chaos tables apart. */
const rowSeven = (level) => ({
  minor: { faces: Array(level).fill(1), standing: [`tingling for ${level} minutes`] },
  major: { faces: [], standing: ["burning"] },
  extreme: { faces: [], standing: ["ruling maw"] },
});

describe.each(GENERATIONS)("on v%i", (generation) => {
  const options = { generation, seats: ["referee", "player"] };

  /** Casts, checks what differs, and gives the cast with a way to check that undo brings everything back. */
  async function force({ player, referee, caster, state }, spell, faces, differences, choices = {}) {
    const before = state();
    const cast = await player.cast(caster, spell, faces, choices);
    expect(state()).toEqual({ ...before, ...differences });
    const undo = async () => {
      await referee.run(undoCast, caster, cast.id);
      expect(state()).toEqual(before);
    };
    return { ...cast, undo };
  }

  test.each(CONTROL_FAILURE)("control failure %i–%i: %s", async (from, to, result) => {
    for (const total of [from, to]) {
      const level = Math.ceil(total / 6);
      const table = stage(sorcerer({ profile: { level: 2 * level - 1 } }), options);
      const cast = (faces, standing = []) =>
        force(table, `Spell ${level}`, [50, ...d6Totalling(level, total), ...faces], { spent: level, standing });

      if (typeof result === "string") {
        const { faces, standing } = rowSeven(level)[result];
        await (await cast([7, ...faces], standing)).undo();
        continue;
      }
      for (const face of [1, 2, 3, 4, 5, 6]) {
        const { receipt, undo } = await cast([face]);
        expect(receipt.draws[0].outcomes).toEqual([{ kind: "shift", levels: face % 2 ? result : -result }]);
        await undo();
      }
    }
  });

  describe.each([
    ["Minor", MINOR],
    ["Major", MAJOR],
    ["Extreme", EXTREME],
  ])("%s Chaos", (name, wayThere) => {
    test.each(CHAOS[name])("%i: %s", async (row, _, faces, differences) => {
      const table = stage(sorcerer(), options);
      const { undo } = await force(table, "Spell 9", [...wayThere, row, ...faces], { spent: 9, ...differences });
      await undo();
    });
  });

  describe.each([
    ["minor-corruption", [6, 6]],
    ["major-corruption", [6, 6, 6]],
  ])("%s", (key, alike) => {
    const rows = corruptionRows(key);

    test("has twenty rows", () => expect(rows).toHaveLength(20));

    test.each(rows.map((row, index) => [index + 1, row.key]))("%i: %s, deepened, then passed on", async (roll) => {
      const table = stage(fighter(), options);
      const [row, next] = [rows[roll - 1], rows[roll % 20]];
      const casts = [];
      for (const [drawn, depth] of [
        [row, 0],
        [row, 1],
        [next, 0],
      ]) {
        const { losses, insanity } = drawn.prices[depth];
        const before = table.state();
        const gained = [`mark ${drawn.key}`, ...losses.map(({ ability, amount }) => `-${amount} ${ability}`)];
        const differences = {
          ...Object.fromEntries(losses.map(({ ability, amount }) => [ability, before[ability] - amount])),
          standing: [...before.standing, ...gained, ...(insanity ? [`${insanity} insanity`] : [])].sort(),
        };
        const castTrigger = row.key === "traitor-hand" && casts.length > 0 ? [6] : [];
        casts.unshift(
          await force(table, "Word", [...alike, roll, ...castTrigger], differences, { chaosDice: alike.length - 2 }),
        );
        expect(casts[0].receipt.draws[0].variant).toBe(depth ? "deepened" : undefined);
      }
      for (const { undo } of casts) await undo();
    });
  });
});

test("Major 5 passes to the next part that is left, and with none left rolls again without its d6", async () => {
  const { wild, state } = stage();
  await wild(MAJOR, 5, 5);
  await wild(MAJOR, 5, 5);
  expect(state().standing).toEqual(["mark lost-hair", "mark lost-teeth"]);
  await wild(MAJOR, 5, 5);
  await wild(MAJOR, 5, 7);
  expect(state().standing).toEqual(["burning", "mark lost-hair", "mark lost-nails", "mark lost-teeth"]);
});

test("with every corruption deepened, the referee chooses", async () => {
  const { player, caster, state } = stage(fighter());
  for (let cast = 0; cast < 41; cast++) await player.cast(caster, "Word", [6, 6, 1]);
  expect(state().standing.filter((words) => words.startsWith("mark"))).toHaveLength(40);
  expect(state().standing.filter((words) => words.startsWith("ruling"))).toEqual(["ruling choice"]);
});
