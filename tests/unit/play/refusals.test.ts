import { describe, expect, test } from "vitest";
import { saveSetting } from "../../../src/foundry/settings.js";
import { performCast } from "../../../src/play/casting/cast.js";
import { planFor } from "../../../src/play/casting/plan.js";
import { prepareCopy } from "../../../src/play/casting/preparation.js";
import { newDay } from "../../../src/play/time/rest.js";
import { chaosSpell, cleric, fighter, gear, mage, scroll, spell, tradition } from "../../support/actors.js";
import { FAILED, KEPT, stage } from "../../support/stage.js";

const WORKS = [5, 6, 4];
const ONE_DIE = { chaosDice: 1 };

const withX = (caster, item, more = {}) => caster({ items: [item], ...more });

describe.each([
  ["too low a level, before too few points", withX(mage, spell("X", 5)), "needs caster level 9. Mage is level 3."],
  ["too few points", withX(mage, spell("X", 2), { profile: { pool: 1 } }), "costs 2 spell points, and Mage has 1 left"],
  ["a limit for the day", withX(mage, spell("X", 1, { magic: { limit: 1 } })), "can be cast once a day", KEPT],
  ["a scroll's limit", withX(fighter, scroll("X", 1, { limit: 1 })), "can be cast once a day", FAILED],
  ["a Lawful cleric", withX(cleric, chaosSpell("X", 1, 1), { alignment: "Lawful" }), "must be Chaotic"],
  ["no slot of the level", withX(cleric, chaosSpell("X", 3, 1)), "Cleric has no level 3 slot"],
  ["no slots at all", withX(fighter, chaosSpell("X", 1, 1)), "Fighter has no level 1 slot"],
  ["no prepared copy", withX(cleric, chaosSpell("X", 1)), "Cleric has no prepared copy of X"],
  ["no points set aside", withX(mage, chaosSpell("X", 1, 1)), "Mage has not prepared X"],
  ["a forgotten tradition", withX(fighter, tradition("X", 1)), "Fighter has forgotten X", FAILED],
])("%s", (_, source, reason, earlierCast?) => {
  async function refusing() {
    const table = stage(source);
    if (earlierCast) await table.player.cast(table.caster, "X", earlierCast);
    return table;
  }

  test("refuses the cast, which rolls and writes nothing, and a player cannot force it", async () => {
    const { world, player, referee, caster } = await refusing();
    const writes = world.writes.length;
    await expect(player.cast(caster, "X", [], { force: true })).rejects.toThrow(reason);
    await expect(referee.cast(caster, "X", [])).rejects.toThrow(reason);
    expect(world.writes).toHaveLength(writes);
  });

  test("gives way to the referee", async () => {
    const { referee, caster } = await refusing();
    const { receipt } = await referee.run(performCast, caster, caster.item("X"), { force: true });
    expect(receipt.forced).toBe(true);
  });
});

test("a forced cast risks at most 50%, and the pool stops at 0", async () => {
  const { referee, caster, state } = stage(withX(mage, spell("X", 9)));
  const { receipt } = await referee.cast(caster, "X", [51], { force: true });
  expect([receipt.roll, state().spent]).toMatchObject([{ risk: 50, lostControl: false, cost: 4 }, 4]);
});

test.each([
  ["a blank scroll", withX(fighter, gear("X", { role: "scroll" })), {}, "X has no spell on it yet"],
  ["a Chaos spell of no level", withX(cleric, chaosSpell("X", 0, 1)), {}, "X needs a level from 1 to 9"],
  ["blood at a maximum of 1", withX(fighter, scroll("X", 1), { hp: 1 }), { sacrifice: "blood" }, "cannot offer blood"],
  [
    "blood with no hit points",
    withX(fighter, scroll("X", 1), { hp: null }),
    { sacrifice: "blood" },
    "and their maximum must be known",
  ],
  ["an unnamed human", withX(fighter, scroll("X", 1)), { sacrifice: "human", victim: " " }, "Type the name"],
  ["more than 100 dice", withX(fighter, scroll("X", 1)), { chaosDice: 101 }, "from 0 to 100"],
  ["a spell that neither rule handles", withX(cleric, spell("X", 1)), {}, "no longer there"],
])("not even the referee can cast with %s", async (_, source, choices, reason) => {
  const { world, referee, caster } = stage(source);
  await expect(referee.cast(caster, "X", [], { ...choices, force: true })).rejects.toThrow(reason);
  expect(world.writes).toEqual([]);
});

test("the referee can lower the cap on chaos dice", async () => {
  const { player, referee, caster } = stage(fighter());
  await referee.run(saveSetting, "diceCap", 1);
  await expect(player.cast(caster, "Word", [], { chaosDice: 2 })).rejects.toThrow("from 0 to 1");
  expect((await player.cast(caster, "Word", WORKS, ONE_DIE)).receipt.roll.success).toBe(true);
});

test("a spell whose level changed while its dialog was open is not cast", async () => {
  const { player, caster } = stage(mage());
  const shown = player.run(planFor, caster.item("Sleep"));
  await player.edit(caster.item("Sleep"), { "system.lvl": 2 });
  await expect(player.cast(caster, "Sleep", [], { shown })).rejects.toThrow("was changed while you were deciding");
});

test("only an owner casts, prepares or rests", async () => {
  const { world, secondPlayer, player, caster } = stage(withX(mage, chaosSpell("X", 1), { owners: ["player"] }));
  await player.cast(caster, "Sleep", KEPT);
  for (const act of [
    () => secondPlayer.cast(caster, "Sleep", []),
    () => secondPlayer.run(prepareCopy, caster, caster.item("X")),
    () => secondPlayer.run(prepareCopy, caster, caster.item("X")),
    () => secondPlayer.run(newDay, caster),
  ]) {
    await expect(async () => act()).rejects.toThrow("Only an owner of Mage");
  }
  await expect(secondPlayer.edit(caster, { name: "Mine" })).rejects.toThrow("refused");
  expect(world.writes).toHaveLength(1);
});

test.each([
  ["caster level 2L − 1", withX(mage, chaosSpell("X", 3)), "needs caster level 5"],
  [
    "a divine caster to be Chaotic",
    withX(cleric, chaosSpell("X", 1), { alignment: "Lawful", profile: { points: true } }),
    "must be Chaotic",
  ],
  ["the points", withX(mage, chaosSpell("X", 2), { profile: { pool: 1 } }), "costs 2 spell points"],
])("setting points aside needs %s", async (_, source, reason) => {
  const { player, caster } = stage(source);
  await expect(player.run(prepareCopy, caster, caster.item("X"))).rejects.toThrow(reason);
});

test.each([
  ["a Lawful Magic-User", withX(mage, chaosSpell("X", 1, 1), { alignment: "Lawful", profile: { points: false } })],
  ["a cleric whose alignment is blank", withX(cleric, chaosSpell("X", 1, 1), { alignment: "" })],
])("%s can cast a prepared Chaos spell", async (_, source) => {
  const { player, caster } = stage(source);
  expect((await player.cast(caster, "X", WORKS, ONE_DIE)).receipt.roll.success).toBe(true);
});

test("a Lawful cleric can still use a scroll, adds the highest slot, and succeeds on a tie", async () => {
  const { player, caster, state } = stage(withX(cleric, scroll("X", 2), { alignment: "Lawful" }));
  const before = state();
  expect((await player.cast(caster, "X", [5, 6])).receipt.roll).toMatchObject({ total: 13, success: true });
  expect(state()).toEqual(before);
});

test("a human sacrifice is recorded by name", async () => {
  const { player, caster, state } = stage(fighter());
  await player.cast(caster, "Word", [...FAILED, 8, 8], { sacrifice: "human", victim: ` "Mad" O'Dell ` });
  expect(state()).toMatchObject({ hp: 20, standing: [`sacrifice "Mad" O'Dell`] });
});
