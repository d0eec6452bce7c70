import { expect, test } from "./fixtures/index.js";
import { chatMessages, setRollMode } from "./fixtures/ui.js";
import { cast, createMage, minorChaos } from "./referee/support.js";
import { button, cards, d6, invokeFromPanel, KEEP_CONTROL, openPanel } from "./support/controls.js";
import { startingWith, text } from "./support/strings.js";
import { packed, remove, spell, stored } from "./support/world.js";

const description =
  "<p>Says &lt;img src=x&gt; aloud.</p><section class='secret'><p>The butler did it.</p></section><p>Then stops.</p>";
const effects = JSON.stringify({ onCaster: [{ kind: "debt", label: "A favour", text: "The ferryman will call." }] });
const textOf = (card) => card.locator(".chaos-card-text p");

test("a card carries its spell's text and catch, folded, and keeps them out of the ledger", async ({ join }) => {
  const referee = await join("referee");
  const items = [spell("Hush", 1, { description }), spell("Toll", 1, {}, { effects })];
  const mage = await createMage(referee, { items: [...items, await packed(referee, "scrollteethrain0")] });
  const player = await join("player");

  const card = await cast(player, mage, "Hush", minorChaos(3));
  await expect(textOf(card)).toHaveText(["Says <img src=x> aloud.", "Then stops."]);
  await expect(textOf(card).first()).toBeHidden();
  const summary = card.getByText(text("Card.spellText"));
  await summary.press("Enter");
  await expect(summary).toBeFocused();
  await button(cards(referee), "Card.undo").click();
  await expect(card).toContainText(text("Card.undone"));
  await expect(textOf(card).first()).toBeVisible();
  await expect(textOf(cards(referee)).first()).toBeHidden();
  await summary.click();
  await expect(textOf(card).first()).toBeHidden();

  const theCatch = startingWith(text("Scroll.catch", { catch: "" }));
  const own = await cast(player, mage, "Toll", KEEP_CONTROL);
  await expect(textOf(own)).toHaveText(["The text of Toll.", /The ferryman will call/]);
  await setRollMode(player, "blind");
  const blind = await invokeFromPanel(await openPanel(player, mage), "Rain of Teeth", { dice: d6(1, 2) });
  await expect(textOf(blind)).toHaveCount(0);
  await button(cards(referee), "Card.reveal").click();
  await expect(textOf(blind)).toHaveText([/^Teeth fall/, theCatch]);

  expect(JSON.stringify(await stored(referee, mage, "flags"))).not.toMatch(/Then stops|Teeth fall like/);
  const ours = await player.evaluate(() => JSON.stringify(game.messages.filter((m) => m.flags["chaos-magic"]?.casts)));
  expect(ours).not.toContain("butler");
  await remove(referee, mage);
  await expect(chatMessages(player).filter({ hasText: text("Card.gone") })).toHaveCount(3);
  await expect(textOf(card)).toHaveCount(2);
});
