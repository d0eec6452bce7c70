import { expect } from "../fixtures/index.js";
import { notifications } from "../fixtures/ui.js";
import {
  button,
  buttonNamed,
  confirmInvocation,
  d6,
  hostCards,
  itemRow,
  openItem,
  openTab,
  spellIcon,
} from "../support/controls.js";
import { postHostCard } from "../support/grimoire.js";
import { scrollOf } from "../support/phrases.js";
import { pattern } from "../support/strings.js";
import { CHAOS_SPELL, itemNames, itemUuid, packed, packId, SCROLL, stored } from "../support/world.js";
import { createHero, slotsLeft, spell5e, test, UNSPENT } from "./support.js";

const WORKS = { dice: d6(6, 5) };

test("the packed spells have dnd5e's units, and an activity that fits their text", async ({ join }) => {
  const page = await join("referee");
  const read = async (key) => {
    const { range, duration, activities } = (await packed(page, `spell${key}`.padEnd(16, "0"))).system;
    return { range, duration, activity: activities.chaosmagic000000 };
  };
  expect(await read("teethrain")).toMatchObject({
    range: { value: "120", units: "ft" },
    duration: { value: "2", units: "round" },
    activity: {
      type: "save",
      save: { ability: ["dex"] },
      damage: { onSave: "half", parts: [{ custom: { formula: "4d6" } }] },
    },
  });
  expect(await read("unmaking")).toMatchObject({
    activity: { type: "save", save: { ability: ["dex"] }, damage: { parts: [] } },
  });
  expect(await read("badnews")).toMatchObject({ activity: { save: { ability: ["wis"] }, damage: { onSave: "none" } } });
  expect(await read("later")).toMatchObject({ duration: { value: "7", units: "day" } });
  expect(await read("mighthave")).toMatchObject({ range: { units: "self" }, activity: { type: "utility" } });
  expect(await read("sparerib")).toMatchObject({ activity: { type: "utility", roll: { formula: "2d6" } } });
  // Six turns of exploration, and not of combat.
  expect(await read("olddays")).toMatchObject({ duration: { value: "60", units: "minute" } });
  expect(await read("hoof")).toMatchObject({ duration: { units: "spec", special: "Until dawn" } });
});

test("a click on a scroll invokes it, and the buttons on the system's card find its spell", async ({ join }) => {
  const page = await join("referee");
  const scroll = await packed(page, "scrollsparerib00");
  const uuid = await createHero(page, { wizard: 5 }, { items: [scroll] });
  const before = await stored(page, uuid, "items");
  await spellIcon(await openTab(page, uuid, "inventory"), scroll.name).click();
  await postHostCard(await confirmInvocation(page, { dice: d6(6, 5, 1, 2) }));
  await buttonNamed(hostCards(page), "Roll").click();
  await expect(hostCards(page)).toHaveText([/You draw one of your ribs/, /rolls 2d6/]);
  expect(await stored(page, uuid, "items")).toEqual(before);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a scroll made of a spell with no activity posts the system's plain card", async ({ join }) => {
  const page = await join("referee");
  const system = {
    activities: {},
    range: { value: "30", units: "ft" },
    duration: { units: "spec", special: "Until tea" },
  };
  const uuid = await createHero(page, { wizard: 5 }, { items: [spell5e("Homebrew", 1, system)] });
  await button(await openItem(page, await itemUuid(page, uuid, "Homebrew")), "Scroll.make").click();
  const sheet = await openTab(page, uuid, "inventory");
  await button(itemRow(sheet, scrollOf("Homebrew")), "Cast.invoke").click();
  await confirmInvocation(page, WORKS);
  await expect(hostCards(page)).toHaveText([/The text of Homebrew/]);
  const scroll = await itemUuid(page, uuid, scrollOf("Homebrew"));
  expect(await stored(page, scroll, "system.description.value")).toMatch(/30 ft.*Until tea/);
});

test("a scroll's text is posted even if the system cannot use a spell that is not saved", async ({
  join,
  expectErrors,
}) => {
  expectErrors(/No such item/);
  const page = await join("referee");
  const scroll = await packed(page, SCROLL);
  const uuid = await createHero(page, { wizard: 5 }, { items: [scroll] });
  await page.evaluate(() => {
    CONFIG.DND5E.activityTypes.save.documentClass.prototype.use = () => Promise.reject(new Error("No such item."));
  });
  await spellIcon(await openTab(page, uuid, "inventory"), scroll.name).click();
  await postHostCard(await confirmInvocation(page, WORKS));
  await expect(page.locator("#chat .chat-message").last()).toContainText(/Unmaking Word[^]*its bearer may save/);
  await expect(hostCards(page)).toHaveCount(0);
});

test("the system makes its own scroll of an ordinary spell, but of no Chaos spell", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createHero(page, { wizard: 5 }, { items: [spell5e("Homebrew", 1)] });
  const sheet = await openTab(page, uuid, "inventory");
  const chaosSpell = `Compendium.${await packId(page)}.Item.${CHAOS_SPELL}`;
  for (const dropped of [chaosSpell, await itemUuid(page, uuid, "Homebrew")]) {
    const dataTransfer = await page.evaluateHandle((uuid) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return transfer;
    }, dropped);
    await sheet.locator(".sheet-body").dispatchEvent("drop", { dataTransfer });
  }
  await expect(notifications(page)).toHaveText([pattern("Problem.hostScroll", { name: "Unmaking Word" })]);
  await expect.poll(() => itemNames(page, uuid)).toEqual(["Homebrew", "Spell Scroll: Homebrew"]);

  const fromPack = async (uuid) => Boolean(await Item.implementation.createScrollFromSpell(await fromUuid(uuid)));
  expect(await page.evaluate(fromPack, chaosSpell)).toBe(false);
});
