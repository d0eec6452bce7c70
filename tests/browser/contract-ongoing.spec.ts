// Marks and conditions in what the module rolls and deals, and in the casts that the game system makes itself.
import { expect, test } from "./fixtures/index.js";
import { chatMessages, scriptDice, setRollMode } from "./fixtures/ui.js";
import { cast, createFighter, createMage, expectHitPoints, minorChaos } from "./referee/support.js";
import { button, cards, castSpell, d6, hostCards, invokeFromPanel } from "./support/controls.js";
import { openPanel, openTab, spellIcon } from "./support/controls.js";
import { targetTokens } from "./support/grid.js";
import { ability, condition, rowName } from "./support/phrases.js";
import { caughtUp, giveEntries, noted, rollNote } from "./support/rolls.js";
import { inOrder, pattern, text } from "./support/strings.js";
import { copiesLeft, createCharacter, packed, placeToken, spell, withCopies } from "./support/world.js";
import { has, needs, system } from "./systems/index.js";

const HAND = { kind: "mark", key: "traitor-hand" };
const HAND_NAME = rowName("major-corruption.traitor-hand");

test("a target's save counts its modifiers and its damage its weakness, which its owner is told of", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const caster = await createFighter(referee, { items: [await packed(referee, "scrollteethrain0")] });
  const wat = await createFighter(referee, { name: "Wat", hp: 30, save: 10 });
  await giveEntries(referee, wat, [
    { kind: "condition", key: "gold-starved" },
    { kind: "mark", key: "sun-shy" },
    { kind: "condition", key: "in-arrears", hidden: true },
    { kind: "condition", key: "soft", note: "Soft", ongoing: [{ kind: "weakness", times: 2, against: "piercing" }] },
  ]);
  await targetTokens(player, [await placeToken(referee, wat)]);
  const invocation = { chaosDice: 2, dice: d6(6, 5, 4, 3, 3, 3, 3, 3) };
  const card = await invokeFromPanel(await openPanel(player, caster), "Rain of Teeth", invocation);
  await scriptDice(player, [[11, 20]]);
  await button(card, "Strike.roll").click();

  const [owners, referees] = [card, cards(referee)].map((seen) => seen.locator(".chaos-targets li"));
  const result = text("Strike.damage.failed", { damage: 24 });
  await expect(owners).toHaveText(inOrder(result, condition("gold-starved"), "−2", text("Scene.sunlight"), "Soft"));
  await expect(owners).not.toContainText(condition("in-arrears"));
  await expect(referees).toContainText(pattern("Cited.secret", { name: condition("in-arrears") }));
  await expectHitPoints(referee, [wat], [6]);
  await button(cards(referee), "Card.undo").click();
  await expectHitPoints(referee, [wat], [30]);
});

test("a check to stop the bleeding has a penalty once, whoever rolls it", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const mage = await createMage(referee);
  await giveEntries(referee, mage, [{ kind: "condition", key: "tingling" }]);
  await caughtUp(player, referee, mage);
  const card = await cast(player, mage, "Sleep", minorChaos(6));
  const roll = button(card, "FollowUp.roll", ability("con"));
  const messages = chatMessages(player).filter({ has: player.locator(".chaos-roll-note") });
  const [[[pass, faces]], [[fail]]] = [system.check.pass, system.check.fail];

  await scriptDice(player, [[pass, faces]]);
  await roll.click();
  await expect(noted(messages, "counted")).toHaveText([inOrder(condition("tingling"), "−1")]);
  // The card is drawn again with the button of the next try.
  await expect(roll).not.toHaveAttribute("aria-disabled", "true");
  // In a private mode the game system's card may miss the cast's audience, and the module then rolls.
  await setRollMode(player, "gm");
  await scriptDice(player, [[pass + (pass - fail), faces]]);
  await roll.click();
  await expect(roll).toHaveCount(0);
  await expect(noted(messages, "counted")).toHaveCount(2);
});

async function cleric(join, mark) {
  needs("ownCast");
  const [referee, player] = [await join("referee"), await join("player")];
  const items = [withCopies(spell("Bless", 1, { divine: true }), 2)];
  const morwen = await createCharacter(referee, { name: "Morwen", className: "Cleric", level: 4, items });
  await giveEntries(referee, morwen, [mark]);
  await caughtUp(player, referee, morwen);
  return { referee, player, morwen, sheet: await openTab(player, morwen, "spells") };
}

test("Traitor Hand is rolled once for a cleric's spell, and its note is hidden with the system's card", async ({
  join,
}) => {
  const { referee, player, morwen, sheet } = await cleric(join, HAND);
  const before = await copiesLeft(referee, morwen, "Bless");
  const card = await castSpell(sheet, "Bless", d6(1));
  await expect(card).toContainText(inOrder(text("Card.spoiled", { spell: "Bless" }), HAND_NAME));
  await expect(hostCards(player)).toHaveCount(1);
  if (has("spending")) await expect.poll(() => copiesLeft(player, morwen, "Bless")).toBe(before - 1);

  await expect(cards(referee)).toHaveCount(1);
  await button(cards(referee), "Card.hide").click();
  await expect(chatMessages(player).filter({ hasText: "Bless", visible: true })).toHaveCount(0);
});

test("a secret Traitor Hand is only named to the referee, on the system's card", async ({ join }) => {
  const { referee, player, sheet } = await cleric(join, { ...HAND, hidden: true });
  await spellIcon(sheet, "Bless").click();
  await expect(hostCards(player)).toHaveCount(1);
  await expect(noted(chatMessages(referee), "secret")).toContainText(HAND_NAME);
  await expect(rollNote(chatMessages(player))).toHaveCount(0);
  await expect(cards(referee)).toHaveCount(0);
});
