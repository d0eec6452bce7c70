// Modifiers in the saves and checks that the module rolls, and weaknesses in the damage that it deals.
import { describe, expect, test } from "vitest";
import { PUBLISHED_RULES } from "../../../src/engine/rules.js";
import { rollOver } from "../../../src/hosts/shared/checks.js";
import { saveAffliction } from "../../../src/play/effects/by-hand.js";
import { failureDamageTo } from "../../../src/play/effects/damage.js";
import { makeCheck, takeBurnDamage } from "../../../src/play/effects/follow-ups.js";
import { switchScene } from "../../../src/play/effects/ongoing.js";
import { applyArea } from "../../../src/play/effects/rulings.js";
import { resolveStrike, restrikeTarget } from "../../../src/play/spells/strikes.js";
import { castToPost, visibleLedger } from "../../../src/play/storage/visible.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { hideCast, showCast } from "../../../src/play/undo/audience.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { fighter, sorcerer, withEffects } from "../../support/actors.js";
import { d6, fight, lasting } from "../../support/fight.js";
import { d6Totalling, EXTREME, FAILED, lastDraw, MAJOR, MINOR, stage } from "../../support/stage.js";
import { idOf } from "../../support/state.js";

const mark = (key) => ({ kind: "mark", key });
const condition = (key, more = {}) => ({ kind: "condition", key, ...more });
const frail = condition("frail", { label: "Frail", ongoing: [{ kind: "weakness", plus: 2 }] });
const named = (cited = []) => cited.map(({ entry, leftOut }) => [entry.key, leftOut].join(" ").trim());

async function give({ referee }, actor, ...outcomes) {
  for (const outcome of outcomes) await referee.run(saveAffliction, actor, outcome, "");
}

/** Gives an effect, and hides it from the players. */
async function giveSecretly(table, actor, outcome) {
  const { referee } = table;
  await give(table, actor, outcome);
  const [id] = [...referee.run(visibleLedger, actor).entries].findLast(([, { key }]) => key === outcome.key);
  await referee.run(hideCast, actor, id.split("-")[0], true);
}

const shareSeenBy = (user, actor, { id }) => user.run(visibleLedger, actor).receipts.get(id).shares[0];

describe("a save", () => {
  test("counts what holds, names what depends on the scene, and keeps both after they end", async () => {
    const table = fight();
    const { hail, resolve, ally, referee, secondPlayer, player, hp } = table;
    await give(table, ally, condition("gold-starved", { lasts: lasting(1, "minutes") }), mark("sun-shy"));
    const cast = await hail(ally);
    await resolve(cast, [13]);
    await referee.run(passTime, "minutes", 1);
    const { save } = shareSeenBy(secondPlayer, ally, cast);
    expect([hp(ally), save.total, named(save.modifiers)]).toEqual([[18], 11, ["gold-starved", "sun-shy depends"]]);
    expect(shareSeenBy(player, ally, cast).save).toBeUndefined();
  });

  test("counts a scene that is switched on, besides the spell's own modifier", async () => {
    const table = fight();
    const { player, caster, resolve, ally, referee } = table;
    await give(table, ally, mark("sun-shy"));
    await referee.run(switchScene, ally, "sunlight", true);
    const cast = await player.cast(caster, "Bind", [], { targets: [ally] });
    await resolve(cast, [15]);
    expect(shareSeenBy(referee, ally, cast)).toMatchObject({ passed: false, save: { total: 11 } });
  });

  test("leaves a player's secret modifier out, and names it to the referee alone", async () => {
    const table = fight();
    const { hail, resolve, ally, referee, secondPlayer } = table;
    await giveSecretly(table, ally, condition("in-arrears"));
    const cast = await hail(ally);
    await resolve(cast, [12]);
    const [referees, owners] = [referee, secondPlayer].map((user) => shareSeenBy(user, ally, cast));
    expect([referees.passed, named(referees.save.modifiers)]).toEqual([true, ["in-arrears secret"]]);
    expect(owners.save.modifiers).toEqual([]);
  });

  test("of a creature counts what only the referee knows", async () => {
    const table = fight();
    const { hail, resolve, chief, hp } = table;
    await give(table, chief, condition("in-arrears"));
    await resolve(await hail(chief), [13]);
    expect(hp(chief)).toEqual([18]);
  });

  test("names no secret that it counted, once its private cast is shown to everyone", async () => {
    const table = fight();
    const { resolve, ally, caster, referee, secondPlayer } = table;
    await giveSecretly(table, ally, condition("in-arrears"));
    referee.client.mode = "gm";
    const cast = await referee.cast(caster, "Hail", [3, 3, 3, 3], { targets: [ally] });
    await resolve(cast, [12]);
    await referee.run(showCast, caster, cast.id);
    expect(shareSeenBy(secondPlayer, ally, cast).save).toEqual({ total: 8, target: 12, modifiers: [] });
  });
});

describe("damage", () => {
  const blaze = withEffects("Blaze", 1, { save: { pass: "half" }, onTargets: [{ ...d6(1), type: "fire" }] }, {});
  const dart = withEffects("Dart", 1, { save: { pass: "half" }, onTargets: [d6(1)] }, {});

  function kindling(traits = {}) {
    const table = stage(sorcerer({ items: [blaze, dart], owners: ["player"] }), { traits });
    const victim = table.world.addActor(fighter({ owners: ["second player"], save: 12, hp: 30 }));
    async function strike(spell, damage, save) {
      const cast = await table.player.cast(table.caster, spell, [damage], { targets: [victim] });
      await table.referee.rolling([save], () => table.referee.run(resolveStrike, table.caster, `${cast.id}-round1`));
      return cast;
    }
    return { ...table, victim, strike };
  }

  test("of a spell tells its type to the save and to the weakness, which counts after the half", async () => {
    const table = kindling();
    const { referee, caster, victim, strike, state } = table;
    await give(table, victim, mark("tinder"), mark("tinder"));
    expect(shareSeenBy(referee, victim, await strike("Dart", 5, 15))).toMatchObject({ passed: true });
    expect(state(victim).hp).toBe(28);
    const cast = await strike("Blaze", 5, 15);
    expect([shareSeenBy(referee, victim, cast).save.total, state(victim).hp]).toEqual([11, 18]);
    await referee.run(restrikeTarget, caster, `${cast.id}-round1-${victim.uuid}`, true);
    expect(state(victim).hp).toBe(24);
    await referee.run(undoCast, caster, cast.id);
    expect(state(victim).hp).toBe(28);
  });

  test.each([
    ["halves", (_actor, amount) => Math.floor(amount / 2), 26, ["tinder"]],
    ["ignores", () => 0, 30, []],
  ])("is first what the game system leaves: one that %s fire", async (_, damageTaken, left, names) => {
    const table = kindling({ damageTaken });
    const { referee, victim, strike, state } = table;
    await give(table, victim, mark("tinder"));
    const [outcome] = shareSeenBy(referee, victim, await strike("Blaze", 5, 1)).outcomes;
    expect([state(victim).hp, named(outcome.weaknesses)]).toEqual([left, names]);
  });

  test("of a row heeds a secret weakness, which only the referee is told of", async () => {
    const table = stage();
    const { wild, referee, player, caster, state } = table;
    await giveSecretly(table, caster, mark("glass-bones"));
    const { id } = await wild(MAJOR, 4, 1, 1, 2, 2);
    const damageIn = (receipt) => receipt.draws.at(-1).outcomes.find(({ kind }) => kind === "damage");
    const told = [
      ...[referee, player].map((user) => user.run(visibleLedger, caster).receipts.get(id)),
      referee.run(castToPost, caster, id).receipt,
    ].map(damageIn);
    expect(told.map(({ dealt, weaknesses }) => [dealt, ...named(weaknesses)])).toEqual([
      [12, "glass-bones"],
      [12],
      [12],
    ]);
    expect(state().hp).toBe(48);
  });

  test("of an area is each victim's own", async () => {
    const table = stage();
    const { wild, referee, caster, state, bystanders } = table;
    const [ally, goblin] = bystanders();
    await give(table, goblin, frail);
    const cast = await wild(EXTREME, 2, ...d6Totalling(9, 10));
    await referee.run(applyArea, caster, lastDraw(cast), [caster, ally, goblin]);
    expect([caster, ally, goblin].map((actor) => state(actor).hp)).toEqual([50, 10, 18]);
  });

  test("of a fire is doubled each round, and undo gives back only what there was to take", async () => {
    const table = stage(sorcerer({ hp: 10 }));
    const { wild, player, referee, caster, state } = table;
    await give(table, caster, mark("tinder"));
    const { id } = await wild(MAJOR, 7);
    const burn = (face) =>
      player.rolling([face], () => player.run(takeBurnDamage, caster, idOf(player, caster, "burning")));
    expect(await burn(4)).toMatchObject({ damage: 4, burned: [{ dealt: 8 }] });
    await burn(4);
    await referee.edit(caster, { "system.hp.max": 60 });
    await referee.run(undoCast, caster, id);
    expect(state().hp).toBe(10);
  });

  test("of a failed invocation is what the dialog foretold", async () => {
    const table = stage(fighter());
    const { player, referee, caster, state } = table;
    await give(table, caster, frail, mark("tinder"));
    expect(player.run(failureDamageTo, player.run(visibleLedger, caster), 3, PUBLISHED_RULES)).toBe(5);
    const { id, receipt } = await player.cast(caster, "Doom", FAILED);
    expect([state().hp, named(receipt.weaknesses)]).toEqual([15, ["frail"]]);
    await referee.run(undoCast, caster, id);
    expect(state().hp).toBe(20);
  });
});

describe("a check", () => {
  async function bleeding(traits, ...outcomes) {
    const table = stage(sorcerer(), { traits });
    const { player, caster, wild } = table;
    await give(table, caster, ...outcomes);
    await wild(MINOR, 6);
    const check = (...faces) =>
      player.rolling(faces, () => player.run(makeCheck, caster, idOf(player, caster, "bleeding")));
    return { ...table, check };
  }
  const OWN = { rollCheck: undefined };
  const modifier = (amount) => condition("mine", { ongoing: [{ kind: "modifier", rolls: ["check"], amount }] });

  test("to roll under is harder with a penalty", async () => {
    const { check } = await bleeding(OWN, condition("tingling"), condition("sealed-eyes"));
    const { passed, rolled } = await check(13);
    expect([passed, rolled.check.target, named(rolled.modifiers)]).toEqual([
      false,
      12,
      ["tingling", "sealed-eyes depends"],
    ]);
    expect((await check(12)).passed).toBe(true);
  });

  test.each([
    [-20, 1, true],
    [-20, 2, false],
    [20, 20, false],
    [20, 19, true],
  ])("keeps the game system's natural rolls: at %i, a %i", async (amount, face, passed) => {
    const { check } = await bleeding(OWN, modifier(amount));
    expect((await check(face)).passed).toBe(passed);
  });

  test("to roll over is harder with a penalty too", async () => {
    const { check } = await bleeding({ ...OWN, readCheck: () => rollOver(6, 1, 4) }, condition("tingling"));
    expect([(await check(3)).passed, (await check(4)).passed]).toEqual([false, true]);
  });

  test("of the game system's own is left to it, unless its adapter cannot count the modifier", async () => {
    const rollCheck = async () => true;
    const counting = await bleeding({ rollCheck }, condition("tingling"));
    expect(await counting.check()).toMatchObject({ passed: true, hasHostCard: true });
    const plain = await bleeding({ rollCheck, modifyRolls: undefined }, condition("tingling"));
    expect(await plain.check(13)).toMatchObject({ passed: false, hasHostCard: false });
  });
});
