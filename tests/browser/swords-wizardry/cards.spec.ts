// Swords & Wizardry 4's spell cards, which roll damage and apply it, for a spell from a book and from a scroll.
import { expect, test } from "../fixtures/index.js";
import { chatMessages } from "../fixtures/ui.js";
import { expectHitPoints, placeCultists } from "../referee/support.js";
import {
  button,
  buttonNamed,
  castSpell,
  d6,
  dialog,
  hostCards,
  invokeFromPanel,
  KEEP_CONTROL,
  openItem,
  openPanel,
  openTab,
} from "../support/controls.js";
import { withoutEffects } from "../support/grimoire.js";
import { scrollOf } from "../support/phrases.js";
import { createCharacter, packed, placeToken, spell } from "../support/world.js";
import { hasCastMethod, isV4 } from "../systems/swords-wizardry.js";

const WORKS = { dice: d6(6, 5) };

function dart(fields) {
  const data = spell("Dart", 1);
  return { ...data, system: { ...data.system, ...fields } };
}

/** The data of the scroll that a referee makes of a spell. */
async function makeScroll(page, data) {
  const uuid = await page.evaluate(async (data) => (await Item.implementation.create(data)).uuid, data);
  await button(await openItem(page, uuid), "Scroll.make").click();
  const scroll = await page.waitForFunction((name) => game.items.getName(name)?.toObject(), scrollOf(data.name));
  return scroll.jsonValue();
}

async function castFromBook(page, data) {
  const sheet = await openTab(page, await createCharacter(page, { items: [data] }), "spells");
  await castSpell(sheet, data.name, KEEP_CONTROL);
}

async function castFromScroll(page, data) {
  const reader = await createCharacter(page, { items: [await makeScroll(page, data)] });
  await invokeFromPanel(await openPanel(page, reader), data.name, WORKS);
}

/** Targets a new monster with 8 hit points, and gives its UUID. */
async function targetCultist(page) {
  const [{ id, uuid }] = await placeCultists(page, {});
  await page.evaluate((id) => void game.user.targets.add(canvas.tokens.get(id)), id);
  return uuid;
}

/** Casts in private, targets a monster, and then has the system's card posted. Gives the monster's UUID. */
async function showPastCast(page, data) {
  const villain = await createCharacter(page, { npc: true, items: [data], profile: { points: true } });
  const card = await castSpell(await openTab(page, villain, "spells"), data.name, KEEP_CONTROL);
  const cultist = await targetCultist(page);
  await button(card, "Card.showSpell").click();
  await button(dialog(page), "Card.showAll").click();
  return cultist;
}

async function expectOnlyText(page) {
  await expect(chatMessages(page).last()).toContainText("The text of Dart.");
  await expect(hostCards(page)).toHaveCount(0);
}

test.describe("the card of `Item#rollSpell`", () => {
  test.skip(!isV4 || hasCastMethod, "This version has no such card.");

  for (const [source, cast] of Object.entries({ book: castFromBook, scroll: castFromScroll })) {
    test(`applies a spell from a ${source} once, as the system's own cast does`, async ({ join }) => {
      const page = await join("referee");
      const cultist = await targetCultist(page);
      await cast(page, dart({ formula: "3" }));
      await expect(buttonNamed(hostCards(page), "Apply to Cultist 1")).toBeDisabled();
      await expectHitPoints(page, [cultist], [5]);
    });

    test(`has a button that works, for a spell from a ${source} that allows a save`, async ({ join }) => {
      const page = await join("referee");
      const cultist = await targetCultist(page);
      await cast(page, dart({ formula: "3", requiresSave: true }));
      await buttonNamed(hostCards(page), "Apply to Cultist 1").click();
      await expectHitPoints(page, [cultist], [5]);
    });
  }

  test("takes no roll of the module's own spells for damage", async ({ join }) => {
    const page = await join("referee");
    const cultist = await targetCultist(page);
    const scroll = withoutEffects(await packed(page, "scrollsparerib00"));
    const reader = await createCharacter(page, { items: [scroll] });
    await invokeFromPanel(await openPanel(page, reader), scroll.flags["chaos-magic"].spell.name, {
      chaosDice: 1,
      dice: d6(6, 5, 4),
    });
    await expect(hostCards(page)).toHaveCount(1);
    await expectHitPoints(page, [cultist], [8]);
  });

  test("gives way to the spell's text for a past cast, which must not hurt today's targets", async ({ join }) => {
    const page = await join("referee");
    const cultist = await showPastCast(page, dart({ formula: "3" }));
    await expectOnlyText(page);
    await expectHitPoints(page, [cultist], [8]);
  });

  test("is posted for a past cast that waits for a save", async ({ join }) => {
    const page = await join("referee");
    const cultist = await showPastCast(page, dart({ formula: "3", requiresSave: true }));
    await expect(buttonNamed(hostCards(page), "Apply to Cultist 1")).toBeEnabled();
    await expectHitPoints(page, [cultist], [8]);
  });

  test("gives way to the spell's text where it would not find a scroll that only a token has", async ({ join }) => {
    const page = await join("referee");
    await targetCultist(page);
    const scroll = await makeScroll(page, dart({ formula: "3", requiresSave: true }));
    const { uuid } = await placeToken(page, await createCharacter(page), { actorLink: false });
    await page.evaluate(
      async ([uuid, scroll]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [scroll])),
      [uuid, scroll],
    );
    await invokeFromPanel(await openPanel(page, uuid), "Dart", WORKS);
    await expectOnlyText(page);
  });
});

test.describe("the card of `Item#post`", () => {
  test.skip(!hasCastMethod, "This version has no such card.");
  const actions = ["damage", "healing", "attack"].map((kind) => ({ id: kind, kind, label: kind, formula: "3" }));

  for (const [source, cast, kinds] of [
    ["book", castFromBook, ["damage", "healing", "attack"]],
    ["scroll", castFromScroll, ["roll", "roll", "attack"]],
  ]) {
    test(`has buttons that all work, for a spell from a ${source}`, async ({ join }) => {
      const page = await join("referee");
      await cast(page, dart({ actions }));
      for (const [index, { label }] of actions.entries()) {
        await buttonNamed(hostCards(page), label).click();
        await expect(chatMessages(page).last()).toContainText(`${label} (${kinds[index]}): 3`);
      }
    });
  }
});
