import { describe, expect, test } from "vitest";
import { resolveStrike, resolveTarget, restrikeTarget } from "../../../src/play/spells/strikes.js";
import { setTargets, skipStrike, undoTarget } from "../../../src/play/spells/strikes.js";
import { openStrikes } from "../../../src/play/storage/receipt.js";
import { castToPost, visibleLedger } from "../../../src/play/storage/visible.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { releaseCast } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { monster, scroll } from "../../support/actors.js";
import { MISHAPS } from "../../support/client.js";
import { fight } from "../../support/fight.js";
import { FAILED, GENERATIONS, SEEDS } from "../../support/stage.js";
import { stateOf } from "../../support/state.js";

describe("Resolve", () => {
  test.each(GENERATIONS)(
    "deals one roll to all, halved by a save, and one undo takes it back (v%i)",
    async (generation) => {
      const { hail, resolve, goblin, chief, hp, referee, caster, state, receiptOf } = fight({ generation });
      const before = [caster, goblin, chief].map((actor) => state(actor));
      const cast = await hail(goblin, chief);
      expect(hp(goblin, chief)).toEqual([30, 30]);
      await resolve(cast, [10, 10]);
      expect([hp(goblin, chief), openStrikes(receiptOf(cast.id))]).toEqual([[18, 24], []]);
      await referee.run(undoCast, caster, cast.id);
      expect([caster, goblin, chief].map((actor) => state(actor))).toEqual(before);
    },
  );

  test("rounds half down", async () => {
    const { player, caster, resolve, chief, hp } = fight();
    await resolve(await player.cast(caster, "Hail", [1, 2, 2, 2], { targets: [chief] }), [20]);
    expect(hp(chief)).toEqual([27]);
  });

  test("counts the spell's modifier, and a save that negates leaves nothing", async () => {
    const { player, caster, resolve, ally, chief, state } = fight();
    await resolve(await player.cast(caster, "Bind", [], { targets: [ally, chief] }), [13, 12]);
    expect(state(ally)).toMatchObject({ str: 8, standing: ["-2 str for 1 hours", "bound for 3 turns"] });
    expect(state(chief).standing).toEqual([]);
  });

  test("rolls no save for a spell that allows none", async () => {
    const { player, caster, resolve, goblin, ooze, hp } = fight();
    await resolve(await player.cast(caster, "Dart", [4], { targets: [goblin, ooze] }), []);
    expect(hp(goblin, ooze)).toEqual([26, 26]);
  });

  test("strikes the caster only as a target, and once however often they are listed", async () => {
    const { hail, resolve, caster, goblin, hp, referee } = fight();
    await resolve(await hail(goblin), [1]);
    expect(hp(caster)).toEqual([60]);
    const cast = await hail(caster, caster);
    await resolve(cast, [1]);
    expect(hp(caster)).toEqual([48]);
    await referee.run(undoCast, caster, cast.id);
    expect(hp(caster)).toEqual([60]);
  });

  test("keeps tokens of one actor apart, and from their actor", async () => {
    const { world, hail, resolve, hp, ally } = fight();
    const [first, second, third] = ["A", "B", "C"].map((name) => world.addToken(ally, name));
    await resolve(await hail(first, second), [1, 20]);
    expect(hp(first, second, third, ally)).toEqual([18, 24, 30, 30]);
  });

  test("makes one write for each target, and one to close the strike", async () => {
    const { world, hail, resolve, goblin, chief, ally } = fight();
    const cast = await hail(goblin, chief, ally);
    world.writes.length = 0;
    await resolve(cast, [10, 10, 10]);
    expect(world.writes.filter(({ type }) => type === "Actor")).toHaveLength(4);
  });

  test("leaves a target with no save to read for a verdict", async () => {
    const { hail, resolve, goblin, ooze, hp, referee, caster, line, receiptOf } = fight();
    const cast = await hail(goblin, ooze);
    await resolve(cast, [10]);
    expect([hp(goblin, ooze), openStrikes(receiptOf(cast.id)).length]).toEqual([[18, 30], 1]);
    await referee.run(resolveTarget, caster, line(cast, ooze), true);
    expect([hp(goblin, ooze), openStrikes(receiptOf(cast.id)).length]).toEqual([[18, 24], 0]);
  });

  test("passes over a target that has been deleted", async () => {
    const { world, hail, resolve, goblin, chief, hp, receiptOf } = fight();
    const cast = await hail(goblin, chief);
    world.removeToken(goblin);
    await resolve(cast, [10]);
    expect([hp(chief), openStrikes(receiptOf(cast.id))]).toEqual([[24], []]);
  });

  test("is the referee's alone, and is refused for a cast that is undone or held", async () => {
    const { hail, resolve, goblin, player, referee, caster, hp, state } = fight();
    const cast = await hail(goblin);
    expect(() => player.run(resolveStrike, caster, `${cast.id}-round1`)).toThrow("referee");
    await referee.run(undoCast, caster, cast.id);
    await expect(resolve(cast, [])).rejects.toThrow("dealt with already");

    player.client.mode = "blind";
    const blind = await hail(goblin);
    await expect(resolve(blind, [])).rejects.toThrow("dealt with already");
    expect(state().standing).toEqual([]);
    await referee.run(releaseCast, caster, blind.id, { reveal: true });
    await resolve(blind, [1]);
    expect(hp(goblin)).toEqual([18]);
  });

  test.each(SEEDS)("strikes once when two referees click together (seed %i)", async (seed) => {
    const { goblin, ally, referee, secondReferee, caster, player, hp } = fight({ seed });
    const { id } = await player.cast(caster, "Dart", [4], { targets: [goblin, ally] });
    await Promise.all([referee, secondReferee].map((user) => user.run(resolveStrike, caster, `${id}-round1`)));
    expect(hp(goblin, ally)).toEqual([26, 26]);
  });

  test.each(MISHAPS.flatMap((kind) => [0, 1, 2].map((after) => ({ kind, after }))))(
    "is finished by a second click after write $after is $kind",
    async (mishap) => {
      const { world, goblin, chief, referee, caster, player, hp, resolve, receiptOf } = fight();
      const cast = await player.cast(caster, "Dart", [4], { targets: [goblin, chief] });
      referee.client.mishap = { ...mishap };
      await resolve(cast, []).catch(() => world.settled());
      await resolve(cast, []);
      expect([hp(goblin, chief), openStrikes(receiptOf(cast.id))]).toEqual([[26, 26], []]);
      await referee.run(undoCast, caster, cast.id);
      expect(hp(goblin, chief)).toEqual([30, 30]);
    },
  );

  test("strikes nobody if the cast is undone while the saves roll", async () => {
    const { hail, ally, secondPlayer, referee, caster, hp, line } = fight();
    const cast = await hail(ally);
    secondPlayer.client.whileRolling = () => referee.run(undoCast, caster, cast.id);
    await expect(secondPlayer.run(resolveTarget, caster, line(cast, ally))).rejects.toThrow("dealt with already");
    expect(hp(ally)).toEqual([30]);
  });

  test("of a duplicate's copy of the cast strikes nobody", async () => {
    const { world, hail, goblin, caster, receiptOf, resolve, referee, hp } = fight();
    const cast = await hail(goblin);
    await resolve(cast, [1]);
    const twin = world.duplicate(caster);
    await world.settled();
    expect(receiptOf(cast.id, twin).strikes).toBeUndefined();
    await referee.run(undoCast, twin, cast.id);
    expect(hp(goblin)).toEqual([18]);
  });

  test("still works once the caster is deleted", async () => {
    const { world, hail, goblin, caster, resolve, referee, hp } = fight();
    const cast = await hail(goblin);
    world.removeActor(caster);
    await world.settled();
    await resolve(cast, [1]);
    expect(hp(goblin)).toEqual([18]);
    await referee.run(undoCast, caster, cast.id);
    expect(hp(goblin)).toEqual([30]);
  });
});

describe("a player's own line", () => {
  test("is rolled by them, left alone by Resolve, and undone with the cast", async () => {
    const { hail, resolve, ally, goblin, secondPlayer, referee, caster, hp, line } = fight();
    const cast = await hail(ally, goblin);
    await secondPlayer.rolling([12], () => secondPlayer.run(resolveTarget, caster, line(cast, ally)));
    await secondPlayer.rolling([], () => secondPlayer.run(resolveTarget, caster, line(cast, ally)));
    await resolve(cast, [1]);
    expect(hp(ally, goblin)).toEqual([24, 18]);
    await referee.run(undoCast, caster, cast.id);
    expect(hp(ally, goblin)).toEqual([30, 30]);
  });

  test("is nobody else's to roll", async () => {
    const { hail, ally, player, caster, line } = fight();
    const cast = await hail(ally);
    expect(() => player.run(resolveTarget, caster, line(cast, ally))).toThrow("Fighter");
  });

  test.each(SEEDS)("strikes once if the referee resolves at the same moment (seed %i)", async (seed) => {
    const { hail, ally, secondPlayer, referee, caster, hp, line, receiptOf } = fight({ seed });
    const cast = await hail(ally);
    await Promise.all([
      secondPlayer.run(resolveTarget, caster, line(cast, ally)),
      referee.run(resolveStrike, caster, `${cast.id}-round1`),
    ]);
    const [{ passed }] = receiptOf(cast.id, ally).shares;
    expect(hp(ally)).toEqual([passed ? 24 : 18]);
    await referee.run(undoCast, caster, cast.id);
    expect(hp(ally)).toEqual([30]);
  });
});

describe("the referee", () => {
  test("turns a save, and turns it back", async () => {
    const { hail, resolve, goblin, referee, caster, hp, line } = fight();
    const cast = await hail(goblin);
    await resolve(cast, [10]);
    await referee.run(restrikeTarget, caster, line(cast, goblin), true);
    expect(hp(goblin)).toEqual([24]);
    await referee.run(restrikeTarget, caster, line(cast, goblin), false);
    expect(hp(goblin)).toEqual([18]);
  });

  test("undoes one target, who is then spared until it is applied again", async () => {
    const { hail, resolve, goblin, chief, referee, caster, hp, line, state } = fight();
    const cast = await hail(goblin, chief);
    await resolve(cast, [10, 10]);
    await referee.run(undoTarget, caster, line(cast, goblin));
    await referee.run(undoTarget, caster, line(cast, goblin));
    await resolve(cast, []);
    expect([hp(goblin, chief), state(goblin).standing]).toEqual([[30, 24], []]);
    await referee.run(restrikeTarget, caster, line(cast, goblin));
    expect(hp(goblin, chief)).toEqual([18, 24]);
  });

  test.each(SEEDS)("heals a caster once if the answer to undoing their own line is lost (seed %i)", async (seed) => {
    const { world, hail, resolve, referee, caster, hp, line } = fight({ seed });
    await resolve(await hail(caster), [1]);
    const cast = await hail(caster);
    await resolve(cast, [1]);
    referee.client.mishap = { kind: "answer lost", after: 0 };
    await referee.run(undoTarget, caster, line(cast, caster)).catch(() => world.settled());
    await referee.run(undoTarget, caster, line(cast, caster));
    expect(hp(caster)).toEqual([48]);
  });

  test("changes the targets: one who is dropped is healed, and one who stays is not struck again", async () => {
    const { hail, resolve, goblin, chief, ally, referee, caster, hp } = fight();
    const cast = await hail(goblin, chief);
    await resolve(cast, [10, 10]);
    await referee.run(setTargets, caster, `${cast.id}-round1`, referee.targeting([chief, ally]));
    await resolve(cast, [1]);
    expect(hp(goblin, chief, ally)).toEqual([30, 24, 18]);
  });

  test("skips the targets who have not been struck", async () => {
    const { hail, resolve, goblin, referee, caster, hp, receiptOf } = fight();
    const cast = await hail(goblin);
    await referee.run(skipStrike, caster, `${cast.id}-round1`);
    expect(openStrikes(receiptOf(cast.id))).toEqual([]);
    await resolve(cast, []);
    expect(hp(goblin)).toEqual([30]);
  });

  test("undoes a cast without healing a wound taken since", async () => {
    const { hail, resolve, goblin, referee, caster, hp } = fight();
    const cast = await hail(goblin);
    await resolve(cast, [1]);
    await referee.edit(goblin, { "system.hp.value": 15 });
    await referee.run(undoCast, caster, cast.id);
    expect(hp(goblin)).toEqual([27]);
  });
});

describe("a player", () => {
  const seenBy = (user, actor, id) => JSON.stringify(user.run(visibleLedger, actor).receipts.get(id) ?? null);

  test("never learns of a hidden target", async () => {
    const { token, goblin, referee, player, caster, hail, resolve } = fight();
    const lurker = token("Lurker", 16, { hidden: true });
    const cast = await hail(goblin);
    await referee.run(setTargets, caster, `${cast.id}-round1`, referee.targeting([goblin, lurker]));
    await resolve(cast, [1, 1]);
    for (const seen of [seenBy(player, caster, cast.id), JSON.stringify(referee.run(castToPost, caster, cast.id))]) {
      expect(seen).toContain("Goblin");
      expect(seen).not.toContain("Lurker");
      expect(seen).not.toContain(lurker.uuid);
    }
    expect([stateOf(player, goblin).standing, stateOf(player, lurker).standing]).toEqual([
      ["running Hail for 2 rounds"],
      [],
    ]);
  });

  test("never learns a creature's save number or hit points", async () => {
    const { goblin, referee, player, caster, hail, resolve } = fight();
    await referee.edit(goblin, { "system.hp.value": 5 });
    const cast = await hail(goblin);
    await resolve(cast, [7]);
    expect(seenBy(referee, goblin, cast.id)).toMatch(/"took":5.*"downed":true.*"total":7,"target":16/);
    for (const actor of [caster, goblin])
      expect(seenBy(player, actor, cast.id)).not.toMatch(/took|downed|total|"target"/);
    expect(seenBy(player, caster, cast.id)).toContain('"result":{"passed":false,"damage":12}');
  });

  test("never learns the hit points of a creature that casts in the open", async () => {
    const { world, referee, player } = fight();
    const cultist = world.addActor(monster("Cultist", { hp: 2, items: [scroll("Doom", 3)] }));
    const { id } = await referee.cast(cultist, "Doom", FAILED, { inTheOpen: true });
    expect(seenBy(referee, cultist, id)).toContain('"took":2');
    for (const seen of [seenBy(player, cultist, id), JSON.stringify(referee.run(castToPost, cultist, id))]) {
      expect(seen).toContain('"damage":3');
      expect(seen).not.toMatch(/took|downed/);
    }
  });

  test("learns the points left only of their own caster, and never from the stored card", async () => {
    const { hail, player, secondPlayer, caster } = fight();
    const { id } = await hail();
    const left = (user) => user.run(visibleLedger, caster).receipts.get(id).pointsLeft;
    expect([left(player), left(secondPlayer)]).toEqual([134, undefined]);
    expect(player.run(castToPost, caster, id).receipt.pointsLeft).toBeUndefined();
  });

  test("learns what a private spell did to their character, but not which spell it was", async () => {
    const { referee, secondPlayer, caster, ally, resolve } = fight();
    referee.client.mode = "gm";
    const cast = await referee.cast(caster, "Bind", [], { targets: [ally] });
    await resolve(cast, [1]);
    expect(stateOf(secondPlayer, ally).standing).toEqual(["-2 str for 1 hours", "bound for 3 turns"]);
    const { entries, receipts } = secondPlayer.run(visibleLedger, ally);
    expect(JSON.stringify([...entries, ...receipts])).not.toContain("Bind");
  });

  test("loses sight of what a cast left on its targets when it is hidden", async () => {
    const { referee, player, caster, goblin, hail, resolve } = fight();
    const cast = await hail(goblin);
    await resolve(cast, [1]);
    await referee.run(hideCast, caster, cast.id, true);
    expect(stateOf(player, goblin).standing).toEqual([]);
    await referee.run(hideCast, caster, cast.id, false);
    expect(stateOf(player, goblin).standing).toEqual(["running Hail for 2 rounds"]);
  });
});
