import { expect, test } from "vitest";
import { changePool, visiblePool } from "../../../src/play/casting/pool.js";
import { prepareCopy } from "../../../src/play/casting/preparation.js";
import { saveProfile } from "../../../src/play/storage/profile.js";
import { hideCast, showCast } from "../../../src/play/undo/audience.js";
import { chaosSpell, fighter, mage } from "../../support/actors.js";
import { KEPT, stage } from "../../support/stage.js";

/** The mage has 4 points. `give` adds to them, and returns what is left. */
function withMage(more = {}) {
  const table = stage(mage({ owners: ["player"], ...more }));
  const left = (user = table.player) => user.run(visiblePool, table.caster).left;
  const give = (points, user = table.player) =>
    user.run(changePool, table.caster, (now) => now + points).then(() => left());
  return { ...table, left, give };
}

test("points are taken down to 0, and given back up to the maximum", async () => {
  const { world, give } = withMage();
  expect([await give(-3), await give(-5), await give(1), await give(99)]).toEqual([1, 0, 1, 4]);
  expect([await give(1), await give(0)]).toEqual([4, 4]);
  expect(world.writes).toHaveLength(4);
});

test("points that are set aside are not given back", async () => {
  const { player, caster, give } = withMage({ items: [chaosSpell("Blight", 1)] });
  await player.run(prepareCopy, caster, caster.item("Blight"));
  expect([await give(-2), await give(9)]).toEqual([1, 3]);
});

test("a caster who has spent more than their maximum gets all the points that they are given", async () => {
  const { referee, caster, state, give } = withMage();
  await give(-4);
  await referee.run(saveProfile, caster, "pool", 2);
  expect([await give(-1), state().spent, await give(1)]).toEqual([0, 4, 1]);
});

test("changes that are made at once all count", async () => {
  const { referee, player, left, give } = withMage();
  await Promise.all([give(-1, player), give(-1, player), give(-1, referee)]);
  expect(left()).toBe(1);
});

test("only an owner changes a pool, and only a caster on spell points has one", async () => {
  const { world, player, secondPlayer, give } = withMage();
  await expect(give(-1, secondPlayer)).rejects.toThrow("Mage");
  const other = world.addActor(fighter());
  expect(player.run(visiblePool, other)).toBeUndefined();
  await expect(player.run(changePool, other, () => 1)).rejects.toThrow("Fighter does not use spell points.");
  expect(world.writes).toEqual([]);
});

test("another player's view of a pool has only the casts that they may see", async () => {
  const { referee, player, secondPlayer, caster, left } = withMage();
  const views = () => [referee, player, secondPlayer].map(left);
  const open = await player.cast(caster, "Sleep", KEPT);
  player.client.mode = "gm";
  const secret = await player.cast(caster, "Web", KEPT);
  expect(views()).toEqual([1, 1, 3]);
  await referee.run(showCast, caster, secret.id);
  await referee.run(hideCast, caster, open.id, true);
  expect(views()).toEqual([1, 1, 2]);
});
