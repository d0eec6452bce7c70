// The referee's own relics, the hoard tables and the creatures' page.
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { RELICS } from "../../../packs/relics.js";
import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { closeWindows, openSheet, scriptDice } from "../fixtures/ui.js";
import { cancelNext, cast, createFighter, createMage, d10 } from "../referee/support.js";
import {
  axeFindings,
  button,
  cards,
  checkbox,
  d6,
  dialog,
  DIALOG,
  field,
  invokeFromPanel,
  openPanel,
} from "../support/controls.js";
import { scrollOf } from "../support/phrases.js";
import { inOrder, pattern, text } from "../support/strings.js";
import {
  gear,
  itemUuid,
  openGrimoire,
  packed,
  packedRelic,
  SCROLL,
  setSetting,
  SLEEP,
  stored,
} from "../support/world.js";
import { boxOf, createItem, save } from "./support.js";

const traitsOf = async (page, uuid) => JSON.parse((await stored(page, uuid, "flags.chaos-magic.relic")) ?? "null");

async function openTraits(box) {
  await button(box, "RelicEditor.open").click();
  return dialog(box.page());
}

test("the referee makes a relic of any gear, and its name stays text", async ({ join }) => {
  const page = await join("referee");
  const name = "<b>Tooth</b> & [[1d6]]";
  const mage = await createMage(page, { items: [SLEEP, gear(name)] });
  const item = await itemUuid(page, mage, name);
  const box = await boxOf(page, item);
  await field(box, "Title").selectOption({ label: text("Item.relic") });
  const form = await openTraits(box);

  for (const typed of ["3", "1d6+1", "11d6", "Ld6"]) {
    await field(form, "RelicEditor.safeDice").fill(typed);
    await button(form, "Editor.save").click();
    await expect(field(form, "RelicEditor.safeDice")).toHaveJSProperty(
      "validationMessage",
      text("RelicEditor.notDice", { count: 10, faces: 20 }),
    );
  }
  await field(form, "RelicEditor.safeDice").fill(" D8 ");
  await field(form, "RelicEditor.riskChange").fill("-100");
  await field(form, "RelicEditor.charges").fill("4");
  await field(form, "RelicEditor.chargesLeft").fill("2");
  await checkbox(form, "Table.major-corruption").check();
  await button(form, "Panel.add").click();
  expect(await axeFindings(page, DIALOG)).toEqual([]);
  await save(form);
  await expect
    .poll(() => traitsOf(page, item))
    .toEqual({
      safeDice: { count: 1, faces: 8 },
      absorbs: ["major"],
      riskChange: -100,
      charges: 4,
      onUse: [{ kind: "damage", amount: 1 }],
    });
  await expect(box).toContainText(text("Relic.chargesLeft", { count: 2 }));

  await closeWindows(page);
  const panel = await openPanel(page, mage);
  await panel.locator(".chaos-relics").getByRole("switch").click();
  await expect(panel).toContainText(text("Cast.atLevel", { level: 1, count: 1, risk: 0 }));
  const card = await cast(page, mage, "Sleep", []);
  await expect(card.locator(".chaos-relic-use strong")).toHaveText(name);
});

test("the editor saves each of the module's relics as it was", async ({ join }) => {
  const page = await join("referee");
  for (const { key, traits } of RELICS) {
    const item = await createItem(page, await packedRelic(page, key));
    await save(await openTraits(await boxOf(page, item)));
    await closeWindows(page);
    expect(await traitsOf(page, item)).toEqual(traits);
  }
});

test("a relic whose write fails offers to finish, and is counted meanwhile", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page, { items: [await packed(page, SCROLL), await packedRelic(page, "shell")] });
  const panel = await openPanel(page, fighter);
  await panel.locator(".chaos-relics").getByRole("switch").click();
  await expect(panel.locator(".chaos-relics").getByRole("switch")).toBeChecked();
  await cancelNext(page, "preUpdateItem");
  const card = await invokeFromPanel(panel, "Unmaking", { dice: d6(5, 6) });
  await expect(panel).toContainText(text("Relic.chargesLeft", { count: 6 }));
  const waiting = page.locator(".chaos-desk-button .chaos-count");
  await expect(waiting).toHaveText("1");
  await button(card, "Card.finish").click();
  await expect(card).not.toContainText(pattern("Card.owedToRelic"));
  await expect(waiting).toHaveCount(0);
  await expect(panel).toContainText(text("Relic.chargesLeft", { count: 6 }));
});

test("the compendium is in folders by level, and the hoard tables lead to every scroll and relic", async ({ join }) => {
  const page = await join("referee");
  await openGrimoire(page);
  const { folders, items, tables } = await page.evaluate(async () => {
    const pack = (name) => game.packs.get(`chaos-magic.${name}-${game.system.id}`);
    const folders = pack("grimoire")?.folders ?? game.folders;
    const documents = (await pack("grimoire")?.getDocuments()) ?? game.items.contents;
    const linked = async ({ documentUuid }) => (await fromUuid(documentUuid)).name;
    const hoards = (await pack("hoards")?.getDocuments()) ?? game.tables.contents;
    return {
      folders: Object.fromEntries(documents.map(({ name, _source }) => [name, folders.get(_source.folder).name])),
      items: documents.map(({ name }) => name),
      tables: Object.fromEntries(
        await Promise.all(hoards.map(async ({ name, results }) => [name, await Promise.all(results.map(linked))])),
      ),
    };
  });
  for (const { name, level } of GRIMOIRE) expect(folders[scrollOf(name)]).toBe(text("Known.ofLevel", { level }));
  for (const { name } of RELICS) expect(folders[name]).toBe(text("Relic.title"));
  const reached = tables[text("Hoard.any")].flatMap((name) => tables[name]);
  expect(reached.sort()).toEqual(items.filter((name) => !GRIMOIRE.some((spell) => spell.name === name)).sort());
});

test("a row that summons creatures links to their page, for the referee alone, in a copied table too", async ({
  join,
}) => {
  const page = await join("referee");
  const [fighter, player] = [await createFighter(page), await join("player")];
  const copy = await page.evaluate(async () => {
    const tables = await game.packs.get("chaos-magic.tables").getDocuments();
    return (await RollTable.implementation.create(tables.find(({ name }) => name.includes("Extreme")).toObject())).uuid;
  });
  await expect((await openSheet(page, copy)).locator("a", { hasText: text("Ruling.creatures") })).toHaveCount(2);
  await closeWindows(page);
  await setSetting(page, "tables", { "extreme-chaos": copy });

  await scriptDice(page, d10(1));
  await callApi(page, "rollTable", fighter, "extreme-chaos", 7);
  await expect(cards(player)).toContainText(text("Row.extreme-chaos.attackers.text", { count: 7 }));
  await expect(cards(player)).not.toContainText(text("Ruling.creatures"));
  await button(cards(page), "Ruling.creatures").click();
  await expect(page.locator(".journal-entry-page")).toContainText(inOrder("Handful", "Cultist", "Witch-hunter"));
});
