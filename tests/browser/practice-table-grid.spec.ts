// The practice table's grid: that it can be played by pointer and keyboard, and is as strict as it says.
import { expect, reload, setModuleActive, test } from "./fixtures/index.js";
import { closeWindows, scriptDice } from "./fixtures/ui.js";
import { axeFindings, button, buttonNamed, d6, invokeFromPanel, openPanel } from "./support/controls.js";
import { placeMonsters, SQUARE, targetTokens, tokenBar, tokenIcons, tokenOnGrid } from "./support/grid.js";
import { createCharacter, placeToken, update } from "./support/world.js";

test.skip(Boolean(process.env.FOUNDRY_URL), "These specs are about the stand-in.");

const face = (page, name) => buttonNamed(page.locator("#tokens"), name);

const selected = (page) => page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name));

const targetsOf = (page, user) =>
  page.evaluate((user) => [...game.users.getName(user).targets].map(({ name }) => name), user);

const squareOf = (page, { id }) =>
  page.evaluate(([id, size]) => ["x", "y"].map((axis) => canvas.scene.tokens.get(id)[axis] / size), [id, SQUARE]);

const updateToken = (page, { id }, changes) =>
  page.evaluate(async ([id, changes]) => void (await canvas.scene.tokens.get(id).update(changes)), [id, changes]);

async function drag(page, token, columns, rows) {
  const { x, y, width } = await tokenOnGrid(page, token).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (columns + 0.5), y + width * (rows + 0.5), { steps: 3 });
  await page.mouse.up();
}

/** The player's Hob, and three goblins below him. The module is off, so that only the table draws. */
async function setScene(join) {
  const referee = await join("referee");
  await setModuleActive(referee, false);
  const hob = await placeToken(referee, await createCharacter(referee, { name: "Hob" }), { x: SQUARE, y: SQUARE });
  const goblins = await placeMonsters(referee, 3, { row: 4 });
  return { referee, player: await join("player"), hob, goblins };
}

test.describe("with the party seated", () => {
  test.use({ seeded: true });

  test("the cleric's Rain of Teeth takes 12 from four goblins and 6 from two", async ({ join }) => {
    const referee = await join("referee");
    for (let number = 1; number <= 6; number++) await face(referee, `Target Goblin ${number}`).click();
    const morwen = await referee.evaluate(() => game.actors.find(({ name }) => name.startsWith("Morwen")).uuid);
    const panel = await openPanel(referee, morwen);
    const card = await invokeFromPanel(panel, "Rain of Teeth", { chaosDice: 2, dice: d6(2, 3, 4, 5, 3, 3, 3, 3) });
    await closeWindows(referee);
    await scriptDice(referee, Array(6).fill([10, 20]));
    await button(card, "Strike.resolve").click();

    const bars = referee.getByRole("meter", { name: /^Goblin/ });
    const lost = () => bars.evaluateAll((bars) => bars.map((bar) => bar.ariaValueMax - bar.ariaValueNow));
    await expect.poll(lost).toEqual([12, 12, 12, 12, 6, 6]);
  });
});

test("a pointer selects, drags, targets and hides tokens, and a player moves only their own", async ({ join }) => {
  const { referee, player, hob, goblins } = await setScene(join);
  await face(referee, "Goblin 1").click();
  await face(referee, "Goblin 2").click({ modifiers: ["Shift"] });
  expect(await selected(referee)).toEqual(["Goblin 1", "Goblin 2"]);
  await referee.locator("#tokens").click({ position: { x: 500, y: 20 } });
  expect(await selected(referee)).toEqual([]);

  await drag(player, goblins[0], 0, 2);
  expect(await selected(player)).toEqual([]);
  await drag(player, hob, 2.3, 0.8);
  await expect.poll(() => squareOf(referee, hob)).toEqual([3, 2]);
  await expect
    .poll(() => tokenOnGrid(player, hob).boundingBox())
    .toEqual(await tokenOnGrid(referee, hob).boundingBox());
  expect(await squareOf(referee, goblins[0])).toEqual([0, 4]);

  await face(player, "Target Goblin 1").click();
  await face(player, "Target Goblin 2").click();
  await expect.poll(() => targetsOf(referee, "Player")).toEqual(["Goblin 1", "Goblin 2"]);
  await expect(face(referee, "Target Goblin 1")).toHaveAttribute("aria-pressed", "false");
  await face(player, "Goblin 3").dblclick({ button: "right" });
  expect(await targetsOf(player, "Player")).toEqual(["Goblin 3"]);

  await buttonNamed(referee, "Start a combat").click();
  await expect(referee.locator("#combat")).toContainText("Round 1");
  await buttonNamed(referee, "Next turn").click();
  await expect(player.locator("#combat [aria-current] img")).toHaveAttribute("alt", "Goblin 1");
  await face(referee, "Hide Goblin 1").click();
  await expect(player.locator("#combat li")).toHaveCount(3);
  expect(await player.locator("body").innerHTML()).not.toContain("Goblin 1");
  await expect(player.getByRole("button", { name: /^Hide/ })).toHaveCount(0);

  for (const theme of ["first", "second"]) {
    expect(await axeFindings(referee, "#board, #combat"), theme).toEqual([]);
    await referee.locator("#theme").click();
  }
  await face(referee, "Hide Goblin 1").click();
  await expect(face(player, "Goblin 1")).toBeVisible();
  for (let turn = 0; turn < 3; turn++) await referee.evaluate(async () => void (await game.combat.nextTurn()));
  await expect(player.locator("#combat p")).toHaveText("Round 2");
});

test("the keyboard does the same", async ({ join }) => {
  const { referee, player, hob, goblins } = await setScene(join);
  const press = async (...keys) => {
    for (const key of keys) await player.keyboard.press(key);
  };
  await player.mouse.move(0, 0);
  await face(player, "Hob").focus();
  await press("Space", "ArrowLeft");
  expect(await selected(player)).toEqual(["Hob"]);
  await expect.poll(() => squareOf(player, hob)).toEqual([0, 1]);

  await press("ArrowLeft", "Tab", "ArrowDown", "t", "Tab", "Shift+T");
  await expect.poll(() => targetsOf(referee, "Player")).toEqual(["Goblin 1", "Goblin 2"]);
  expect([await squareOf(referee, hob), await squareOf(referee, goblins[0])]).toEqual([
    [0, 1],
    [0, 4],
  ]);
  await press("Tab", "t");
  expect(await targetsOf(player, "Player")).toEqual(["Goblin 3"]);

  await press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter");
  await player.locator('.window-app [name="name"]').press("t");
  expect(await targetsOf(player, "Player")).toEqual(["Goblin 3"]);
  await player.locator("#guide summary").press("t");
  expect(await targetsOf(player, "Player")).toEqual([]);
});

test("targets end with a reload, with their token and with the scene, and not when it is hidden", async ({ join }) => {
  const { referee, player, goblins } = await setScene(join);
  await targetTokens(player, goblins);
  await reload(player);
  expect(await targetsOf(player, "Player")).toEqual([]);

  await targetTokens(player, goblins);
  await referee.evaluate(async ({ id }) => void (await canvas.scene.tokens.get(id).delete()), goblins[0]);
  await updateToken(referee, goblins[1], { hidden: true });
  await expect(player.locator("#tokens li")).toHaveCount(2);
  expect(await targetsOf(player, "Player")).toEqual(["Goblin 2", "Goblin 3"]);

  await referee.evaluate(async () => void (await canvas.scene.update({ active: false })));
  await expect(player.locator("#tokens li")).toHaveCount(0);
  for (const page of [referee, player]) expect(await targetsOf(page, "Player")).toEqual([]);
});

test("an effect is drawn by each version's rule, is inherited, and is refused if invalid @v13", async ({
  join,
  generation,
}) => {
  const { referee, player, hob, goblins } = await setScene(join);
  const add = (page, uuid, data) =>
    page.evaluate(
      ([uuid, data]) =>
        fromUuidSync(uuid)
          .createEmbeddedDocuments("ActiveEffect", [{ img: "icons/svg/aura.svg", ...data }], { keepId: true })
          .then(() => "added")
          .catch(({ message }) => message),
      [uuid, data],
    );
  const icon = (name, data = {}) => ({ name, statuses: ["marked"], showIcon: 2, ...data });

  await add(player, hob.uuid, { name: "Status", statuses: ["marked"] });
  await add(player, hob.uuid, { name: "Always", showIcon: 2 });
  await add(player, hob.uuid, icon("Disabled", { disabled: true }));
  await add(player, hob.uuid, icon("Both"));
  await expect.poll(() => tokenIcons(referee, hob)).toEqual([generation === 13 ? "Status" : "Always", "Both"]);

  const base = await referee.evaluate(() => game.actors.getName("Goblin").uuid);
  await add(referee, base, icon("Cursed", { _id: "cursed0000000000" }));
  await add(referee, goblins[0].uuid, icon("Burning"));
  await referee.evaluate(async (uuid) => void (await fromUuidSync(uuid).effects.contents[0].delete()), goblins[1].uuid);
  const icons = () => Promise.all(goblins.map((goblin) => tokenIcons(player, goblin)));
  await expect.poll(icons).toEqual([["Cursed", "Burning"], [], ["Cursed"]]);

  expect(await add(referee, goblins[2].uuid, icon("Again", { _id: "cursed0000000000" }))).toContain("is taken");
  expect(await add(referee, hob.uuid, icon(" "))).toContain("not blank");
  expect(await add(referee, hob.uuid, icon("Odd", { img: "teeth" }))).toContain("path of an image");
  expect(await add(player, goblins[0].uuid, icon("Mine"))).toContain("may not");
  await reload(player);
  expect(await icons()).toEqual([["Cursed", "Burning"], [], ["Cursed"]]);
});

test("a bar shows to whom its token allows, and follows flags only when refreshed @v13", async ({
  join,
  generation,
}) => {
  const { referee, player, goblins } = await setScene(join);
  const [goblin] = goblins;
  const { OWNER, ALWAYS } = await referee.evaluate(() => CONST.TOKEN_DISPLAY_MODES);
  const refresh = () =>
    referee.evaluate(({ id }) => canvas.tokens.get(id).renderFlags.set({ refreshBars: true }), goblin);

  await updateToken(referee, goblin, { "bar2.attribute": "hp", displayBars: OWNER });
  expect(await tokenBar(referee, goblin)).toEqual(generation === 13 ? { value: 20, max: 20 } : null);
  await update(referee, goblin.uuid, { "system.hp.value": 7 });
  expect(await tokenBar(referee, goblin)).toEqual({ value: 7, max: 20 });
  await player.waitForFunction((uuid) => fromUuidSync(uuid).system.hp.value === 7, goblin.uuid);
  expect(await tokenBar(player, goblin)).toBeNull();
  await updateToken(referee, goblin, { displayBars: ALWAYS });
  await expect.poll(() => tokenBar(player, goblin)).toEqual({ value: 7, max: 20 });

  await update(referee, goblin.uuid, { "flags.world.luck": { value: 1, max: 3 } });
  const read = await referee.evaluate(({ id }) => {
    const token = canvas.scene.tokens.get(id);
    const unwrapped = token.getBarAttribute("bar2", { alternative: "flags.world.luck" });
    token.getBarAttribute = () => ({ type: "bar", attribute: "luck", ...token.actor.flags.world.luck });
    return unwrapped;
  }, goblin);
  expect(read).toBeNull();
  await update(referee, goblin.uuid, { "flags.world.luck.value": 2 });
  expect(await tokenBar(referee, goblin)).toEqual({ value: 7, max: 20 });
  await refresh();
  expect(await tokenBar(referee, goblin)).toEqual({ value: 2, max: 3 });
});

test("a write to one of 200 tokens reads and draws that token alone", async ({ join }) => {
  const { referee, hob, goblins } = await setScene(join);
  const work = await referee.evaluate(
    async ([hob, goblin]) => {
      const token = canvas.scene.tokens.get(goblin.id);
      await canvas.scene.createEmbeddedDocuments("Token", Array(196).fill(token.toObject()));
      for (const { actor } of canvas.scene.tokens) actor.prepareData();

      const read = new Set();
      for (const { prototype } of [CONFIG.Token.documentClass, CONFIG.Actor.documentClass]) {
        const adopt = prototype._adopt;
        prototype._adopt = function (source) {
          read.add(this.uuid);
          adopt.call(this, source);
        };
      }
      const drawn = new Set();
      const note = (records) => records.forEach(({ target }) => drawn.add(target.closest("li")?.dataset.token));
      new MutationObserver(note).observe(document.querySelector("#tokens"), {
        subtree: true,
        childList: true,
        attributes: true,
      });

      await token.actor.update({ "system.hp.value": 1 });
      await token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Sore" }]);
      await token.update({ x: 700 });
      await fromUuidSync(hob.uuid).update({ "system.hp.value": 1 });
      const stored = canvas.scene.toObject().tokens;
      return { read: [...read], drawn: [...drawn], stored: [stored.length, stored[1].x, stored[1].delta.system.hp] };
    },
    [hob, goblins[0]],
  );
  expect(work.read).toEqual([expect.stringMatching(`${goblins[0].id}$`), goblins[0].uuid, hob.uuid]);
  expect(work.drawn).toEqual([goblins[0].id, hob.id]);
  expect(work.stored).toEqual([200, 700, { value: 1 }]);
});
