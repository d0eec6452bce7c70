// A table that misbehaves.
import { describe, expect, test } from "vitest";
import { saveSetting } from "../../../src/foundry/settings.js";
import { performCast } from "../../../src/play/casting/cast.js";
import { syncItems } from "../../../src/play/casting/item-sync.js";
import { planFor } from "../../../src/play/casting/plan.js";
import { spellAwaitingSync } from "../../../src/play/casting/slot-copies.js";
import { dismissEntry } from "../../../src/play/effects/by-hand.js";
import { readLedger } from "../../../src/play/storage/ledger.js";
import { adjustSpent, newDay } from "../../../src/play/time/rest.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { releaseCast, replaceDraw } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { chaosSpell, cleric, fighter, mage, monster, scroll, sorcerer, tradition } from "../../support/actors.js";
import { MISHAPS } from "../../support/client.js";
import { EXTREME, FAILED, GENERATIONS, KEPT, lastDraw, MAJOR, MINOR, SEEDS, stage } from "../../support/stage.js";
import { idOf, stateOf } from "../../support/state.js";

describe.each(GENERATIONS)("unlinked tokens on v%i", (generation) => {
  test("stay apart from each other and from their actor", async () => {
    const { world, referee, caster, state } = stage(
      monster("Cultist", { items: [chaosSpell("Hex", 1, 1)], slots: [1] }),
      { generation },
    );
    const [first, second] = ["First", "Second"].map((name) => world.addToken(caster, name));
    const before = state();
    const { id } = await referee.cast(first, "Hex", [1, 1, 4]);
    expect(state(first)).toMatchObject({ hp: 29, items: { Hex: 0 }, standing: ["mark dogs-know"] });
    await referee.run(undoCast, second, id);
    expect([state(), state(second)]).toEqual([before, before]);
    await referee.run(undoCast, first, id);
    expect(state(first)).toEqual(before);
  });

  test("inherit their actor's switches and what it has spent, and then rest by themselves", async () => {
    const { world, referee, caster, state } = stage(mage({ owners: [], profile: { points: true } }), { generation });
    await referee.cast(caster, "Web", [1, 2, 2, 6]);
    const token = world.addToken(caster, "Double");
    await referee.cast(token, "Sleep", KEPT);
    expect(state(token)).toMatchObject({ spent: 3, standing: ["bleeding"] });
    await referee.run(newDay, token);
    expect([state(token).spent, state().spent]).toEqual([0, 2]);
  });
});

describe.each(SEEDS)("two at once, by seed %i", (seed) => {
  test("two owners are both charged, and both results stand", async () => {
    const { player, secondPlayer, caster, state } = stage(sorcerer(), { seed });
    await Promise.all([
      player.cast(caster, "Spell 9", [...MAJOR, 7]),
      secondPlayer.cast(caster, "Spell 9", [...MINOR, 3]),
    ]);
    expect(state()).toMatchObject({ spent: 18, hp: 59, standing: ["burning"] });
  });

  test("two failures leave the second copy of a spell taken, or owed", async () => {
    const { player, secondPlayer, caster, state } = stage(cleric(), { seed });
    const casts = await Promise.all([player, secondPlayer].map((user) => user.cast(caster, "Blight", FAILED)));
    const owed = casts.filter(({ id }) => player.run(spellAwaitingSync, player.run(readLedger, caster), id));
    expect(state().items.Blight).toBe(owed.length);
    for (const { id } of owed) await player.run(syncItems, caster, id);
    expect(state().items.Blight).toBe(0);
  });

  test("two referees release and undo a cast once", async () => {
    const { wild, player, referee, secondReferee, caster, state } = stage(sorcerer(), { seed });
    const before = state();
    player.client.mode = "blind";
    const { id } = await wild(EXTREME, 5, 1, 4, 2);
    await Promise.all([referee, secondReferee].map((user) => user.run(releaseCast, caster, id, { reveal: true })));
    expect(state()).toMatchObject({ con: 9, standing: ["-4 con for 2 hours"] });
    await Promise.all([referee, secondReferee].map((user) => user.run(undoCast, caster, id)));
    expect(state()).toEqual(before);
  });

  test("two referees who undo a refilled cast leave nothing spent", async () => {
    const { player, referee, secondReferee, caster, state } = stage(mage(), { seed });
    const { id } = await player.cast(caster, "Web", KEPT);
    await referee.run(adjustSpent, caster, () => 0);
    await Promise.all([referee, secondReferee].map((user) => user.run(undoCast, caster, id)));
    expect(state().spent).toBe(0);
  });

  test("two refills leave no surplus, and two casts after them pay only for themselves", async () => {
    const { player, secondPlayer, caster, state } = stage(mage(), { seed });
    await player.cast(caster, "Web", KEPT);
    await Promise.all([player, secondPlayer].map((user) => user.run(adjustSpent, caster, () => 0)));
    await Promise.all([player, secondPlayer].map((user) => user.cast(caster, "Sleep", KEPT)));
    expect(state().spent).toBe(2);
  });
});

describe("a client that lags", () => {
  /** Starts something whose write is held up until `meanwhile` is done. */
  async function late(user, act, meanwhile) {
    user.client.lagging = true;
    const acting = act();
    await user.client.world.settled();
    await meanwhile();
    user.client.lagging = false;
    await user.client.world.settled();
    await acting;
  }

  test("undoes a cast whose receipt has just gone, and damages nothing", async () => {
    const { player, referee, secondReferee, caster, state, ageReceipts } = stage(sorcerer({ profile: { pool: 999 } }));
    const ids = [];
    for (let cast = 0; cast < 2; cast++) ids.push((await referee.cast(caster, "Spell 2", [])).id);
    await ageReceipts(caster, 102);
    await late(
      secondReferee,
      () => secondReferee.run(undoCast, caster, ids[1]),
      () => ageReceipts(caster, 3, player),
    );
    expect(stateOf(player, caster).spent).toBe(2 + 105);
    await ageReceipts(caster, 10);
    expect(state().spent).toBe(2 + 115);
  });

  test("ends one of several like rulings while more are folded in, and loses or doubles none", async () => {
    const { wild, player, secondReferee, caster, state, ageReceipts } = stage(sorcerer({ profile: { pool: 999 } }));
    for (let cast = 0; cast < 10; cast++) await wild(EXTREME, 7);
    await ageReceipts(caster, 104);
    const folded = idOf(secondReferee, caster, "ruling maw");
    await late(
      secondReferee,
      () => secondReferee.run(dismissEntry, caster, folded),
      () => player.cast(caster, "Spell 1", []),
    );
    await player.cast(caster, "Spell 1", []);
    expect(state().standing).toHaveLength(10);
  });

  test("casts into a day that has since ended", async () => {
    const { player, referee, caster, state } = stage(mage());
    await player.cast(caster, "Sleep", KEPT);
    await late(
      player,
      () => player.cast(caster, "Web", KEPT),
      async () => {
        await referee.run(newDay, caster);
        await referee.cast(caster, "Sleep", KEPT);
      },
    );
    expect(state().spent).toBe(1);
  });
});

test("one user's two casts are made in turn, so the second can be refused", async () => {
  const { player, caster, state } = stage(mage({ profile: { pool: 3 } }));
  const web = () => player.run(performCast, caster, caster.item("Web"), {});
  const casts = await player.rolling(KEPT, () => Promise.allSettled([web(), web()]));
  expect([casts.map(({ status }) => status), state().spent]).toEqual([["fulfilled", "rejected"], 2]);
});

test("3D dice that fail to show do not lose the cast", async () => {
  const { player, caster, state } = stage(fighter());
  player.client.game.dice3d = { showForRoll: () => Promise.reject(new Error("No canvas.")) };
  await player.cast(caster, "Doom", FAILED);
  expect(state().hp).toBe(17);
});

test("a wound taken while the dice roll is not overwritten", async () => {
  const { player, referee, caster, state } = stage(fighter());
  player.client.whileRolling = () => referee.edit(caster, { "system.hp.value": 10 });
  await player.cast(caster, "Doom", FAILED);
  expect(state().hp).toBe(7);
});

test.each([
  ["spell points that go wild", sorcerer(), "Spell 9", [...EXTREME, 5, 1, 4, 2], {}, ["Actor"]],
  [
    "a scroll, with blood and corruption",
    fighter(),
    "Doom",
    [1, 1, 1, 1, 1, 11],
    { chaosDice: 1, sacrifice: "blood" },
    ["Actor"],
  ],
  ["a tradition that is forgotten", fighter({ items: [tradition("Rite", 1)] }), "Rite", FAILED, {}, ["Actor"]],
  ["a slot that is forgotten, with corruption", cleric(), "Blight", [1, 1, 9], {}, ["Actor", "Item"]],
])("%s takes at most two writes", async (_, source, spell, faces, choices, written) => {
  const { world, player, caster } = stage(source);
  await player.cast(caster, spell, faces, choices);
  expect(world.writes.map(({ type }) => type)).toEqual(written);
});

describe.each(MISHAPS)("a write that goes wrong (%s)", (kind) => {
  const lands = kind === "reload after" || kind === "answer lost";
  const owed = ({ referee, caster }) => {
    const ledger = referee.run(readLedger, caster);
    return [...ledger.receipts.keys()].filter((id) => referee.run(spellAwaitingSync, ledger, id));
  };

  test("to the actor leaves a cast absent, or whole but for the copy that it owes", async () => {
    const table = stage(cleric());
    const { player, caster, state } = table;
    const before = state();
    player.client.mishap = { kind, after: 0 };
    await expect(player.cast(caster, "Blight", [1, 1, 4])).rejects.toThrow();
    expect(state()).toEqual(lands ? { ...before, hp: 18, standing: ["mark dogs-know"] } : before);
    expect(owed(table)).toHaveLength(lands ? 1 : 0);
  });

  test("to the spell leaves the copy owed, and the referee can finish it, once", async () => {
    const table = stage(cleric());
    const { world, player, referee, caster, state } = table;
    player.client.mishap = { kind, after: 1 };
    await Promise.allSettled([player.cast(caster, "Blight", FAILED)]);
    expect(world.notifications).toEqual(kind.startsWith("reload") ? [] : [expect.stringContaining("Blight")]);
    expect(owed(table)).toHaveLength(lands ? 0 : 1);
    for (const id of [...owed(table), ...owed(table)]) await referee.run(syncItems, caster, id);
    expect([state().hp, state().items.Blight, owed(table)]).toEqual([18, 1, []]);
  });

  test.each([0, 1])("in an undo, after %i others, is put right by a second click", async (after) => {
    const { player, referee, caster, state } = stage(cleric());
    await player.edit(caster, { "system.hp.value": 10 });
    const before = state();
    const { id } = await player.cast(caster, "Blight", FAILED);
    referee.client.mishap = { kind, after };
    await expect(referee.run(undoCast, caster, id)).rejects.toThrow();
    await referee.run(undoCast, caster, id);
    expect(state()).toEqual(before);
  });
});

describe("flags that cannot be read", () => {
  test.each([
    ["a newer version", { version: 3 }, "Second has data from a newer Chaos Magic"],
    ["a version that is no number", { version: "two" }, "on Second is damaged (at version)"],
    ["a damaged switch", { "profile.level": "high" }, "on Second is damaged (at profile.level)"],
    ["damaged ledgers", { ledgers: 7 }, "on Second is damaged (at ledgers)"],
    ["a damaged day", { "ledgers.$.rests": -1 }, "on Second is damaged (at ledgers.$.rests)"],
    ["entries that are a list", { "ledgers.$.entries": [] }, "on Second is damaged (at ledgers.$.entries)"],
    ["an entry that is cut off", { "ledgers.$.entries.x": '{"kind":' }, "damaged (at ledgers.$.entries.x)"],
    ["an entry that lacks a field", { "ledgers.$.entries.x": '{"kind":"mark"}' }, "(at ledgers.$.entries.x.key)"],
    ["a format 1 entry that is cut off", { "ledgers.$.entries.x": "['mark'," }, "damaged (at ledgers.$.entries.x)"],
    ["a format 1 entry that lacks a field", { "ledgers.$.entries.x": "['mark']" }, "(at ledgers.$.entries.x.key)"],
    ["a receipt that is no text", { "ledgers.$.receipts.x": { at: 1 } }, "damaged (at ledgers.$.receipts.x)"],
  ])("%s is named, and left as it is", async (_, flags, message) => {
    const { world, referee, caster } = stage(monster("Cultist", { items: [scroll("Word", 1)] }));
    const token = world.addToken(caster, "Second");
    const own = (text) => text.replace("$", token.uuid.split(".")[3]);
    await referee.cast(token, "Word", FAILED);
    await referee.edit(token, { "flags.chaos-magic": JSON.parse(own(JSON.stringify(flags))) });
    const writes = world.writes.length;
    await expect(referee.cast(token, "Word", [])).rejects.toThrow(own(message));
    expect(world.writes).toHaveLength(writes);
  });

  test.each([
    ["a receipt, with spell points off", "off", { "ledgers.actor.receipts.x": "?" }],
    ["the set-up, with spell points off", "off", { "profile.level": "high" }],
    [
      "a receipt, on an actor who is not on spell points",
      "players",
      { "ledgers.actor.receipts.x": "?", "profile.points": false },
    ],
  ])("leave an ordinary spell to the game system: %s", async (_, rule, flags) => {
    const { referee, caster } = stage(mage());
    await referee.run(saveSetting, "spellPoints", rule);
    await referee.edit(caster, { "flags.chaos-magic": flags });
    expect(referee.run(planFor, caster.item("Sleep"))).toBeUndefined();
  });

  test("on an ordinary spell leave it to the game system, unless it is cast on points", async () => {
    const { referee, caster } = stage(mage());
    await referee.edit(caster.item("Sleep"), { "flags.chaos-magic": { limit: "often" } });
    expect(() => referee.run(planFor, caster.item("Sleep"))).toThrow("on Sleep is damaged (at limit)");
    await referee.run(saveSetting, "spellPoints", "off");
    expect(referee.run(planFor, caster.item("Sleep"))).toBeUndefined();
  });

  test("stop every change to that actor, and keep time from nobody else", async () => {
    const { world, wild, referee, caster, state } = stage();
    const other = world.addActor(sorcerer());
    await referee.cast(other, "Spell 9", [...EXTREME, 5, 1, 4, 1]);
    const cast = await wild(EXTREME, 5, 1, 4, 1);
    await referee.edit(caster, { "flags.chaos-magic.ledgers.actor.entries.x": "?" });
    const damaged = caster.on(referee.client).toObject();
    for (const act of [
      () => referee.run(newDay, caster),
      () => referee.run(adjustSpent, caster, () => 0),
      () => referee.run(undoCast, caster, cast.id),
      () => referee.run(replaceDraw, caster, lastDraw(cast), {}),
    ]) {
      await expect(act()).rejects.toThrow("The Chaos Magic data on Sorcerer is damaged");
    }
    await referee.run(passTime, "hours");
    expect([state(other).con, world.notifications]).toEqual([13, [expect.stringContaining("Sorcerer")]]);
    expect(caster.on(referee.client).toObject()).toEqual(damaged);
  });

  test.each([NaN, 1.5])("are never written: %d points spent is refused", async (points) => {
    const { player, caster, state } = stage(mage());
    await expect(player.run(adjustSpent, caster, () => points)).rejects.toThrow("could not be saved");
    expect(state().spent).toBe(0);
  });
});
