import { expect, reload } from "../fixtures/index.js";
import {
  buttonNamed,
  button,
  confirmInvocation,
  d6,
  hostCards,
  openItem,
  openTab,
  spellIcon,
} from "../support/controls.js";
import { scrollOf } from "../support/phrases.js";
import { itemNames, itemUuid, stored } from "../support/world.js";
import { activities } from "../systems/dnd5e.js";
import { clickAndCastAt, confirmUsage, createWizard, slotsLeft, spell5e, test, UNSPENT, withModel } from "./support.js";

const dice = (formula) => ({ custom: { enabled: true, formula } });

/** A spell for each kind of activity that has buttons, and what each button of its card then posts. */
const SPELLS = [
  {
    name: "Ray",
    activity: { type: "attack", damage: { parts: [dice("1d10")] } },
    buttons: { Attack: "rolls to hit", Damage: "rolls 1d10" },
  },
  {
    name: "Sleet",
    activity: { type: "save", save: { ability: ["dex"] }, damage: { parts: [dice("2d8")] } },
    area: "cube",
    buttons: { Save: "rolls dex", Damage: "rolls 2d8", "Place Area": "fills a cube" },
  },
  { name: "Balm", activity: { type: "heal", healing: dice("1d8") }, buttons: { Healing: "rolls 1d8" } },
  { name: "Omen", activity: { type: "utility", roll: { formula: "1d4" } }, buttons: { Roll: "rolls 1d4" } },
];

const ITEMS = SPELLS.map(({ name, activity, area = "" }) =>
  spell5e(name, 1, { activities: activities(activity), target: { template: { type: area } } }),
);

/** Casts each spell in turn, and waits for its card. */
async function castEach(page, cast) {
  for (const [index, { name, area }] of SPELLS.entries()) {
    await cast(name);
    if (area) await confirmUsage(page);
    await expect(hostCards(page)).toHaveCount(index + 1);
  }
}

async function clickEveryButton(page) {
  for (const [index, { name, buttons }] of SPELLS.entries()) {
    const card = hostCards(page).nth(index);
    await expect(card.locator(".chat-card button")).toHaveText(Object.keys(buttons));
    for (const [label, result] of Object.entries(buttons)) {
      // Shift skips the dialog of an attack.
      await buttonNamed(card, label).click({ modifiers: ["Shift"] });
      await expect(hostCards(page).last()).toContainText(new RegExp(`From ${name}\\s*${name} ${result}`));
    }
  }
}

for (const version of [5, 6]) {
  test(`on dnd5e ${version}, every button works on the card of a spell from a book`, async ({ join }) => {
    const uuid = await createWizard(await join("referee"), ITEMS);
    const page = await join("player", withModel({ version }));
    const sheet = await openTab(page, uuid, "spells");
    await castEach(page, (name) => clickAndCastAt(sheet, name, 1));
    await clickEveryButton(page);
    expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
  });

  test(`on dnd5e ${version}, every button works on a scroll's card, after a reload too`, async ({ join }) => {
    const referee = await join("referee");
    const uuid = await createWizard(referee, ITEMS);
    for (const { name } of SPELLS) {
      await button(await openItem(referee, await itemUuid(referee, uuid, name)), "Scroll.make").click();
      await expect.poll(() => itemNames(referee, uuid)).toContain(scrollOf(name));
    }
    const page = await join("player", withModel({ version }));
    const sheet = await openTab(page, uuid, "inventory");
    const items = await stored(page, uuid, "items");
    await castEach(page, async (name) => {
      await spellIcon(sheet, scrollOf(name)).click();
      await confirmInvocation(page, { dice: d6(6, 5) });
    });
    await reload(page);
    await clickEveryButton(page);
    expect(await stored(page, uuid, "items")).toEqual(items);
  });
}
