// What the model of dnd5e does not show: the rarer parts of a save, version 6's paths, and the limits of concentration.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { getProperty } from "../../../playground/shared/objects.js";
import host from "../../../src/hosts/systems/dnd5e/index.js";
import { stubFoundry } from "./documents.js";

const replaceFormulaData = (formula, data) => formula.replace(/@([\w.]+)/g, (_, path) => getProperty(data, path) ?? 0);

function simplifyBonus(formula, data) {
  const terms = replaceFormulaData(formula, data).replaceAll(" ", "").match(/-?\d+/g) ?? [];
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

beforeEach(() => {
  stubFoundry();
  vi.stubGlobal("dnd5e", { utils: { simplifyBonus } });
  vi.stubGlobal("Roll", { replaceFormulaData });
});

describe("a save", () => {
  const D20 = { count: 1, faces: 20 };
  const MAGIC_RESISTANCE = { identifier: "magic-resistance" };
  const LUCKY = { flags: { dnd5e: { halflingLucky: true } } };

  /** Its fixed bonus is +3 with Dexterity, and -1 with Wisdom. */
  function saveOf({ roll = {}, dex = {}, system = {}, ...actor } = {}, request = {}) {
    const ability = (value) => ({ save: { value, roll }, saveProf: { term: "2" } });
    const abilities = { dex: { ...ability(3), ...dex }, wis: ability(-1) };
    const getRollData = () => ({ die: "d8", cha: 4 });
    const whole = { items: [], flags: {}, system: { abilities, ...system }, getRollData, ...actor };
    return host.readSave(whole, { spellLevel: 3, modifier: 0, ability: "dex", ...request });
  }
  const withBonus = (save) => ({ system: { bonuses: { abilities: { save } } } });

  test("is against the caster's DC, or else 10 + the spell's level", () => {
    expect(saveOf().judge([[10]])).toEqual({ total: 13, target: 13, passed: true });
    expect(saveOf({}, { difficulty: 14 }).judge([[10]])).toEqual({ total: 13, target: 14, passed: false });
  });

  test("is with Wisdom unless the spell says, and has the spell's modifier", () => {
    expect(saveOf({}, { ability: undefined, modifier: -2 }).judge([[10]]).total).toBe(7);
  });

  test("is decided by its total, even on a 1 or a 20", () => {
    expect(saveOf({}, { difficulty: 4 }).judge([[1]]).passed).toBe(true);
    expect(saveOf({}, { difficulty: 24 }).judge([[20]]).passed).toBe(false);
  });

  test.each([
    ["advantage", { roll: { mode: 1 } }, [4, 15], 18],
    ["disadvantage", { roll: { mode: -1 } }, [4, 15], 7],
    ["Magic Resistance", { items: [MAGIC_RESISTANCE] }, [4, 15], 18],
    ["Magic Resistance and disadvantage", { items: [MAGIC_RESISTANCE], roll: { mode: -1 } }, [4], 7],
    ["version 6's advantage on all saves", { system: { rolls: { ability: { save: { mode: 1 } } } } }, [4, 15], 18],
    ["a halfling's reroll of a 1", LUCKY, [1, 15], 18],
    ["no reroll of a halfling's 2", LUCKY, [2, 15], 5],
    ["one reroll of a halfling's two 1s", { ...LUCKY, roll: { mode: -1 } }, [1, 1, 15], 4],
    ["a lowest roll", { roll: { min: 10, max: null } }, [4], 13],
    ["a highest roll", { roll: { min: null, max: 10 } }, [15], 13],
  ])("rolls its d20 with %s", (_what, actor, d20s, total) => {
    const save = saveOf(actor);
    expect([save.dice, save.judge([d20s]).total]).toEqual([[{ count: d20s.length, faces: 20 }], total]);
  });

  const VERSION_6 = { roll: { bonus: "1d6" }, system: { rolls: { ability: { save: { bonus: "+1d4" } } } } };

  test.each([
    ["Bless", withBonus("+1d4"), [4], 2],
    ["Bless, Bane and a ring", withBonus("1d4[d6 Bless] - 1D4 + 1"), [4, 4], 1],
    ["references", withBonus("@die + @cha"), [8], 6],
    ["no dice, which the fixed bonus has already", withBonus("+2 + @cha"), [], 0],
    ["the ability's own dice", { dex: { bonuses: { save: "1d6" } } }, [6], 2],
    ["a proficiency die", { dex: { saveProf: { term: "1d4" } } }, [4], 2],
    ["version 6's paths", VERSION_6, [6, 4], 4],
  ])("adds a bonus of %s", (_what, actor, faces, added) => {
    const save = saveOf(actor);
    expect(save.dice).toEqual([D20, ...faces.map((faces) => ({ count: 1, faces }))]);
    expect(save.judge([[10], ...faces.map(() => [2])]).total).toBe(13 + added);
  });

  test.each(["2d4kh", "(1 + 1)d4", "1d0"])("is left to the table with a bonus of %s", (formula) => {
    expect(saveOf(withBonus(formula))).toBeUndefined();
  });

  test.each(["addRollExhaustion", "addConditionRollReduction"])("loses what %s takes", (method) => {
    const addPenalty = (parts, data) => parts.push("@exhaustion") && Object.assign(data, { exhaustion: -4 });
    expect(saveOf({ [method]: addPenalty }).judge([[10]]).total).toBe(9);
  });

  test("is missing for a group, which has no abilities", () => {
    expect(saveOf({ system: { abilities: undefined } })).toBeUndefined();
  });
});

test.each([
  ["int", 15],
  ["", undefined],
  ["str", undefined],
])("the DC of a caster whose casting ability is %j is %s", (spellcasting, dc) => {
  expect(host.readSaveDifficulty({ system: { attributes: { spellcasting, spell: { dc: 15 } } } })).toBe(dc);
});

test("damage of a type is dnd5e's to work out, as magical damage, and any other is taken in full", () => {
  const calculateDamage = vi
    .fn()
    .mockReturnValueOnce([{ value: 6 }])
    .mockReturnValueOnce(false);
  const taken = ["fire", "cold", undefined].map((type) => host.damageTaken({ calculateDamage }, 13, type));
  expect(taken).toEqual([6, 0, 13]);
  expect(calculateDamage.mock.calls[0]).toEqual([[{ value: 13, type: "fire", properties: new Set(["mgc"]) }]]);
});

test.each([
  ["begins", {}, ["begin 2"]],
  ["ends the oldest at the limit", { held: ["a", "b"], limit: 2 }, ["begin 2", "end a"]],
  ["keeps the others below the limit", { held: ["a"], limit: 2 }, ["begin 2"]],
  ["keeps the others if another module refuses it", { held: ["a"], isRefused: true }, []],
  ["does not begin at a limit of 0", { limit: 0 }, []],
  ["does not begin where it is switched off", { isOff: true }, []],
  ["does not begin for a spell that needs none", { held: ["a"], requiresConcentration: false }, []],
])("concentration %s", async (_what, given, expected) => {
  const { held = [], limit = 1, isOff = false, isRefused = false, requiresConcentration = true } = given;
  game.settings.get = () => isOff;
  const steps = [];
  const actor = {
    items: { get: () => spell },
    system: { attributes: { concentration: { limit } } },
    concentration: { effects: new Set(held.map((id) => ({ id }))) },
    beginConcentrating: (_activity, data) => !isRefused && steps.push(`begin ${data["flags.dnd5e.scaling"]}`),
    endConcentration: (id) => steps.push(`end ${id}`),
  };
  const activity = { canUse: true, requiresConcentration, consumption: { spellSlot: true } };
  const spell = { actor, system: { level: 1, activities: [activity] } };
  await host.beginSpell(spell, 3);
  expect(steps).toEqual(expected);
});
