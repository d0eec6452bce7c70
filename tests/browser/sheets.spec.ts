// How the module sits in Foundry and in the game system's sheets.
import { expect, setModuleActive, test } from "./fixtures/index.js";
import { openFromHeader, openSheet, scriptDice } from "./fixtures/ui.js";
import {
  cards,
  castSpell,
  d6,
  field,
  hostCards,
  invokeFromPanel,
  itemRow,
  openPanel,
  openTab,
  pool,
  spellIcon,
  unfold,
} from "./support/controls.js";
import { postHostCard } from "./support/grimoire.js";
import { drawn, pointsLeft, rowName, scrollOf } from "./support/phrases.js";
import { pattern, text } from "./support/strings.js";
import {
  copiesLeft,
  countWrites,
  createActor,
  createCharacter,
  packed,
  realDocument,
  remove,
  SCROLL,
  SLEEP,
  spell,
  update,
  withCopies,
} from "./support/world.js";
import { has, needs, system } from "./systems/index.js";

test("a field of the panel is saved in one write, which the sheet's own form has no part in", async ({ join }) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [SLEEP, await packed(page, SCROLL)] });
  const panel = await openPanel(page, pell);
  await unfold(panel, "Setup.title");
  await expect(page.locator(".chaos [name], .chaos .item")).toHaveCount(0);

  const counts = await countWrites(page);
  await field(panel, "Setup.pool").fill("4");
  await page.keyboard.press("Enter");
  await expect(panel).toContainText(pointsLeft(4, 4));
  expect((await counts()).writes).toBe(1);
});

test("a long spell list keeps its place through a cast, under a pool that stays in view", async ({ join }) => {
  needs("adapter");
  const page = await join("referee");
  const items = Array.from({ length: 20 }, (_, index) => spell(`Spell ${index + 10}`, 1));
  const sheet = await openTab(page, await createCharacter(page, { level: 11, items }), "spells");
  const last = itemRow(sheet, "Spell 29");
  await last.scrollIntoViewIfNeeded();
  const before = await last.boundingBox();
  await castSpell(sheet, "Spell 29");
  await expect(sheet.getByText(pointsLeft(46, 47))).toBeInViewport({ ratio: 1 });
  await expect.poll(() => last.boundingBox()).toEqual(before);
  await expect(spellIcon(sheet, "Spell 29")).toBeInViewport({ ratio: 0.9 });
});

test("the header button opens the same panel as a window, which follows the actor", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
  await openFromHeader(await openSheet(page, fighter));
  await openFromHeader(await openSheet(page, fighter));
  const window = page.locator(".chaos-window", { hasText: text("Panel.title", { name: "Pell" }) });
  await expect(window).toHaveCount(1);
  await invokeFromPanel(window, pattern("Scroll.name"), { dice: [...d6(6, 6), [13, 20]] });
  await expect(window).toContainText(rowName("minor-corruption.horn-buds"));
  await remove(page, fighter);
  await expect(window).toHaveCount(0);
});

test("an observer reads the tab and is offered nothing; below that there is no tab", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [withCopies(SLEEP, 1), await packed(referee, SCROLL)] });
  const observer = await join("second player");
  const panel = await openPanel(observer, pell);
  await unfold(panel, "Setup.title");
  await expect(field(panel, "Setup.level")).toBeDisabled();
  await expect(panel.locator(".chaos-button, input:enabled, select:enabled")).toHaveCount(0);
  await expect(observer.locator(".chaos-invoke")).toHaveCount(0);
  if (has("observerClicks")) {
    await spellIcon(await openTab(observer, pell, "spells"), "Sleep").click();
    await expect(observer.getByText(text("Problem.notOwner", { name: "Pell" }))).toBeVisible();
  }

  const stranger = await createCharacter(referee, {
    name: "Stranger",
    npc: true,
    items: [SLEEP],
    profile: { points: true },
  });
  await update(referee, stranger, { "ownership.default": 1 });
  await observer.waitForFunction((uuid) => fromUuidSync(uuid)?.limited, stranger);
  await expect((await openSheet(observer, stranger)).locator("[class*=chaos-]")).toHaveCount(0);
});

test("every real monster gets a Chaos tab, and none is put on spell points", async ({ join }) => {
  const monsters = ["nixie", "medium", "elf", "goblin"].map((name) => realDocument(`monster-${name}`));
  test.skip(monsters.includes(undefined), "These are OSE's own monsters, which need OSE and CHAOS_ACTORS_DIR.");
  const page = await join("referee");
  for (const data of monsters) {
    const panel = await openPanel(page, await createActor(page, data));
    await unfold(panel, "Setup.title");
    await expect(field(panel, "Setup.points").locator(":checked")).toHaveText(
      text("Setup.automaticNow", { value: text("Setup.no") }),
    );
  }
});

test("a click made while the module is still loading is cast by the module", async ({ join }) => {
  needs("ownCast");
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 2, items: [withCopies(SLEEP, 2)] });
  let markClicked;
  const clicked = new Promise((resolve) => (markClicked = resolve));
  const player = await join("player", {
    before: (page) =>
      page.route("**/modules/chaos-magic/scripts/chunks/**", async (route) => {
        await Promise.all([clicked, new Promise((resolve) => setTimeout(resolve, 2000))]);
        await route.continue();
      }),
  });
  const sheet = await openTab(player, pell, "spells");
  await scriptDice(player, [[100, 100]]);
  await spellIcon(sheet, "Sleep").click();
  await expect(sheet.locator(".chaos-pool")).toHaveCount(0);
  markClicked();

  await expect(cards(player)).toContainText(text("Card.goesOff", { spell: "Sleep" }));
  await expect(pool(sheet)).toContainText(pointsLeft(1, 2));
  expect(await copiesLeft(referee, pell, "Sleep")).toBe(2);
});

test("the system's methods are wrapped through libWrapper where that is active", async ({ join }) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.wrapped = [];
      const register = (module, target, wrapper, type) => {
        window.wrapped.push([module, target, type].join(" "));
        const path = target.match(/(?<=\[").+?(?="\])|\w+/g);
        const name = path.pop();
        const methods = path.reduce((parent, key) => parent[key], window);
        const original = methods[name];
        methods[name] = function (...args) {
          return wrapper.call(this, original.bind(this), ...args);
        };
      };
      window.libWrapper = { register };
    });
  const page = await join("referee", { before });
  const methods = system.castMethods.map((method) => `Item.documentClass.prototype.${method}`);
  if (system.restMethod) methods.push(`Actor.documentClass.prototype.${system.restMethod}`);
  // Foundry's actors all have this method. On the practice table, only those of a system that defines it do.
  const exports = await page.evaluate(() => "toCompendium" in CONFIG.Actor.documentClass.prototype);
  if (exports) methods.push("Actor.documentClass.prototype.toCompendium");
  methods.push(
    "Actor.documentClass.prototype.modifyTokenAttribute",
    "Token.documentClass.prototype.getBarAttribute",
    "Token.documentClass.getTrackedAttributes",
  );
  const targets = [
    ...methods.map((method) => `CONFIG.${method}`),
    "foundry.data.PrototypeToken.prototype.getBarAttribute",
    ...(system.otherMethods ?? []),
  ];
  await expect
    .poll(() => page.evaluate(() => window.wrapped.toSorted()))
    .toEqual(targets.map((target) => `chaos-magic ${target} MIXED`).toSorted());
  const sheet = await openTab(page, await createCharacter(page, { items: [SLEEP] }), "spells");
  await expect(await castSpell(sheet, "Sleep", [[100, 100]])).toContainText(text("Card.goesOff", { spell: "Sleep" }));
});

test("with the module disabled, its card and its scroll still read", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
  const choices = { chaosDice: 1, dice: [...d6(6, 1, 6), [4, 20]] };
  await postHostCard(await invokeFromPanel(await openPanel(page, fighter), pattern("Scroll.name"), choices));
  await expect(hostCards(page)).toHaveCount(1);
  await setModuleActive(page, false);

  const lines = (await cards(page).innerText()).split(/\n+/).map((line) => line.trim());
  expect(lines.slice(0, 8)).toEqual([
    text("Card.works", { spell: "Unmaking Word" }),
    text("Card.source.scroll", { level: 1 }),
    `${text("Card.dice.base")} 6, 1`,
    `${text("Card.dice.chaos")} 6`,
    text("Card.total", { total: 13, target: 12 }),
    text("Card.alike.minor"),
    drawn("minor-corruption", 4),
    rowName("minor-corruption.dogs-know"),
  ]);
  await expect(cards(page).getByRole("button")).toHaveCount(0);
  const sheet = await openSheet(page, fighter);
  await expect(sheet).toContainText(scrollOf("Unmaking Word"));
  await expect(sheet.locator("[class*=chaos-]")).toHaveCount(0);
});

test("if the module cannot be loaded it says so, and spells are cast as without it", async ({ join, expectErrors }) => {
  needs("ownCast");
  expectErrors(/chunks\/|could not be loaded/);
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [withCopies(SLEEP, 1)] });
  const player = await join("player", { before: (page) => page.route("**/chunks/module-*", (route) => route.abort()) });
  await expect(player.getByText(text("Problem.notLoaded"))).toBeVisible();
  await spellIcon(await openTab(player, pell, "spells"), "Sleep").click();
  await expect(hostCards(player)).toHaveCount(1);
});
