// Relics and prices, on each game system.
import { expect, test } from "./fixtures/index.js";
import { closeWindows, scriptDice } from "./fixtures/ui.js";
import { createFighter, disguise } from "./referee/support.js";
import {
  axeFindings,
  button,
  cards,
  confirmInvocation,
  d6,
  dialog,
  field,
  newCard,
  openItem,
  openPanel,
  pool,
} from "./support/controls.js";
import { pointsLeft } from "./support/phrases.js";
import { inOrder, pattern, text } from "./support/strings.js";
import { createCharacter, FIRE_BALL, itemUuid, packed, packedRelic, SCROLL, SLEEP, stored } from "./support/world.js";
import { has } from "./systems/index.js";

const row = (panel, name) => panel.locator(".chaos-relics .chaos-spell", { hasText: name });

async function switchOn(panel, name) {
  await row(panel, name).getByRole("switch").click();
  await expect(row(panel, name).getByRole("switch")).toBeChecked();
}

test("a relic that is switched on is in the odds and on the card, and is undone with the cast @v13", async ({
  join,
}) => {
  const referee = await join("referee");
  const items = [
    await packed(referee, SCROLL),
    await packedRelic(referee, "shell"),
    await packedRelic(referee, "poppet"),
  ];
  const fighter = await createFighter(referee, { items, profile: { highestSlot: 0 } });
  const player = await join("player");
  const panel = await openPanel(player, fighter);
  for (const name of ["Shell", "Poppet"]) await switchOn(panel, name);
  expect(await axeFindings(player, ".chaos-relics")).toEqual([]);

  await button(panel.locator(".chaos-invocations"), "Cast.invoke").click();
  await expect(dialog(player).locator(".chaos-figure strong")).toHaveText(["86.1%", "0%"]);
  await expect(dialog(player).locator(".chaos-relic-line")).toHaveText([/Shell/, /Poppet/]);
  const card = await confirmInvocation(player, { dice: [...d6(3, 3), [3, 8], [3, 8]] });
  await expect(card).toContainText(text("Card.total", { total: 12, target: 12 }));
  await expect(card.locator(".chaos-relic-use")).toHaveText([
    inOrder("Shell", text("Relic.card.chargesLeft", { count: 6 })),
    inOrder("Poppet", text("Relic.card.took.minor")),
  ]);
  await expect(row(panel, "Poppet")).toContainText(text("Relic.chargesLeft", { count: 2 }));
  await expect(panel).toContainText("A sailor’s widow");
  await expect(panel.locator(".chaos-marks")).toHaveCount(0);

  await button(cards(referee), "Card.undo").click();
  await expect(row(panel, "Poppet")).toContainText(text("Relic.chargesLeft", { count: 3 }));
  await expect(row(panel, "Shell")).toContainText(text("Relic.chargesLeft", { count: 7 }));
  await expect(panel.locator(".chaos-folded-list")).toHaveCount(0);
  await expect(button(cards(referee), "Card.finish")).toHaveCount(0);
});

test("points are stored, drawn on in a cast with the risk that the tab showed, and restored by a draught", async ({
  join,
}) => {
  const referee = await join("referee");
  const items = [SLEEP, await packedRelic(referee, "storm"), await packedRelic(referee, "draught")];
  const mage = await createCharacter(referee, { items, profile: { points: true, pool: 3 } });
  const player = await join("player");
  const panel = await openPanel(player, mage);

  await button(row(panel, "Storm"), "Relic.store").click();
  await expect(await newCard(player, () => button(dialog(player), "Relic.store").click())).toContainText(
    pattern("Relic.card.stored", { count: 3 }),
  );
  await switchOn(panel, "Storm");
  await expect(pool(panel)).toContainText(inOrder(pointsLeft(0, 3), text("Pool.inRelics", { count: 3 })));
  await expect(panel).toContainText(text("Cast.atLevel", { level: 1, count: 1, risk: 75 }));

  await scriptDice(player, [[76, 100]]);
  const card = await newCard(player, () => button(panel.locator(".chaos-known"), "Cast.cast").click());
  await expect(card).toContainText(
    inOrder(text("Card.controlKept", { roll: 76, risk: 75 }), "Storm", text("Relic.does.pays", { count: 1 })),
  );
  await expect(row(panel, "Storm")).toContainText(text("Relic.holds", { stored: 2, max: 15 }));

  await scriptDice(player, [[1, 4], [1, 4], ...d6(3)]);
  const drunk = await newCard(player, () => button(row(panel, "Draught"), "Relic.use").click());
  await expect(drunk).toContainText(text("Rest.points", { count: 2 }));
  await expect(pool(panel)).toContainText(pointsLeft(2, 3));
  await expect(row(panel, "Draught")).toContainText(text("Relic.usedUp"));
  await expect(button(row(panel, "Draught"), "Relic.use")).toHaveCount(0);
});

test("a scroll and a relic keep their price on an actor", async ({ join }) => {
  const page = await join("referee");
  const items = [await packed(page, SCROLL), await packedRelic(page, "cup")];
  const fighter = await createFighter(page, { items });
  for (const [index, price] of [500, 7500].entries()) {
    const item = await stored(page, await itemUuid(page, fighter, items[index].name));
    expect(JSON.stringify(has("adapter") ? item.system : item)).toMatch(new RegExp(`\\b${price}\\b`));
  }
});

test("a scroll under a false name does not show its price until it is read @v13", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page, { items: [await packed(page, SCROLL)] });
  const uuid = await itemUuid(page, fighter, "Scroll of Unmaking Word");
  const prices = async () => JSON.stringify(await stored(page, uuid, "system")).match(/\b500\b/g);
  const real = await prices();
  for (const falseName of ["Laundry list", "Love letter"]) {
    await disguise(page, uuid, falseName);
    expect(await prices()).toBeNull();
  }
  await disguise(page, uuid, "");
  expect(await prices()).toEqual(real);
});

test("a scroll that is given another spell gets that spell's price, unless it has one of its own", async ({ join }) => {
  test.skip(!has("adapter"), "With no adapter, the price is in the scroll's text.");
  const page = await join("referee");
  const scroll = await packed(page, SCROLL);
  const cheap = { ...JSON.parse(JSON.stringify(scroll).replace(/\b500\b/, "321")), _id: undefined, name: "Bargain" };
  const pell = await createCharacter(page, { items: [FIRE_BALL, scroll, cheap] });
  for (const [name, price] of [
    [scroll.name, 4500],
    ["Bargain", 321],
  ]) {
    const uuid = await itemUuid(page, pell, name);
    await field(await openItem(page, uuid), "Item.drop").selectOption("Fire Ball");
    await expect.poll(() => stored(page, uuid, "flags.chaos-magic.spell.name")).toBe("Fire Ball");
    expect(JSON.stringify(await stored(page, uuid, "system"))).toMatch(new RegExp(`\\b${price}\\b`));
    await closeWindows(page);
  }
});
