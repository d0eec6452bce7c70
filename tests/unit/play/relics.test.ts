// Relics: when they are used, what they take, and their undo.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { RELICS } from "../../../packs/relics.js";
import { RelicTraits } from "../../../src/engine/relics.js";
import { performCast } from "../../../src/play/casting/cast.js";
import { owedItems, syncItems } from "../../../src/play/casting/item-sync.js";
import { planFor, riskOf } from "../../../src/play/casting/plan.js";
import { changePool } from "../../../src/play/casting/pool.js";
import { createItem, quantityOf } from "../../../src/play/items/items.js";
import { handOver } from "../../../src/play/items/transfer.js";
import { storePoints, useRelic } from "../../../src/play/relics/by-hand.js";
import { readRelic, saveRelic, switchRelic } from "../../../src/play/relics/relics.js";
import { readLedger } from "../../../src/play/storage/ledger.js";
import { visibleLedger } from "../../../src/play/storage/visible.js";
import { newDay } from "../../../src/play/time/rest.js";
import { releaseCast } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { cleric, fighter, mage, relic, scroll, sorcerer } from "../../support/actors.js";
import { GENERATIONS, KEPT, SEEDS, stage, WORKS } from "../../support/stage.js";

const ONE_DAMAGE = [{ kind: "damage", amount: 1 }];
const BONE = { safeDice: { count: 1, faces: 6 }, charges: 2, onUse: ONE_DAMAGE };

/** The player has switched on each of these relics. */
async function bearing(source, relics: Record<string, object>, { quantity = 1, items = [], ...options } = {}) {
  const made = Object.entries(relics).map(([name, traits]) => relic(name, traits, quantity));
  const table = stage(source({ items: [...items, ...made] }), options);
  const { referee, player, caster, world } = table;
  for (const name of Object.keys(relics)) await player.run(switchRelic, caster, caster.item(name), true);
  world.writes.length = 0;
  return {
    ...table,
    /** What is written on the item: its charges left, and its stored points. */
    left(name: string, actor = caster) {
      const { chargesLeft, stored } = referee.run(readRelic, actor.item(name));
      return [chargesLeft, stored];
    },
    quantityOf: (name: string, actor = caster) => referee.run(quantityOf, actor.item(name)),
  };
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("safe dice are added and match nothing, and the undo gives back the charge and the price", async () => {
    const { referee, player, caster, state, left, world } = await bearing(fighter, { Bone: BONE }, { generation });
    const before = state();
    const { id, receipt } = await player.cast(caster, "Word", [6, 5, 6]);
    expect(receipt).toMatchObject({
      roll: { total: 17, corruption: "none" },
      relics: [{ name: "Bone", chargesLeft: 1 }],
    });
    expect([state().hp, left("Bone"), world.writes.length]).toEqual([19, [1, 0], 2]);
    await referee.run(undoCast, caster, id);
    await referee.run(undoCast, caster, id);
    expect([state(), left("Bone")]).toEqual([before, [2, 0]]);
  });

  test("a failure that forgets a prepared spell and uses two relics takes two writes", async () => {
    const relics = { Bone: BONE, Die: { unmatchedFace: 1, charges: 5 } };
    const { referee, player, caster, state, left, world } = await bearing(cleric, relics, { generation });
    const before = state();
    const { id } = await player.cast(caster, "Blight", [1, 1, 1]);
    expect([world.writes.length, state().items.Blight, left("Bone"), left("Die")]).toEqual([2, 1, [1, 0], [4, 0]]);
    await referee.run(undoCast, caster, id);
    expect([state(), left("Bone"), left("Die")]).toEqual([before, [2, 0], [5, 0]]);
  });
});

test("a relic does nothing until it is switched on, or once it is used up", async () => {
  const { player, caster } = await bearing(fighter, { Bone: BONE });
  const used = async (...faces) => (await player.cast(caster, "Word", faces)).receipt.relics?.length;
  await player.run(switchRelic, caster, caster.item("Bone"), false);
  const counts = [await used(1, 2)];
  await player.run(switchRelic, caster, caster.item("Bone"), true);
  counts.push(await used(1, 2, 3), await used(1, 2, 3), await used(1, 2));
  expect(counts).toEqual([undefined, 1, 1, undefined]);
});

test("one that takes a corruption is used only for that corruption, and only one is", async () => {
  const poppet = { absorbs: ["minor"], charges: 1, onUse: ONE_DAMAGE };
  const { player, caster, state, left } = await bearing(fighter, { First: poppet, Second: poppet });
  await player.cast(caster, "Word", WORKS, { chaosDice: 1 });
  await player.cast(caster, "Word", [6, 6, 6, 1], { chaosDice: 1 });
  expect([state().hp, left("First")]).toEqual([20, [1, 0]]);
  const { receipt } = await player.cast(caster, "Word", [6, 6]);
  expect(receipt).toMatchObject({ roll: { corruption: "none" }, draws: [], relics: [{ tookCorruption: "minor" }] });
  expect([state(), left("First"), left("Second")]).toMatchObject([
    { hp: 19, standing: ["mark sun-shy"] },
    [0, 0],
    [1, 0],
  ]);
});

test("a blind cast does not show that a relic took its corruption, and does not use that charge twice", async () => {
  const { referee, player, caster, left } = await bearing(fighter, { Poppet: { absorbs: ["minor"], charges: 1 } });
  player.client.mode = "blind";
  const first = await player.cast(caster, "Word", [6, 6]);
  expect([left("Poppet"), player.run(planFor, caster.item("Word")).relics.length]).toEqual([[1, 0], 1]);
  const second = await player.cast(caster, "Word", [6, 6, 1]);
  expect(second.receipt.roll.corruption).toBe("minor");
  await referee.run(releaseCast, caster, first.id, { reveal: true });
  expect(left("Poppet")).toEqual([0, 0]);
});

test("a change to the risk is in the badge and the roll, and costs nothing where there is no risk", async () => {
  const { player, caster, state, world } = await bearing(sorcerer, { Bridle: { riskChange: -25, onUse: ONE_DAMAGE } });
  expect(player.run(riskOf, player.run(planFor, caster.item("Spell 9")))).toBe(25);
  await player.cast(caster, "Spell 1", []);
  const { receipt } = await player.cast(caster, "Spell 9", [26]);
  expect([receipt.roll, state().hp, world.writes.length]).toMatchObject([{ risk: 25, lostControl: false }, 59, 2]);
});

test("two relics whose changes to the risk cancel out are both used", async () => {
  const relics = { Bridle: { riskChange: -25, onUse: ONE_DAMAGE }, Storm: { riskChange: 25 } };
  const { player, caster, state } = await bearing(sorcerer, relics);
  const { receipt } = await player.cast(caster, "Spell 9", KEPT);
  expect([receipt, state().hp]).toMatchObject([
    { roll: { risk: 50 }, relics: [{ name: "Bridle" }, { name: "Storm" }] },
    59,
  ]);
});

test("a later card's charges do not count what a blind cast may have taken", async () => {
  const { player, caster } = await bearing(fighter, { Poppet: { absorbs: ["minor"], charges: 3 } });
  player.client.mode = "blind";
  await player.cast(caster, "Word", [6, 6]);
  player.client.mode = "public";
  expect((await player.cast(caster, "Word", [6, 6])).receipt.relics[0].chargesLeft).toBe(2);
});

describe("a copy of a relic", () => {
  const copy = ({ referee }, item, to, name) =>
    referee.run(createItem, to, { ...item.on(referee.client).toObject(), _id: name.padEnd(16, "0"), name });

  test("is off, and has its own charges, beside the original", async () => {
    const table = await bearing(fighter, { Bone: BONE });
    const { referee, player, caster, left } = table;
    await copy(table, caster.item("Bone"), caster, "Twin");
    await player.cast(caster, "Word", [1, 2, 3]);
    expect([left("Bone")[0], left("Twin")[0]]).toEqual([1, 2]);
    await player.run(switchRelic, caster, caster.item("Twin"), true);
    const { id } = await player.cast(caster, "Word", [1, 2, 3, 4]);
    expect([left("Bone")[0], left("Twin")[0]]).toEqual([0, 1]);
    await referee.run(undoCast, caster, id);
    expect([left("Bone")[0], left("Twin")[0]]).toEqual([1, 2]);
  });

  test("that comes after another has been used is as full as its original", async () => {
    const table = await bearing(fighter, { Bone: BONE });
    const { referee, player, caster, world } = table;
    const friend = world.addActor(fighter());
    await copy(table, caster.item("Bone"), friend, "First");
    await player.run(switchRelic, friend, friend.item("First"), true);
    await player.cast(friend, "Word", [1, 2, 3]);
    await copy(table, caster.item("Bone"), friend, "Second");
    expect(referee.run(readRelic, friend.item("Second"), referee.run(readLedger, friend)).chargesLeft).toBe(2);
  });
});

describe("stored points", () => {
  const LEECH = { stores: 3, onUse: ONE_DAMAGE };

  test("outlast the day, and pay only what the pool cannot", async () => {
    const { referee, player, caster, state, left } = await bearing(mage, { Leech: LEECH });
    await player.run(storePoints, caster, caster.item("Leech"), 3);
    expect([state().spent, state().hp, left("Leech")]).toEqual([3, 8, [undefined, 3]]);
    await player.run(newDay, caster);
    for (const name of ["Web", "Sleep"]) await player.cast(caster, name, KEPT);
    expect([state().hp, left("Leech")[1]]).toEqual([8, 3]);

    const { id, receipt } = await player.cast(caster, "Web", KEPT);
    expect(receipt).toMatchObject({ roll: { cost: 2 }, pointsLeft: 0, relics: [{ points: 1 }] });
    expect([state().spent, state().hp, left("Leech")[1]]).toEqual([4, 7, 2]);
    await player.cast(caster, "Web", KEPT);
    await expect(player.cast(caster, "Sleep", [])).rejects.toThrow("has 0 left");
    await referee.run(undoCast, caster, id);
    expect([state().spent, left("Leech")[1]]).toEqual([3, 1]);
  });

  test.each([0, 4, 1.5])("cannot be %d", async (points) => {
    const { player, caster, world } = await bearing(mage, { Leech: LEECH });
    await expect(player.run(storePoints, caster, caster.item("Leech"), points)).rejects.toThrow("3 spell points");
    expect(world.writes).toEqual([]);
  });

  test("that have been spent must be back before their storing is undone", async () => {
    const { referee, player, caster, state, left } = await bearing(mage, { Leech: { stores: 4 } });
    const storing = await player.run(storePoints, caster, caster.item("Leech"), 4);
    const { id } = await player.cast(caster, "Web", KEPT);
    await expect(referee.run(undoCast, caster, storing)).rejects.toThrow("no longer in Leech");
    expect([state().spent, left("Leech")[1]]).toEqual([4, 2]);
    for (const undone of [id, storing]) await referee.run(undoCast, caster, undone);
    expect([state().spent, left("Leech")[1]]).toEqual([0, 0]);
  });

  test("go back to the pool when their storing is undone", async () => {
    const { referee, player, caster, state, left } = await bearing(mage, { Leech: LEECH });
    await referee.run(undoCast, caster, await player.run(storePoints, caster, caster.item("Leech"), 2));
    expect([state().spent, left("Leech")[1]]).toEqual([0, 0]);
  });
});

describe("a draught", () => {
  const DRAUGHT = { restores: { dice: 1, faces: 4 }, charges: 1, onUse: ONE_DAMAGE };
  const drink = ({ player, caster }, face?) =>
    player.rolling(face ? [face] : [], () => player.run(useRelic, caster, caster.item("Draught")));

  test("gives back no more than is spent, and is not wasted on a full pool", async () => {
    const table = await bearing(mage, { Draught: DRAUGHT });
    const { referee, player, caster, state, left, receiptOf } = table;
    await expect(drink(table)).rejects.toThrow("no spell points to get back");
    await player.cast(caster, "Web", KEPT);
    const id = await drink(table, 4);
    expect([receiptOf(id).relics, state(), left("Draught")]).toMatchObject([
      [{ restored: 2 }],
      { spent: 0, hp: 7 },
      [0, 0],
    ]);
    await player.cast(caster, "Sleep", KEPT);
    await expect(drink(table)).rejects.toThrow("no charges left");
    await referee.run(undoCast, caster, id);
    expect([state(), left("Draught")]).toMatchObject([{ spent: 3, hp: 8 }, [1, 0]]);
  });

  test("comes off its stack, but for the last one, and is back after an undo", async () => {
    const table = await bearing(sorcerer, { Draught: DRAUGHT }, { quantity: 3 });
    const { referee, player, caster, left, quantityOf } = table;
    await player.cast(caster, "Spell 4", []);
    const [ids, seen] = [[], []];
    const look = () => seen.push([quantityOf("Draught"), left("Draught")[0]]);
    for (let sip = 0; sip < 3; sip++) look(ids.push(await drink(table, 1)));
    for (const id of ids) look(await referee.run(undoCast, caster, id));
    expect(seen).toEqual([[2, 2], [1, 1], [1, 0], [1, 1], [2, 2], [3, 3]]); // prettier-ignore
  });

  test("that replaces a used one, under the same id, is full", async () => {
    const table = await bearing(mage, { Draught: DRAUGHT });
    const { referee, player, caster } = table;
    await player.cast(caster, "Web", KEPT);
    const id = await drink(table, 1);
    await referee.edit(caster.item("Draught"), { "flags.chaos-magic.relicState": null });
    expect(referee.run(owedItems, referee.run(readLedger, caster), [id])).toEqual([]);
    await expect(drink(table, 1)).resolves.toBeTruthy();
  });
});

describe("a relic that is given away", () => {
  test("keeps what it has left, is not in use for its new bearer, and gets its charge back from an undo", async () => {
    const { referee, player, caster, world, left } = await bearing(fighter, { Bone: BONE });
    const friend = world.addActor(fighter());
    const { id } = await player.cast(caster, "Word", [1, 2, 3]);
    await player.run(handOver, caster, caster.item("Bone"), friend);
    expect([left("Bone", friend), player.run(planFor, friend.item("Word")).relics]).toEqual([[1, 0], []]);
    await player.run(switchRelic, friend, friend.item("Bone"), true);
    await referee.run(undoCast, caster, id);
    expect(left("Bone", friend)).toEqual([2, 0]);
  });

  test.each([[[6, 6]], [[6, 5]]])("must wait for a blind cast of %j, which may owe it a charge", async (faces) => {
    const { referee, player, caster, world, left } = await bearing(fighter, {
      Poppet: { absorbs: ["minor"], charges: 2 },
    });
    const friend = world.addActor(fighter());
    const give = () => player.run(handOver, caster, caster.item("Poppet"), friend);
    player.client.mode = "blind";
    const { id } = await player.cast(caster, "Word", faces);
    await expect(give()).rejects.toThrow("waits for the referee");
    await referee.run(releaseCast, caster, id, { reveal: true });
    await give();
    expect(left("Poppet", friend)[0]).toBe(faces[0] === faces[1] ? 1 : 2);
  });

  test("from a stack is a fresh one", async () => {
    const { player, caster, world, left } = await bearing(fighter, { Bone: BONE }, { quantity: 2 });
    const friend = world.addActor(fighter());
    await player.cast(caster, "Word", [1, 2, 3]);
    await player.run(handOver, caster, caster.item("Bone"), friend, 1);
    expect([left("Bone"), left("Bone", friend)]).toEqual([[1, 0], [2, 0]]); // prettier-ignore
  });
});

test("each unlinked token uses up its own copy of its actor's relic", async () => {
  const { referee, caster, world, left } = await bearing(fighter, { Bone: BONE });
  const [first, second] = ["First", "Second"].map((name) => world.addToken(caster, name));
  await referee.cast(first, "Word", [1, 2, 3]);
  expect([first, second, caster].map((actor) => left("Bone", actor)[0])).toEqual([1, 2, 2]);
});

test("only owners know the charges that are left", async () => {
  const { player, secondPlayer, caster } = await bearing((more) => fighter({ ...more, owners: ["player"] }), {
    Bone: BONE,
  });
  const { id } = await player.cast(caster, "Word", [1, 2, 3]);
  const [use] = secondPlayer.run(visibleLedger, caster).receipts.get(id).relics;
  expect([use.name, use.chargesLeft]).toEqual(["Bone", undefined]);
});

test.each(SEEDS)("with seed %i, failed writes neither lose nor double a charge or a point", async (seed) => {
  const relics = { Jar: { stores: 99, charges: 99 }, Bone: { safeDice: { count: 1, faces: 2 }, charges: 40 } };
  const table = await bearing(sorcerer, relics, { seed, generation: 13 + (seed % 2), items: [scroll("Word", 1)] });
  const { world, referee, player, caster, left } = table;
  const { random } = world;
  const ledger = () => referee.run(readLedger, caster);
  const standing = () => [...ledger().receipts].filter(([, { status }]) => status === "applied");
  const invocations = () => standing().filter(([, { roll }]) => roll.rule === "invocation");
  const moves = [
    () => player.rolling([], () => player.run(performCast, caster, caster.item("Word"), {}), [6, 5, 1]),
    () => player.run(storePoints, caster, caster.item("Jar"), 1),
    () => standing().length > 0 && referee.run(undoCast, caster, random.pick(standing())[0]),
  ];
  for (let step = 0; step < 60; step++) {
    const mishap = { kind: random.pick(["refused", "cancelled", "answer lost"]), after: random.die(2) - 1 };
    for (const { client } of [player, referee]) client.mishap = random.chance(0.4) ? { ...mishap } : undefined;
    await Promise.resolve(random.pick(moves)()).catch(({ message }) =>
      expect(message).toMatch(/not confirm|not be saved/),
    );
    const [jar, bone] = ["Jar", "Bone"].map((name) => referee.run(readRelic, caster.item(name), ledger()));
    expect([jar.stored, bone.chargesLeft]).toEqual([
      standing().length - invocations().length,
      40 - invocations().length,
    ]);
  }
  referee.client.mishap = undefined;
  for (const id of ledger().receipts.keys()) await referee.run(syncItems, caster, id);
  expect([left("Jar"), left("Bone")]).toEqual([
    [99, standing().length - invocations().length],
    [40 - invocations().length, 0],
  ]);
});

describe("the module's own relics", () => {
  test("are ten, with every trait among them, and each has a price for its use or a risk", () => {
    expect(RELICS).toHaveLength(10);
    const traits = RELICS.map(({ traits }) => v.parse(RelicTraits, traits));
    expect(new Set(traits.flatMap(Object.keys))).toEqual(new Set(Object.keys(RelicTraits.entries)));
    expect(traits.filter(({ onUse, riskChange }) => !onUse && !(riskChange > 0))).toEqual([]);
  });

  test.each(RELICS.map(({ name, traits }) => [name, traits]))("%s is used, and undone", async (name, traits) => {
    const table = await bearing(mage, { [name]: traits }, { items: [scroll("Word", 1)] });
    const { referee, player, caster, state, left, receiptOf } = table;
    await player.run(changePool, caster, () => 1);
    await referee.run(saveRelic, caster.item(name), traits, { stored: traits.stores });
    const before = [state(), left(name)];
    const cast = (spell, choices = {}) =>
      player.run(performCast, caster, caster.item(spell), choices).then(({ id }) => id);
    const use = () => {
      if (traits.restores) return player.run(useRelic, caster, caster.item(name));
      return traits.stores || traits.riskChange
        ? cast(traits.stores ? "Web" : "Sleep")
        : cast("Word", { chaosDice: Number(traits.absorbs?.[0] === "major") });
    };
    const id = await player.rolling([], use, Array(20).fill(1));
    expect(receiptOf(id).relics).toMatchObject([{ name }]);
    await referee.run(undoCast, caster, id);
    expect([state(), left(name)]).toEqual(before);
  });
});
