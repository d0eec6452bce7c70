// The practice table itself: that it can be played by hand, and that it is as strict as it says.
import { mkdir, writeFile } from "node:fs/promises";
import { startTable } from "../../playground/server/table.js";
import { expect, reload, setModuleActive, test } from "./fixtures/index.js";
import {
  chatMessages,
  closeWindows,
  hotbarSlot,
  notifications,
  openCompendium,
  openSettingsMenu,
  openSheet,
  scriptDice,
  selectToken,
  setRollMode,
} from "./fixtures/ui.js";
import { gameReady } from "./fixtures/venue.js";

test.skip(Boolean(process.env.FOUNDRY_URL), "These specs are about the stand-in.");

const actorNamed = (page, start) =>
  page.evaluate((start) => game.actors.find(({ name }) => name.startsWith(start)).uuid, start);

const createCharacter = (page, data = {}) =>
  page.evaluate(async (data) => (await Actor.create({ name: "Hob", type: "character", ...data })).uuid, data);

const grimoireId = (page) => page.evaluate(() => `chaos-magic.grimoire-${game.system.id}`);

const spellRow = (sheet, name) => sheet.locator(".inventory.spells li.item-entry", { hasText: name });

test.describe("with the party seated", () => {
  test.use({ seeded: true });

  test("a player's cast reaches the referee, and survives a reload", async ({ join }) => {
    const referee = await join("referee");
    await setModuleActive(referee, false);
    const player = await join("player");

    await player.locator("#actors .directory-item", { hasText: "Aldous" }).click();
    const sheet = player.locator(".window-app");
    await sheet.locator('nav [data-tab="spells"]').click();
    await scriptDice(player, [[4, 6]]);
    await spellRow(sheet, "Cure Light Wounds").locator(".item-image").click();

    await expect(spellRow(sheet, "Cure Light Wounds").locator('[data-field="cast"]')).toHaveValue("0");
    await expect(chatMessages(referee).locator(".ose.chat-card .dice-total")).toHaveText("5");
    await reload(player);
    await expect(chatMessages(player).locator(".ose.chat-card .dice-total")).toHaveText("5");
  });

  test("a spell dragged to the hotbar is cast by the selected token, in the chosen mode @v13", async ({ join }) => {
    const referee = await join("referee");
    await setModuleActive(referee, false);
    const player = await join("player");
    const bystander = await join("second player");
    const aldous = await actorNamed(player, "Aldous");
    const sheet = await openSheet(player, aldous);
    await sheet.locator('nav [data-tab="spells"]').click();
    await spellRow(sheet, "Hold Person").dragTo(hotbarSlot(player, 3));

    await hotbarSlot(player, 3).locator("img").click();
    await expect(notifications(player)).toHaveCount(1);
    await closeWindows(player);
    await player.locator("#tokens button", { hasText: "Aldous" }).click();
    await player.locator("#roll-mode").selectOption({ label: "Private to the referee" });
    await hotbarSlot(player, 3).click();

    await expect(chatMessages(referee).last()).toContainText("Hold Person");
    await bystander.waitForFunction(() => game.messages.some(({ content }) => content.includes("Hold Person")));
    await expect(chatMessages(bystander)).toHaveCount(0);
  });

  test("the referee drags from a compendium that players cannot see", async ({ join }) => {
    const referee = await join("referee");
    const player = await join("player");
    const sheet = await openSheet(referee, await actorNamed(referee, "Brannoc"));
    const pack = await openCompendium(referee, await grimoireId(referee));
    const scroll = pack.locator(".directory-item", { hasText: "Scroll" }).first();
    await scroll.dragTo(sheet.locator(".sheet-body"));

    await expect(sheet.locator('.tab[data-tab="inventory"] .item-name', { hasText: "Scroll" })).toHaveCount(1);
    await expect(player.locator("#compendium .directory-item")).toHaveText([/Handout/, /Macros/]);
  });

  test("an unlinked token keeps its wounds to itself, and a key it deletes comes back @v13", async ({ join }) => {
    const referee = await join("referee");
    await referee.locator("#tokens button", { hasText: "Cultist 2" }).dblclick();
    await referee.locator('.window-app [name="system.hp.value"]').fill("1");
    await referee.keyboard.press("Tab");
    const hitPoints = () =>
      referee.evaluate(() => Object.values(game.actors.tokens).map((actor) => actor.system.hp.value));
    await expect.poll(hitPoints).toEqual([5, 1, 5, ...Array(6).fill(30)]);

    const seen = await referee.evaluate(async () => {
      const [first, second] = Object.values(game.actors.tokens);
      await first.token.baseActor.setFlag("world", "oath", "sworn");
      await first.unsetFlag("world", "oath");
      await first.items.contents[0].delete();
      return {
        sameId: first.id === second.id,
        foundByUuid: fromUuidSync(second.uuid) === second,
        oath: first.getFlag("world", "oath"),
        items: [first.items.size, second.items.size],
      };
    });
    expect(seen).toEqual({ sameId: true, foundByUuid: true, oath: "sworn", items: [0, 1] });
  });

  test("the referee runs a combat and clears the chat, and a player can only watch", async ({ join }) => {
    const referee = await join("referee");
    const player = await join("player");
    await referee.getByRole("button", { name: "Start a combat" }).click();
    await expect(player.locator("#combat p")).toHaveText("Round 1");
    await referee.getByRole("button", { name: "Next round" }).click();
    await expect(player.locator("#combat p")).toHaveText("Round 2");
    const fighting = await player.evaluate(() => game.combats.contents[0].combatants.map(({ actor }) => actor.uuid));
    expect(fighting).toEqual(await player.evaluate(() => canvas.tokens.placeables.map(({ actor }) => actor.uuid)));
    await expect(player.getByRole("button", { name: /Next round|Clear the chat/ })).toHaveCount(0);
    await referee.getByRole("button", { name: "End combat" }).click();
    await expect(player.locator("#combat")).toBeHidden();

    await player.evaluate(async () => void (await ChatMessage.create({ content: "We ran." })));
    await expect(chatMessages(referee).last()).toContainText("We ran.");
    await referee.getByRole("button", { name: "Clear the chat" }).click();
    await expect(chatMessages(player)).toHaveCount(0);
  });

  test("starting over seats the party afresh", async ({ join }) => {
    const referee = await join("referee");
    await referee.evaluate(() => game.actors.getName("Cultist").delete());
    const cultist = referee.locator("#actors .directory-item", { hasText: "Cultist" });
    await expect(cultist).toHaveCount(0);

    await referee.getByRole("button", { name: "Start over" }).click();
    await referee.getByRole("button", { name: "Yes" }).click();
    await expect(cultist).toHaveCount(1);
  });
});

test("a player writes only what they own", async ({ join }) => {
  const referee = await join("referee");
  const uuid = await createCharacter(referee, { ownership: { default: 2 } });
  const message = await referee.evaluate(async () => (await ChatMessage.create({ content: "Hush." })).uuid);
  const player = await join("player");

  const outcomes = await player.evaluate(
    async ([uuid, message]) => {
      const writes = await Promise.allSettled([
        fromUuidSync(uuid).update({ name: "Mine" }),
        fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Rope", type: "item" }]),
        fromUuidSync(message).update({ content: "Shout." }),
        game.settings.set("core", "moduleConfiguration", {}),
        ChatMessage.create({ content: "May I?" }),
      ]);
      return writes.map(({ status }) => status);
    },
    [uuid, message],
  );
  expect(outcomes).toEqual(["rejected", "rejected", "rejected", "rejected", "fulfilled"]);
});

test("updates land late, merge, follow the schema, and delete in this version's way @v13", async ({ join }) => {
  const referee = await join("referee");
  const uuid = await createCharacter(referee, {
    flags: { world: { bag: { a: 1, b: 2 }, box: { a: 1 }, list: [1, 2] } },
  });

  const seen = await referee.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    const operators =
      game.release.generation >= 14
        ? { "flags.world.bag.a": _del, "flags.world.box": _replace({ z: 9 }) }
        : { "flags.world.bag.-=a": null, "flags.world.==box": { z: 9 } };
    const writing = actor.update({ ...operators, "flags.world.list": [3], system: { hp: { value: "7" }, luck: 1 } });
    const meanwhile = actor.system.hp.value;
    await writing;
    const { hp, luck } = actor._source.system;
    const again = await actor.update({ "system.hp.value": 7 });
    return { meanwhile, flags: actor.flags.world, hp: hp.value, luck, again };
  }, uuid);

  const flags = { bag: { b: 2 }, box: { z: 9 }, list: [3] };
  expect(seen).toEqual({ meanwhile: 20, flags, hp: 7, luck: undefined, again: undefined });
});

test("the other version's names, deprecated ones and unknown ones fail @v13", async ({
  join,
  generation,
  expectErrors,
}) => {
  expectErrors(/deprecated|not a registered|flag scope|nothing\.hbs|takes \{/);
  const referee = await join("referee");
  const uuid = await createCharacter(referee);

  const tolerated = await referee.evaluate(
    async ([uuid, isV14]) => {
      const actor = fromUuidSync(uuid);
      const mistakes = [
        () => game.settings.get("core", isV14 ? "rollMode" : "messageMode"),
        () => (isV14 ? ChatMessage.applyRollMode({}, "gmroll") : ChatMessage.applyMode({}, "gm")),
        () => ChatMessage.create({ content: "?" }, isV14 ? { rollMode: "gmroll" } : { messageMode: "gm" }),
        () => actor.update(isV14 ? { "flags.-=world": null } : { "flags.world": _del }),
        () => mergeObject({}, {}),
        () => FormApplication,
        () => actor.getFlag("no-such-module", "key"),
        () => foundry.applications.handlebars.renderTemplate("modules/chaos-magic/nothing.hbs"),
      ];
      const outcomes = await Promise.allSettled(mistakes.map(async (mistake) => mistake()));
      return mistakes.filter((_, index) => outcomes[index].status === "fulfilled").map(String);
    },
    [uuid, generation === 14],
  );
  expect(tolerated).toEqual([]);
});

test("a missing translation is logged as an error @v13", async ({ join, expectErrors }) => {
  expectErrors(/CHAOS\.NoSuchKey/);
  const referee = await join("referee");
  const logged = referee.waitForEvent("console", (message) => message.type() === "error");
  await referee.evaluate(() => game.i18n.localize("CHAOS.NoSuchKey"));
  expect((await logged).text()).toContain("CHAOS.NoSuchKey");
});

test("chat is cleaned and enriched, and a whispered roll leaves a stub @v13", async ({ join }) => {
  const referee = await join("referee");
  const player = await join("player");
  const uuid = await createCharacter(referee);
  const content = `<p class="kept" onclick="void 0">@UUID[${uuid}]{Him}<svg></svg></p>`;
  await referee.evaluate((content) => ChatMessage.create({ content }), content);

  const paragraph = chatMessages(referee).locator("p.kept");
  await paragraph.locator("a.content-link", { hasText: "Him" }).click();
  await expect(referee.locator(".window-app .window-title")).toHaveText("Hob");
  await expect(paragraph).not.toHaveAttribute("onclick");
  await expect(paragraph.locator("svg")).toHaveCount(0);

  await setRollMode(referee, "gm");
  await scriptDice(referee, [[17, 20]]);
  await referee.evaluate(() => new Roll("(1d20 + 1) * 2").toMessage());
  await expect(chatMessages(referee).locator(".dice-total")).toHaveText("36");
  await expect(chatMessages(player).locator(".dice-total")).toHaveText("?");
});

test("a V1 sheet hands hooks the window and then the form, and submits any named input as it closes", async ({
  join,
}) => {
  const referee = await join("referee");
  const uuid = await createCharacter(referee);
  await referee.evaluate(() => {
    globalThis.given = [];
    Hooks.on("renderActorSheet", (_app, html) => {
      given.push(html[0].localName);
      html.find(".sheet-header").append('<input type="hidden" name="flags.world.stowaway" value="aboard">');
    });
  });
  const sheet = await openSheet(referee, uuid);
  await referee.evaluate((uuid) => fromUuidSync(uuid).update({ name: "Hobb" }), uuid);
  await expect(sheet.locator(".window-title")).toHaveText("Hobb");
  expect((await referee.evaluate(() => given)).slice(0, 2)).toEqual(["div", "form"]);

  await referee.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await expect.poll(() => referee.evaluate((id) => fromUuidSync(id).flags.world?.stowaway, uuid)).toBe("aboard");
});

test("a selected token speaks for its user", async ({ join }) => {
  const referee = await join("referee");
  const tokenId = await referee.evaluate(
    async (uuid) => {
      const data = await fromUuidSync(uuid).getTokenDocument();
      return (await canvas.scene.createEmbeddedDocuments("Token", [data]))[0].id;
    },
    await createCharacter(referee),
  );
  await selectToken(referee, tokenId);
  expect(await referee.evaluate(() => ChatMessage.getSpeaker())).toMatchObject({ token: tokenId, alias: "Hob" });
});

test("a setting saved in the window reaches every client, and a dismissed dialog gives null", async ({ join }) => {
  const referee = await join("referee");
  const player = await join("player");
  for (const page of [referee, player]) {
    await page.evaluate(() => {
      const onChange = (value) => ui.notifications.info(`Torches: ${value}`);
      const setting = { name: "Torches", scope: "world", config: true, type: Number, default: 1, onChange };
      game.settings.register(game.system.id, "torches", setting);
    });
  }
  await referee.getByRole("button", { name: "Settings" }).click();
  await referee.getByLabel("Torches").fill("6");
  await referee.getByRole("button", { name: "Save changes" }).click();
  await expect(notifications(player)).toHaveText("Torches: 6");

  const answer = player.evaluate(() => foundry.applications.api.DialogV2.confirm({ content: "Light one?" }));
  await player.locator(".application.dialog").getByRole("button", { name: "No" }).press("Escape");
  expect(await answer).toBeNull();
});

test("a dialog's button answers even though a required field is empty", async ({ join }) => {
  const page = await join("player");
  const answer = page.evaluate(() =>
    foundry.applications.api.DialogV2.input({ content: '<input name="torch" required>' }),
  );
  await page.locator(".application.dialog").getByRole("button", { name: "Confirm" }).click();
  expect(await answer).toEqual({ torch: "" });
});

test("a V2 form draws its part, runs its actions, can be dragged, and submits", async ({ join }) => {
  const template = `<div><input name="count" type="number" value="{{count}}" aria-label="Count">
    <button type="button" data-action="more">More</button><button type="submit">Done</button></div>`;
  const referee = await join("referee", {
    before: (page) => page.route("**/counter.hbs", (route) => route.fulfill({ body: template })),
  });
  await referee.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    let count = 1;
    function more() {
      count += 1;
      this.render();
    }
    const handler = (_event, _form, data) => ui.notifications.info(JSON.stringify(data.object));
    const Counter = class extends HandlebarsApplicationMixin(ApplicationV2) {
      _prepareContext() {
        return { count };
      }
    };
    Counter.PARTS = { main: { template: "counter.hbs" } };
    Counter.DEFAULT_OPTIONS = { id: "counter", tag: "form", actions: { more }, form: { handler, closeOnSubmit: true } };
    await new Counter({ position: { left: 300, top: 100, width: 300 } }).render({ force: true });
  });

  const counter = referee.locator("form#counter.application");
  await counter.getByRole("button", { name: "More" }).click();
  await expect(counter.getByLabel("Count")).toHaveValue("2");
  await referee.mouse.move(400, 110);
  await referee.mouse.down();
  await referee.mouse.move(450, 210);
  await referee.mouse.up();
  expect(await counter.boundingBox()).toMatchObject({ x: 350, y: 200 });

  await counter.getByRole("button", { name: "Done" }).click();
  await expect(notifications(referee)).toHaveText('{"count":2}');
  await expect(counter).toHaveCount(0);
});

test("a roll table reaches every client, cleaned, and refuses bad results and a player's writes", async ({
  join,
  expectErrors,
}) => {
  expectErrors(/text is deprecated/);
  const referee = await join("referee");
  const player = await join("player");
  await player.evaluate(() =>
    Hooks.on("updateTableResult", ({ flags }) => ui.notifications.info(JSON.stringify(flags))),
  );

  const { uuid, ...seen } = await referee.evaluate(async () => {
    const rain = { description: '<p onclick="void 0">Rain</p>', range: [1, 2], flags: { world: { a: 1, b: 2 } } };
    const table = await RollTable.create({ name: "Omens", formula: "1d3", results: [rain] });
    const add = (data) => table.createEmbeddedDocuments("TableResult", [{ range: [3, 3], ...data }]);
    const mistakes = [{ range: [4, 3] }, { range: [3] }, { weight: 0 }, { type: "pack" }, { text: "Hail" }];
    const outcomes = await Promise.allSettled(mistakes.map(add));
    await add({ name: "Frogs" });
    const [result] = table.results;
    await result.unsetFlag("world", "a");
    return {
      uuid: result.uuid,
      tolerated: mistakes.filter((_, index) => outcomes[index].status === "fulfilled"),
      description: result.description,
      badUpdate: await result.update({ weight: 1.5 }),
    };
  });
  expect(seen).toEqual({ tolerated: [], description: "<p>Rain</p>", badUpdate: undefined });
  await expect(notifications(player)).toHaveText('{"world":{"b":2}}');
  await expect(player.evaluate((uuid) => fromUuidSync(uuid).update({ drawn: true }), uuid)).rejects.toThrow("may not");
  await expect(player.locator("#tables")).toBeHidden();

  await referee.locator("#tables .directory-item").click();
  const sheet = referee.locator(".roll-table-sheet");
  await expect(sheet.locator("[data-result-id]")).toHaveText(["1–2Rain", "3Frogs"]);
  await sheet.getByLabel("Name").fill("Portents");
  await referee.keyboard.press("Tab");
  await expect.poll(() => player.evaluate(() => game.tables.map(({ name }) => name))).toEqual(["Portents"]);
  await referee.evaluate(async () => void (await game.tables.contents[0].delete()));
  await expect(sheet).toHaveCount(0);
});

test("a journal shows its pages in order, to those who may read it", async ({ join }) => {
  const referee = await join("referee");
  const player = await join("player");
  await referee.evaluate(async () => {
    const page = (name, sort) => ({ name, sort, text: { content: `<p>${name} words<svg></svg></p>` } });
    await JournalEntry.create({ name: "Secrets" });
    await JournalEntry.create({ name: "Lore", ownership: { default: 2 }, pages: [page("Last", 2), page("First", 1)] });
  });
  await expect(player.locator("#journal .directory-item")).toHaveText(["Lore"]);
  await player.locator("#journal .directory-item").click();
  await expect(player.locator(".journal-entry-page p")).toHaveText(["First words", "Last words"]);
  await expect(player.locator(".journal-entry-page svg")).toHaveCount(0);
});

test("a compendium filters and opens read-only, and only a referee copies from it to the world", async ({ join }) => {
  const referee = await join("referee");
  const player = await join("player");
  const packId = await grimoireId(referee);
  const source = await referee.evaluate(async (packId) => {
    Hooks.on("renderItemSheet", ({ isEditable }) => ui.notifications.info(`Editable: ${isEditable}`));
    const [scroll] = await game.packs.get(packId).getDocuments({ name: "Scroll of Unmaking Word" });
    const folder = await Folder.create({ name: "Loot", type: "Item" });
    return (await Item.implementation.create({ ...scroll.toObject(), folder: folder.id }, { keepId: true })).toObject();
  }, packId);
  await expect(player.evaluate((source) => Item.implementation.create(source), source)).rejects.toThrow("may not");

  const row = `.directory-item[data-entry-id="${source._id}"]`;
  const pack = await openCompendium(referee, packId);
  await pack.getByLabel("Filter").fill("no such entry");
  await expect(pack.locator(row)).toBeHidden();
  await pack.getByLabel("Filter").fill("scroll");
  await pack.locator(row).click();
  await expect(notifications(referee).first()).toHaveText("Editable: false");
  await expect(referee.locator('.window-app [name="name"]')).toBeDisabled();

  const uuid = await createCharacter(referee);
  const sheet = await openSheet(referee, uuid);
  await referee.locator(`#items ${row}`).dragTo(sheet.locator(".sheet-body"));
  const carried = () => referee.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), uuid);
  await expect.poll(carried).toEqual([source.name]);
});

test("a restricted menu opens for the referee alone, and must be a window", async ({ join, expectErrors }) => {
  expectErrors(/must be a subclass/);
  const referee = await join("referee");
  const player = await join("player");
  for (const page of [referee, player]) {
    await page.evaluate(() => {
      class Lamps extends foundry.applications.api.ApplicationV2 {
        _renderHTML() {
          return "All lit.";
        }
        _replaceHTML(text, content) {
          content.textContent = text;
        }
      }
      game.settings.registerMenu("chaos-magic", "lamps", {
        name: "Lamps",
        label: "Trim",
        type: Lamps,
        restricted: true,
      });
    });
  }
  await openSettingsMenu(referee, "chaos-magic.lamps");
  await expect(referee.getByText("All lit.")).toBeVisible();
  await player.locator("#open-settings").click();
  await expect(player.locator("#settings-config")).toBeVisible();
  await expect(player.getByRole("button", { name: "Trim" })).toHaveCount(0);
  const registering = referee.evaluate(() => game.settings.registerMenu("chaos-magic", "map", { type: Map }));
  await expect(registering).rejects.toThrow("must be a subclass");
});

test("the referee writes a macro in an empty slot, and disables the module from the settings", async ({ join }) => {
  const referee = await join("referee");
  await hotbarSlot(referee, 2).click();
  await referee.getByLabel("Name", { exact: true }).fill("Is it on?");
  await referee.getByLabel("Script").fill('ui.notifications.info(`On: ${game.modules.get("chaos-magic").active}`)');
  await referee.getByRole("button", { name: "Confirm" }).click();
  await referee.getByRole("button", { name: "Is it on?" }).click();
  await expect(notifications(referee).last()).toHaveText("On: true");

  await referee.locator("#open-settings").click();
  await Promise.all([referee.waitForEvent("load"), referee.getByRole("button", { name: /^Disable/ }).click()]);
  await referee.getByRole("button", { name: "Is it on?" }).click();
  await expect(notifications(referee).last()).toHaveText("On: false");
});

test("a deprecated name is served to the system's files, and fails in the module's @v13", async ({
  join,
  generation,
  expectErrors,
}) => {
  expectErrors(/deprecated/);
  const probe = `export const uses = {
    sheet: () => ActorSheet.name,
    mode: () => game.settings.get("core", "rollMode"),
    utility: () => isEmpty({}),
    gone: () => CONST.CHAT_MESSAGE_TYPES,
  };
  export const call = (use) => use();`;
  const referee = await join("referee", {
    before: (page) =>
      page.route("**/probe.js", (route) => route.fulfill({ body: probe, contentType: "text/javascript" })),
  });
  await setRollMode(referee, "gm");

  const seen = await referee.evaluate(async () => {
    const system = await import(`/systems/${game.system.id}/probe.js`);
    const module = await import("/modules/chaos-magic/probe.js");
    // Each is called through the other, so that both are on the stack.
    const answers = ({ uses }, { call }) =>
      Object.values(uses).map((use) => {
        try {
          return call(use);
        } catch {
          return "fails";
        }
      });
    return { system: answers(system, module), module: answers(module, system) };
  });
  expect(seen).toEqual({
    system: ["ActorSheet", "gmroll", generation === 13 ? true : "fails", "fails"],
    module: ["fails", generation === 13 ? "gmroll" : "fails", "fails", "fails"],
  });
});

test("a message takes a mode from the options of create, and from nowhere else @v13", async ({ join, generation }) => {
  const referee = await join("referee");
  await setRollMode(referee, "gm");
  const mode = generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" };
  const whispered = await referee.evaluate(async (mode) => {
    const content = "Psst.";
    const messages = [
      await ChatMessage.create({ content }),
      await ChatMessage.create({ content, ...mode }),
      await ChatMessage.create({ content }, mode),
    ];
    return messages.map(({ whisper }) => whisper.length > 0);
  }, mode);
  expect(whispered).toEqual([false, false, true]);
});

test.describe("on a system of its own, with V2 sheets, for v13 alone @v13", () => {
  const FILES = {
    "system.json": JSON.stringify({
      id: "tiny",
      title: "Tiny",
      version: "1",
      compatibility: { maximum: "13.351" },
      esmodules: ["main.js"],
      socket: true,
      documentTypes: { Actor: { hero: {}, beast: {} }, Item: { gear: {} } },
    }),
    "main.js": `const { api, sheets } = foundry.applications;
      class TinySheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
        static DEFAULT_OPTIONS = { form: { submitOnChange: true }, position: { width: 400, height: 300 } };
        static TABS = { main: { tabs: [{ id: "self", label: "Self" }, { id: "pack", label: "Pack" }], initial: "self" } };
        static PARTS = {
          tabs: { template: "templates/generic/tab-navigation.hbs" },
          body: { template: "systems/tiny/body.hbs" },
        };
      }
      Hooks.once("init", () => foundry.documents.collections.Actors.registerSheet("tiny", TinySheet));`,
    "body.hbs": `<div>
      <div class="tab {{tabs.self.cssClass}}" data-group="main" data-tab="self">{{formInput fields.name value=document.name}}</div>
      <div class="tab {{tabs.pack.cssClass}}" data-group="main" data-tab="pack">
        {{#each document.items}}<p class="draggable" data-item-id="{{id}}">{{name}}</p>{{/each}}
      </div>
    </div>`,
  };
  let table;

  test.skip(({ generation }) => generation !== 13);
  test.afterEach(() => table?.stop());

  test.beforeEach(async () => {
    const systemDir = test.info().outputPath("tiny");
    await mkdir(systemDir, { recursive: true });
    for (const [name, text] of Object.entries(FILES)) await writeFile(`${systemDir}/${name}`, text);
    table = await startTable({ systemDir });
  });

  const sit = async (join, seat) => {
    const page = await join(seat);
    await page.goto(`${table.url}?seat=${seat}`);
    await gameReady(page);
    return page;
  };

  test("the table picks the version that the manifest allows, and refuses the other", async ({
    join,
    expectErrors,
  }) => {
    expectErrors(/not v14/);
    const referee = await sit(join, "referee");
    expect(await referee.evaluate(() => [game.release.generation, game.actors.size])).toEqual([13, 0]);
    await referee.goto(`${table.url}?version=14`);
    await expect(notifications(referee)).toContainText("The manifest of Tiny 1 allows v13, not v14.");
  });

  test("the referee creates an actor for the player, whose sheet saves, keeps its tab and takes drops", async ({
    join,
  }) => {
    const [referee, player] = [await sit(join, "referee"), await sit(join, "player")];
    await referee.getByRole("button", { name: "Create an actor" }).click();
    await referee.getByLabel("Name", { exact: true }).fill("Hob");
    await referee.getByLabel("Type").selectOption("beast");
    await referee.getByLabel("The player owns it").check();
    await referee.getByRole("button", { name: "Create", exact: true }).click();
    await referee.evaluate(
      async () => void (await Item.create({ name: "Rope", type: "gear", ownership: { default: 2 } })),
    );

    await expect(player.locator(".create-entry")).toHaveCount(0);
    await player.locator("#tokens button", { hasText: "Hob" }).dblclick();
    const sheet = player.locator("form.application.sheet");
    await sheet.locator('[name="name"]').fill("Hobb");
    await player.keyboard.press("Tab");
    await expect(referee.locator("form.sheet .window-title")).toHaveText("Hobb");
    expect(await referee.evaluate(() => game.actors.getName("Hobb").type)).toBe("beast");

    await sheet.getByText("Pack", { exact: true }).click();
    await player.locator("#items .directory-item").dragTo(sheet.locator(".window-content"));
    await expect(sheet.getByText("Rope")).toBeVisible();
    await player.evaluate(() => Hooks.on("hotbarDrop", (_bar, { uuid }) => ui.notifications.info(uuid)));
    await sheet.getByText("Rope").dragTo(hotbarSlot(player, 1));
    await expect(notifications(player).last()).toHaveText(/^Actor\.\w+\.Item\.\w+$/);
  });

  test("a V2 sheet calls each class's hooks, replaces only the parts asked for, and locks for an observer", async ({
    join,
  }) => {
    const [referee, player] = [await sit(join, "referee"), await sit(join, "player")];
    const seen = await referee.evaluate(async () => {
      const heard = [];
      for (const name of ["TinySheet", "ActorSheetV2", "DocumentSheetV2", "ApplicationV2"]) {
        Hooks.once(`render${name}`, (_app, html) => heard.push(`${name} ${html.localName}`));
      }
      const knock = { label: "Knock", onClick: () => game.socket.emit("system.tiny", "Who is there?") };
      Hooks.on("getHeaderControlsActorSheetV2", (_app, controls) =>
        controls.push(knock, { label: "No", visible: false }),
      );
      const { sheet } = await Actor.create({ name: "Hob", type: "hero", ownership: { default: 2 } });
      await sheet.render({ force: true });
      const { tabs, body } = sheet.parts;
      await sheet.render({ parts: ["body"] });
      return { heard, kept: [tabs.isConnected, body.isConnected] };
    });
    expect(seen).toEqual({
      heard: ["TinySheet form", "ActorSheetV2 form", "DocumentSheetV2 form", "ApplicationV2 form"],
      kept: [true, false],
    });
    const strayTab = referee.evaluate(() => game.actors.getName("Hob").sheet.changeTab("attic", "main"));
    await expect(strayTab).rejects.toThrow("no tab");

    await player.locator("#actors .directory-item").click();
    await expect(player.locator('form.sheet [name="name"]')).toBeDisabled();
    await player.evaluate(() => game.socket.on("system.tiny", (words) => ui.notifications.info(words)));
    await referee.getByRole("button", { name: "Toggle controls" }).click();
    await expect(referee.locator(".controls-dropdown li", { hasText: /^No$/ })).toHaveCount(0);
    await referee.getByRole("button", { name: "Knock" }).click();
    await expect(notifications(player).last()).toHaveText("Who is there?");
  });
});
