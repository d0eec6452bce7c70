import { expect } from "../fixtures/index.js";
import { notifications } from "../fixtures/ui.js";
import {
  badge,
  button,
  cards,
  confirmInvocation,
  d6,
  dialog,
  field,
  hostCards,
  openPanel,
  openTab,
  pool,
  spellIcon,
  unfold,
} from "../support/controls.js";
import { postHostCard } from "../support/grimoire.js";
import { pointsLeft, pointsSpent } from "../support/phrases.js";
import { pattern, text } from "../support/strings.js";
import { CHAOS_SPELL, createActor, itemUuid, packed, remove, stored, update } from "../support/world.js";
import {
  clickAndCastAt,
  confirmUsage,
  createHero,
  MISSILE,
  slotsLeft,
  spell5e,
  test,
  UNSPENT,
  usageDialog,
} from "./support.js";

const WORD = "Unmaking Word";

async function chaosSpell(page, prepared) {
  const data = await packed(page, CHAOS_SPELL);
  return { ...data, system: { ...data.system, prepared } };
}

async function openSetUp(page, uuid) {
  const panel = await openPanel(page, uuid);
  await unfold(panel, "Setup.title");
  return panel;
}

test("each class has its kind of magic and highest slot, and only wizards and sorcerers start on points", async ({
  join,
}) => {
  const page = await join("referee");
  const classes = [
    ["wizard", "arcane", 3, true],
    ["sorcerer", "arcane", 3, true],
    ["warlock", "arcane", 3, false],
    ["cleric", "divine", 3, false],
    ["druid", "divine", 3, false],
    ["bard", "divine", 3, false],
    ["paladin", "divine", 2, false],
    ["ranger", "divine", 2, false],
    ["fighter", "none", 0, false],
  ];
  for (const [name, kind, highestSlot, onPoints] of classes) {
    const uuid = await createHero(page, { [name]: 5 });
    const panel = await openSetUp(page, uuid);
    await expect(field(panel, "Setup.kind")).toContainText(
      text("Setup.automaticNow", { value: text(`Setup.kinds.${kind}`) }),
    );
    await expect(field(panel, "Setup.highestSlot")).toHaveAttribute("placeholder", new RegExp(`${highestSlot}$`));
    await expect(pool(panel).filter({ hasText: pointsLeft(16, 16) })).toHaveCount(onPoints ? 1 : 0);
    await remove(page, uuid);
  }
});

test("a multiclass caster spends slots until the referee switches points on, and then only for divine spells", async ({
  join,
}) => {
  const page = await join("referee");
  const items = [MISSILE, spell5e("Bless", 1, { sourceItem: "class:cleric" })];
  const uuid = await createHero(page, { wizard: 3, cleric: 2, fighter: 4 }, { items });
  const sheet = await openTab(page, uuid, "spells");
  await expect(pool(sheet)).toContainText(text("Missing.switchedOff"));
  await spellIcon(sheet, "Magic Missile").click();
  await expect(usageDialog(page).locator("label")).toHaveText([/Cast at Level/, /Consume Spell Slot/]);
  await confirmUsage(page);
  await expect.poll(() => slotsLeft(page, uuid)).toEqual([1, 2, 2, 2]);

  const panel = await openSetUp(page, uuid);
  await field(panel, "Setup.points").selectOption({ label: text("Setup.yes") });
  await expect(panel).toContainText(pointsLeft(16, 16));
  await expect(field(panel, "Setup.level")).toHaveAttribute("placeholder", /5$/);
  await openTab(page, uuid, "spells");
  await clickAndCastAt(sheet, "Magic Missile", 3);
  await spellIcon(sheet, "Bless").click();
  await confirmUsage(page);
  await expect.poll(() => slotsLeft(page, uuid)).toEqual([0, 2, 2, 2]);
  await expect(pool(sheet)).toContainText(pointsLeft(13, 16));
});

test("pact magic spends its own slots, which add nothing to the pool", async ({ join }) => {
  const page = await join("referee");
  const options = {
    items: [spell5e("Hex", 1, { method: "pact" })],
    flags: { "chaos-magic": { profile: { points: true } } },
  };
  const uuid = await createHero(page, { sorcerer: 1, warlock: 3 }, options);
  const sheet = await openTab(page, uuid, "spells");
  await spellIcon(sheet, "Hex").click();
  await confirmUsage(page);
  await expect.poll(() => slotsLeft(page, uuid)).toEqual([2, 2, 2, 1]);
  await expect(pool(sheet)).toContainText(pointsLeft(2, 2));
});

test("a monster that is put on points goes by its spellcasting level", async ({ join }) => {
  const page = await join("referee");
  const system = { attributes: { hp: { value: 20, max: 20 }, spellcasting: "int", spell: { level: 3 } } };
  const uuid = await createActor(page, { name: "Hedge Mage", type: "npc", system, items: [MISSILE] });
  const sheet = await openTab(page, uuid, "spells");
  await expect(pool(sheet)).toContainText(text("Missing.switchedOff"));
  await update(page, uuid, { "flags.chaos-magic.profile.points": true });
  await expect(await clickAndCastAt(sheet, "Magic Missile", 2)).toContainText(pointsSpent(2));
  await expect(pool(sheet)).toContainText(pointsLeft(6, 8));
});

for (const [state, prepared] of [
  ["prepared", 1],
  ["always prepared", 2],
]) {
  test(`a Chaos spell that is ${state} spends no slot, is unprepared by failure, and undo restores that state`, async ({
    join,
  }) => {
    const referee = await join("referee");
    const uuid = await createHero(referee, { cleric: 5 }, { items: [await chaosSpell(referee, prepared)] });
    const spell = await itemUuid(referee, uuid, WORD);
    const page = await join("player");
    const sheet = await openTab(page, uuid, "spells");
    await spellIcon(sheet, WORD).click();
    await postHostCard(await confirmInvocation(page, { dice: d6(6, 5) }));
    await expect(hostCards(page)).toHaveText([/Unmaking Word at level 1/]);

    await spellIcon(sheet, WORD).click();
    await confirmInvocation(page, { dice: d6(1, 2) });
    expect(await stored(page, spell, "system.prepared")).toBe(0);
    await spellIcon(sheet, WORD).click();
    await expect(notifications(page)).toContainText([pattern("Refusal.unprepared")]);
    await expect(dialog(page)).toHaveCount(0);

    await expect(cards(referee)).toHaveCount(2);
    await button(cards(referee).last(), "Card.undo").click();
    await expect.poll(() => stored(page, spell, "system.prepared")).toBe(prepared);
    expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
  });
}

test("a cleric needs a chaotic alignment, in whatever words, to use a Chaos spell", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createHero(page, { cleric: 5 }, { items: [await chaosSpell(page, 1)] });
  const sheet = await openTab(page, uuid, "spells");
  for (const [alignment, isRefused] of [
    ["Lawful Good", true],
    ["CE", false],
    ["Neutral", true],
    ["chaotic neutral", false],
  ]) {
    await update(page, uuid, { "system.details.alignment": alignment });
    await expect(badge(sheet, WORD)).toHaveClass(isRefused ? /chaos-refused/ : "chaos-badge");
  }
  // The system sorts and filters its rows by section, so a Chaos spell stays in its level's.
  await expect(sheet.locator(".spells-list > .items-section")).toHaveText([/Level 1[^]*Unmaking Word/]);
});
