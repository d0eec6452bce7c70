// The settings menu that brings the first release's spells and scrolls up to date.
import { expect, test } from "./fixtures/index.js";
import { notifications, openSettingsMenu } from "./fixtures/ui.js";
import { openSample, sample, uuidOf } from "./format-1-support.js";
import {
  axeFindings,
  button,
  d6,
  dialog,
  DIALOG,
  field,
  invokeFromPanel,
  openItem,
  openPanel,
} from "./support/controls.js";
import { text } from "./support/strings.js";
import {
  copiesLeft,
  createCharacter,
  createMonster,
  itemUuid,
  packId,
  placeToken,
  stored,
  update,
  withCopies,
} from "./support/world.js";
import { system } from "./systems/index.js";
import { systemId } from "./systems/manifest.js";

const OLD_ITEMS = sample("grimoire")[systemId];
const NEW_CATCH = "you talk in your sleep";

const needsOldItems = () => test.skip(!OLD_ITEMS, "The old compendium was not recorded for this game system.");
const old = (id) => structuredClone(OLD_ITEMS.find(({ _id }) => _id.startsWith(id)));
const magicOf = (item) => item.flags["chaos-magic"];

async function openUpgrade(page) {
  await openSettingsMenu(page, "chaos-magic.grimoireupgrade");
  return dialog(page);
}

async function confirm(form, count) {
  await button(form, "GrimoireUpgrade.submit").click();
  await expect(notifications(form.page()).filter({ hasText: text("GrimoireUpgrade.done", { count }) })).toHaveCount(1);
}

async function expectNothingToDo(page) {
  const form = await openUpgrade(page);
  await expect(form).toContainText(text("GrimoireUpgrade.nothing"));
  await expect(button(form, "GrimoireUpgrade.submit")).toHaveCount(0);
  return form;
}

test("every old spell and scroll becomes what the compendium now holds @v13", async ({ join }) => {
  needsOldItems();
  const page = await join("referee");
  await page.evaluate(async (items) => void (await Item.createDocuments(items, { keepId: true })), OLD_ITEMS);
  await confirm(await openUpgrade(page), OLD_ITEMS.length);

  const pairs = await page.evaluate(
    async (pack) => {
      const present = await game.packs.get(pack).getDocuments();
      const read = (item) => {
        const { name, img, system, flags } = item.toObject();
        const { spell, ...magic } = flags["chaos-magic"];
        const held = spell && { ...spell, item: new Item.implementation(JSON.parse(spell.item)).toObject().system };
        return { name, img, system, magic, held };
      };
      return game.items.map((item) => [read(item), read(present.find(({ id }) => id === item.id))]);
    },
    await packId(page),
  );
  expect(pairs).toHaveLength(OLD_ITEMS.length);
  for (const [upgraded, present] of pairs) expect(upgraded).toMatchObject(present);
  await expect((await expectNothingToDo(page)).getByRole("listitem")).toHaveCount(0);
});

test("it leaves out what was edited, says why, and writes once to each owner @v13", async ({ join, expectErrors }) => {
  needsOldItems();
  const page = await join("referee");
  const tradition = { ...old("spellrooks"), name: "Gran’s <b>rite</b>" };
  Object.assign(magicOf(tradition), { role: "tradition", limit: 2 });
  const [ownEffects, tooNew] = [old("spellgossip"), old("scrolllick")];
  Object.assign(magicOf(ownEffects), { version: 2, effects: "{}" });
  magicOf(tooNew).version = 99;
  const edited = ["spellhoof", "spellborrowed", "scrolldown", "scrolldrowned"].map(old);
  const items = [withCopies(old("spellunmaking"), 1), tradition, old("spellmighthave"), ...edited, ownEffects, tooNew];
  const pell = await createCharacter(page, { className: "Cleric", level: 4, items });
  const cultist = await createMonster(page, { items: [old("scrollteethrain"), old("scrollunmaking")] });
  const follower = await placeToken(page, cultist, { name: "Follower", actorLink: false });
  const zealot = await placeToken(page, cultist, { name: "Zealot", actorLink: false });

  const rewrite = async (name, change) => {
    const uuid = await itemUuid(page, pell, name);
    const path = system.paths.description;
    await update(page, uuid, { [path]: change(await stored(page, uuid, path)) });
  };
  await rewrite("Gold on the Hoof", (html) => html.replace("20,000", "2,000"));
  await rewrite("Scroll of Disputed Down", (html) => html.replace("12 turns", "1 turn"));
  await rewrite("Scroll of Guests of the Drowned", (html) => `${html}<p><img src="map.webp"></p>`);
  // As an editor may leave a text that was saved with no change.
  await rewrite("The Might-Have-Beens", (html) => `${html.replace("</p>", "&nbsp;</p>\n")}<p></p>`);
  await update(page, await itemUuid(page, pell, "Borrowed Face"), { [system.paths.spellLevel]: 3 });
  const zealotsOwn = await itemUuid(page, zealot.uuid, "Scroll of Rain of Teeth");
  await update(page, zealotsOwn, { name: "Chewed page" });
  const leftOut = [
    ["Gold on the Hoof", "text"],
    ["Borrowed Face", "fields"],
    ["Scroll of Disputed Down", "text"],
    ["Scroll of Guests of the Drowned", "text"],
    ["Gossiping Walls", "effects"],
    ["Scroll of Lick the Page", "unreadable"],
  ];
  const readLeftOut = () => Promise.all(leftOut.map(async ([name]) => stored(page, await itemUuid(page, pell, name))));
  const before = await readLeftOut();

  const form = await openUpgrade(page);
  await expect(form.getByRole("listitem")).toHaveText([
    ...leftOut.map(([item, reason]) => `Pell: ${text(`GrimoireUpgrade.reason.${reason}`, { item })}`),
    "Pell: Unmaking Word, Gran’s <b>rite</b> (Parliament of Rooks), and The Might-Have-Beens",
    "Cultist: Scroll of Rain of Teeth and Scroll of Unmaking Word",
    /^Zealot \(token in .+\): Chewed page \(Rain of Teeth\)$/,
  ]);
  expect(await axeFindings(page, DIALOG)).toEqual([]);

  await test.step("a write that fails is reported, and spoils no other", async () => {
    expectErrors(/Lost/);
    await page.evaluate(() => {
      const { updateDocuments } = Item.implementation;
      window.written = [];
      Item.implementation.updateDocuments = function (updates, options) {
        const owner = options.parent.token?.name ?? options.parent.name;
        const isLost = owner === "Pell" && !window.written.includes(owner);
        window.written.push(owner);
        return isLost ? Promise.reject(new Error("Lost.")) : updateDocuments.call(this, updates, options);
      };
    });
    await confirm(form, 3);
    await expect(
      notifications(page).filter({ hasText: text("GrimoireUpgrade.notSaved", { owners: "Pell" }) }),
    ).toHaveCount(1);
  });
  await button(await openUpgrade(page), "GrimoireUpgrade.submit").click();
  await expect.poll(async () => JSON.stringify(await stored(page, pell))).toContain(NEW_CATCH);
  expect(await page.evaluate(() => window.written)).toEqual(["Pell", "Cultist", "Zealot", "Pell"]);

  expect(await readLeftOut()).toEqual(before);
  expect(await copiesLeft(page, pell, "Unmaking Word")).toBe(1);
  const rite = await stored(page, await itemUuid(page, pell, tradition.name));
  expect(magicOf(rite)).toMatchObject({ role: "tradition", limit: 2, effects: expect.stringContaining("rooks") });
  for (const uuid of [zealotsOwn, await itemUuid(page, follower.uuid, "Scroll of Rain of Teeth")]) {
    expect(magicOf(await stored(page, uuid)).effects).toContain("eachRound");
  }
  await expect((await expectNothingToDo(page)).getByRole("listitem")).toHaveCount(leftOut.length);
});

for (const [name, count, disguised] of [
  ["waiting", 4, "Brannoc"],
  ["fallback", 3, "Aldous"],
  ["dnd5e", 3],
]) {
  test(`the recorded world "${name}" is brought up to date, and keeps its disguises`, async ({ join }) => {
    const world = sample(name);
    const page = await openSample(join, world);
    const readRest = () =>
      page.evaluate(() =>
        [...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)].map((item) => {
          const { name, img, ownership, folder, system, flags } = item.toObject();
          const { role, plain, forgottenBy } = flags["chaos-magic"] ?? {};
          return {
            name,
            img,
            ownership,
            folder,
            role,
            forgottenBy,
            copies: [system.cast, system.prepared, plain?.copies],
          };
        }),
      );
    const before = await readRest();
    await confirm(await openUpgrade(page), count);
    // Only a plain scroll gets a new picture. One under a false name would be given away by it.
    const withNewPicture = (item) =>
      item.img.endsWith("/icons/scroll-unfurled.svg") ? { ...item, img: expect.stringMatching(/scroll/) } : item;
    expect(await readRest()).toEqual(before.map(withNewPicture));
    await button(await expectNothingToDo(page), "Close")
      .last()
      .click();

    const panel = await openPanel(page, uuidOf(world, disguised === "Brannoc" ? "Cultist" : "Pell"));
    const card = await invokeFromPanel(panel, "Unmaking Word", { chaosDice: 1, dice: d6(6, 5, 4) });
    await expect(card).toContainText(NEW_CATCH);
    await expect(panel).toContainText("Talking in your sleep");
    if (!disguised) return;

    const scroll = await itemUuid(page, uuidOf(world, disguised), `Nan's "pie" recipe`);
    // The module keeps the text of an item that has no field for it.
    const shownText = async () =>
      (await stored(page, scroll, "flags.chaos-magic.plain.text")) ?? stored(page, scroll, system.paths.description);
    expect(await shownText()).not.toContain("Unmaking");
    const falseName = field(await openItem(page, scroll), "Loot.falseName");
    await falseName.clear();
    await falseName.blur();
    await expect.poll(shownText).toContain(NEW_CATCH);
    expect(await stored(page, scroll, "name")).toBe("Scroll of Unmaking Word");
    expect(await stored(page, scroll, "img")).toBe("modules/chaos-magic/icons/scrolls/shatter.svg");
  });
}
