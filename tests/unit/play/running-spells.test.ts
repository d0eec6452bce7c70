import { describe, expect, test } from "vitest";
import { dismissEntry } from "../../../src/play/effects/by-hand.js";
import { dueRound, endSpell, nextRound, openRound } from "../../../src/play/spells/repeats.js";
import { restrikeTarget, setTargets, undoTarget } from "../../../src/play/spells/strikes.js";
import { newDay } from "../../../src/play/time/rest.js";
import { releaseCast } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { cleric, monster, withEffects } from "../../support/actors.js";
import { fight, SPELLS } from "../../support/fight.js";
import { FAILED, SEEDS, stage } from "../../support/stage.js";
import { iconsOf, standingOn } from "../../support/state.js";

describe("a later round", () => {
  async function afterFirstRound(options?) {
    const table = fight(options);
    const { hail, resolve, goblin, chief, referee, caster } = table;
    const cast = await hail(goblin, chief);
    await resolve(cast, [10, 10]);
    const open = (faces = [1, 1, 1, 1]) => referee.rolling(faces, () => referee.run(openRound, caster, cast.id, 2));
    return { ...table, cast, open };
  }

  test("has new dice and new saves, comes once, and is undone with the cast", async () => {
    const { cast, open, resolve, goblin, chief, hp, referee, caster, receiptOf } = await afterFirstRound();
    expect([await open(), await open([])]).toEqual([true, false]);
    await resolve(cast, [20, 1], 2);
    expect([hp(goblin, chief), referee.run(nextRound, receiptOf(cast.id))]).toEqual([[16, 20], undefined]);
    await referee.run(undoCast, caster, cast.id);
    expect(hp(goblin, chief)).toEqual([30, 30]);
  });

  test("is not due until a round has passed", async () => {
    const { cast, referee, receiptOf } = await afterFirstRound();
    expect([referee.run(nextRound, receiptOf(cast.id)), referee.run(dueRound, receiptOf(cast.id))]).toEqual([
      2,
      undefined,
    ]);
  });

  test("spares a target who was undone", async () => {
    const { cast, open, resolve, goblin, chief, hp, referee, caster, line } = await afterFirstRound();
    await referee.run(undoTarget, caster, line(cast, goblin));
    await open();
    await resolve(cast, [1], 2);
    expect(hp(goblin, chief)).toEqual([30, 20]);
  });

  test("spares a target who is undone after it has opened, or from their own log before", async () => {
    const { cast, open, resolve, goblin, chief, hp, referee, caster, line } = await afterFirstRound();
    await referee.run(undoCast, chief, cast.id);
    await open();
    await referee.run(undoTarget, caster, line(cast, goblin));
    await resolve(cast, [], 2);
    expect(hp(goblin, chief)).toEqual([30, 30]);
  });

  test("takes the hit points that a change to an earlier round gives back, and no others", async () => {
    const { hail, resolve, goblin, hp, referee, caster, line } = fight();
    await referee.edit(goblin, { "system.hp.value": 10 });
    const cast = await hail(goblin);
    await resolve(cast, [1]);
    await referee.rolling([2, 2, 2, 1], () => referee.run(openRound, caster, cast.id, 2));
    await resolve(cast, [1], 2);
    await referee.run(restrikeTarget, caster, line(cast, goblin), true);
    expect(hp(goblin)).toEqual([0]);
    await referee.run(undoTarget, caster, line(cast, goblin));
    expect(hp(goblin)).toEqual([3]);
    await referee.run(undoCast, caster, cast.id);
    expect(hp(goblin)).toEqual([10]);
  });

  test("keeps a target hidden whose token is on no scene in play", async () => {
    const { world, cast, open, referee, caster, receiptOf } = await afterFirstRound();
    const [lurker] = referee.targeting([world.addActor(monster("Lurker"))]);
    await referee.run(setTargets, caster, `${cast.id}-round1`, [{ ...lurker, hidden: true }]);
    await open();
    expect(receiptOf(cast.id).strikes[1].targets).toMatchObject([{ name: "Lurker", hidden: true }]);
  });

  test.each(SEEDS)("is opened once by two referees (seed %i)", async (seed) => {
    const { cast, referee, secondReferee, caster, receiptOf } = await afterFirstRound({ seed });
    await Promise.all([referee, secondReferee].map((user) => user.run(openRound, caster, cast.id, 2)));
    expect(receiptOf(cast.id).strikes.map(({ round }) => round)).toEqual([1, 2]);
  });

  test("never comes once the spell is ended", async () => {
    const { cast, open, referee, caster, goblin, state, hp } = await afterFirstRound();
    await referee.run(endSpell, caster, cast.id);
    expect([await open([]), state(goblin).standing, hp(goblin)]).toEqual([false, [], [18]]);
  });
});

describe("a spell's duration", () => {
  async function bound() {
    const table = fight();
    const cast = await table.player.cast(table.caster, "Bind", [], { targets: [table.ally] });
    return { ...table, cast };
  }

  test("ends its conditions, but not a loss that has its own", async () => {
    const { world, cast, resolve, ally, state } = await bound();
    await resolve(cast, [1]);
    await world.advanceTime(1799);
    expect(state(ally).standing).toContain("bound for 1 turns");
    await world.advanceTime(1);
    expect([state(ally).standing, state().standing]).toEqual([["-2 str for 1 hours"], []]);
  });

  test("counts from the cast, even for a target who is resolved later", async () => {
    const { world, cast, resolve, ally, state } = await bound();
    await world.advanceTime(1200);
    await resolve(cast, [1]);
    expect(state(ally).standing).toContain("bound for 1 turns");
  });

  test("is cut short for every target when the referee ends the spell", async () => {
    const { cast, resolve, ally, state, referee, caster } = await bound();
    await resolve(cast, [1]);
    await referee.run(endSpell, caster, cast.id);
    expect([state(ally).standing, state().standing]).toEqual([["-2 str for 1 hours"], []]);
  });

  test("ends on every target when its caster's rest ends it", async () => {
    const { player, caster, resolve, goblin, state, referee } = fight();
    await resolve(await player.cast(caster, "Bind", [], { targets: [goblin] }), [1]);
    await player.run(newDay, caster);
    expect([state(goblin).standing, iconsOf(referee, goblin)]).toEqual([["-2 str for 1 hours"], []]);
  });

  test("is over for a target who is resolved after the referee's new day", async () => {
    const { player, caster, resolve, goblin, state, partyDay } = fight();
    const cast = await player.cast(caster, "Curse", [], { targets: [goblin] });
    await partyDay();
    await resolve(cast, []);
    expect(state(goblin).standing).toEqual([]);
  });

  test("is listed, and ended, apart from the same spell falling on its caster", async () => {
    const { hail, resolve, caster, goblin, referee, state } = fight();
    const cast = await hail(caster, goblin);
    await resolve(cast, [1, 1]);
    const running = () => standingOn(referee, caster).filter(({ entry }) => entry.running);
    expect(
      running()
        .map(({ id }) => id.split("-")[1])
        .sort(),
    ).toEqual(["caster", "round1"]);
    await referee.run(dismissEntry, caster, running().find(({ id }) => id.includes("round1")).id);
    expect([running().length, state(goblin).standing]).toEqual([1, ["running Hail for 2 rounds"]]);
    await referee.run(dismissEntry, caster, running()[0].id);
    expect([running(), state(goblin).standing]).toEqual([[], []]);
  });

  test("leaves no condition on a target who is resolved after the spell has ended", async () => {
    const { cast, resolve, ally, state, referee, caster } = await bound();
    await referee.run(endSpell, caster, cast.id);
    await resolve(cast, [1]);
    expect(state(ally).standing).toEqual(["-2 str for 1 hours"]);
  });
});

describe("a spell's wait", () => {
  test("refuses its caster until it is over, and spends nothing", async () => {
    const { world, player, caster, state } = fight();
    await player.cast(caster, "Ward", []);
    await world.advanceTime(3600);
    await expect(player.cast(caster, "Ward", [], { force: true })).rejects.toThrow("1 hour");
    expect(state().spent).toBe(1);
    await world.advanceTime(3600);
    await player.cast(caster, "Ward", []);
  });

  test("lets the referee cast past it, and goes with an undo", async () => {
    const { player, referee, caster } = fight();
    const casts = [await player.cast(caster, "Ward", []), await referee.cast(caster, "Ward", [], { force: true })];
    expect(casts[1].receipt.forced).toBe(true);
    for (const { id } of casts) await referee.run(undoCast, caster, id);
    await player.cast(caster, "Ward", []);
  });

  test("starts only when the spell works, and binds no other caster", async () => {
    const source = cleric({ items: [withEffects("Ward", 1, SPELLS.Ward, { role: "scroll" })] });
    const spell = { name: "Ward", level: 1, item: JSON.stringify(source.items.at(-1)) };
    Object.assign(source.items.at(-1), { type: "item" }).flags["chaos-magic"].spell = spell;
    const { world, player, caster, state } = stage(source);
    await player.cast(caster, "Ward", FAILED);
    expect(state().standing).toEqual([]);
    await player.cast(caster, "Ward", [5, 6]);
    expect(state().standing).toEqual(["running Ward for 1 turns", "wait Ward for 2 hours"]);
    await player.cast(world.addActor(source), "Ward", [5, 6]);
  });

  test("starts for a blind cast when the referee applies it", async () => {
    const { world, player, referee, caster, state } = fight();
    player.client.mode = "blind";
    const { id } = await player.cast(caster, "Ward", []);
    await world.advanceTime(3600);
    await referee.run(releaseCast, caster, id, { reveal: false });
    expect(state().standing).toContain("wait Ward for 2 hours");
    await expect(player.cast(caster, "Ward", [])).rejects.toThrow("2 hours");
  });
});
