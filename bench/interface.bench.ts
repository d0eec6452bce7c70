import { gzipSync } from "node:zlib";
import { test } from "../tests/browser/fixtures/index.js";
import { button, castSpell, dialog, openPanel, openTab } from "../tests/browser/support/controls.js";
import { createCharacter, packed, SCROLL, spell } from "../tests/browser/support/world.js";
import { report } from "./report.js";

const spells = (count) => Array.from({ length: count }, (_, index) => spell(`Spell ${index}`, (index % 5) + 1));

test("bytes", async ({ join }) => {
  const sizes = { "blocks start-up": 0, "a player loads": 0 };
  const fighter = await createCharacter(await join("referee"), { items: spells(1) });
  const count = async (response) => {
    if (!/modules\/chaos-magic\/.*\.js$/.test(response.url())) return;
    const bytes = gzipSync(await response.body(), { level: 9 }).length;
    sizes["a player loads"] += bytes;
    if (!response.url().includes("/chunks/")) sizes["blocks start-up"] += bytes;
  };
  const player = await join("player", { before: (page) => page.on("response", count) });
  await castSpell(await openTab(player, fighter, "spells"), "Spell 0");
  for (const [what, bytes] of Object.entries(sizes)) console.log(`JavaScript that ${what}: ${bytes} B gzip`);
});

test("click to card", async ({ join }) => {
  const page = await join("referee");
  const actor = await createCharacter(page, { level: 9, items: spells(20), profile: { pool: 9999 } });
  await openTab(page, actor, "spells");
  const times = await page.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    // The time that a write spends with the server and in the host's redraw is not the module's.
    let waited = 0;
    const update = actor.update.bind(actor);
    actor.update = async (data) => {
      const start = performance.now();
      return update(data).finally(() => (waited += performance.now() - start));
    };
    let posted = 0;
    const { create } = ChatMessage.implementation;
    ChatMessage.implementation.create = function (data) {
      posted ||= performance.now();
      return create.call(this, data);
    };

    const times = [];
    for (let cast = 0; cast < 300; cast++) {
      // A warning would stop for an answer.
      await game.settings.set("chaos-magic", "clock", { offset: cast * 3600, rounds: 0, combats: [] });
      await new Promise((resolve) => setTimeout(resolve, 20));
      [waited, posted] = [0, 0];
      const start = performance.now();
      await actor.items.getName("Spell 4").spendSpell();
      times.push(posted - start - waited);
    }
    return times;
  }, actor);
  report("Click to card, casts 1 to 100", times.slice(0, 100));
  report("Click to card, casts 201 to 300", times.slice(200));
});

test("dialog change to new odds", async ({ join }) => {
  const page = await join("referee");
  const actor = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
  await button(await openPanel(page, actor), "Invoke").click();
  const times = await dialog(page).evaluate((form) =>
    Array.from({ length: 200 }, (_, change) => {
      form.elements.chaosDice.value = change % 2 ? change % 12 : change / 2;
      const start = performance.now();
      form.dispatchEvent(new Event("input"));
      form.getBoundingClientRect();
      return performance.now() - start;
    }),
  );
  report("Dialog change to new odds, with layout", times);
});

for (const count of [20, 200]) {
  test(`sheet with ${count} spells`, async ({ join }) => {
    const page = await join("referee");
    const actor = await createCharacter(page, { level: 9, items: spells(count) });
    await openTab(page, actor, "spells");
    const { added, whole } = await page.evaluate(async (uuid) => {
      const { sheet } = fromUuidSync(uuid);
      const times = { added: [], whole: [] };
      // The hook of the sheet's own class fires before the module's, and a listener added now fires after it.
      let hooked = 0;
      Hooks.on(`render${sheet.constructor.name}`, () => void (hooked = performance.now()));
      for (let render = 0; render < 60; render++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const start = performance.now();
        const end = await new Promise((resolve) => {
          Hooks.once("renderActorSheet", () => resolve(performance.now()));
          sheet.render();
        });
        times.added.push(end - hooked);
        times.whole.push(end - start);
      }
      return times;
    }, actor);
    report(`Added to a sheet with ${count} spells`, added);
    report(`The whole of that render`, whole);
  });
}

for (const count of [50, 500]) {
  test(`desk with ${count} actors`, async ({ join }) => {
    const page = await join("referee");
    const actor = await createCharacter(page, { level: 9, items: spells(5) });
    await castSpell(await openTab(page, actor, "spells"), "Spell 0", [
      [1, 100],
      [4, 6],
      [2, 10],
    ]);
    await page.evaluate(
      ([uuid, count]) =>
        Actor.implementation
          .create(Array(count - 1).fill({ ...fromUuidSync(uuid).toObject(), _id: null }))
          .then(() => {}),
      [actor, count],
    );
    await button(page.locator(".header-actions"), "Chaos desk").click();
    await page.locator(".chaos-desk").waitFor();
    const times = await page.evaluate(async () => {
      const desk = foundry.applications.instances.get("chaos-desk");
      const times = [];
      for (let draw = 0; draw < 20; draw++) {
        desk.element.querySelector(".chaos-desk").remove();
        const start = performance.now();
        await desk.render();
        desk.element.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    });
    report(`The desk with ${count} actors, with layout`, times);
  });
}
