import { callApi } from "../tests/browser/api/support.js";
import { expect, test } from "../tests/browser/fixtures/index.js";
import { openSettingsMenu, scriptDice } from "../tests/browser/fixtures/ui.js";
import { startCombat } from "../tests/browser/referee/support.js";
import { button, d6, dialog, field, LOSE_CONTROL } from "../tests/browser/support/controls.js";
import { countWrites, createCharacter, createMonster, placeToken, spell } from "../tests/browser/support/world.js";
import { report } from "./report.js";
import { castMany, spells, withStopwatch } from "./support.js";

for (const count of [50, 500]) {
  test(`the desk with ${count} actors`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    const actor = await createCharacter(page, { level: 9, items: spells(5) });
    await scriptDice(page, [LOSE_CONTROL, ...d6(4), [2, 10]]);
    await castMany(page, actor, 1);
    await page.evaluate(
      async ([uuid, count]) => {
        const copies = Array(count - 1).fill({ ...fromUuidSync(uuid).toObject(), _id: null });
        await Actor.implementation.create(copies);
      },
      [actor, count],
    );
    await callApi(page, "openDesk");
    const times = await page.evaluate(async () => {
      const desk = foundry.applications.instances.get("chaos-desk");
      const times = [];
      for (let draw = 0; draw < 30; draw++) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        // Unchanged markup would be left in place, so each render has a box ticked or unticked.
        desk.element.querySelector("[type=checkbox]").click();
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

for (const count of [20, 200]) {
  test(`time passing with ${count} drained tokens`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    const actor = await createCharacter(page, { npc: true });
    await scriptDice(page, [[5, 10], ...d6(1, 2, 6)]);
    await callApi(page, "rollTable", actor, "extreme-chaos");
    const times = await page.evaluate(
      async ([uuid, count]) => {
        // The practice table is slow to write, so only the time up to the last request is the module's.
        let [requests, done] = [0, () => {}];
        const request = () => --requests === 0 && done();
        const tokens = Array(count).fill({ name: "Cultist", actorId: fromUuidSync(uuid).id, actorLink: false });
        const landed = (writes) =>
          new Promise((resolve) => {
            const hook = Hooks.on("updateActor", () => --writes === 0 && resolve(Hooks.off("updateActor", hook)));
          });
        await Promise.all([landed(count), game.scenes.active.createEmbeddedDocuments("Token", tokens)]);
        const { prototype } = Actor.implementation;
        const { update } = prototype;
        const times = [];
        for (let hour = 0; hour < 5; hour++) {
          const allAsked = new Promise((resolve) => ([requests, done] = [count + 1, resolve]));
          prototype.update = async function (...args) {
            request();
            await allAsked;
            return update.apply(this, args);
          };
          let start;
          Hooks.once("updateWorldTime", () => (start = performance.now()));
          const allLanded = landed(count + 1);
          void game.time.advance(1800);
          await allAsked;
          times.push(performance.now() - start);
          await allLanded;
        }
        return times;
      },
      [actor, count],
    );
    report(`Half an hour passing for ${count} tokens with a timed effect, up to the last write`, times);
  });
}

test("a group cast with the desk closed and open", async ({ join }) => {
  test.setTimeout(300_000);
  const page = await join("referee");
  // Each cast leaves the desk a debt, and a card that waits to be resolved.
  const effects = { onTargets: [{ kind: "damage", amount: 1 }], onCaster: [{ kind: "debt", label: "A price" }] };
  const items = [spell("Curse", 1, {}, { role: "tradition", effects: JSON.stringify(effects) })];
  const [cultist, casters] = [await createMonster(page, { items }), []];
  while (casters.length < 20) casters.push((await placeToken(page, cultist, { actorLink: false })).uuid);
  const times = { closed: [], open: [] };
  for (let run = 0; run < 12; run++) {
    const state = run % 2 ? "open" : "closed";
    if (state === "open") await callApi(page, "openDesk");
    await scriptDice(
      page,
      casters.flatMap(() => d6(3, 4, 5)),
    );
    const timing = page.evaluate(async (casters) => {
      const desk = foundry.applications.instances.get("chaos-desk");
      const render = desk?.render.bind(desk);
      let [start, end, afterwards] = [0, Infinity, 0];
      // The desk may be drawn once the cast is over, which is part of its cost.
      if (desk) {
        desk.render = async (...args) => {
          const began = performance.now();
          await render(...args);
          desk.element.getBoundingClientRect();
          if (began >= end) afterwards += performance.now() - began;
        };
      }
      addEventListener("click", () => (start = performance.now()), { capture: true });
      const { api } = game.modules.get("chaos-magic");
      const casts = await api.castForTokens(casters);
      end = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      await desk?.close();
      await Promise.all(casts.map(api.undo));
      return end - start + afterwards;
    }, casters);
    await field(dialog(page), "Invocation.chaosDice").fill("1");
    await button(dialog(page), "Group.cast").click();
    const time = await timing;
    // The first cast of each kind warms the page up.
    if (run >= 2) times[state].push(time);
  }
  for (const [state, list] of Object.entries(times)) report(`A group cast by 20 with the desk ${state}`, list);
});

test("a round with nothing due among 200 tokens", async ({ join }) => {
  const page = await join("referee");
  const actor = await createCharacter(page, { npc: true });
  await scriptDice(page, [[5, 10], ...d6(1, 2, 6)]);
  await callApi(page, "rollTable", actor, "extreme-chaos");
  await page.evaluate(async (uuid) => {
    const tokens = Array(200).fill({ name: "Cultist", actorId: fromUuidSync(uuid).id, actorLink: false });
    let writes = tokens.length;
    const adopted = new Promise((resolve) => Hooks.on("updateActor", () => --writes === 0 && resolve(true)));
    await Promise.all([adopted, game.scenes.active.createEmbeddedDocuments("Token", tokens)]);
  }, actor);
  const combat = await startCombat(page, await placeToken(page, actor));
  await page.waitForFunction(() => game.settings.get("chaos-magic", "clock").combats.length > 0);
  const counts = await countWrites(page);
  const times = await combat.evaluate(async (combat) => {
    const times = [];
    for (let round = 0; round < 30; round++) {
      const began = new Promise((resolve) => Hooks.once("updateCombat", () => resolve(performance.now())));
      const turning = combat.nextRound();
      const start = await began;
      // The module's work on such a round waits for nothing, so it is done before the next task.
      await scheduler.yield();
      times.push(performance.now() - start);
      await turning;
    }
    return times;
  });
  expect(await counts()).toEqual({ writes: 0, ourMessages: 0, otherMessages: 0 });
  report("A round with nothing due among 200 tokens with a timed effect", times);
});

test("a paste to its preview", async ({ join }) => {
  const page = await join("referee", withStopwatch);
  await openSettingsMenu(page, "chaos-magic.tables");
  await button(page, "Tables.paste").first().click();
  for (const rows of [20, 1000, 10_000]) {
    const times = await field(dialog(page), "Paste.text").evaluate((area, rows) => {
      const { form } = area;
      const text = Array.from({ length: rows }, (_, index) => `${index + 1}. Frogs, 1d6 of them, fall on you.`);
      area.value = text.join("\n");
      form.getBoundingClientRect();
      return Array.from({ length: 10 }, () => {
        const start = performance.now();
        area.dispatchEvent(new Event("input"));
        form.getBoundingClientRect();
        return performance.now() - start;
      });
    }, rows);
    report(`A paste of ${rows} rows to its preview, with layout`, times);
  }
});
