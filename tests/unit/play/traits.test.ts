// The rules on game systems that differ from OSE, one trait at a time.
import { describe, expect, test } from "vitest";
import { readCaster } from "../../../src/play/casting/caster.js";
import { mayBeRitual, planFor } from "../../../src/play/casting/plan.js";
import { prepareCopy } from "../../../src/play/casting/preparation.js";
import { takeBurnDamage } from "../../../src/play/effects/follow-ups.js";
import { mayCopy } from "../../../src/play/items/scrolls.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { skipOutcome } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { chaosSpell, character, cleric, fighter, mage, scroll, sorcerer } from "../../support/actors.js";
import { d6Totalling, EXTREME, FAILED, KEPT, lastDraw, MAJOR, MINOR, stage } from "../../support/stage.js";
import { idOf } from "../../support/state.js";

const BLOOD = { sacrifice: "blood" };

/** Hit points are read and written with every field that the sheet has for them. */
const WHOLE_HIT_POINTS = {
  readVitals: ({ system }) => ({ hitPoints: { ...system.hp }, scores: {} }),
  vitalsUpdate: ({ hitPoints }) =>
    Object.fromEntries(Object.entries(hitPoints).map(([field, value]) => [`system.hp.${field}`, value])),
};

describe("temporary hit points", () => {
  async function shielded(source, temp: number) {
    const table = stage(source, { traits: WHOLE_HIT_POINTS });
    await table.player.edit(table.caster, { "system.hp.temp": temp });
    return { ...table, hitPoints: () => table.caster.on(table.referee.client).system.hp };
  }

  test.each([
    [5, { value: 20, temp: 2 }],
    [2, { value: 19, temp: 0 }],
  ])("take damage first, and undo gives each back its own: %i against 3", async (temp, left) => {
    const { player, referee, caster, hitPoints } = await shielded(fighter(), temp);
    const { id } = await player.cast(caster, "Doom", FAILED);
    expect(hitPoints()).toMatchObject(left);
    await referee.run(undoCast, caster, id);
    expect(hitPoints()).toMatchObject({ value: 20, temp });
  });

  test("that a skip gave back are not given again by undo", async () => {
    const { wild, referee, caster, hitPoints } = await shielded(sorcerer(), 5);
    const cast = await wild(MINOR, 3);
    await referee.run(skipOutcome, caster, `${lastDraw(cast)}-0`);
    await referee.run(undoCast, caster, cast.id);
    expect(hitPoints().temp).toBe(5);
  });

  test("come back from every round of a fire", async () => {
    const { wild, player, referee, caster, hitPoints } = await shielded(sorcerer(), 5);
    const { id } = await wild(MAJOR, 7);
    for (const face of [2, 4])
      await player.rolling([face], () => player.run(takeBurnDamage, caster, idOf(player, caster, "burning")));
    await referee.run(undoCast, caster, id);
    expect(hitPoints()).toMatchObject({ value: 60, temp: 5 });
  });
});

describe("the system's own limits", () => {
  test("stop damage below 0", async () => {
    const { player, caster, state } = stage(fighter({ hp: 1 }), { traits: { lowestHitPoints: -1 } });
    await player.cast(caster, "Doom", FAILED);
    expect(state().hp).toBe(-1);
  });

  test("count a resistance against a fire's damage, which undo gives back", async () => {
    const damageTaken = (_actor, amount, type) => (type === "fire" ? Math.floor(amount / 2) : amount);
    const { wild, player, referee, caster, state } = stage(sorcerer(), { traits: { damageTaken } });
    const { id } = await wild(MAJOR, 7);
    const burn = await player.rolling([5], () => player.run(takeBurnDamage, caster, idOf(player, caster, "burning")));
    expect([burn.burned[0].dealt, state().hp]).toEqual([2, 58]);
    await referee.run(undoCast, caster, id);
    expect(state().hp).toBe(60);
  });

  test("stop an ability loss above 1", async () => {
    const { wild, state } = stage(sorcerer({ scores: { con: 5 } }), { traits: { lowestScore: 3 } });
    await wild(EXTREME, 5, 1, 6, 1);
    expect(state().con).toBe(3);
  });

  test("refuse blood at a maximum above 1", async () => {
    const { player, caster } = stage(fighter(), { traits: WHOLE_HIT_POINTS });
    await player.edit(caster, { "system.hp.lowestMax": 20 });
    await expect(player.cast(caster, "Word", [], BLOOD)).rejects.toThrow("cannot offer blood");
  });

  test("keep a spell that the sheet cannot hold out of the spell book", () => {
    const items = [scroll("Sixth", 6), scroll("Seventh", 7)];
    const { player, caster } = stage(mage({ items }), { traits: { highestSpellLevel: 6 } });
    expect(items.map(({ name }) => player.run(mayCopy, player.run(readCaster, caster), caster.item(name)))).toEqual([
      true,
      false,
    ]);
  });
});

test("where the maximum follows Constitution, undo heals up to the maximum that comes back", async () => {
  const maxGainAt = (constitution, { system }) => 2 * (constitution - system.scores.con.value);
  const { player, referee, caster, state } = stage(fighter(), { traits: { maxGainAt } });
  // The last row of Major Corruption takes 2 Constitution.
  const { id } = await player.cast(caster, "Doom", [1, 1, 1, 20], { chaosDice: 1 });
  await player.edit(caster, { "system.hp": { value: 16, max: 16 } });
  await referee.run(undoCast, caster, id);
  expect(state()).toMatchObject({ con: 13, hp: 19 });
});

test("a round is as long as the system's", async () => {
  const { wild, referee, state } = stage(sorcerer(), { traits: { secondsPerRound: 60 } });
  await wild(MINOR, 2, ...d6Totalling(9, 10));
  await referee.run(passTime, "rounds");
  expect(state().standing).toEqual(["glowing for 9 minutes"]);
});

describe("upcasting", () => {
  const traits = { upcasts: true };

  test("takes the higher level for the cost, the risk and the dice", async () => {
    const { player, caster, state } = stage(mage(), { traits });
    const { receipt } = await player.cast(caster, "Sleep", [50, 1, 1, 1], { level: 2 });
    expect([receipt, state().spent]).toMatchObject([{ spellLevel: 2, roll: { risk: 50 }, draws: [{ roll: 2 }] }, 2]);
  });

  test.each([
    ["where the system has none", {}, "Sleep", 2, "cannot be cast at level 2"],
    ["downwards", traits, "Web", 1, "cannot be cast at level 1"],
    ["for an invocation", traits, "Word", 2, "cannot be cast at level 2"],
    ["past what the caster's level allows", traits, "Sleep", 3, "needs caster level 5"],
  ])("is refused %s", async (_, traits, spell, level, reason) => {
    const { player, caster } = stage(mage({ items: [scroll("Word", 1)] }), { traits });
    await expect(player.cast(caster, spell, KEPT, { level })).rejects.toThrow(reason);
  });
});

describe("what the system says of a spell", () => {
  function planned(facts: object, name: string) {
    const traits = { readSpell: () => ({ level: 1, kind: "arcane", ...facts }) };
    const { player, caster } = stage(mage({ items: [chaosSpell("Hex", 1)] }), { traits });
    return { player, plan: player.run(planFor, caster.item(name)) };
  }

  test("can leave it to the system", () => expect(planned({ exempt: true }, "Sleep").plan).toBeUndefined());

  test.each([
    [true, "Sleep", true],
    [false, "Sleep", false],
    [true, "Hex", false],
  ])("offers a ritual for an ordinary spell alone: %s of %s is %s", (ritual, name, expected) => {
    const { player, plan } = planned({ ritual }, name);
    expect(player.run(mayBeRitual, plan)).toBe(expected);
  });
});

test("copies that are kept on the actor are prepared, lost and given back there, each cast's once", async () => {
  const readCopies = ({ actor, name }) => actor.system.prepared?.[name] ?? 0;
  const copiesUpdate = (spell, change) => ({ [`system.prepared.${spell.name}`]: readCopies(spell) + change });
  const traits = {
    keepsCopiesOnActor: true,
    readCopies,
    copiesUpdate,
    prepareUpdate: undefined,
    mostPrepared: undefined,
    mostCopies: () => 1,
  };
  const { player, referee, caster } = stage(cleric({ items: [chaosSpell("Hex", 1)] }), { traits });
  const prepared = () => caster.on(referee.client).system.prepared;

  const casts = [];
  for (const name of ["Blight", "Hex"]) await player.run(prepareCopy, caster, caster.item(name));
  for (const name of ["Blight", "Hex"]) casts.push(await player.cast(caster, name, FAILED));
  expect(prepared()).toEqual({ Blight: 0, Hex: 0 });
  for (const { id } of [...casts, ...casts]) await referee.run(undoCast, caster, id);
  expect(prepared()).toEqual({ Blight: 1, Hex: 1 });
});

describe("a caster with no slots on the sheet", () => {
  const hedgeWitch = (profile) => character("Witch", "", 3, { items: [chaosSpell("Hex", 1)], profile });
  const ONLY_IN_SLOTS = { mostPrepared: undefined, mostCopies: () => 0 };

  test.each([undefined, { highestSlot: 1 }])(
    "is sent to the sheet if copies are kept in slots: %j",
    async (profile) => {
      const table = stage(hedgeWitch(profile), { traits: ONLY_IN_SLOTS });
      await expect(table.player.run(prepareCopy, table.caster, table.caster.item("Hex"))).rejects.toThrow(
        "The sheet of Witch has no level 1 slots",
      );
    },
  );

  test("is sent to Set-up otherwise, and can then prepare", async () => {
    const prepare = ({ player, caster }) => player.run(prepareCopy, caster, caster.item("Hex"));
    await expect(prepare(stage(hedgeWitch()))).rejects.toThrow("fill in Highest slot");
    await expect(prepare(stage(hedgeWitch({ highestSlot: 1 })))).resolves.toBeUndefined();
  });
});
