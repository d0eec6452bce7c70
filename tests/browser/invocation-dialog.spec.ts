import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { scriptDice } from "./fixtures/ui.js";
import {
  axeFindings,
  button,
  cards,
  d6,
  dialog,
  field,
  hostCards,
  newCard,
  openPanel,
  radio,
  unfold,
} from "./support/controls.js";
import { rowName } from "./support/phrases.js";
import { inOrder, pattern, text } from "./support/strings.js";
import { createCharacter, hitPoints, packed, SCROLL, setSetting, stored } from "./support/world.js";

async function fighterWith(page, scroll = SCROLL, hp = 6) {
  const fighter = await createCharacter(page, { className: "Fighter", hp, items: [await packed(page, scroll)] });
  const invoke = button(await openPanel(page, fighter), "Cast.invoke");
  const form = dialog(page);
  return {
    fighter,
    invoke,
    form,
    dice: field(form, "Invocation.chaosDice"),
    works: form.locator(".chaos-works strong"),
  };
}

test("the odds move with every click, and read 0% or 100% only when exact", async ({ join }) => {
  const page = await join("referee");
  const { invoke, form, dice, works } = await fighterWith(page);
  await invoke.click();
  for (const chance of ["2.8%", "37.5%"]) {
    await expect(works).toHaveText(chance);
    await button(form, "Invocation.more").click();
  }
  await expect(works).toHaveText("76.1%");
  await expect(form.locator(".chaos-figure")).toHaveText([
    inOrder(text("Invocation.works"), "76.1%", text("Invocation.clean"), "24.1%"),
    inOrder(
      text("Invocation.corruption"),
      "72.2%",
      text("Invocation.minor"),
      "62.5%",
      text("Invocation.major"),
      "9.7%",
    ),
  ]);
  await expect(form).toContainText(pattern("Invocation.oneMore", { works: "94.1%" }));
  await expect(form).toContainText(text("Invocation.ifFails", { damage: 1, left: 6 }));
  await expect(form.locator(".chaos-alarm")).toHaveCount(0);

  await form.getByText(text("Invocation.odds")).click();
  await form.locator(".chaos-column").nth(5).click();
  await expect(dice).toHaveValue("5");
  await expect(form.locator(".chaos-alarm")).toHaveText(pattern("Invocation.corruptionCertain"));
  await dice.fill("9");
  await expect(works).toHaveText(text("Invocation.above", { chance: "99.9%" }));
  await dice.fill("100");
  await expect(works).toHaveText("100%");
  await expect(form.locator(".chaos-current")).toHaveText("100");

  const place = await dice.boundingBox();
  for (const wrong of ["101", "2.5", ""]) {
    await dice.fill(wrong);
    expect(await dice.boundingBox()).toEqual(place);
    await expect(form).toContainText(text("Invocation.diceRange", { max: 100 }));
    await dice.press("Enter");
  }
  await expect(form).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
});

test("it leads with the spell, folds its rules and the chart, and remembers what was left open", async ({ join }) => {
  const page = await join("referee");
  const { invoke, form } = await fighterWith(page, "scrollteethrain0");
  await invoke.click();
  await expect(form.locator(".chaos-cast-head")).toContainText("Rain of Teeth");
  await expect(form.locator(".chaos-cast-head img")).toHaveAttribute("src", /scrolls\//);
  await radio(form, "Sacrifice.human.name").check();
  const inView = [pattern("Scroll.catch"), text("Targeted.noneForReferee"), text("Sacrifice.human.price")];
  for (const words of inView) await expect(form.getByText(words)).toBeVisible();
  await expect(field(form, "Invocation.victim")).toBeVisible();
  const [story, rules] = [form.getByText("Teeth fall like hail"), form.getByText(pattern("SpellEffects.onTargets"))];
  for (const folded of [story, rules, form.locator(".chaos-chart")]) await expect(folded).toBeHidden();

  await form.getByText(text("Cast.about"), { exact: true }).press("Enter");
  await expect(story).toBeVisible();
  await form.getByText(text("Cast.applied")).click();
  await expect(rules).toBeVisible();
  await expect(story).toBeHidden();
  await button(form, "Cancel").click();
  await expect(form).toHaveCount(0);
  await invoke.click();
  await expect(rules).toBeVisible();
  await expect(story).toBeHidden();
});

test("a mark that may spoil the spell is named, and is in its odds", async ({ join }) => {
  const page = await join("referee");
  const { fighter, invoke, form, dice, works } = await fighterWith(page);
  await scriptDice(page, [[6, 20]]);
  await callApi(page, "rollTable", fighter, "major-corruption");
  const spoiler = pattern("Cast.maySpoil", { name: rowName("major-corruption.traitor-hand") });
  await invoke.click();
  await expect(form.getByText(spoiler)).toBeVisible();
  await dice.fill("2");
  // Five sixths of 76.1%, 24.1% and 94.1%.
  await expect(form.locator(".chaos-works")).toHaveText(inOrder("63.4%", "20.1%"));
  await expect(form).toContainText(text("Invocation.oneMore", { works: "78.4%", corrupts: "90.7%" }));
  await dice.fill("20");
  await expect(works).toHaveText("83.3%");
  await button(form, "Cancel").click();
  await expect(form).toHaveCount(0);

  const casting = callApi(page, "castForTokens", [fighter]);
  await dice.fill("2");
  await expect(form.locator("dd")).toHaveText(inOrder(pattern("Group.odds", { works: "63.4%" }), spoiler));
  await button(form, "Cancel").click();
  await casting;
});

test("it warns of what cannot succeed and of what would drop you, blood counted", async ({ join }) => {
  const page = await join("referee");
  await setSetting(page, "diceCap", 2);
  const { invoke, form, dice, works } = await fighterWith(page, "scrollteethrain0", 4);
  await invoke.click();
  await expect(works).toHaveText("0%");
  await expect(form.locator(".chaos-alarm")).toHaveText([pattern("Invocation.cannotSucceed")]);
  await radio(form, "Sacrifice.blood.name").check();
  await expect(form.locator(".chaos-alarm")).toHaveText([pattern("Invocation.lethal")]);
  await expect(form).toContainText(text("Invocation.ifFails", { damage: 3, left: 3 }));

  for (let click = 0; click < 3; click++) await button(form, "Invocation.more").click();
  await expect(dice).toHaveValue("2");
  await expect(form.locator(".chaos-column")).toHaveCount(3);
});

test("it works by keyboard, remembers the dice but not the sacrifice, and costs nothing to cancel", async ({
  join,
}) => {
  const page = await join("referee");
  const { fighter, invoke, form, dice, works } = await fighterWith(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await invoke.press("Enter");
  await expect(dice).toBeFocused();
  await press("ArrowUp", "ArrowUp");
  await expect(works).toHaveText("76.1%");
  await press("Tab", "Tab", "ArrowRight");
  await expect(radio(form, "Sacrifice.animal.name")).toBeChecked();
  await expect(works).toHaveText("94.1%");
  await scriptDice(page, d6(1, 2, 3, 4, 5));
  const card = await newCard(page, () => press("Enter"));
  await expect(card).toContainText(pattern("Card.total", { total: 15 }));
  await button(card, "Card.showSpell").press("Enter");
  await expect(hostCards(page)).toHaveCount(1);
  await expect(form).toHaveCount(0);

  const before = await stored(page, fighter);
  await invoke.press("Enter");
  await expect(dice).toHaveValue("2");
  // The remembered number is selected, so a digit replaces it.
  await press("3");
  await expect(dice).toHaveValue("3");
  await expect(radio(form, "Invocation.noSacrifice")).toBeChecked();
  await radio(form, "Sacrifice.blood.name").check();
  await press("Escape");
  await expect(form).toHaveCount(0);
  await expect(invoke).toBeFocused();
  expect(await stored(page, fighter)).toEqual(before);
  await expect(cards(page)).toHaveCount(1);
});

test("double clicks open it once and cast once", async ({ join }) => {
  const page = await join("referee");
  const { fighter, invoke, form } = await fighterWith(page);
  await invoke.dblclick();
  await expect(form).toHaveCount(1);
  await expect(radio(form, "Invocation.noSacrifice")).toBeChecked();
  await scriptDice(page, d6(1, 2, 1, 2));
  await button(form, "Cast.invoke").dblclick();
  await expect(cards(page)).toHaveCount(1);
  await expect(form).toHaveCount(0);
  expect(await hitPoints(page, fighter)).toMatchObject({ value: 5 });
});

test("a slow double click leaves it in front, with the focus", async ({ join }) => {
  const page = await join("referee");
  const { invoke, form, dice } = await fighterWith(page);
  await invoke.click();
  await expect(dice).toBeFocused();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(dice).toBeFocused();
  const layers = await page
    .locator(".application, .window-app")
    .evaluateAll((all) => all.map(({ style }) => style.zIndex));
  await expect(form).toHaveCSS("z-index", String(Math.max(...layers)));
});

test("it, the tab and the card have no serious accessibility finding, in light or dark", async ({ join }) => {
  const page = await join("referee");
  const { invoke, form, dice } = await fighterWith(page);
  await invoke.click();
  await dice.fill("5");
  await newCard(page, () => dice.press("Enter"));
  await expect(form).toHaveCount(0);
  await unfold(page.locator(".chaos-panel"), "Setup.title");
  await invoke.click();
  await radio(form, "Sacrifice.human.name").check();
  for (const theme of ["theme-light", "theme-dark"]) {
    await page.evaluate((theme) => {
      document.body.classList.remove("theme-light", "theme-dark");
      document.body.classList.add(theme);
    }, theme);
    expect(await axeFindings(page, ".chaos")).toEqual([]);
  }
});
