import { expect, test } from "../fixtures/index.js";
import { createFighter } from "../referee/support.js";
import { d6, hostCards, invokeFromPanel, openPanel, openTab, spellIcon } from "../support/controls.js";
import { postHostCard } from "../support/grimoire.js";
import { createCharacter, createMonster, itemNames, packed, SCROLL, spell, update } from "../support/world.js";
import { isOld } from "../systems/dolmenwood.js";

const WORD = "Unmaking Word";
const WORKS = { chaosDice: 1, dice: d6(6, 5, 4) };

const heldSpell = (scroll) => JSON.parse(scroll.flags["chaos-magic"].spell.item);

/** The system's card for a scroll's spell has these fields. */
function fieldsOf(scroll) {
  const { range, duration } = heldSpell(scroll).system;
  return [`Rank: ${scroll.flags["chaos-magic"].spell.level}`, `Range: ${range}`, `Duration: ${duration}`];
}

test("a scroll's spell is posted as the system's own card, in the reader's name", async ({ join }) => {
  const referee = await join("referee");
  const scroll = await packed(referee, SCROLL);
  const fighter = await createFighter(referee, { items: [scroll] });
  const player = await join("player");
  await postHostCard(await invokeFromPanel(await openPanel(player, fighter), WORD, WORKS));
  await expect(hostCards(referee).locator(".spell-field")).toHaveText(fieldsOf(scroll));
  const speaker = await referee.evaluate(() => game.messages.contents.at(-1).speaker);
  expect(speaker).toMatchObject({ alias: "Brannoc", actor: fighter.replace("Actor.", "") });
});

test("the card states a rank above the highest that the system stores", async ({ join }) => {
  const page = await join("referee");
  const scroll = await packed(page, SCROLL);
  scroll.flags["chaos-magic"].spell.level = 7;
  const mage = await createCharacter(page, { level: 14, slots: { 6: 1 }, items: [scroll] });
  await postHostCard(await invokeFromPanel(await openPanel(page, mage), WORD, WORKS));
  await expect(hostCards(page).locator(".spell-field")).toHaveText(fieldsOf(scroll));
});

test("a creature's scroll has the system's card too", async ({ join }) => {
  const page = await join("referee");
  const scroll = await packed(page, SCROLL);
  const creature = await createMonster(page, { items: [scroll] });
  await update(page, creature, { "ownership.default": 3 });
  await postHostCard(await invokeFromPanel(await openPanel(page, creature), WORD, WORKS));
  await expect(hostCards(page).locator(".spell-field")).toHaveText(fieldsOf(scroll));
});

test("a shrine spell is used up by the system's cast, and not by the card of the module's", async ({ join }) => {
  test.skip(isOld, "Dolmenwood 1.7 has no shrine spells.");
  const page = await join("referee");
  const atShrine = (data) => ({ ...data, system: { ...data.system, shrine: true } });
  const items = [spell("Bless", 1, { divine: true }), spell("Old Rite", 1, { divine: true }, { role: "tradition" })];
  const cleric = await createCharacter(page, { className: "Cleric", level: 4, items: items.map(atShrine) });
  await invokeFromPanel(await openPanel(page, cleric), "Old Rite", WORKS);
  await expect(hostCards(page)).toHaveText([/Old Rite/]);
  await spellIcon(await openTab(page, cleric, "spells"), "Bless").click();
  await expect(hostCards(page)).toHaveText([/Old Rite/, /Bless/]);
  await expect.poll(() => itemNames(page, cleric)).toEqual(["Old Rite"]);
});
