// Triggers that are rolled in a cast.
import { describe, expect, test } from "vitest";
import { spoilChance } from "../../../src/play/casting/cast-triggers.js";
import { reportOf } from "../../../src/play/casting/report.js";
import { recordSystemCast } from "../../../src/play/casting/system-cast.js";
import { saveAffliction } from "../../../src/play/effects/by-hand.js";
import { switchScene } from "../../../src/play/effects/ongoing.js";
import { castToPost, visibleLedger } from "../../../src/play/storage/visible.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { releaseCast } from "../../../src/play/undo/overrides.js";
import { overruleSpoil } from "../../../src/play/undo/spoils.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { cleric, fighter } from "../../support/actors.js";
import { d6, fight, lasting } from "../../support/fight.js";
import { FAILED, MINOR, stage, WORKS } from "../../support/stage.js";

const HAND = { kind: "mark", key: "traitor-hand" };
const ONE_DIE = { chaosDice: 1 };
const atCast = (trigger) => ({
  ...{ kind: "condition", key: "hex", label: "Hex" },
  ongoing: [{ kind: "trigger", at: "cast", ...trigger }],
});

async function bearing(table, ...outcomes) {
  for (const outcome of outcomes) await table.referee.run(saveAffliction, table.caster, outcome, "");
  return table;
}

async function hideTheHand({ referee, caster }) {
  const [id] = [...referee.run(visibleLedger, caster).entries].find(([, { key }]) => key === HAND.key);
  await referee.run(hideCast, caster, id.split("-")[0], true);
}

describe("Traitor Hand", () => {
  test("on a 1 leaves the price and the draws, and nothing of the spell, in one write", async () => {
    const { world, player, caster, state, wild } = await bearing(fight(), HAND);
    const before = state();
    world.writes.length = 0;
    const { receipt } = await player.cast(caster, "Ward", [1]);
    expect(world.writes.filter(({ type }) => type === "Actor")).toHaveLength(1);
    expect([receipt.rules, receipt.hostCardWithheld, receipt.roll.cost]).toEqual([undefined, undefined, 1]);
    expect(state().standing).toEqual(before.standing);
    expect((await wild(MINOR, 3, 1)).receipt.spoiled).toBeDefined();
    expect(state().hp).toBe(59);
  });

  test("is rolled between the rule's dice and the spell's", async () => {
    const { player, caster, goblin } = await bearing(fight(), HAND);
    const { receipt } = await player.cast(caster, "Dart", [2, 5], { targets: [goblin] });
    expect(receipt).toMatchObject({ triggers: [{ face: 2 }], strikes: [{ outcomes: [{ amount: 5 }] }] });
    expect(receipt.spoiled).toBeUndefined();
  });

  test("is no failure, and is not rolled after one", async () => {
    const { player, caster, state } = await bearing(stage(cleric()), HAND);
    const cast = await player.cast(caster, "Blight", [...WORKS, 1], ONE_DIE);
    expect(player.run(reportOf, caster, cast).outcome).toMatchObject({ success: true, spoiled: true, damage: 0 });
    expect([state().hp, cast.receipt.forgets]).toEqual([20, undefined]);
    expect((await player.cast(caster, "Blight", FAILED)).receipt.triggers).toBeUndefined();
  });

  test("spares the cast that brings it", async () => {
    const { player, caster, state } = stage(fighter());
    const { receipt } = await player.cast(caster, "Word", [6, 6, 6, 6], ONE_DIE);
    expect(state().standing.join()).toContain("traitor-hand");
    expect(receipt.triggers).toBeUndefined();
  });

  test("stays out of a cast whose audience may not know of it, and is named to the referee alone", async () => {
    const table = await bearing(fight(), HAND);
    const { player, referee, caster, receiptOf } = table;
    await hideTheHand(table);
    const { id } = await player.cast(caster, "Ward", []);
    expect(receiptOf(id).triggers).toMatchObject([{ struck: false, source: { leftOut: "secret" } }]);
    expect(player.run(visibleLedger, caster).receipts.get(id).triggers).toEqual([]);
    expect(JSON.stringify(referee.run(castToPost, caster, id))).not.toContain(HAND.key);
    expect([player, referee].map((user) => user.run(spoilChance, caster))).toEqual([0, 0]);
  });

  test("is in a blind cast even if it is secret, though not in the player's odds", async () => {
    const table = await bearing(fight(), HAND);
    const { player, caster } = table;
    await hideTheHand(table);
    player.client.mode = "blind";
    expect(player.run(spoilChance, caster)).toBe(0);
    const cast = await player.cast(caster, "Ward", [1]);
    expect(cast.receipt).toMatchObject({ status: "held", spoiled: {} });
    expect(player.run(reportOf, caster, cast).outcome).toBeUndefined();
  });
});

describe("the referee's overruling", () => {
  test("rolls the spell for its targets, once, and tells no player of a hidden one meanwhile", async () => {
    const { player, referee, caster, token, goblin, resolve, hp, state } = await bearing(fight(), HAND);
    const lurker = token("Lurker", 16, { hidden: true });
    const before = state();
    const cast = await referee.cast(caster, "Hail", [1], { targets: [goblin, lurker] });
    expect(JSON.stringify(player.run(visibleLedger, caster).receipts.get(cast.id))).not.toContain("Lurker");
    await expect(async () => player.run(overruleSpoil, caster, cast.id)).rejects.toThrow();
    await referee.rolling([3, 3, 3, 3], () => referee.run(overruleSpoil, caster, cast.id));
    await expect(referee.run(overruleSpoil, caster, cast.id)).rejects.toThrow();
    await resolve(cast, [1, 1]);
    expect(hp(goblin, lurker)).toEqual([18, 18]);
    await referee.run(undoCast, caster, cast.id);
    expect(state()).toEqual(before);
  });

  test("leaves a held cast held", async () => {
    const { player, referee, caster, state } = await bearing(fight(), HAND);
    player.client.mode = "blind";
    const { id } = await player.cast(caster, "Ward", [1]);
    const { standing } = state();
    await referee.run(overruleSpoil, caster, id);
    expect(state().standing).toEqual(standing);
    await referee.run(releaseCast, caster, id, { reveal: true });
    expect(state().standing).toHaveLength(standing.length + 2);
  });
});

describe("a referee's own trigger", () => {
  const effects = [d6(1), { kind: "condition", key: "dazed", label: "Dazed", lasts: lasting(1, "turns") }];

  test("has its effects on the caster, waits with a held cast, and is undone with it", async () => {
    const { player, referee, caster, state } = await bearing(fight(), atCast({ chance: 3, effects }));
    const before = state();
    player.client.mode = "blind";
    const { id } = await player.cast(caster, "Spell 1", [3, 4]);
    expect(state().hp).toBe(60);
    await referee.run(releaseCast, caster, id, { reveal: true });
    expect([state().hp, state().standing]).toEqual([56, expect.arrayContaining(["dazed for 1 turns"])]);
    await referee.run(undoCast, caster, id);
    expect(state()).toEqual(before);
  });

  test("that depends on the scene is rolled, and in the odds, only while that is switched on", async () => {
    const { player, caster } = await bearing(fight(), HAND, atCast({ chance: 3, spoils: true, when: "sunlight" }));
    expect(player.run(spoilChance, caster)).toBe(1 / 6);
    const { receipt } = await player.cast(caster, "Spell 1", [2]);
    expect(receipt.triggers.map(({ source }) => source.leftOut)).toEqual(["depends", undefined]);
    await player.run(switchScene, caster, "sunlight", true);
    expect(player.run(spoilChance, caster)).toBeCloseTo(7 / 12, 12);
    expect((await player.cast(caster, "Spell 1", [3, 2])).receipt.spoiled).toBeDefined();
  });

  test("is rolled for a spell that the game system casts, and can be undone", async () => {
    const { player, referee, caster, state } = await bearing(stage(cleric()), atCast({ effects }));
    const before = state();
    await player.rolling([4], () => player.run(recordSystemCast, caster, { name: "Cure", id: "cure" }, "cast"));
    expect(state().hp).toBe(16);
    await referee.run(undoCast, caster, "cast");
    expect(state()).toEqual(before);
  });
});
