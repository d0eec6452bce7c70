import { GRIMOIRE } from "../../../packs/grimoire.js";
import { expect, test } from "../fixtures/index.js";
import { closeWindows, openSheet, scriptDice } from "../fixtures/ui.js";
import { createFighter, createMage, expectHitPoints } from "../referee/support.js";
import { axeFindings, button, checkbox, confirmInvocation, d6, dialog, field } from "../support/controls.js";
import { KEEP_CONTROL, newCard, openPanel, openTab, radio, spellIcon } from "../support/controls.js";
import { placeMonsters, targetTokens } from "../support/grid.js";
import { pattern, text } from "../support/strings.js";
import { countWrites, itemUuid, packed, remove, spell, update } from "../support/world.js";
import { boxOf, createItem, EFFECTS, effectsOf, expectRefusal, fill, listOf, openEditor, save } from "./support.js";

const withEffects = (name, effects, role = undefined) => spell(name, 1, {}, { role, effects: JSON.stringify(effects) });

async function addLine(form, name, fields, add = "Panel.add") {
  await button(listOf(form, name), add).click();
  const lines = listOf(form, name).locator(".chaos-line");
  const line = lines.nth((await lines.count()) - 1);
  await fill(line, fields);
  return line;
}

test("an ordinary spell gets its effects in the box, and strikes the targets that its dialog showed", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  // A cast on points opens a dialog only if there is something to ask or to warn of.
  const mage = await createMage(referee, { items: [spell("Cinders", 1, {}, { requirement: "Ash" })] });
  const goblins = await placeMonsters(referee, 4, { save: 15 });
  const cinders = await itemUuid(referee, mage, "Cinders");
  const box = await boxOf(referee, cinders);
  const form = await openEditor(box);
  await fill(form, { "SpellEditor.lasts": 2, "SpellEditor.radius": 10, "SpellEditor.save": "half" });
  await fill(form, { "SpellEditor.modifier": -1, "SpellEditor.wait": 1, "SpellEditor.waitUnit": "weeks" });
  await addLine(form, "onTargets", { "Editor.amount": "2d6", "Editor.damageType": "fire" });
  const soot = { "Editor.kind": "condition", "RowEditor.name": "<b>Sooty</b>", "Editor.text": "Leaves prints." };
  const sooty = await addLine(form, "onTargets", { ...soot, "Editor.lasts": 1, "Editor.unit": "dawns" });
  await checkbox(sooty, "Editor.hindersCasting").check();
  await addLine(form, "eachRound", { "Editor.amount": "L" });
  await addLine(form, "onCaster", { "Editor.text": "The sweep calls.", "Editor.due": 3 }, "SpellEditor.addCatch");
  expect(await axeFindings(referee, ".chaos-spell-editor")).toEqual([]);
  await expect(button(form, "Editor.save")).toBeInViewport({ ratio: 1 });
  await save(form);

  const catchLine = text("Scroll.catch", {
    catch: text("Effect.due", {
      effect: "The sweep calls",
      due: text("Debt.dueIn", { duration: text("Time.days", { count: 3 }) }),
    }),
  });
  const fire = text("SpellEffects.typedDamage", { amount: "2d6", type: text("DamageType.fire") });
  for (const shown of [box, await boxOf(player, cinders)]) {
    for (const words of [fire, "<b>Sooty</b>", catchLine]) await expect(shown).toContainText(words);
  }
  expect(await effectsOf(referee, cinders)).toMatchObject({
    lasts: { amount: 2, unit: "rounds" },
    wait: { amount: 1, unit: "weeks" },
    radius: 10,
    save: { pass: "half", modifier: -1 },
    onTargets: [
      { type: "fire" },
      { text: "Leaves prints.", lasts: { amount: 1, unit: "dawns" }, hindersCasting: true },
    ],
    eachRound: [{ kind: "damage", amount: { perLevel: 1 } }],
    onCaster: [{ kind: "debt", lasts: { amount: 3, unit: "days" } }],
  });

  await Promise.all([referee, player].map(closeWindows));
  await spellIcon(await openTab(player, mage, "spells"), "Cinders").click();
  const [cast, targeted] = [dialog(player), dialog(player).getByRole("status")];
  for (const words of ["The text of Cinders.", fire, catchLine]) await expect(cast).toContainText(words);
  await expect(targeted).toHaveText(text("Targeted.none"));
  await targetTokens(player, goblins);
  await expect(targeted).toHaveText(pattern("Targeted.names", { count: 4 }));
  const tokenUuid = ({ uuid }) => uuid.replace(/\.Actor\..*/, "");
  await update(referee, tokenUuid(goblins[2]), { hidden: true });
  await remove(referee, tokenUuid(goblins[3]));
  await expect(targeted).toHaveText(text("Targeted.names", { count: 2, names: "Goblin 1 and Goblin 2" }));

  await scriptDice(player, [...KEEP_CONTROL, ...d6(3, 3)]);
  const card = await newCard(referee, () => button(cast, "Cast.cast").click());
  await expect(card.locator(".chaos-targets strong")).toHaveText(["Goblin 1", "Goblin 2"]);
  await scriptDice(referee, [
    [20, 20],
    [1, 20],
  ]);
  await button(card, "Strike.resolve").click();
  const uuids = goblins.slice(0, 3).map(({ uuid }) => uuid);
  await expectHitPoints(referee, uuids, [17, 14, 20]);

  // The referee can cast past the wait, and is told of a hidden target.
  await targetTokens(referee, [goblins[2]]);
  await spellIcon(await openTab(referee, mage, "spells"), "Cinders").click();
  await expect(button(dialog(referee), "Cast.force")).toBeVisible();
  await expect(dialog(referee).getByRole("status")).toContainText(text("Targeted.hidden", { name: "Goblin 3" }));
  await expect(dialog(referee)).toContainText(pattern("Refusal.wait", { duration: text("Time.weeks", { count: 1 }) }));
});

test("bad input is named, loses nothing, and an emptied spell has no effects", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createItem(page, spell("Cinders", 1));
  const box = await boxOf(page, uuid);
  const form = await openEditor(box);

  await fill(form, { "SpellEditor.radius": 10, "SpellEditor.save": "negates" });
  await expectRefusal(field(form, "SpellEditor.radius"), "SpellEditor.problems.radius");
  await fill(form, { "SpellEditor.radius": "" });
  await expectRefusal(field(form, "SpellEditor.save"), "SpellEditor.problems.save");
  const later = await addLine(form, "eachRound", { "Editor.amount": "4d6kh3" });
  for (const [lasts, unit, key] of [
    ["", "rounds", "SpellEditor.problems.rounds"],
    [1, "rounds", "SpellEditor.problems.rounds"],
    [3, "days", "SpellEditor.problems.rounds"],
    ["a while", "rounds", "RowEditor.notAnAmount"],
  ]) {
    await fill(form, { "SpellEditor.lasts": lasts, "SpellEditor.lastsUnit": unit });
    await expectRefusal(field(form, "SpellEditor.lasts"), key);
  }
  await fill(form, { "SpellEditor.lasts": "1d4" });
  await expectRefusal(field(later, "Editor.amount"), "RowEditor.notAnAmount");
  await expect(field(later, "Editor.amount")).toHaveValue("4d6kh3");
  await fill(later, { "Editor.kind": "condition" });
  await expectRefusal(field(later, "RowEditor.name"), "Editor.problems.unnamed");
  await fill(later, { "Editor.kind": "debt" });
  await expectRefusal(field(later, "RowEditor.name"), "Editor.problems.debt");
  await fill(later, { "RowEditor.name": "A favour" });
  expect(await effectsOf(page, uuid)).toBeNull();
  await save(form);
  await expect(box).toContainText("A favour");

  await openEditor(box);
  await button(form, "RowEditor.remove").click();
  await fill(form, { "SpellEditor.lasts": 0, "SpellEditor.save": "none" });
  await expectRefusal(field(form, "SpellEditor.lasts"), "SpellEditor.problems.zero");
  await fill(form, { "SpellEditor.lasts": "" });
  await save(form);
  await expect.poll(() => effectsOf(page, uuid)).toBeNull();
});

test("saving any of the grimoire's spells changes only what was edited", async ({ join }) => {
  test.slow();
  const page = await join("referee");
  const uuid = await createItem(page, spell("Blank", 1));
  const box = await boxOf(page, uuid);
  const counts = await countWrites(page);
  for (const { name, effects } of GRIMOIRE) {
    await update(page, uuid, { [EFFECTS]: JSON.stringify(effects) });
    const { writes } = await counts();
    await save(await openEditor(box));

    const form = await openEditor(box);
    await fill(form, { "SpellEditor.wait": 77, "SpellEditor.waitUnit": "hours" });
    await save(form);
    const edited = { ...effects, wait: { amount: 77, unit: "hours" } };
    await expect.poll(() => effectsOf(page, uuid), name).toMatchObject({ wait: edited.wait });
    expect(await effectsOf(page, uuid), name).toEqual(edited);
    expect(await counts(), name).toMatchObject({ writes: writes + 1 });
  }

  // An edited line keeps its key and its other details, and the sub-roll beside it stays as it is.
  const light = GRIMOIRE.find(({ key }) => key === "light").effects;
  await update(page, uuid, { [EFFECTS]: JSON.stringify(light) });
  const form = await openEditor(box);
  await fill(form.locator(".chaos-line").first(), { "Editor.burns": 4 });
  await save(form);
  const [blinded, subRoll] = light.onTargets;
  await expect.poll(() => effectsOf(page, uuid)).toEqual({ ...light, onTargets: [{ ...blinded, burns: 4 }, subRoll] });
});

test("effects go with a scroll, and a disguised one shows a player nothing", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const effects = { onTargets: [{ kind: "damage", amount: 5 }], onCaster: [{ kind: "debt", label: "A secret toll" }] };
  const fighter = await createFighter(referee, { items: [withEffects("Cinders", effects, "chaos")] });
  const [goblin] = await placeMonsters(referee, 1);
  await button(await boxOf(referee, await itemUuid(referee, fighter, "Cinders")), "Scroll.make").click();
  const name = text("Scroll.name", { spell: "Cinders" });
  await expect.poll(() => itemUuid(referee, fighter, name)).toBeDefined();
  const scroll = await itemUuid(referee, fighter, name);
  await closeWindows(referee);
  const [box, playersBox] = [await boxOf(referee, scroll), await boxOf(player, scroll)];
  await expect(playersBox).toContainText("A secret toll");
  await expect(button(playersBox, "SpellEditor.open")).toHaveCount(0);

  const setFalseName = async (falseName) => {
    await field(box, "Loot.falseName").fill(falseName);
    await field(box, "Loot.falseName").press("Enter");
  };
  await setFalseName("Laundry list");
  await expect(await openSheet(player, scroll)).toContainText("Laundry list");
  await expect(player.getByText("A secret toll")).toHaveCount(0);
  const form = await openEditor(box);
  await fill(form, { "Editor.amount": 7 });
  await save(form);
  await expect(box).toContainText(text("Effect.damage", { amount: 7 }));
  await setFalseName("");

  await closeWindows(player);
  await targetTokens(player, [goblin]);
  const row = (await openPanel(player, fighter)).locator(".chaos-spell", { has: button(player, "Loot.give") });
  await button(row, "Cast.invoke").click();
  await expect(dialog(player).getByRole("status")).toHaveText(text("Targeted.names", { count: 1, names: "Goblin 1" }));
  const card = await newCard(referee, () => confirmInvocation(player, { chaosDice: 1, dice: d6(4, 5, 6) }));
  await button(card, "Strike.resolve").click();
  await expectHitPoints(referee, [goblin.uuid], [13]);

  // The same spell, written again, brings its effects.
  await field(box, "Item.drop").selectOption({ label: "Cinders" });
  await expect.poll(() => effectsOf(referee, scroll)).toEqual(effects);
});

test("the invocation dialog has the text, the catch and many targets, with its button on screen", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page, { items: [await packed(page, "scrollteethrain0")] });
  const goblins = await placeMonsters(page, 12, { name: "Goblin of the Lower Warrens" });
  await button(await openPanel(page, fighter), "Cast.invoke").click();
  const form = dialog(page);
  await expect(form.getByRole("status")).toHaveText(text("Targeted.noneForReferee"));
  await expect(form).toContainText("Teeth fall like hail");
  await expect(form.getByText("They take root")).toHaveCount(1);
  await targetTokens(page, goblins);
  await radio(form, "Sacrifice.human.name").check();
  await field(form, "Invocation.chaosDice").fill("13");
  await expect(form.getByRole("status")).toContainText(pattern("Targeted.names", { count: 12 }));
  await expect(button(form, "Cast.invoke")).toBeInViewport({ ratio: 1 });
  await form.getByText(text("Invocation.odds")).click();
  await expect(button(form, "Cast.invoke")).toBeInViewport({ ratio: 1 });
  expect(await axeFindings(page, ".chaos-cast")).toEqual([]);
});
