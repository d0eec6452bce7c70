import { describe, expect, test } from "vitest";
import { saveAffliction } from "../../../src/play/effects/by-hand.js";
import { burnTogether } from "../../../src/play/effects/follow-ups.js";
import { resolveStrike } from "../../../src/play/spells/strikes.js";
import { newDay } from "../../../src/play/time/rest.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { fighter, monster, sorcerer, withEffects } from "../../support/actors.js";
import { SEEDS, stage, WORKS } from "../../support/stage.js";
import { idOf } from "../../support/state.js";

const rounds = (amount) => ({ amount, unit: "rounds" });
const bite = [{ kind: "damage", amount: 2 }];
const fire = { kind: "condition", key: "burning", burns: 6, lasts: rounds(3) };

const SPELLS = [
  withEffects("Rain", 1, { lasts: rounds(2), onTargets: bite, eachRound: bite }),
  withEffects("Pyre", 1, { onTargets: [fire] }),
];

/** A fight in its first round: the player's sorcerer, the second player's fighter, and a goblin. */
async function fight(options = {}) {
  const table = stage(sorcerer({ items: SPELLS, owners: ["player"] }), options);
  const { world, referee, player, caster } = table;
  const ally = world.addActor(fighter({ owners: ["second player"] }));
  const goblins = world.addActor(monster("Goblin"));
  await world.setCombats({ a: 1 });
  return {
    ...table,
    ally,
    goblin: world.addToken(goblins, "Snaga"),
    addGoblin: (name, token) => world.addToken(goblins, name, token),
    told: table.digests(),
    toRound: (round) => world.setCombats({ a: round }),
    async strike(name, ...targets) {
      const { id } = await player.cast(caster, name, WORKS, { chaosDice: 1, targets });
      await referee.run(resolveStrike, caster, `${id}-round1`);
      return id;
    },
  };
}

describe("each round", () => {
  test.each(SEEDS)("opens a spell's next fall once with two referees, then ends it, with seed %i", async (seed) => {
    const { goblin, ally, strike, toRound, told, receiptOf } = await fight({ seed });
    const id = await strike("Rain", goblin, ally);
    await toRound(2);
    expect(told()).toEqual([
      "round, to the referees: round Sorcerer",
      "round, to player and second player: round Sorcerer",
    ]);
    await toRound(1);
    await toRound(2);
    expect([told(), receiptOf(id).strikes.length]).toEqual([[], 2]);
    await toRound(3);
    expect(told()).toEqual([
      "round, to the referees: ended Sorcerer, ended Fighter, ended Goblin",
      "round, to player: ended Sorcerer",
      "round, to second player: ended Fighter",
    ]);
  });

  test("with nothing due writes nothing and tells nobody", async () => {
    const { world, referee, goblin, toRound, told } = await fight();
    await referee.run(saveAffliction, goblin, { kind: "condition", key: "glowing", lasts: rounds(9) }, "");
    const before = world.writes.length;
    for (const round of [2, 3, 4]) await toRound(round);
    expect(world.writes.slice(before).filter(({ key }) => key !== "core.combats")).toEqual([]);
    expect(told()).toEqual([]);
  });

  test.each([
    ["no calendar", 0, 0],
    ["a calendar that echoes it", 0, 10],
    ["Foundry moving the world's time by it", 10, 10],
    ["Foundry moving the time by less", 6, 6],
  ])("offers a fire's damage once, with %s", async (_, roundTime, seconds) => {
    const { world, goblin, strike, toRound, told } = await fight({ roundTime });
    await strike("Pyre", goblin);
    for (const [round, news] of [
      [2, "burn"],
      [3, "burn"],
      [4, "ended"],
    ]) {
      await toRound(round);
      if (seconds > 0) await world.advanceTime(seconds);
      expect(told()).toEqual([`round, to the referees: ${news} Goblin`]);
    }
  });
});

test("outside a fight the desk's round offers a fire's damage, and a ticking calendar does not", async () => {
  const { world, secondReferee, goblin, strike, told } = await fight();
  await world.setCombats({});
  await strike("Pyre", goblin);
  await world.advanceTime(10);
  expect(told()).toEqual([]);
  await secondReferee.run(passTime, "rounds");
  expect(told()).toEqual(["round, to the referees: burn Goblin"]);
});

test("many fires burn once for two referees' clicks, apart if hidden, and undo gives it all back", async () => {
  const { referee, secondReferee, caster, goblin, addGoblin, strike, state } = await fight();
  const goblins = [goblin, addGoblin("Ufthak"), addGoblin("Lurker", { hidden: true })];
  const id = await strike("Pyre", ...goblins);
  const ids = goblins.map((actor) => idOf(referee, actor, "burning"));
  const firesOf = ({ client }) => goblins.map((actor, index) => ({ actor: actor.on(client), id: ids[index] }));
  const clicks = await Promise.all([referee, secondReferee].map((user) => user.run(burnTogether, firesOf(user))));
  const [seen, secret] = clicks.flat();
  expect(clicks.flat().map(({ audience, burned }) => `${audience.mode} ${burned.length}`)).toEqual([
    "public 2",
    "gm 1",
  ]);
  expect(goblins.map((actor) => 30 - state(actor).hp)).toEqual([seen.damage, seen.damage, secret.damage]);
  await referee.run(undoCast, caster, id);
  expect(goblins.map((actor) => state(actor).hp)).toEqual([30, 30, 30]);
});

test("a fire whose duration the referee has edited still burns", async () => {
  const { referee, goblin, strike, toRound, told } = await fight();
  await strike("Pyre", goblin);
  const longer = { kind: "condition", key: "burning", lasts: rounds(9) };
  await referee.run(saveAffliction, goblin, longer, "", idOf(referee, goblin, "burning"));
  await toRound(6);
  expect(told()).toEqual(["round, to the referees: burn Goblin"]);
});

test("a private cast is told only to its caster, and a hidden one to no player", async () => {
  const { referee, player, caster, ally, strike, toRound, told } = await fight();
  player.client.mode = "gm";
  const id = await strike("Rain", ally);
  await toRound(2);
  expect(told()).toEqual(["round, to the referees: round Sorcerer", "round, to player: round Sorcerer"]);
  await referee.run(hideCast, caster, id, true);
  await toRound(3);
  expect(told()).toEqual(["round, to the referees: ended Sorcerer, ended Fighter"]);
});

test("a spell that its caster's rest has ended does not fall again", async () => {
  const { player, caster, goblin, strike, toRound, receiptOf } = await fight();
  const id = await strike("Rain", goblin);
  await player.run(newDay, caster);
  await toRound(2);
  expect(receiptOf(id).strikes).toHaveLength(1);
});

test("the spell of a deleted caster falls again", async () => {
  const { world, caster, goblin, strike, toRound, told } = await fight();
  await strike("Rain", goblin);
  world.removeActor(caster);
  await world.settled();
  await toRound(2);
  expect(told()).toEqual(["round, to the referees: round Sorcerer"]);
});

test("a strike that waits keeps its receipt through any number of later casts", async () => {
  const { player, caster, goblin, ageReceipts, receiptOf } = await fight();
  const { id } = await player.cast(caster, "Pyre", WORKS, { chaosDice: 1, targets: [goblin] });
  await ageReceipts();
  expect(receiptOf(id).strikes).toHaveLength(1);
});

test.each(SEEDS)("a new day from the second referee is one moment, with seed %i", async (seed) => {
  const { referee, secondReferee, caster, goblin, partyDay, told } = await fight({ seed });
  const glow = (unit) => ({ kind: "condition", key: "glowing", lasts: { amount: 1, unit } });
  await referee.run(saveAffliction, caster, glow("hours"), "");
  await referee.run(saveAffliction, goblin, glow("dawns"), "");
  await partyDay(secondReferee);
  expect(told()).toEqual(["day, to the referees: ended Sorcerer, ended Goblin", "day, to player: ended Sorcerer"]);
});
