// The buttons that follow a result: checks, fire, and the random spell.
import { expect, test } from "../fixtures/index.js";
import { chatMessages, scriptDice } from "../fixtures/ui.js";
import {
  button,
  buttonNamed,
  cards,
  checkbox,
  checkVerdicts,
  d6,
  dialog,
  hostCards,
  openPanel,
} from "../support/controls.js";
import { ability, condition } from "../support/phrases.js";
import { anyOf, pattern, text } from "../support/strings.js";
import {
  CHAOS_SPELL,
  countWrites,
  CURE,
  FIRE_BALL,
  itemNames,
  itemUuid,
  packed,
  SLEEP,
  spell,
} from "../support/world.js";
import { has, system } from "../systems/index.js";
import {
  cast,
  createMage,
  d10,
  entry,
  expectHitPoints,
  majorChaos,
  minorChaos,
  placeCultists,
  rollTable,
} from "./support.js";

test("an owner stops the bleeding and puts out the fire, and a bystander is offered neither", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const [player, bystander] = [await join("player"), await join("second player")];
  const bleeding = await cast(player, mage, "Sleep", minorChaos(6));
  const fire = await cast(player, mage, "Teleport", majorChaos(7));
  const panel = await openPanel(player, mage);

  const watched = await openPanel(bystander, mage);
  await expect(entry(watched, anyOf(condition("bleeding"), condition("burning")))).toHaveCount(2);
  await expect(cards(bystander)).toHaveCount(2);
  await expect(bystander.locator(":is(.chaos-card, .chaos-affliction) button")).toHaveCount(0);

  await test.step("a failed check leaves the bleeding, and a passed one stops it", async () => {
    const { pass, fail, passed = pattern("FollowUp.passed"), failed = pattern("FollowUp.failed") } = system.check;
    const checks = checkVerdicts(player);
    await scriptDice(player, fail);
    await button(bleeding, "FollowUp.roll", ability("con")).dblclick();
    await expect(checks).toHaveText([failed]);
    await scriptDice(player, pass);
    await button(entry(panel, condition("bleeding")), "FollowUp.roll", ability("con")).click();
    await expect(entry(panel, condition("bleeding"))).toHaveCount(0);
    await expect(bleeding.getByRole("button")).toHaveCount(0);
    await expect(checks).toHaveText([failed, passed]);
  });

  await test.step("the fire burns once for each click or double click, until it is put out", async () => {
    await scriptDice(player, d6(3, 2, 6));
    await button(fire, "FollowUp.burn").dblclick();
    await expect(chatMessages(bystander).last()).toContainText(pattern("FollowUp.burned", { damage: 3 }));
    await button(entry(panel, condition("burning")), "FollowUp.burn").click();
    // The note scrolls the player's log, so it must have arrived there before the next click.
    await expect(chatMessages(player).last()).toContainText(pattern("FollowUp.burned", { damage: 2 }));
    await button(fire, "FollowUp.putOut").dblclick();
    await expect(chatMessages(bystander).filter({ hasText: text("FollowUp.doused") })).toHaveCount(1);
    await expect(entry(watched, condition("burning"))).toHaveCount(0);
    await expectHitPoints(referee, [mage], [15]);
  });

  await button(cards(referee).last(), "Card.undo").click();
  await expectHitPoints(referee, [mage], [20]);
});

test("a monster with no scores gets buttons to pass and to fail", async ({ join }) => {
  const referee = await join("referee");
  const [cultist] = await placeCultists(referee, {});
  const card = await rollTable(referee, "Cultist 1", "minor-chaos", d10(6));
  await expect(button(card, "FollowUp.roll", ability("con"))).toHaveCount(0);
  await button(card, "FollowUp.fail", ability("con")).click();
  await expect(chatMessages(referee).last()).toContainText(text("FollowUp.failed", ability("con")));

  const panel = await openPanel(referee, cultist.uuid);
  await button(panel, "FollowUp.pass", ability("con")).click();
  await expect(chatMessages(referee).last()).toContainText(text("FollowUp.passed", ability("con")));
  await expect(entry(panel, condition("bleeding"))).toHaveCount(0);
});

test("a passed Intelligence check earns an unknown arcane spell from a folder, which undo takes back", async ({
  join,
}) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const player = await join("player");
  const card = await cast(player, mage, "Teleport", majorChaos(2));
  await scriptDice(player, system.check.pass);
  await button(card, "FollowUp.roll", ability("int")).dblclick();
  await expect(entry(await openPanel(player, mage), text("SpellReward.title"))).toBeVisible();
  await expect(button(player, "SpellReward.draw")).toHaveCount(0);

  const form = dialog(referee);
  await button(cards(referee), "SpellReward.draw").click();
  await expect(form).toContainText(text("SpellReward.noSources"));
  await button(form, "Cancel").click();

  const unfit = [SLEEP, spell("Disintegrate", 6), await packed(referee, CHAOS_SPELL)];
  if (has("divineSpells")) unfit.push(CURE);
  await referee.evaluate(
    async ([unfit, fit]) => {
      const library = await Folder.create({ name: "Library", type: "Item" });
      const shelf = await Folder.create({ name: "Top shelf", type: "Item", folder: library.id });
      const cellar = await Folder.create({ name: "Cellar", type: "Item" });
      const inside = (folder) => (item) => ({ ...item, folder: folder.id });
      await Item.implementation.create([...unfit.map(inside(cellar)), ...fit.map(inside(shelf))]);
    },
    [unfit, [spell("Web", 2), FIRE_BALL]],
  );
  await button(cards(referee), "SpellReward.draw").click();
  await checkbox(form, "SpellReward.folder", { name: "Library" }).uncheck();
  await checkbox(form, "SpellReward.folder", { name: "Top shelf" }).uncheck();
  await button(form, "SpellReward.draw").click();
  await expect(form).toContainText(text("SpellReward.none"));

  await checkbox(form, "SpellReward.folder", { name: "Library" }).check();
  await scriptDice(referee, [
    [1, 2],
    [2, 2],
  ]);
  await button(form, "SpellReward.draw").dblclick();
  await expect(form).toContainText(text("SpellReward.drawn", { spell: "Web", level: 2 }));
  await button(form, "SpellReward.again").click();
  await expect(form).toContainText(text("SpellReward.drawn", { spell: "Fire Ball", level: 3 }));
  await button(form, "SpellReward.add").dblclick();
  const spells = async () => (await itemNames(player, mage)).sort();
  await expect.poll(spells).toEqual(["Fire Ball", "Sleep", "Teleport"]);
  await expect(button(cards(referee), "SpellReward.draw")).toHaveCount(0);

  await button(cards(referee), "Card.undo").click();
  await expect.poll(spells).toEqual(["Sleep", "Teleport"]);
});

test.describe("with the party seated", () => {
  test.use({ seeded: true });

  test("the random spell comes from a compendium, by the buttons on the tab", async ({ join }) => {
    const referee = await join("referee");
    const pell = await referee.evaluate(() => game.actors.find(({ name }) => name.startsWith("Pell")).uuid);
    await rollTable(referee, "Pell Inkthumb (Magic-User 1)", "major-chaos", d10(2));
    const panel = await openPanel(referee, pell);
    await scriptDice(referee, [
      [5, 20],
      [1, 3],
    ]);
    await button(panel, "FollowUp.roll", ability("int")).click();
    await button(panel, "SpellReward.draw").click();

    const form = dialog(referee);
    await expect(form.locator(".chaos-checklist label")).toHaveText(["Spells of Law"]);
    await button(form, "SpellReward.draw").click();
    await expect(form).toContainText(text("SpellReward.drawn", { spell: "Magic Missile", level: 1 }));
    await button(form, "SpellReward.add").click();
    await expect(entry(panel, text("SpellReward.title"))).toHaveCount(0);
    expect(await itemUuid(referee, pell, "Magic Missile")).toBeDefined();
  });
});

test("a button in a message's stored markup does nothing, whatever the message points to @v13", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const player = await join("player");
  await cast(player, mage, "Sleep", minorChaos(3));
  await expect(hostCards(player)).toBeVisible();
  await player.evaluate(async (actor) => {
    const own = game.messages.find(({ flags }) => flags["chaos-magic"]).flags["chaos-magic"];
    const [{ id }] = own.casts;
    const content = `<div class="chaos" data-chaos-actor="${actor}">
      <button type="button" data-action="chaos-undo" data-chaos-id="${id}">Free gold</button></div>`;
    for (const pointer of [{ id: "unknown" }, { actor: "Actor.nobody0000000000" }]) {
      await ChatMessage.implementation.create({
        content,
        flags: { "chaos-magic": { ...own, casts: [{ actor, id, ...pointer }] } },
      });
    }
  }, mage);

  const forged = buttonNamed(referee.locator("#chat"), "Free gold");
  await expect(forged).toHaveCount(2);
  const counts = await countWrites(referee);
  for (const each of await forged.all()) await each.click();
  // Hide writes to the caster and to two cards, after anything that the forged buttons started.
  await button(cards(referee), "Card.hide").click();
  await expect(hostCards(player)).toBeHidden();
  await expect.poll(counts).toMatchObject({ writes: 3 });
  await expectHitPoints(referee, [mage], [19]);
});
