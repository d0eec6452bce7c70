// A card shows how bad its results are by more than colour, and only to those who may know.
import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import { answer, cast, createMage, d10, majorChaos, minorChaos } from "../referee/support.js";
import { axeFindings, button, cards, d6, newCard } from "../support/controls.js";
import { drawn, rowName, rowOption } from "../support/phrases.js";
import { text } from "../support/strings.js";

const WEIGHT = "data-chaos-weight";

/** What tells a card's last result from another's in black and white. */
const measure = (card) =>
  card
    .locator(".chaos-draw")
    .last()
    .evaluate((draw) => ({
      picture: draw.querySelector("img").clientWidth,
      frame: parseFloat(getComputedStyle(draw).borderLeftWidth) + parseFloat(getComputedStyle(draw).borderTopWidth),
      stars: parseFloat(getComputedStyle(draw.querySelector(".chaos-stars"), "::after").width),
    }));

test("a result's picture, frame and stars grow with its table", async ({ join }) => {
  const page = await join("referee");
  const mage = await createMage(page);
  const ladders = [
    { "control-failure": d6(1, 1), "minor-chaos": d10(1), "major-chaos": d10(7), "extreme-chaos": d10(7) },
    { "minor-corruption": [[4, 20]], "major-corruption": [[4, 20]] },
  ];
  for (const ladder of ladders) {
    let lighter = {};
    for (const [table, dice] of Object.entries(ladder)) {
      await scriptDice(page, dice);
      const card = await newCard(page, () => callApi(page, "rollTable", mage, table));
      await expect(card).toHaveAttribute(WEIGHT, table);
      const sizes = await measure(card);
      for (const [name, size] of Object.entries(lighter)) expect(sizes[name], `${table} ${name}`).toBeGreaterThan(size);
      lighter = sizes;
    }
  }
  const images = cards(page).locator("img");
  await expect.poll(() => images.evaluateAll((all) => all.filter((img) => !img.naturalWidth).length)).toBe(0);
  expect(await axeFindings(page, "#chat .chaos-card")).toEqual([]);
});

test("a card has the weight of its worst result, until that is undone", async ({ join }) => {
  const page = await join("referee");
  const card = await cast(page, await createMage(page), "Teleport", majorChaos(8, ...d10(1)));
  await expect(card.locator(".chaos-draw").last()).toHaveAttribute(WEIGHT, "minor-chaos");
  await expect(card).toHaveAttribute(WEIGHT, "major-chaos");
  await expect(card.locator(".chaos-banner")).toHaveText(text("Table.major-chaos"));
  await button(card, "Card.undo").click();
  await expect(card).toContainText(text("Card.undone"));
  await expect(card).not.toHaveAttribute(WEIGHT);
  await expect(card.locator(".chaos-banner")).toHaveCount(0);
});

test("a roll that only leads to another table has no box, and can still be overridden", async ({ join }) => {
  const page = await join("referee");
  const card = await cast(page, await createMage(page), "Sleep", minorChaos(1));
  const table = text("Table.control-failure");
  await expect(card.locator(".chaos-draw")).toHaveCount(1);

  await scriptDice(page, [...d6(5), ...d10(5)]);
  await button(card, "Card.rerollTable", { table }).click();
  await expect(card.locator(".chaos-step")).toHaveText(drawn("control-failure", 5));
  await expect(card).toContainText(rowName("minor-chaos.wailing"));

  await scriptDice(page, d6(1));
  await button(card, "Card.chooseOnTable", { table }).click();
  await answer(page, { "Choice.result": rowOption("1–3", "control-failure.shift") }, "Card.apply");
  await expect(card).toContainText(text("Card.levelShifted", { level: 10 }));
  await button(card, "Card.skipShift").click();
  await expect(card).not.toContainText(text("Card.levelShifted", { level: 10 }));
});
