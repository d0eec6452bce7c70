// Setting up a game system that has no adapter, from its windows alone.
import { expect, test } from "../fixtures/index.js";
import { chatMessages, notifications, openSettingsMenu, scriptDice } from "../fixtures/ui.js";
import { answer } from "../referee/support.js";
import {
  axeFindings,
  button,
  castSpell,
  d6,
  DIALOG,
  dialog,
  field,
  invokeFromPanel,
  KEEP_CONTROL,
  openItem,
  openPanel,
} from "../support/controls.js";
import { scrollOf } from "../support/phrases.js";
import { inOrder, pattern, text } from "../support/strings.js";
import { createCharacter, gear, hitPoints, itemNames, itemUuid, packed, SCROLL } from "../support/world.js";
import { openGrimoire, setSetting, spell, stored, update } from "../support/world.js";
import { has, system } from "../systems/index.js";
import { systemId } from "../systems/manifest.js";
import { callApi } from "./support.js";

test.skip(has("adapter"), "This system has an adapter.");

const FAILURE = { dice: d6(1, 2) };

test("damage is reported until the referee points at hit points, and then applied", async ({ join }) => {
  const page = await join("referee");
  await setSetting(page, "fields", { hitPoints: "", maxHitPoints: "", level: "" });
  await openSettingsMenu(page, "chaos-magic.fields");
  await expect(notifications(page)).toContainText([text("Fields.noActors")]);

  const fighter = await createCharacter(page, { className: "Fighter", hp: 17, items: [await packed(page, SCROLL)] });
  await createCharacter(page, { name: "Zed", className: "Fighter", hp: 23, save: 14 });
  const panel = await openPanel(page, fighter);
  await expect(await invokeFromPanel(panel, "Unmaking Word", FAILURE)).toContainText(text("Card.damageByHand"));
  expect(await hitPoints(page, fighter)).toEqual({ value: 17, max: 17 });

  await button(panel, "Fields.title").click();
  const form = dialog(page);
  const { hitPoints: value, maxHitPoints: max } = system.paths;
  await field(form, "Fields.hitPoints").selectOption({ label: text("Fields.option", { path: value, value: 17 }) });
  await field(form, "Fields.actor").selectOption({ label: "Zed" });
  await expect(field(form, "Fields.hitPoints").locator(":checked")).toHaveText(
    text("Fields.option", { path: value, value: 23 }),
  );
  expect(await axeFindings(page, DIALOG)).toEqual([]);

  const mistake = () => field(form, "Fields.maxHitPoints").evaluate((select) => select.validationMessage);
  expect(await mistake()).toContain(text("Fields.both"));
  await field(form, "Fields.maxHitPoints").selectOption(value);
  expect(await mistake()).toMatch(pattern("Fields.twice"));
  await field(form, "Fields.maxHitPoints").selectOption(max);
  await field(form, "Fields.save").selectOption(system.paths.save);
  await button(form, "Editor.save").click();
  await expect(form).toHaveCount(0);
  await page.waitForFunction((path) => game.settings.get("chaos-magic", "fields").save === path, system.paths.save);

  await expect(await invokeFromPanel(panel, "Unmaking Word", FAILURE)).not.toContainText(text("Card.damageByHand"));
  expect(await hitPoints(page, fighter)).toEqual({ value: 16, max: 17 });
});

test("a player marks an item as a known spell, makes another, casts, and takes one off the list", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const mage = await createCharacter(referee, { level: 3, items: [gear("Glimmer")] });
  await update(referee, await itemUuid(referee, mage, "Glimmer"), { [system.paths.description]: "<p>[[/r 2d6]]</p>" });
  const panel = await openPanel(player, mage);
  for (const fields of [
    { "Known.name": "glimmer", "Known.level": 2 },
    { "Known.name": "Hush", "Known.level": 1 },
  ]) {
    await button(panel, "Known.add").click();
    await answer(player, fields, "Editor.save");
  }
  await expect(panel.locator(".chaos-spell")).toHaveText([
    inOrder("Hush", text("Cast.atLevel", { level: 1, count: 1, risk: 40 })),
    inOrder("Glimmer", text("Cast.atLevel", { level: 2, count: 2, risk: 50 })),
  ]);

  await button(panel, "Known.add").click();
  await answer(player, { "Known.name": "HUSH", "Known.level": 1 }, "Editor.save");
  await expect(notifications(player)).toContainText([text("Known.already", { name: "Pell", spell: "Hush" })]);

  await castSpell(panel, "Glimmer", KEEP_CONTROL);
  await expect(chatMessages(player).last().locator("a.inline-roll")).toHaveCount(1);
  await button(panel.locator(".chaos-spell").first(), "Known.remove").click();
  await expect(panel.locator(".chaos-spell")).toHaveCount(1);
  expect((await itemNames(referee, mage)).sort()).toEqual(["Glimmer", "Hush"]);
});

test("items of a type with no text still keep a scroll's, behind a false name and after it", async ({ join }) => {
  test.skip(systemId !== "plain", "Every type of item here has a description.");
  const page = await join("referee");
  await setSetting(page, "fields", { itemType: "knack" });
  const items = [await packed(page, SCROLL), spell("Hush", 1)];
  const mage = await createCharacter(page, { items, profile: { level: 11 } });
  const scroll = await itemUuid(page, mage, scrollOf("Unmaking Word"));
  const storedText = () => stored(page, scroll, "flags.chaos-magic.plain.text");

  const falseName = field(await openItem(page, scroll), "Loot.falseName");
  await falseName.fill("Laundry list");
  await falseName.blur();
  await expect.poll(storedText).toBe("");
  await scriptDice(page, d6(4, 5, 6));
  await callApi(page, "cast", scroll, { chaosDice: 1 });
  expect(await storedText()).toContain(text("Scroll.text"));
  await expect(chatMessages(page).last()).toContainText(pattern("Scroll.catch"));

  // A spell of another type has its text where that type does.
  await callApi(page, "cast", await itemUuid(page, mage, "Hush"), {});
  await expect(chatMessages(page).last()).toContainText("The text of Hush");
});

test("a scroll or a spell dropped on the Chaos window lands on the actor, once, and gear does not", async ({
  join,
}) => {
  const page = await join("referee");
  const mage = await createCharacter(page);
  const sidebar = await openGrimoire(page);
  await page.evaluate(async (rope) => void (await Item.implementation.create(rope)), gear("Rope"));
  const panel = await openPanel(page, mage);
  const drop = (name, target = panel) => sidebar.getByText(name, { exact: true }).dragTo(target);

  // Chromium leaves a button `:active` after a drop on it, which must not pass for a press that holds back the redraw.
  await drop(scrollOf("Unmaking Word"), button(panel, "Panel.newDay"));
  await expect(panel.locator(".chaos-spell")).toHaveCount(1);
  await drop("Unmaking Word");
  await expect(panel.locator(".chaos-label")).toHaveText([text("Panel.group.scroll"), text("Panel.group.chaos")]);
  await panel.locator(".chaos-spell img").first().dragTo(panel.locator("h3").first());
  await drop("Unmaking Word");
  await expect(notifications(page).last()).toContainText(pattern("Known.already"));
  await drop("Rope");
  await expect(notifications(page).last()).toContainText(text("Known.dropHere"));
  expect((await itemNames(page, mage)).sort()).toEqual([scrollOf("Unmaking Word"), "Unmaking Word"].sort());
});
