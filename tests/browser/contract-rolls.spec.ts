// Modifiers in the game system's own attacks, saves, checks and reaction rolls, from its own buttons.
import { expect, reload, test } from "./fixtures/index.js";
import { closeWindows } from "./fixtures/ui.js";
import { createFighter } from "./referee/support.js";
import { axeFindings } from "./support/controls.js";
import {
  caughtUp,
  curse,
  giveEntries,
  messageOf,
  noted,
  ownRoll,
  rollNote,
  sameMessage,
  storedWords,
} from "./support/rolls.js";
import { inOrder, text } from "./support/strings.js";
import { createMonster, stored, update } from "./support/world.js";
import { has, system } from "./systems/index.js";

const KINDS = ["attack", "save", "check"];
const [ANY_KIND] = KINDS.filter((kind) => system.rolls?.[kind]);

const mark = (key, entry = {}) => ({ kind: "mark", key, ...entry });

async function setUp(join, kind) {
  const own = system.rolls?.[kind];
  test.skip(!own, "This system has no button for that roll here.");
  const [referee, player] = [await join("referee"), await join("player")];
  const fighter = await createFighter(referee, { items: own.items, save: 14 });
  const roll = async () => {
    await caughtUp(player, referee, fighter);
    const message = await ownRoll(player, fighter, kind);
    await closeWindows(player);
    return message;
  };
  // With no adapter, the module cannot tell what a roll is for.
  const holding = own.result ? "counted" : has("adapter") ? "byHand" : "depends";
  /** Checks how far a roll is from a plain one on the same dice. */
  const expectShift = async (message, plain, amount) => {
    if (own.result) expect((await own.result(message)) - (await own.result(plain))).toBe(amount);
  };
  return { referee, player, fighter, roll, holding, expectShift };
}

for (const kind of KINDS) {
  test(`${kind}: a modifier is named on the roll's own message, and one of the scene counts once switched on`, async ({
    join,
  }) => {
    const { referee, fighter, roll, holding, expectShift } = await setUp(join, kind);
    const plain = await roll();
    await expect(rollNote(plain)).toHaveCount(0);
    const sheet = await stored(referee, fighter, "system");

    const others = { rolls: ["reaction"] };
    await giveEntries(referee, fighter, [
      curse("Ague", -2),
      curse("Glare", -3, { when: "sunlight" }),
      curse("Leer", -5, others),
    ]);
    const cursed = await roll();
    await expect(noted(cursed, holding).first()).toHaveText(inOrder("Ague", "−2"));
    await expect(noted(cursed, "depends").last()).toHaveText(inOrder("Glare", "−3", text("Scene.sunlight")));
    await expect(rollNote(cursed).locator("li")).toHaveCount(2);
    await expectShift(cursed, plain, -2);

    await update(referee, fighter, { "flags.chaos-magic.profile.scenes": ["sunlight"] });
    const inSun = await roll();
    await expect(noted(inSun, holding)).toHaveText([inOrder("Ague", "−2"), inOrder("Glare", "−3")]);
    await expectShift(inSun, plain, -5);
    expect(await stored(referee, fighter, "system")).toEqual(sheet);
  });
}

test("a secret modifier is named to the referee alone, and a note outlasts its conditions and a reload", async ({
  join,
}) => {
  const { referee, player, fighter, roll, holding, expectShift } = await setUp(join, ANY_KIND);
  const plain = await roll();
  const markup = "<b>Ague</b> [[1d6]]";
  await giveEntries(referee, fighter, [curse(markup, 1), curse("Doom", -4, {}, { mode: "blind" })]);
  const message = await roll();
  const refereesCopy = await sameMessage(referee, message);
  await expectShift(message, plain, 1);
  expect(await storedWords(player, message)).not.toContain("Doom");

  await giveEntries(referee, fighter, [curse("Other", 3), curse("Another", 3)]);
  await Promise.all([reload(referee), reload(player)]);
  await expect(noted(message, holding)).toHaveText([inOrder(markup, "+1")]);
  await expect(message).not.toContainText("Doom");
  await expect(noted(refereesCopy, "secret")).toHaveText([inOrder("Doom", "−4")]);
  expect(await axeFindings(referee, ".chaos-roll-note")).toEqual([]);
});

test("damaged data does not stop a roll, and the referee is told that modifiers are missing", async ({ join }) => {
  const { referee, fighter, roll, expectShift } = await setUp(join, ANY_KIND);
  const plain = await roll();
  await giveEntries(referee, fighter, [curse("Ague", -2), { kind: "nonsense" }]);
  const message = await roll();
  await expectShift(message, plain, 0);
  await expect(rollNote(await sameMessage(referee, message))).toHaveText(
    text("RollNote.unreadable", { names: "Brannoc" }),
  );
});

test("with no adapter, initiative and plain words have no modifiers named beside them", async ({ join }) => {
  test.skip(has("adapter"), "An adapter knows which rolls are which.");
  const page = await join("referee");
  const fighter = await createFighter(page);
  await giveEntries(page, fighter, [curse("Ague", -2)]);
  const speak = (formula, flags = {}) =>
    messageOf(page, fighter, () =>
      page.evaluate(
        async ([uuid, formula, flags]) => {
          const data = { speaker: ChatMessage.getSpeaker({ actor: fromUuidSync(uuid) }), flags };
          await (formula ? new Roll(formula).toMessage(data) : ChatMessage.create({ ...data, content: "Hail" }));
        },
        [fighter, formula, flags],
      ),
    );
  await expect(rollNote(await speak("1d20"))).toHaveCount(1);
  await expect(rollNote(await speak("1d20", { core: { initiativeRoll: true } }))).toHaveCount(0);
  await expect(rollNote(await speak(undefined))).toHaveCount(0);
});

test("a reaction roll shows the referee alone each character's modifiers", async ({ join }) => {
  test.skip(!system.rolls?.reaction, "This system has no reaction roll here.");
  const [referee, player] = [await join("referee"), await join("player")];
  const ogre = await createMonster(referee, { name: "Ogre" });
  await expect(rollNote(await ownRoll(referee, ogre, "reaction"))).toHaveCount(0);
  await closeWindows(referee);

  const marked = async (options, entries) => giveEntries(referee, await createFighter(referee, options), entries);
  await marked({ name: "Wat" }, [mark("horn-buds", { mode: "blind" })]);
  await marked({ name: "Brannoc" }, [mark("faceless"), mark("faceless", { deepened: true }), mark("late-shadow")]);
  await marked({ name: "Ysolde" }, [mark("bell-ache")]);
  await marked({ name: "Bandit", npc: true }, [mark("horn-buds")]);
  const message = await ownRoll(referee, ogre, "reaction");
  const name = (table, key) => text(`Row.${table}-corruption.${key}.name`);
  await expect(message.locator(".chaos-roll-character")).toHaveText([
    inOrder("Brannoc −2", name("major", "faceless"), name("minor", "late-shadow"), text("RollNote.ifSo")),
    inOrder("Wat", name("minor", "horn-buds"), "−2", text("RollNote.ifSo")),
  ]);
  await player.waitForFunction(
    (count) => game.messages.size === count,
    await referee.evaluate(() => game.messages.size),
  );
  await expect(rollNote(player)).toHaveCount(0);
});
