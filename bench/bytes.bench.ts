import { gzipSync } from "node:zlib";
import { test } from "../tests/browser/fixtures/index.js";
import { callApi } from "../tests/browser/api/support.js";
import { d6, invokeFromPanel, LOSE_CONTROL, openItem, openPanel, openTab } from "../tests/browser/support/controls.js";
import { countWrites, createCharacter, itemUuid, packed, SCROLL } from "../tests/browser/support/world.js";
import { scriptDice } from "../tests/browser/fixtures/ui.js";
import { spells } from "./support.js";

test("what a player loads, and what a cast that goes wrong writes", async ({ join }) => {
  const sizes = { "blocks start-up": 0, "a player loads": 0 };
  const count = async (response) => {
    if (!/modules\/chaos-magic\/.*\.js$/.test(response.url())) return;
    // A release has no source maps.
    const code = (await response.text()).replace(/\/\/# sourceMappingURL=.*/, "");
    const bytes = gzipSync(code, { level: 9 }).length;
    sizes["a player loads"] += bytes;
    if (!response.url().includes("/chunks/")) sizes["blocks start-up"] += bytes;
  };
  const referee = await join("referee");
  const mage = await createCharacter(referee, { items: [...spells(1), await packed(referee, SCROLL)] });
  const player = await join("player", { before: (page) => page.on("response", count) });

  await openTab(player, mage, "spells");
  const writes = await countWrites(player);
  await scriptDice(player, [LOSE_CONTROL, ...d6(4), [3, 10]]);
  await callApi(player, "cast", await itemUuid(player, mage, "Spell 0"), {});
  console.log("A cast that loses control:", JSON.stringify(await writes()));
  await invokeFromPanel(await openPanel(player, mage), "Unmaking Word");
  await openItem(player, await itemUuid(player, mage, "Scroll of Unmaking Word"));
  for (const [what, bytes] of Object.entries(sizes)) console.log(`JavaScript that ${what}: ${bytes} B gzip`);
});
