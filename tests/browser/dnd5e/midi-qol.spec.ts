import { expect } from "../fixtures/index.js";
import { notifications } from "../fixtures/ui.js";
import { cards, d6, hostCards, invokeFromPanel, openPanel, openTab, pool, spellIcon } from "../support/controls.js";
import { postHostCard } from "../support/grimoire.js";
import { pointsLeft } from "../support/phrases.js";
import { packed, SCROLL } from "../support/world.js";
import {
  castAt,
  castFromPanel,
  clickAndCastAt,
  confirmUsage,
  createHero,
  MISSILE,
  slotsLeft,
  spell5e,
  test,
  UNSPENT,
  usageDialog,
  withModel,
} from "./support.js";

const AURA = spell5e("Aura", 1, { properties: ["concentration"], target: { template: { type: "radius" } } });

const midiSteps = (page) => page.evaluate(() => window.midiSteps);

async function withMidi(join, classes = { wizard: 5 }) {
  const referee = await join("referee");
  const uuid = await createHero(referee, classes, { items: [MISSILE, AURA, await packed(referee, SCROLL)] });
  const page = await join("player", withModel({ modules: ["midi-qol"] }));
  return { page, uuid, sheet: await openTab(page, uuid, "spells") };
}

test("Midi-QOL runs once for a cast, after the points are paid, and rolls no attack by itself", async ({ join }) => {
  const { page, uuid, sheet } = await withMidi(join);
  await spellIcon(sheet, "Magic Missile").click();
  await expect(page.getByRole("option").first()).toBeAttached();
  expect(await midiSteps(page)).toEqual([]);
  await castAt(page, 2);
  await expect(hostCards(page)).toHaveText([/Magic Missile at level 2/]);
  expect(await midiSteps(page)).toEqual(["checks Magic Missile"]);
  await expect(pool(sheet)).toContainText(pointsLeft(14, 16));
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("Midi-QOL runs once for a cast from the panel, and for a scroll", async ({ join }) => {
  const { page, uuid } = await withMidi(join);
  const panel = await openPanel(page, uuid);
  await castFromPanel(panel, "Magic Missile");
  await castAt(page, 1);
  await expect(hostCards(page)).toHaveCount(1);
  await postHostCard(await invokeFromPanel(panel, "Unmaking Word", { dice: d6(6, 5) }));
  await expect(hostCards(page)).toHaveCount(2);
  expect(await midiSteps(page)).toEqual(["checks Magic Missile", "checks Unmaking Word"]);
});

test("Midi-QOL runs once for a cast that the system makes itself", async ({ join }) => {
  const { page, uuid, sheet } = await withMidi(join, { cleric: 5 });
  await spellIcon(sheet, "Magic Missile").click();
  await confirmUsage(page);
  await expect(hostCards(page)).toHaveCount(1);
  expect(await midiSteps(page)).toEqual(["checks Magic Missile"]);
  expect(await slotsLeft(page, uuid)).toEqual([1, 2, 2, 2]);
});

test("closing the system's dialog still posts a spell whose area Midi-QOL places", async ({ join }) => {
  const { page, sheet } = await withMidi(join);
  await clickAndCastAt(sheet, "Aura", 1);
  await usageDialog(page).locator("[data-action=close]").click();
  await expect(hostCards(page)).toHaveText([/Aura at level 1/]);
  expect(await midiSteps(page)).not.toContain("automatic attack");
});

test("a cast that Midi-QOL refuses is not tried again, and its text is posted", async ({ join }) => {
  const { page, sheet } = await withMidi(join);
  await page.evaluate(() => (window.midiRefuses = true));
  await clickAndCastAt(sheet, "Magic Missile", 1);
  await expect(hostCards(page)).toHaveText([/The text of Magic Missile/]);
  await expect(notifications(page)).toHaveText(["No target."]);
  await expect(cards(page)).toHaveCount(1);
  expect(await midiSteps(page)).toEqual(["checks Magic Missile"]);
});
