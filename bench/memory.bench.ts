import { test } from "../tests/browser/fixtures/index.js";
import { clearChat } from "../tests/browser/referee/support.js";
import { openTab } from "../tests/browser/support/controls.js";
import { createCharacter } from "../tests/browser/support/world.js";
import { castMany, spells } from "./support.js";

const BATCH = 50;

test("heap and listeners", async ({ join }) => {
  test.slow();
  const page = await join("referee");
  const actor = await createCharacter(page, { items: spells(5), profile: { pool: 9999 } });
  await openTab(page, actor, "chaos-magic");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");

  // Each cast renders the open sheet. The first few hundred fill the cast log, and warm the compiler.
  let casts = 0;
  for (const more of [300, 1000, 1000]) {
    // The table lays its whole log out for each message, which gets slow.
    for (let done = 0; done < more; done += BATCH) {
      await castMany(page, actor, BATCH);
      await clearChat(page);
    }
    for (let round = 0; round < 3; round++) {
      await page.waitForTimeout(500);
      await devTools.send("HeapProfiler.collectGarbage");
    }
    const { metrics } = await devTools.send("Performance.getMetrics");
    const { JSHeapUsedSize, JSEventListeners, Nodes } = Object.fromEntries(
      metrics.map(({ name, value }) => [name, value]),
    );
    const heap = `${Math.round(JSHeapUsedSize / 1024)} KB of heap`;
    console.log(
      `After ${(casts += more)} casts and a cleared chat: ${heap}, ${JSEventListeners} listeners, ${Nodes} nodes`,
    );
  }
});
