import { RELICS } from "../packs/relics.js";
import { worksInCasts } from "../src/engine/relics.js";
import { expect, test } from "../tests/browser/fixtures/index.js";
import { openSettingsMenu } from "../tests/browser/fixtures/ui.js";
import { button, dialog, field, openPanel, openTab, spellIcon } from "../tests/browser/support/controls.js";
import { scrollOf } from "../tests/browser/support/phrases.js";
import { createCharacter, gear, itemUuid, packed, SCROLL, setSetting } from "../tests/browser/support/world.js";
import { report } from "./report.js";
import { spells, withStopwatch } from "./support.js";

/**
 * Runs in the page. Gives a function that times a cast, up to the call that posts its card: the wait for each write is
 * taken off, and what the module's own listeners did during that wait is put back.
 */
function castTimer(uuid) {
  const actor = fromUuidSync(uuid);
  let waited, onPost;
  const timeWait = (owner, method) => {
    const write = owner[method];
    owner[method] = async function (...args) {
      const [start, own] = [performance.now(), stopwatch.total];
      return write.apply(this, args).finally(() => (waited += performance.now() - start - (stopwatch.total - own)));
    };
  };
  timeWait(actor, "update");
  timeWait(actor, "updateEmbeddedDocuments");
  for (const item of actor.items) timeWait(item, "update");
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

/** Runs in the page. Times 200 changes to a dialog's field, with layout. */
const timeChanges = (input, values) =>
  values.map((value) => {
    input.value = value;
    const start = performance.now();
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.form.getBoundingClientRect();
    return performance.now() - start;
  });

const changes = (valueOf) => Array.from({ length: 200 }, (_, change) => valueOf(change));

/** Gives an actor this many of the module's relics, over and over, with no charges or price, and switches them on. */
async function switchOnRelics(page, actor, count) {
  const inCasts = RELICS.filter(({ traits }) => worksInCasts(traits));
  const items = Array.from({ length: count }, (_, index) => {
    const traits = { ...inCasts[index % inCasts.length].traits, onUse: undefined, charges: 99 };
    return { ...gear(`Relic ${index}`), flags: { "chaos-magic": { role: "relic", relic: JSON.stringify(traits) } } };
  });
  await page.evaluate(
    async ([uuid, items]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", items)),
    [actor, items],
  );
  const panel = await openPanel(page, actor);
  await expect(panel.locator(".chaos-relics [role=switch]")).toHaveCount(count);
  for (const control of await panel.locator(".chaos-relics [role=switch]").all()) {
    await control.click();
    await expect(control).toBeChecked();
  }
  return panel;
}

for (const [what, rules, relics] of [
  ["as published", {}, 0],
  ["at the highest target, with 8 relics", { baseTarget: 30, tieSucceeds: false }, 8],
]) {
  test(`dialog change to new odds, ${what}`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    await setSetting(page, "rules", rules);
    const actor = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
    await button(await switchOnRelics(page, actor, relics), "Cast.invoke").click();
    const dice = changes((change) => (change % 2 ? change % 12 : change / 2));
    report(
      `Dialog change to new odds, 0 to 99 dice, ${what}`,
      await field(dialog(page), "Invocation.chaosDice").evaluate(timeChanges, dice),
    );
  });
}

for (const count of [2, 24]) {
  test(`casts with ${count} relics in use`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    const items = [...spells(20), await packed(page, SCROLL)];
    const actor = await createCharacter(page, { level: 9, hp: 9999, items, profile: { pool: 9999 } });
    await switchOnRelics(page, actor, count);
    const timer = await page.evaluateHandle(castTimer, actor);
    const timeCasts = async (name, state) => {
      const cast = (time, uuid) => time(() => game.modules.get("chaos-magic").api.cast(uuid, {}));
      const [item, times] = [await itemUuid(page, actor, name), []];
      for (let run = 0; run < 30; run++) times.push(await timer.evaluate(cast, item));
      report(`api.cast of ${name} to card, with ${count} relics in use and ${state}`, times);
    };
    // Giving the focus back makes the browser lay out the whole sheet, within the module's listener.
    await timeCasts(scrollOf("Unmaking Word"), "the focus in the Chaos tab");
    await openTab(page, actor, "spells");
    for (const name of ["Spell 4", scrollOf("Unmaking Word")]) await timeCasts(name, "the Spells tab open");
  });
}

for (const count of [4, 200]) {
  test(`the Rules window, with ${count} characters`, async ({ join }) => {
    const page = await join("referee", withStopwatch);
    for (let index = 0; index < count; index++)
      await createCharacter(page, { name: `Mage ${index}`, level: 14, items: spells(5) });
    await openSettingsMenu(page, "chaos-magic.rules");
    const input = field(dialog(page), "Rules.field.baseTarget");
    report(
      `A change in the Rules window, ${count} characters`,
      await input.evaluate(
        timeChanges,
        changes((change) => 2 + (change % 29)),
      ),
    );
  });
}
