/** The game system's own rolls, and what the module notes on their messages. */

import { expect } from "@playwright/test";
import { chatMessages, scriptDice } from "../fixtures/ui.js";
import { system } from "../systems/index.js";
import { update } from "./world.js";

/** Does something that posts one message, and gives that message. */
export async function newMessage(page, act) {
  const before = await chatMessages(page).count();
  await act();
  await expect(chatMessages(page)).toHaveCount(before + 1);
  return sameMessage(page, chatMessages(page).nth(before));
}

/** A message as the user of this page has it. */
export const sameMessage = async (page, message) =>
  page.locator(`#chat .chat-log li[data-message-id="${await message.getAttribute("data-message-id")}"]`);

/** Makes a roll with `make(page, uuid)`, by default on a d20 of 10, and gives its message. */
export async function messageOf(page, uuid, make, dice = [[10, 20]]) {
  await scriptDice(page, dice);
  return newMessage(page, () => make(page, uuid));
}

/** Makes an `attack`, a `save`, a `check` or a `reaction` roll from the system's own button, and gives its message. */
export const ownRoll = (page, uuid, kind, dice = kind === "reaction" ? [] : undefined) =>
  messageOf(page, uuid, system.rolls[kind].make, dice);

export const rollNote = (message) => message.locator(".chaos-roll-note");

/** The modifiers that are `counted`, `byHand`, `depends` or `secret`. */
export const noted = (message, standing) => message.locator(`.chaos-roll-${standing} li`);

/** What every client has of a message, apart from the module's flags. */
export const storedWords = async (page, message) =>
  page.evaluate(
    (id) => JSON.stringify({ ...game.messages.get(id).toObject(), flags: undefined }),
    await message.getAttribute("data-message-id"),
  );

/** A condition with one modifier, by default to attacks, saves and checks. */
export const curse = (name, amount, details = {}, entry = {}) => ({
  ...{ kind: "condition", key: name, note: name, ...entry },
  ongoing: [{ kind: "modifier", rolls: ["attack", "save", "check"], amount, ...details }],
});

/** Stores conditions and marks on a world actor, in public unless they say otherwise. Needs a referee's page. */
export async function giveEntries(page, uuid, entries) {
  const user = await page.evaluate(() => game.user.id);
  const line = (entry, index) => JSON.stringify({ mode: "public", user, at: index, ...entry });
  const lines = Object.fromEntries(entries.map((entry, index) => [`given${index}`, line(entry, index)]));
  await update(page, uuid, {
    "flags.chaos-magic": { version: 2, ledgers: { actor: { owner: uuid, entries: lines } } },
  });
}

/** Waits for a page to have the module's flags on an actor as the referee's has them. */
export async function caughtUp(page, referee, uuid) {
  const flagsOn = (seat) => seat.evaluate((uuid) => fromUuidSync(uuid)?.flags["chaos-magic"], uuid);
  await expect.poll(() => flagsOn(page)).toEqual(await flagsOn(referee));
}
