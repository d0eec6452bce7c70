import { expect, test } from "vitest";
import { fightSoak } from "../../soak/fight/soak.js";
import { MOVES } from "../../soak/fight/moves.js";
import { soak } from "../../soak/soak.js";

// An odd seed plays as v13, and an even one as v14.
test.each([1, 2])("a short soak with seed %i loses and doubles nothing", { timeout: 120_000 }, async (seed) => {
  const counts = await soak(seed, 2000);
  expect(Object.keys(counts)).toEqual(
    expect.arrayContaining([
      "undo",
      "area",
      "refill",
      "change the rules",
      "several at once",
      "two referees on one cast",
      "for a deleted caster",
      "mishap: answer lost",
      "time: slip",
      "actors: duplicate an actor",
      "actors: drop a token",
    ]),
  );
});

test.each([1, 2])("a short fight with seed %i loses and doubles nothing", { timeout: 120_000 }, async (seed) => {
  const expected = [...Object.keys(MOVES), "refused by a wait", "mishap: answer lost", "failed icon"];
  expect(Object.keys(await fightSoak(seed, 1000))).toEqual(
    expect.arrayContaining(expected.map((name) => `fight: ${name}`)),
  );
});
