// A spell whose effects the module applies, in place of dnd5e's card.
import { expect } from "../fixtures/index.js";
import { closeWindows, scriptDice } from "../fixtures/ui.js";
import { button, cards, d6, hostCards, invokeFromPanel, openItem, openPanel } from "../support/controls.js";
import { targetTokens } from "../support/grid.js";
import { scrollOf } from "../support/phrases.js";
import { inOrder, startingWith, text } from "../support/strings.js";
import { createActor, itemNames, itemUuid, packed, placeToken, stored, withCopies } from "../support/world.js";
import { concentration, createHero, test } from "./support.js";

const RAIN = "Rain of Teeth";
const CAST = { chaosDice: 2, dice: d6(6, 5, 4, 3, 3, 3, 3, 3) };

test("targets save against the caster's DC, and their resistances and temporary hit points count", async ({ join }) => {
  const page = await join("referee");
  // Level 9 and a score of 14 make a DC of 14.
  const system = { attributes: { spellcasting: "int", hp: { value: 54 } } };
  const caster = await createHero(page, { wizard: 9 }, { system, items: [await packed(page, "scrollteethrain0")] });
  const piercing = { value: ["piercing"] };
  // The total of its save on a d20 of 10, the damage, and the hit points and temporary hit points that are left.
  const creatures = [
    ["Nimble", { abilities: { dex: { value: 14, proficient: 1 } } }, [14, 6, 24, 0]],
    ["Blessed", { bonuses: { abilities: { save: "+1d4" } } }, [13, 12, 18, 0]],
    ["Resistant", { traits: { dr: piercing } }, [10, 6, 24, 0]],
    ["Werewolf", { traits: { di: { ...piercing, bypasses: ["mgc"] } } }, [10, 12, 18, 0]],
    ["Immune", { traits: { di: piercing } }, [10, 0, 30, 0]],
    ["Vulnerable", { traits: { dv: piercing } }, [10, 24, 6, 0]],
    ["Warded", { traits: { dr: piercing }, attributes: { hp: { value: 30, max: 30, temp: 10 } } }, [10, 6, 30, 4]],
  ];
  const tokens = [];
  for (const [name, own] of creatures) {
    const system = { attributes: { hp: { value: 30, max: 30 } }, ...own };
    tokens.push(await placeToken(page, await createActor(page, { name, type: "npc", system })));
  }
  const hitPoints = () => Promise.all(tokens.map(({ uuid }) => stored(page, uuid, "system.attributes.hp")));
  const before = await hitPoints();

  await targetTokens(page, tokens);
  const card = await invokeFromPanel(await openPanel(page, caster), RAIN, CAST);
  await scriptDice(page, [...creatures.map(() => [10, 20]), [3, 4]]);
  await button(card, "Strike.resolve").click();
  await expect(card.locator(".chaos-targets li")).toHaveText(
    creatures.map(([name, , [total, damage]]) => {
      const result = text(total >= 14 ? "Strike.damage.saved" : "Strike.damage.failed", { damage });
      return inOrder(name, result, text("Strike.rolled", { total, target: 14 }));
    }),
  );
  expect(await hitPoints()).toMatchObject(creatures.map(([, , [, , value, temp]]) => ({ value, temp })));

  await button(card, "Card.undo").click();
  await expect.poll(hitPoints).toEqual(before);
});

test("concentration starts when the spell works, from a book or a scroll, and its card does not start it again", async ({
  join,
}) => {
  const page = await join("referee");
  const spell = withCopies(await packed(page, "spellteethrain00"), 1);
  spell.system.properties = ["concentration"];
  const flags = { dnd5e: { concentration: [{ id: "earlier", name: "Bless", flags: {} }] } };
  const caster = await createHero(page, { cleric: 5 }, { items: [spell], flags });
  await button(await openItem(page, await itemUuid(page, caster, RAIN)), "Scroll.make").click();
  const scroll = scrollOf(RAIN);
  await expect.poll(() => itemNames(page, caster)).toContain(scroll);
  await closeWindows(page);
  const panel = await openPanel(page, caster);

  await invokeFromPanel(panel, scroll, { dice: d6(1, 2) });
  let [held] = await concentration(page, caster);
  expect(held.name).toBe("Bless");

  for (const [index, name] of [startingWith(RAIN), scroll].entries()) {
    const card = await invokeFromPanel(panel, name, CAST);
    const stamps = { dnd5e: { scaling: 0 }, "chaos-magic": { cast: expect.any(String) } };
    const begun = [{ id: expect.not.stringMatching(held.id), name: RAIN, flags: stamps }];
    await expect.poll(() => concentration(page, caster)).toEqual(begun);
    [held] = await concentration(page, caster);
    await expect(hostCards(page)).toHaveCount(index);

    await button(card, "Card.showSpell").click();
    await expect(hostCards(page)).toHaveCount(index + 1);
    expect(await concentration(page, caster)).toEqual([held]);
  }
});

test("Undo ends the concentration that its cast began, and not a later cast's", async ({ join }) => {
  const page = await join("referee");
  const spell = withCopies(await packed(page, "spellteethrain00"), 1);
  spell.system.properties = ["concentration"];
  const caster = await createHero(page, { cleric: 5 }, { items: [spell] });
  const panel = await openPanel(page, caster);
  const castsHeld = async () => (await concentration(page, caster)).map(({ flags }) => flags["chaos-magic"].cast);
  const undo = async (card) => {
    await button(card, "Card.undo").click();
    await expect(card).toContainText(text("Card.undone"));
  };

  await invokeFromPanel(panel, startingWith(RAIN), CAST);
  await expect.poll(castsHeld).toHaveLength(1);
  const [first] = await castsHeld();
  await invokeFromPanel(panel, startingWith(RAIN), CAST);
  await expect.poll(castsHeld).toEqual([expect.not.stringMatching(first)]);

  await undo(cards(page).first());
  expect(await castsHeld()).toHaveLength(1);
  await undo(cards(page).last());
  expect(await castsHeld()).toEqual([]);
});
