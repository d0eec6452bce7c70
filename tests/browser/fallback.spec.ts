// A game system that the module has no adapter for, before the referee has told it anything.
import { expect, test } from "./fixtures/index.js";
import { chatMessages, openFromHeader, openSheet } from "./fixtures/ui.js";
import { createFighter } from "./referee/support.js";
import {
  button,
  castSpell,
  confirmInvocation,
  d6,
  field,
  invokeFromPanel,
  itemRow,
  KEEP_CONTROL,
  openItem,
  openPanel,
  pool,
  unfold,
} from "./support/controls.js";
import { postHostCard } from "./support/grimoire.js";
import { pointsLeft, pointsSpent } from "./support/phrases.js";
import { inOrder, pattern, text } from "./support/strings.js";
import {
  CHAOS_SPELL,
  createCharacter,
  gear,
  itemUuid,
  packed,
  SCROLL,
  setSetting,
  SLEEP,
  spell,
  stored,
  withCopies,
} from "./support/world.js";
import { has } from "./systems/index.js";

const WORD = "Unmaking Word";
const [RANGE, DURATION] = ["30′", "Instant"];

test.beforeEach(() => test.skip(has("adapter"), "This system has an adapter."));

test("its sheets get a header button and nothing else", async ({ join }) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [SLEEP, await packed(page, SCROLL)] });
  for (const [uuid, content] of [
    [pell, ".chaos-panel"],
    [await itemUuid(page, pell, "Sleep"), ".chaos-item"],
  ]) {
    const sheet = await openSheet(page, uuid);
    await expect((await openFromHeader(sheet)).locator(content)).toBeVisible();
    await expect(sheet.locator(".window-content [class*=chaos]")).toHaveCount(0);
  }
});

test("with no fields mapped, damage is reported and not applied", async ({ join }) => {
  const page = await join("referee");
  await setSetting(page, "fields", {});
  const fighter = await createFighter(page, { items: [await packed(page, SCROLL)] });
  const before = await stored(page, fighter, "system");
  const card = await invokeFromPanel(await openPanel(page, fighter), WORD, { dice: d6(1, 2) });
  await expect(card).toContainText(inOrder(text("Card.failureDamage", { damage: 1 }), text("Card.damageByHand")));
  expect(await stored(page, fighter, "system")).toEqual(before);
});

test("any item becomes a spell, and any actor a caster, from the module's own windows", async ({ join }) => {
  const page = await join("referee");
  await setSetting(page, "fields", {});
  const wat = await createFighter(page, { items: [gear("Witchlight")] });
  await field(await openItem(page, await itemUuid(page, wat, "Witchlight")), "Known.level").fill("2");
  await page.keyboard.press("Enter");

  const panel = await openPanel(page, wat);
  await expect(itemRow(panel, "Witchlight")).toBeVisible();
  await unfold(panel, "Setup.title");
  await field(panel, "Setup.points").selectOption(text("Setup.yes"));
  await expect(pool(panel)).toContainText(inOrder(text("Missing.setLevel"), text("Missing.setPool")));
  await field(panel, "Setup.level").fill("3");
  await page.keyboard.press("Enter");
  await expect.poll(() => stored(page, wat, "flags.chaos-magic.profile.level")).toBe(3);
  await field(panel, "Setup.pool").fill("5");
  await page.keyboard.press("Enter");
  await expect(pool(panel)).toContainText(pointsLeft(5, 5));

  await expect(await castSpell(panel, "Witchlight", KEEP_CONTROL)).toContainText(pointsSpent(2));
  await expect(pool(panel)).toContainText(pointsLeft(3, 5));
});

test("the panel's button prepares a Chaos spell, which a failure takes", async ({ join }) => {
  const page = await join("referee");
  const items = [await packed(page, CHAOS_SPELL)];
  const panel = await openPanel(page, await createCharacter(page, { className: "Cleric", level: 4, items }));
  await button(itemRow(panel, WORD), "Panel.prepare").click();
  await expect(itemRow(panel, WORD)).toContainText(text("Panel.copies", { count: 1 }));
  await invokeFromPanel(panel, WORD, { dice: d6(1, 2) });
  await expect(itemRow(panel, WORD)).toContainText(text("Panel.copies", { count: 0 }));
});

test("nothing can be prepared until the referee has given a highest slot, and nothing above it", async ({ join }) => {
  const page = await join("referee");
  const items = [await packed(page, CHAOS_SPELL), spell("Doom", 9, {}, { role: "chaos", plain: { level: 9 } })];
  const panel = await openPanel(page, await createFighter(page, { items, profile: { kind: null } }));
  await expect(itemRow(panel, WORD)).toContainText(text("Refusal.slotsUnknown", { name: "Brannoc", spell: WORD }));
  await expect(button(panel, "Panel.prepare")).toHaveCount(0);

  await unfold(panel, "Setup.title");
  await field(panel, "Setup.highestSlot").fill("2");
  await page.keyboard.press("Enter");
  await expect(button(itemRow(panel, WORD), "Panel.prepare")).toBeVisible();
  await expect(itemRow(panel, "Doom")).toContainText(pattern("Refusal.noSlot", { level: 9 }));
  await expect(button(panel, "Panel.prepare")).toHaveCount(1);
});

test("a spell keeps its range and duration, in a book and on a scroll", async ({ join }) => {
  const page = await join("referee");
  const items = [withCopies(await packed(page, CHAOS_SPELL), 1), await packed(page, SCROLL)];
  const cleric = await createCharacter(page, { className: "Cleric", level: 4, items });
  const box = await openItem(page, await itemUuid(page, cleric, WORD));
  await expect(field(box, "Known.range")).toHaveValue(RANGE);
  await field(box, "Known.duration").fill("Until dusk");
  await page.keyboard.press("Enter");

  const panel = await openPanel(page, cleric);
  for (const [group, duration] of [
    [".chaos-spell:not(:has-text('Scroll'))", "Until dusk"],
    [".chaos-spell:has-text('Scroll')", DURATION],
  ]) {
    await button(panel.locator(group), "Cast.invoke").click();
    await postHostCard(await confirmInvocation(page, { dice: d6(6, 5) }));
    await expect(chatMessages(page).last()).toContainText(
      inOrder(text("Scroll.range", { range: RANGE }), text("Scroll.duration", { duration })),
    );
  }
});
