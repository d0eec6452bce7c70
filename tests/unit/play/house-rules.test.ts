// A world's house rules, in play.
import { describe, expect, test } from "vitest";
import { PUBLISHED_RULES, SIX_LEVEL_FAILURE_DICE } from "../../../src/engine/rules.js";
import { saveSetting, setting } from "../../../src/foundry/settings.js";
import { planFor } from "../../../src/play/casting/plan.js";
import { visiblePool } from "../../../src/play/casting/pool.js";
import { prepareCopy, releaseCopy } from "../../../src/play/casting/preparation.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { saveHouseRules } from "../../../src/play/rules/save-rules.js";
import { NO_HOUSE_RULES, usableRules } from "../../../src/play/rules/world-rules.js";
import { releaseCast, replaceDraw } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { chaosSpell, character, cleric, fighter, mage, sorcerer, spell } from "../../support/actors.js";
import { FAILED, MAJOR, stage } from "../../support/stage.js";
import { standingOn } from "../../support/state.js";

const change = (referee, { rules = {}, ...others }) =>
  referee.run(saveHouseRules, { ...NO_HOUSE_RULES, ...others, rules });
const costing = (second: number) => ({ rules: { costs: [1, second, 3, 4, 5, 6, 7, 8, 9] } });

test("only what differs is stored, and a value out of range stores nothing", async () => {
  const { referee, player, world } = stage();
  await change(referee, { rules: { ...PUBLISHED_RULES, riskFloor: 5 }, diceCap: 6 });
  expect([referee.run(setting, "rules"), referee.run(setting, "diceCap")]).toEqual([{ riskFloor: 5 }, 6]);

  world.writes.length = 0;
  await expect(change(referee, { rules: { riskFloor: 9 }, insanityLimit: 100 })).rejects.toThrow("insanityLimit");
  await expect(change(referee, { rules: { baseTarget: 1 }, diceCap: 3 })).rejects.toThrow("baseTarget");
  await expect(change(player, { diceCap: 3 })).rejects.toThrow("Only the referee");
  expect(world.writes).toEqual([]);
});

test("rules that a macro has damaged are named at a cast, and the rest of them are kept", async () => {
  const { referee, player, caster } = stage();
  await referee.run(saveSetting, "rules", { riskStart: 400, riskFloor: 5 });
  await expect(player.cast(caster, "Spell 1", [])).rejects.toThrow("riskStart");
  expect(referee.run(usableRules)).toMatchObject({ riskStart: 50, riskFloor: 5 });
});

test("a change leaves a past cast, its reroll and its undo as they were", async () => {
  const { referee, player, caster, state, receiptOf } = stage(mage());
  const before = state();
  await change(referee, { rules: { ...costing(3).rules, failureDice: SIX_LEVEL_FAILURE_DICE } });
  const { id, receipt } = await player.cast(caster, "Web", [1, 1, 1, 2, 3]);
  expect(state()).toMatchObject({ spent: 3, hp: 7 });

  await change(referee, {});
  expect([state().spent, receiptOf(id)]).toEqual([3, receipt]);
  await referee.rolling([1, 1, 1, 1], () => referee.run(replaceDraw, caster, `${id}-${receipt.draws[0].id}`, {}));
  await referee.run(undoCast, caster, id);
  expect(state()).toEqual(before);
});

test("a held failure deals the damage of the rules that it was cast under", async () => {
  const { referee, player, caster, state } = stage(fighter());
  await referee.run(saveSetting, "holdResults", true);
  await change(referee, { rules: { failureDamage: 3 } });
  const { id } = await player.cast(caster, "Doom", FAILED);
  await change(referee, { rules: { failureDamage: 0 } });
  await referee.run(releaseCast, caster, id, { reveal: false });
  expect(state().hp).toBe(11);
});

test("each prepared copy holds, and gives back, what it cost when it was prepared", async () => {
  const { referee, player, caster, state } = stage(sorcerer({ items: [chaosSpell("Hex", 2)] }));
  for (const cost of [2, 7, 4]) {
    await change(referee, costing(cost));
    await player.run(prepareCopy, caster, caster.item("Hex"));
  }
  await change(referee, costing(50));
  const spent = [state().spent];
  for (let copy = 0; copy < 3; copy++)
    spent.push(await player.run(releaseCopy, caster, caster.item("Hex")).then(() => state().spent));
  expect(spent).toEqual([13, 6, 2, 0]);
});

test("a cast is refused if the rules changed while its dialog was open", async () => {
  const { referee, player, caster } = stage(fighter());
  const shown = player.run(planFor, caster.item("Word"));
  await change(referee, { rules: { baseTarget: 15 } });
  await expect(player.cast(caster, "Word", [], { shown })).rejects.toThrow("changed while you were deciding");
});

test("a sacrifice that is not allowed is refused, for a referee too", async () => {
  const { referee, caster } = stage(fighter());
  await change(referee, { rules: { sacrifices: { animal: { allowed: false } } } });
  await expect(referee.cast(caster, "Word", [], { sacrifice: "animal", force: true })).rejects.toThrow("do not allow");
});

describe("the classes on spell points", () => {
  test.each([
    [["Magic-User"], "Magier", true],
    [["Magic-User"], "Elf", false],
    [["elf"], "Elfe", true],
    [["Elf"], "Half-Elf", false],
    [["Elf"], "Elf Thief", false],
    [["Illusionist"], "Gnome Illusionist", true],
    [["Illusionist"], "Necromancer", false],
    [["Spellsword"], "Elven Nightblade", false],
    [["Hedge Witch"], "hedge-witch", true],
    [["Witch"], "Witchfinder", false],
    [["Wild Mage"], "Magic-User", false],
    [["Wild Mage"], "Elven wild mage", true],
  ])("with %j, a %s is on points: %s", async (pointsClasses, className, isOn) => {
    const { referee, caster } = stage(character("Pell", className, 3, { slots: [2, 1] }));
    await change(referee, { pointsClasses });
    expect(referee.run(visiblePool, caster)).toEqual(isOn ? { left: 4, max: 4 } : undefined);
  });

  test("a divine spell takes points only from a divine class that is listed", async () => {
    const items = [spell("Cure", 1, { list: "Cleric" })];
    const { referee, world, caster } = stage(cleric({ items, profile: { points: true } }));
    const wizard = world.addActor(mage({ items }));
    const sources = () => [caster, wizard].map((actor) => referee.run(planFor, actor.item("Cure"))?.source);
    expect(sources()).toEqual([undefined, undefined]);
    await change(referee, { pointsClasses: ["Magic-User", "Cleric"] });
    expect(sources()).toEqual(["points", undefined]);
  });
});

describe("the Insanity limit", () => {
  const rulings = (user, actor) => standingOn(user, actor).filter(({ entry }) => entry.kind === "insanity-limit");
  const gain = (referee, actor, amount) => referee.run(saveAffliction, actor, { kind: "insanity", amount }, "");

  test("raises one ruling, for the referee alone, which an undo takes back", async () => {
    const { referee, player, caster, wild } = stage();
    await change(referee, { insanityLimit: 3 });
    await gain(referee, caster, 2);
    expect(rulings(referee, caster)).toEqual([]);
    const { id } = await wild(MAJOR, 2);
    expect([rulings(referee, caster).length, rulings(player, caster).length]).toEqual([1, 0]);
    await referee.run(undoCast, caster, id);
    expect(rulings(referee, caster)).toEqual([]);
  });

  test("once settled, comes again only with more Insanity", async () => {
    const { referee, player, caster } = stage();
    await change(referee, { insanityLimit: 3 });
    for (const amount of [3, 1]) await gain(referee, caster, amount);
    const [ruling, ...others] = rulings(referee, caster);
    expect(others).toEqual([]);
    await referee.run(dismissEntry, caster, ruling.id);
    await player.cast(caster, "Spell 1", []);
    await change(referee, { insanityLimit: 4 });
    expect(rulings(referee, caster)).toEqual([]);
    await gain(referee, caster, 1);
    expect(rulings(referee, caster)).toHaveLength(1);
  });

  test("finds those who are already past a new limit, and lets them go when it is raised", async () => {
    const { referee, caster } = stage();
    await gain(referee, caster, 5);
    const counts = [];
    for (const insanityLimit of [6, 5, 9, 2, 0]) {
      await change(referee, { insanityLimit });
      counts.push(rulings(referee, caster).length);
    }
    expect(counts).toEqual([0, 1, 0, 1, 0]);
  });
});
