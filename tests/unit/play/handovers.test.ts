import { describe, expect, test } from "vitest";
import { quantityOf } from "../../../src/play/items/items.js";
import { completeHandover, handOver } from "../../../src/play/items/transfer.js";
import { readLedger } from "../../../src/play/storage/ledger.js";
import { fighter, mage } from "../../support/actors.js";
import { MISHAPS } from "../../support/client.js";
import { SEEDS, stage } from "../../support/stage.js";

function table(options = {}) {
  const staged = stage(fighter(), options);
  const { world, referee, caster } = staged;
  const takers = [world.addActor(mage()), world.addActor(mage())];
  const countOn = (actor) => {
    const words = actor.on(referee.client).items.filter(({ name }) => name === "Word");
    return words.reduce((total, item) => total + referee.run(quantityOf, item), 0);
  };
  return {
    ...staged,
    takers,
    counts: () => [caster, ...takers].map(countOn),
    async finishAll() {
      for (const id of referee.run(readLedger, caster).entries.keys()) await referee.run(completeHandover, caster, id);
    },
  };
}

describe.each(MISHAPS)("a move with a write that goes wrong (%s)", (kind) => {
  test.each([1, 3].flatMap((stack) => [0, 1, 2, 3].map((after) => [stack, after])))(
    "from a stack of %i, after %i others, loses and doubles nothing once it is finished",
    async (stack, after) => {
      const { player, caster, takers, counts, finishAll } = table();
      await player.edit(caster.item("Word"), { "system.quantity.value": stack });
      player.client.mishap = { kind, after };
      await expect(player.run(handOver, caster, caster.item("Word"), takers[0])).rejects.toThrow();
      await finishAll();
      expect([
        [stack, 0, 0],
        [stack - 1, 1, 0],
      ]).toContainEqual(counts());
    },
  );
});

test("a second request for one item is refused, and the first stands", async () => {
  const { world, player, referee, caster } = table();
  const [ann, bob] = [0, 1].map(() => world.addActor(mage({ owners: ["second player"] })));
  const ask = (to) => player.run(handOver, caster, caster.item("Word"), to);
  await ask(ann);
  await expect(ask(bob)).rejects.toThrow("is already waiting");
  expect([...referee.run(readLedger, caster).entries.values()]).toMatchObject([{ to: ann.uuid }]);
});

test.each(SEEDS)("two owners who give one scroll away at once leave one, by seed %i", async (seed) => {
  const { player, secondPlayer, caster, takers, counts, finishAll } = table({ seed });
  await Promise.allSettled(
    [player, secondPlayer].map((user, index) => user.run(handOver, caster, caster.item("Word"), takers[index])),
  );
  await finishAll();
  expect(counts().toSorted()).toEqual([0, 0, 1]);
});
