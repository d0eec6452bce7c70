/** A world in which the module has something to show everywhere, and a walk through all that it shows there. */

import { expect } from "@playwright/test";
import { callApi, selectTokens } from "../api/support.js";
import { chatMessages, closeWindows, openFromHeader, openSettingsMenu, openSheet, scriptDice } from "../fixtures/ui.js";
import { createFighter, createMage, d10, majorChaos, minorChaos } from "../referee/support.js";
import {
  button,
  d6,
  dialog,
  field,
  KEEP_CONTROL,
  openItem,
  openPanel,
  openTab,
  pool,
  radio,
  unfold,
} from "../support/controls.js";
import { ability } from "../support/phrases.js";
import { pattern } from "../support/strings.js";
import {
  CHAOS_SPELL,
  createMonster,
  gear,
  itemUuid,
  packed,
  packedRelic,
  placeToken,
  SCROLL,
} from "../support/world.js";
import { setSetting, SLEEP, spell, TELEPORT } from "../support/world.js";
import { has, system } from "../systems/index.js";

/** Everything that a user can name. */
export const KINDS = [
  "actor",
  "token",
  "spell",
  "ritual",
  "scroll",
  "alias",
  "victim",
  "kin",
  "need",
  "table",
  "row",
  "text",
  "folder",
  "relic",
];

/** `names` has a text for each of the kinds. Needs a referee's page. */
export async function furnish(page, names) {
  const scroll = await packed(page, SCROLL);
  const ritual = spell(
    names.ritual,
    2,
    { description: "<p>A rite.</p>" },
    { role: "tradition", requirement: names.need, limit: 9 },
  );
  const items = [
    { ...SLEEP, name: names.spell },
    TELEPORT,
    ritual,
    { ...scroll, name: names.scroll },
    await packed(page, CHAOS_SPELL),
    { ...(await packedRelic(page, "leech")), name: names.relic },
  ];
  const mage = await createMage(page, { name: names.actor, items, profile: { pool: 40, kin: names.kin } });
  const fighter = await createFighter(page, { items: [scroll, gear("Rope")] });
  const cultist = await createMonster(page, { items: [ritual] });
  const tokens = [
    await placeToken(page, mage),
    await placeToken(page, cultist, { name: names.token, actorLink: false }),
  ];
  await selectTokens(
    page,
    tokens.map(({ id }) => id),
  );

  const table = await page.evaluate(
    async ([names, spell]) => {
      const folder = await Folder.create({ name: names.folder, type: "Item" });
      await Item.implementation.create({ ...spell, folder: folder.id });
      const description = foundry.utils.escapeHTML(names.text);
      const results = [
        { range: [1, 1], name: names.row, description },
        { range: [3, 4], description },
      ];
      return (await RollTable.implementation.create({ name: names.table, formula: "1d4", results })).uuid;
    },
    [names, spell(names.folder, 1)],
  );
  await setSetting(page, "tables", { "minor-corruption": table });
  await setSetting(page, "rules", { riskFloor: 1 });

  const item = (name) => itemUuid(page, mage, name);
  const world = {
    mage,
    fighter,
    names,
    spell: await item(names.spell),
    ritual: await item(names.ritual),
    scroll: await item(names.scroll),
    relic: await item(names.relic),
  };
  await play(page, { ...world, teleport: await item("Teleport"), cultist: tokens[1].uuid });
  return world;
}

/** Leaves a card of each kind in the chat, and a ruling of each kind on the desk. */
async function play(page, { mage, names, spell, teleport, ritual, scroll, cultist }) {
  const rolling = async (dice, ...call) => {
    await scriptDice(page, dice);
    return callApi(page, ...call);
  };
  const hundredDice = d6(...Array.from({ length: 102 }, (_, index) => (index % 6) + 1));

  await rolling(KEEP_CONTROL, "cast", spell, {});
  await rolling(minorChaos(10, ...d10(2), ...d6(3)), "cast", spell, {});
  await rolling(majorChaos(7), "cast", teleport, {});
  await rolling([...d6(2, 2, 5), [7, 8], [2, 8], [1, 4]], "cast", ritual, {
    chaosDice: 1,
    sacrifice: "human",
    victim: names.victim,
  });
  await rolling([...hundredDice, [10, 20]], "cast", scroll, { chaosDice: 100 });
  await callApi(page, "undo", await rolling(d6(1, 2), "cast", scroll, {}));
  await rolling(d10(9), "rollTable", cultist, "minor-chaos");
  await rolling([...d10(5), ...d6(1, 1, 6)], "rollTable", mage, "extreme-chaos");
  await rolling(d10(2), "rollTable", mage, "extreme-chaos");
  await rolling(d10(2), "rollTable", mage, "major-chaos");
  await scriptDice(page, system.check.pass);
  await button(chatMessages(page), "FollowUp.roll", ability("int")).click();
  await expect(button(chatMessages(page), "SpellReward.draw")).toBeVisible();

  await setSetting(page, "holdResults", true);
  await rolling(minorChaos(3), "cast", spell, {});
  await page.evaluate(stopHoldingResults);
}

/** Runs in the page. It waits for the redraw of every card that follows, which would detach a card as it is read. */
const stopHoldingResults = () =>
  new Promise<void>((resolve) => {
    const onRedraw = () => game.settings.get("chaos-magic", "holdResults") || resolve();
    const content = document.querySelector("#chat .message-content:has(.chaos-dice)");
    new MutationObserver(onRedraw).observe(content, { childList: true });
    game.settings.set("chaos-magic", "holdResults", false);
  });

/**
 * Calls `visit(title, view, kinds)` for each of the module's views, with the kinds of name that it should show. Buttons
 * are pressed by keyboard, and a window must take the focus as it opens and give it back as it closes.
 */
function tourOf(page, visit) {
  const holdsFocus = (window) => window.evaluate((window) => window.contains(document.activeElement));
  return {
    /** `prepare` gets the dialog into the state that is worth seeing. */
    async ask(opener, title, kinds = [], prepare = undefined) {
      const form = dialog(page);
      await opener.press("Enter");
      await expect.poll(() => holdsFocus(form), `${title} takes the focus`).toBe(true);
      await prepare?.(form);
      await visit(title, form, kinds);
      await button(form, "Cancel").press("Escape");
      await expect(form).toHaveCount(0);
      await expect(opener, `${title} gives the focus back`).toBeFocused();
    },
    async within(opener, id, title, kinds, explore = undefined) {
      const window = page.locator(id);
      await opener.press("Enter");
      await expect.poll(() => holdsFocus(window), `${title} takes the focus`).toBe(true);
      await visit(title, window, kinds);
      await explore?.(window);
      await window.locator("[data-action=close]").press("Enter");
      await expect(window).toHaveCount(0);
      await expect(opener, `${title} gives the focus back`).toBeFocused();
    },
  };
}

/** What an owner sees of their own character. */
export async function tourSheet(page, { mage, names, ritual }, visit) {
  const { ask } = tourOf(page, visit);
  await visit("Chat", page.locator("#chat .chat-log"), ["spell", "ritual", "victim", "row", "text"]);
  if (has("adapter")) await visit("Pool", pool(await openTab(page, mage, "spells")), []);

  const panel = await openPanel(page, mage);
  for (const title of ["Panel.insanity", "Panel.sacrifices", "Panel.log", "Setup.title", "Rules.differences"])
    await unfold(panel, title);
  await panel
    .locator(".chaos-log summary", { hasText: pattern("Card.works") })
    .last()
    .press("Enter");
  await expect(panel.locator(".chaos-card")).toBeVisible();
  await visit("Panel", panel, ["spell", "ritual", "scroll", "need", "victim", "kin", "row", "relic"]);

  const row = (name) => panel.locator(".chaos-spell", { hasText: name });
  await ask(button(row(names.ritual), "Cast.invoke"), "Invocation", ["actor", "ritual", "need"], (form) =>
    radio(form, "Sacrifice.human.name").check(),
  );
  await ask(button(row(names.scroll), "Cast.invoke"), "A hundred dice", ["actor"], (form) =>
    field(form, "Invocation.chaosDice").fill("100"),
  );
  await ask(button(row(names.scroll), "Loot.give"), "Give", ["scroll"]);
  await ask(button(row(names.scroll), "Panel.delete"), "Delete", ["scroll"]);
  await ask(button(row(names.relic), "Relic.store"), "Store points", ["relic"]);
  if (!has("adapter")) await ask(button(panel, "Known.add"), "Add a spell");

  await visit("Panel window", await openFromHeader(await openSheet(page, mage)), ["actor"]);
  await visit("Spell box", (await openItem(page, ritual)).locator(".chaos-item"), ["need"]);
  await closeWindows(page);
}

/** What only a referee sees. */
export async function tourDesk(page, { mage, names, scroll, relic }, visit) {
  const { ask, within } = tourOf(page, visit);
  const box = (await openItem(page, scroll)).locator(".chaos-item");
  await field(box, "Loot.falseName").fill(names.alias);
  await field(box, "Loot.falseName").press("Enter");
  await expect(box).toContainText(pattern("Loot.really"));
  await visit("Scroll box", box, ["scroll", "alias", "folder"]);
  await closeWindows(page);
  await ask(button(await openItem(page, relic), "RelicEditor.open"), "Relic", ["relic"]);
  await closeWindows(page);
  const panel = await openPanel(page, mage);
  await visit("Referee's panel", panel, ["alias", "scroll", "kin"]);
  await ask(button(panel, "Panel.add"), "Add an effect", ["actor"]);
  await closeWindows(page);

  const onDesk = ["actor", "token", "spell", "scroll", "victim", "kin", "row"];
  await within(button(page, "Desk.title"), "#chaos-desk", "Desk", onDesk, async (desk) => {
    await ask(button(desk, "RollTable.title"), "Roll a table", ["actor", "token"]);
    await ask(button(desk, "Group.title"), "Cast for tokens", ["actor", "token", "ritual", "need"]);
    await ask(button(desk, "Choice.open"), "Choose the result");
    await ask(button(desk, "Area.open"), "Choose victims", ["actor", "token"]);
    await ask(button(desk, "SpellReward.draw"), "Draw a spell", ["actor", "folder"]);
    await ask(button(desk, "Veils.title"), "Veils");
    await ask(button(desk, "Rules.title"), "Rules", ["actor"]);
    await within(button(desk, "Tables.title"), "#chaos-tables", "Tables", ["table"], async (tables) => {
      await ask(button(tables, "Tables.paste").first(), "Paste", ["text"], (form) =>
        field(form, "Paste.text").fill(`1-2 ${names.text}\n4 Newts, 1d6 of them`),
      );
      await within(button(tables, "Tables.rows"), "#chaos-rows-minor-corruption", "Rows", ["table", "row"], (rows) =>
        ask(button(rows, "Panel.edit").first(), "Row", ["row"], (form) => button(form, "Panel.add").press("Enter")),
      );
    });
  });

  const menus = { selfcheck: [], removal: ["actor"], ...(!has("adapter") && { fields: ["actor"] }) };
  for (const [menu, kinds] of Object.entries(menus)) {
    await openSettingsMenu(page, `chaos-magic.${menu}`);
    await expect(dialog(page)).toBeVisible();
    await visit(menu, dialog(page), kinds);
    await closeWindows(page);
  }
}
