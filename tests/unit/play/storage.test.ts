import { describe, expect, test } from "vitest";
import { readLedger, receiptsNewestFirst } from "../../../src/play/storage/ledger.js";
import { cleric, sorcerer } from "../../support/actors.js";
import { LONG_LIVES, live } from "../../support/long-lives.js";
import { EXTREME, MAJOR, stage } from "../../support/stage.js";

const storedLedger = ({ referee, caster }) => caster.on(referee.client).flags["chaos-magic"].ledgers.actor;

describe("the stored format", () => {
  // Once a format is released, worlds hold lines like these, and changing one needs a migration.
  test("is one line for each entry and receipt", async () => {
    const table = stage(sorcerer());
    await table.wild(EXTREME, 5, 1, 4, 2);
    await table.wild(MAJOR, 10, 2);
    await table.wild(MAJOR, 7);
    await table.wild(MAJOR, 2);
    const other = { ...table, caster: table.world.addActor(cleric()) };
    await table.player.cast(other.caster, "Blight", [1, 1, 1, 1, 4], { sacrifice: "human", victim: "Odo" });
    expect([storedLedger(table), storedLedger(other)]).toMatchSnapshot();
  });

  test("keeps the latest 100 receipts", async () => {
    const { player, caster } = stage(sorcerer());
    const ids = [];
    for (let cast = 0; cast < 130; cast++) {
      ids.push((await player.cast(caster, "Spell 1", [])).id);
      const kept = player.run(receiptsNewestFirst, player.run(readLedger, caster)).map(([id]) => id);
      expect(kept.slice(0, 100)).toEqual(ids.slice(-100).reverse());
      expect(kept.length).toBeLessThan(105);
    }
  });
});

test.each(Object.keys(LONG_LIVES))(
  "after 5,000 casts, %s holds under 250 KB besides marks, and has lost nothing",
  async (name) => {
    const { bytes, expected, found } = await live(LONG_LIVES[name], 5000);
    expect(bytes).toBeLessThan(250_000);
    expect(found).toEqual(expected);
  },
  120_000,
);
