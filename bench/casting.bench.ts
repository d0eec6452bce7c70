import { test } from "../tests/browser/fixtures/index.js";
import { button, dialog, field, openPanel, openTab, spellIcon } from "../tests/browser/support/controls.js";
import { scrollOf } from "../tests/browser/support/phrases.js";
import { createCharacter, packed, SCROLL } from "../tests/browser/support/world.js";
import { report } from "./report.js";
import { spells, withStopwatch } from "./support.js";

/**
 * Runs in the page. Gives a function that times a cast, up to the call that posts its card: the wait for the write is
 * taken off, and what the module's own listeners did during that wait is put back.
 */
function castTimer(uuid) {
  const actor = fromUuidSync(uuid);
  let waited, onPost;
  const update = actor.update.bind(actor);
  actor.update = async (...args) => {
    const [start, own] = [performance.now(), stopwatch.total];
    return update(...args).finally(() => (waited += performance.now() - start - (stopwatch.total - own)));
  };
  const { create } = ChatMessage.implementation;
  ChatMessage.implementation.create = function (...args) {
    onPost?.(performance.now());
    return create.apply(this, args);
  };

  return async (act) => {
    // What an earlier cast left would stop this one with a warning.
    await game.modules.get("chaos-magic").api.newDay([actor]);
    // The rest makes the game system draw its sheet again, which must not be timed.
    await new Promise((resolve) => setTimeout(resolve, 40 + 1.5 * actor.items.size));
    waited = 0;
    const posted = new Promise((resolve) => (onPost = resolve));
    const start = performance.now();
    act();
    return (await posted) - start - waited;
  };
}

for (const count of [20, 200]) {
  test(`click to card, with ${count} spells`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    const actor = await createCharacter(page, { level: 9, hp: 9999, items: spells(count), profile: { pool: 9999 } });
    const control = spellIcon(await openTab(page, actor, "spells"), "Spell 4");
    const timer = await page.evaluateHandle(castTimer, actor);
    const times = [];
    for (let cast = 0; cast < 150; cast++) {
      const { id, className } = await control.evaluate((node) => ({
        id: node.closest("[data-item-id]").dataset.itemId,
        className: node.className,
      }));
      const click = (time, selector) => time(() => document.querySelector(selector).click());
      times.push(await timer.evaluate(click, `[data-item-id="${id}"] [class="${className}"]`));
    }
    report(`Click to card, ${count} spells on an open sheet`, times);
  });

  test(`the panel's Cast to card, with ${count} spells`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    const actor = await createCharacter(page, { level: 9, hp: 9999, items: spells(count), profile: { pool: 9999 } });
    const control = button(await openPanel(page, actor), "Cast.cast").first();
    const selector = `[data-action=chaos-cast][data-chaos-id="${await control.getAttribute("data-chaos-id")}"]`;
    const timer = await page.evaluateHandle(castTimer, actor);
    const click = (time, selector) => time(() => document.querySelector(selector).click());
    const times = [];
    for (let cast = 0; cast < 60; cast++) times.push(await timer.evaluate(click, selector));
    report(`The panel's Cast to card, ${count} spells`, times);
  });
}

test("the api", async ({ join }) => {
  const page = await join("referee", withStopwatch);
  const actor = await createCharacter(page, { hp: 999, items: [...spells(20), await packed(page, SCROLL)] });
  const timer = await page.evaluateHandle(castTimer, actor);
  for (const chaosDice of [2, 100]) {
    const { casts, odds } = await timer.evaluate(
      async (time, [uuid, name, chaosDice]) => {
        const { api } = game.modules.get("chaos-magic");
        const scroll = fromUuidSync(uuid).items.getName(name);
        const times = { casts: [], odds: [] };
        for (let run = 0; run < 100; run++) {
          times.casts.push(await time(() => api.cast(scroll, { chaosDice })));
          const start = performance.now();
          await api.odds(scroll, { chaosDice });
          times.odds.push(performance.now() - start);
        }
        return times;
      },
      [actor, scrollOf("Unmaking Word"), chaosDice],
    );
    report(`api.cast to card, ${chaosDice} chaos dice`, casts);
    report(`api.odds, ${chaosDice} chaos dice`, odds);
  }
});

test("dialog change to new odds", async ({ join }) => {
  const page = await join("referee", withStopwatch);
  const actor = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
  await button(await openPanel(page, actor), "Cast.invoke").click();
  const times = await field(dialog(page), "Invocation.chaosDice").evaluate((dice) =>
    Array.from({ length: 200 }, (_, change) => {
      dice.value = change % 2 ? change % 12 : change / 2;
      const start = performance.now();
      dice.dispatchEvent(new Event("input", { bubbles: true }));
      dice.form.getBoundingClientRect();
      return performance.now() - start;
    }),
  );
  report("Dialog change to new odds, 0 to 99 dice, with layout", times);
});
