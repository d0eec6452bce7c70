import { expect } from "../fixtures/index.js";
import { notifications } from "../fixtures/ui.js";
import {
  button,
  buttonNamed,
  cards,
  confirmInvocation,
  d6,
  dialog,
  hostCards,
  invokeFromPanel,
  openPanel,
  openTab,
  spellIcon,
} from "../support/controls.js";
import { postHostCard, withoutEffects } from "../support/grimoire.js";
import { itemNames, itemUuid, packed, stored } from "../support/world.js";
import { activities } from "../systems/dnd5e.js";
import { createHero, slotsLeft, test, UNSPENT } from "./support.js";

const [WORKS, FAILS] = [{ chaosDice: 1, dice: d6(6, 5, 4, 1, 2) }, { dice: d6(1, 2) }];

/** A player's character with a wand of a Chaos spell, and the sheet open at it. */
async function withWand(join, classes, uses, edit = (spell) => spell) {
  const referee = await join("referee");
  const imported = { ...edit(await packed(referee, "spellsparerib000")), ownership: { default: 2 } };
  const spell = { uuid: await referee.evaluate(async (data) => (await Item.create(data)).uuid, imported) };
  const wand = { name: "Wand", type: "consumable", system: { uses, activities: activities({ type: "cast", spell }) } };
  const uuid = await createHero(referee, classes, { items: [wand] });
  const page = await join("player");
  const sheet = await openTab(page, uuid, "inventory");
  const wandUuid = await itemUuid(page, uuid, "Wand");
  const expectSpent = (count) => expect.poll(() => stored(page, wandUuid, "system.uses.spent")).toBe(count);
  return { page, uuid, use: () => spellIcon(sheet, "Wand").click(), expectSpent };
}

for (const className of ["fighter", "wizard", "cleric"]) {
  test(`a ${className}'s wand invokes with nothing prepared, for a charge whether it works or fails`, async ({
    join,
  }) => {
    const { page, uuid, use, expectSpent } = await withWand(join, { [className]: 5 }, { max: 3 });
    await use();
    await confirmInvocation(page, FAILS);
    await expectSpent(1);
    await use();
    const card = await confirmInvocation(page, WORKS);
    await expectSpent(2);
    await postHostCard(card);
    await expect(hostCards(page)).toHaveText([/You draw one of your ribs/]);
    await expectSpent(2);
    expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);

    await buttonNamed(hostCards(page), "Refund Resource").click();
    await expectSpent(1);
  });
}

test("a wand spends nothing if the cast is called off, and a charge if it is made from the panel", async ({ join }) => {
  const { page, uuid, use, expectSpent } = await withWand(join, { fighter: 5 }, { max: 3 });
  await use();
  await button(dialog(page), "Cancel").click();
  const [name] = (await itemNames(page, uuid)).filter((name) => name !== "Wand");
  await postHostCard(await invokeFromPanel(await openPanel(page, uuid), name, WORKS));
  await expect(hostCards(page)).toHaveCount(1);
  await expectSpent(1);
});

test("an empty wand is refused before anything is rolled", async ({ join }) => {
  const { page, use, expectSpent } = await withWand(join, { fighter: 5 }, { max: 3, spent: 3 });
  await use();
  await button(dialog(page), "Cast.invoke").click();
  await expect(notifications(page)).toHaveText(["Wand: It needs 1 use and has 0."]);
  await expect(cards(page)).toHaveCount(0);
  await expectSpent(3);
});

test("a wand that its last charge destroys still posts a card that works", async ({ join }) => {
  const { page, uuid, use } = await withWand(join, { fighter: 5 }, { max: 1, autoDestroy: true }, withoutEffects);
  await use();
  await confirmInvocation(page, { chaosDice: 1, dice: d6(6, 5, 4) });
  await buttonNamed(hostCards(page), "Roll").click();
  await expect(hostCards(page)).toHaveText([/You draw one of your ribs/, /rolls 2d6/]);
  expect(await itemNames(page, uuid)).toEqual([]);
});
