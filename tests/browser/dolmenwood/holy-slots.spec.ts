// The compendium's Chaos spells are arcane items, which a cleric or friar prepares in holy slots.
import { expect, test } from "../fixtures/index.js";
import {
  button,
  cards,
  confirmInvocation,
  d6,
  hostCards,
  itemRow,
  openPanel,
  openTab,
  rest,
  spellIcon,
} from "../support/controls.js";
import { postHostCard } from "../support/grimoire.js";
import { text } from "../support/strings.js";
import {
  CHAOS_SPELL,
  createCharacter,
  CURE,
  itemUuid,
  packed,
  SLEEP,
  stored,
  update,
  withCopies,
} from "../support/world.js";

const WORD = "Unmaking Word";

const createCleric = (page, items) => createCharacter(page, { className: "Cleric", level: 4, slots: { 1: 2 }, items });

const filledSlots = (sheet, page = "holy") =>
  sheet.locator(`.magic-tab-content[data-tab=${page}] .memorized-slot.filled .spell-name`);

for (const classId of ["cleric", "friar"]) {
  test(`a ${classId} prepares, casts and forgets a Chaos spell on the holy page, and a rest keeps it`, async ({
    join,
  }) => {
    const referee = await join("referee");
    const caster = await createCleric(referee, [withCopies(CURE, 1), await packed(referee, CHAOS_SPELL)]);
    await update(referee, await itemUuid(referee, caster, "cleric"), { "system.classId": classId });
    const player = await join("player");
    const sheet = await openTab(player, caster, "spells");

    await itemRow(sheet, WORD).locator("[data-action=memorizeSpell]").click();
    await expect(filledSlots(sheet)).toHaveText([CURE.name, WORD]);
    await expect(sheet.locator(".magic-tab-content[data-tab=holy] .memorized-slot.empty")).toHaveCount(0);
    await rest(player, caster);
    await expect(player.locator("#chat .rest-card")).toHaveCount(1);
    await expect(filledSlots(sheet)).toHaveText([CURE.name, WORD]);

    await spellIcon(sheet, WORD).click();
    const card = await confirmInvocation(player, { dice: d6(6, 5) });
    await expect(card).toContainText(text("Card.works", { spell: WORD }));
    await postHostCard(card);
    await expect(hostCards(referee)).toHaveText([new RegExp(WORD)]);
    await spellIcon(sheet, WORD).click();
    await expect(await confirmInvocation(player, { dice: d6(1, 2) })).toContainText(text("Card.forgotten"));
    await expect(filledSlots(sheet)).toHaveText([CURE.name]);

    await button(cards(referee).last(), "Card.undo").click();
    await expect(filledSlots(sheet)).toHaveText([CURE.name, WORD]);
    await sheet.locator(".memorized-slot", { hasText: WORD }).locator("[data-action=forgetSpell]").click();
    await expect(filledSlots(sheet)).toHaveText([CURE.name]);
    expect(await stored(referee, caster, "system.arcaneMagic.spellSlots.rank1.memorized")).toEqual([]);
  });
}

test("a cleric who has been given arcane slots keeps a Chaos spell in those", async ({ join }) => {
  const page = await join("referee");
  const cleric = await createCleric(page, [SLEEP, withCopies(await packed(page, CHAOS_SPELL), 1)]);
  const sheet = await openTab(page, cleric, "spells");
  await expect(filledSlots(sheet, "arcane")).toHaveText([WORD]);
  await expect(sheet.locator(".magic-tab-content[data-tab=holy]")).not.toContainText(WORD);
});

test("the panel prepares a cleric's Chaos spell in the holy slots that are free, and releases it", async ({ join }) => {
  const page = await join("referee");
  const cleric = await createCleric(page, [withCopies(CURE, 1), await packed(page, CHAOS_SPELL)]);
  const panel = await openPanel(page, cleric);
  await button(panel, "Panel.prepare").click();
  await expect(panel).toContainText(text("Panel.copies", { count: 1 }));
  await expect(button(panel, "Panel.prepare")).toHaveCount(0);
  const sheet = await openTab(page, cleric, "spells");
  await expect(filledSlots(sheet)).toHaveText([CURE.name, WORD]);
  await button(await openPanel(page, cleric), "Panel.release").click();
  await expect(filledSlots(sheet)).toHaveText([CURE.name]);
});

test("a Lawful cleric cannot prepare a Chaos spell in a holy slot", async ({ join }) => {
  const page = await join("referee");
  const cleric = await createCleric(page, [await packed(page, CHAOS_SPELL)]);
  await update(page, cleric, { "system.alignment": "lawful" });
  const panel = await openPanel(page, cleric);
  await expect(panel).toContainText(text("Refusal.notChaotic", { name: "Pell", spell: WORD }));
  await expect(button(panel, "Panel.prepare")).toHaveCount(0);
});
