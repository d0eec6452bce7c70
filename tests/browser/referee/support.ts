/** The referee's windows, as a referee finds them. */

import { expect } from "@playwright/test";
import { closeWindows, openFromHeader, openSheet, scriptDice } from "../fixtures/ui.js";
import { button, castSpell, d6, dialog, field, LOSE_CONTROL, newCard, openTab } from "../support/controls.js";
import { text } from "../support/strings.js";
import { createCharacter, createMonster, placeToken, score, SLEEP, stored, TELEPORT } from "../support/world.js";
import { system } from "../systems/index.js";

export const d10 = (...faces) => faces.map((face) => [face, 10]);

/** The dice that take a first-level spell to a row of Minor Chaos, and then that row's own. */
export const minorChaos = (row, ...dice) => [LOSE_CONTROL, ...d6(4), ...d10(row), ...dice];

/** The same for a fifth-level spell and Major Chaos. */
export const majorChaos = (row, ...dice) => [LOSE_CONTROL, ...d6(6, 6, 6, 2, 2), ...d10(row), ...dice];

/** A Magic-User with 20 hit points and a pool of 20, who can lose control of both Sleep and Teleport. */
export const createMage = (page, options = {}) =>
  createCharacter(page, { level: 9, hp: 20, items: [SLEEP, TELEPORT], profile: { pool: 20 }, ...options });

export const createFighter = (page, options = {}) =>
  createCharacter(page, { name: "Brannoc", className: "Fighter", hp: 10, ...options });

/** Places one unlinked token of a new monster for each set of token data, and gives their ids and actors' UUIDs. */
export async function placeCultists(page, ...tokens) {
  const base = await createMonster(page);
  const placed = [];
  for (const [index, token] of tokens.entries()) {
    placed.push(await placeToken(page, base, { name: `Cultist ${index + 1}`, actorLink: false, ...token }));
  }
  return placed;
}

export const cast = async (page, uuid, name, dice) => castSpell(await openTab(page, uuid, "spells"), name, dice);

export async function openDesk(page) {
  await button(page, "Desk.title").first().click();
  const desk = page.locator("#chaos-desk");
  await expect(desk).toBeVisible();
  return desk;
}

/** Rolls a table such as `minor-chaos` from the desk, with scripted dice, and gives the card. */
export async function rollTable(page, name, table, dice, level = 1) {
  await button(await openDesk(page), "RollTable.title").click();
  await scriptDice(page, dice);
  const fields = { "RollTable.table": text(`Table.${table}`), "RollTable.actor": name, "RollTable.level": level };
  return newCard(page, () => answer(page, fields, "RollTable.roll"));
}

/** Fills in the open dialog by the keys of its labels, submits it with the button of that key, and waits for it to close. */
export async function answer(page, fields, submit) {
  const form = dialog(page);
  for (const [key, value] of Object.entries(fields)) {
    const input = field(form, key);
    if (await input.evaluate(({ localName }) => localName === "select")) await input.selectOption({ label: value });
    else await input.fill(String(value));
  }
  await button(form, submit).click();
  await expect(form).toHaveCount(0);
}

/** Adds an effect from a Chaos panel. */
export async function addEffect(panel, fields) {
  await button(panel, "Panel.add").click();
  await answer(panel.page(), fields, "Editor.save");
}

/** A condition, mark, loss or pending ruling, on a Chaos panel or on the desk. */
export const entry = (within, hasText) => within.locator(".chaos-affliction", { hasText });

/** Gives an entry on a Chaos panel, once the line that it is folded into, if any, is open. */
export async function unfoldEntry(panel, hasText) {
  await entry(panel, hasText).first().waitFor({ state: "attached" });
  const closed = panel.locator(".chaos-folded:not([open])", { hasText });
  if (await closed.count()) await closed.locator("summary").click();
  return entry(panel, hasText);
}

export const deskRow = (desk, name) => desk.locator(".chaos-casters tbody tr", { hasText: name });

export const expectHitPoints = (page, uuids, values) =>
  expect.poll(() => Promise.all(uuids.map((uuid) => stored(page, uuid, system.paths.hitPoints)))).toEqual(values);

export const expectScore = (page, uuid, ability, value) => expect.poll(() => score(page, uuid, ability)).toBe(value);

export const clearChat = (page) =>
  page.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));

/** Cancels this page's next write of a kind, as another module may. */
export const cancelNext = (page, hook) => page.evaluate((hook) => void Hooks.once(hook, () => false), hook);

/** Starts a combat among the actors of these tokens, and gives a handle on it. */
export async function startCombat(page, ...tokens) {
  const combat = await page.evaluateHandle(async (tokens) => {
    const combat = await Combat.implementation.create({});
    const { id: sceneId } = game.scenes.active;
    const combatants = tokens.map(({ id, uuid }) => ({ actorId: fromUuidSync(uuid).id, tokenId: id, sceneId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat;
  }, tokens);
  await combat.evaluate(system.startCombat ?? (async (combat) => void (await combat.startCombat())));
  return combat;
}

/** Types a false name in the box of a scroll. An empty one takes the disguise off. */
export async function disguise(referee, uuid, falseName) {
  const before = await stored(referee, uuid, "name");
  await field(await openFromHeader(await openSheet(referee, uuid)), "Loot.falseName").fill(falseName);
  await referee.keyboard.press("Enter");
  await expect.poll(() => stored(referee, uuid, "name")).not.toBe(before);
  await closeWindows(referee);
}
