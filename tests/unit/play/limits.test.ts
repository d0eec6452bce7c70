import { expect, test } from "vitest";
import { cleric, scroll, spell } from "../../support/actors.js";
import { FAILED, stage } from "../../support/stage.js";

test("a daily limit holds over a scroll and its copy in the book, and over no other spell", async () => {
  const items = [
    { ...scroll("X", 1, { limit: 1 }), name: "Scroll of X" },
    spell("X", 1, { magic: { role: "tradition", limit: 1 } }),
    scroll("Y", 1, { limit: 1 }),
  ];
  const { player, caster } = stage(cleric({ items }));
  await player.cast(caster, "Scroll of X", FAILED);
  await expect(player.cast(caster, "X", [])).rejects.toThrow("can be cast once a day");
  await player.cast(caster, "Y", FAILED);
});
