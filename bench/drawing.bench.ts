// What the module adds to sheets and to the chat log.
import { test } from "../tests/browser/fixtures/index.js";
import { openSheet } from "../tests/browser/fixtures/ui.js";
import { openTab } from "../tests/browser/support/controls.js";
import { createVeteran } from "../tests/browser/support/veteran.js";
import { createCharacter } from "../tests/browser/support/world.js";
import { report } from "./report.js";
import { castMany, spells, withStopwatch } from "./support.js";

/** Runs in the page. Times 60 renders of an open sheet, each after a change to the pool if `spends`. */
async function timeRenders([uuid, spends]) {
  const { sheet } = fromUuidSync(uuid);
  const hook = sheet instanceof foundry.applications.api.ApplicationV2 ? "renderActorSheetV2" : "renderActorSheet";
  const times = { added: [], hosts: [], whole: [], painted: [] };
  const nextFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage("after the paint");
      }),
    );
  for (let render = 0; render < 60; render++) {
    // The change's own render is held back, so that the timed one is the first to meet it.
    sheet.render = () => sheet;
    if (spends) await game.modules.get("chaos-magic").api.adjustPool(uuid, -1);
    await new Promise((resolve) => setTimeout(resolve, 30));
    delete sheet.render;
    const [start, own] = [performance.now(), stopwatch.total];
    const end = await new Promise((resolve) => {
      Hooks.once(hook, () => resolve(performance.now()));
      sheet.render();
    });
    const [returned, added] = [performance.now(), stopwatch.total - own];
    times.added.push(added);
    times.hosts.push(end - start - added);
    times.whole.push(end - start);
    times.painted.push(returned - start + (await nextFrame()));
  }
  return times;
}

async function reportRenders(page, actor, what, { spends = false } = {}) {
  const { added, hosts, whole, painted } = await page.evaluate(timeRenders, [actor, spends]);
  report(`Added to ${what}`, added);
  report("  the host's own time", hosts);
  report("  the whole render", whole);
  report("  with its frame", painted);
}

/** The host's own time at its first tab is what a render takes with no Chaos tab. It is timed last, when it is warmest. */
async function reportFirstTab(page, actor) {
  await (await openSheet(page, actor)).locator("nav [data-tab]").first().click();
  await reportRenders(page, actor, "the same, at its first tab");
}

for (const count of [20, 200]) {
  test(`a sheet with ${count} spells`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    const actor = await createCharacter(page, { level: 9, items: spells(count), profile: { pool: 999 } });
    await castMany(page, actor, 100);
    for (const tab of ["spells", "chaos-magic"]) {
      await openTab(page, actor, tab);
      await reportRenders(page, actor, `a sheet with ${count} spells, at the ${tab} tab`);
    }
    await reportRenders(page, actor, "the same, after a point is spent", { spends: true });
    await reportFirstTab(page, actor);
  });
}

test("a sheet with 23 marks", async ({ join }) => {
  const page = await join("referee", withStopwatch);
  const actor = await createVeteran(page);
  await openTab(page, actor, "chaos-magic");
  await reportRenders(page, actor, "a sheet with 23 marks, at the chaos-magic tab");
  await reportFirstTab(page, actor);
});

test("the chat log", async ({ join }) => {
  const page = await join("referee", withStopwatch);
  const actor = await createCharacter(page, { items: spells(1), profile: { pool: 9999 } });
  const drawAll = (ours) =>
    page.evaluate(async (ours) => {
      const messages = game.messages.filter(({ flags }) => ours === Boolean(flags["chaos-magic"]?.casts));
      const times = [];
      for (let run = 0; run < 5; run++) {
        const own = stopwatch.total;
        for (const message of messages) await message.renderHTML();
        times.push(stopwatch.total - own);
      }
      return times;
    }, ours);

  for (const [more, total] of [
    [100, 100],
    [400, 500],
    [500, 1000],
  ]) {
    await castMany(page, actor, more);
    report(`Added to a log of ${total} cards`, await drawAll(true));
  }
  // The game system has posted a message of its own for each cast.
  report("Added to 1,000 messages that are not ours", await drawAll(false));
});
