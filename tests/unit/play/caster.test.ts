import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { saveSetting } from "../../../src/foundry/settings.js";
import { rollTableFor } from "../../../src/play/casting/cast.js";
import { readCaster } from "../../../src/play/casting/caster.js";
import { lazyCasterState, planCast } from "../../../src/play/casting/plan.js";
import { spellIn } from "../../../src/play/items/items.js";
import { writeSpellOnScroll } from "../../../src/play/items/scrolls.js";
import { saveProfile } from "../../../src/play/storage/profile.js";
import { character, chaosSpell, cleric, fighter, gear, mage, monster, spell, tradition } from "../../support/actors.js";
import { stage } from "../../support/stage.js";

function read(source) {
  const { referee, caster } = stage(source, { seats: ["referee"] });
  return referee.run(readCaster, caster);
}

const sheet = (className, level, more?) => read(character("Someone", className, level, more));

describe("a class as free text", () => {
  test.each(["Magic User", "magic-user", "MU", "Elf", " ELF ", "Fighter/MU"])("%j is on spell points", (className) => {
    expect(sheet(className, 1)).toMatchObject({ kind: "arcane", points: { level: 1, pool: 1 } });
  });

  test.each([
    ["Cleric", "divine", 2],
    ["Fighter", "none", 0],
    ["Illusionist", "arcane", undefined],
    ["", "none", 0],
  ])("%j is not", (className, kind, highestSlot) => {
    expect(sheet(className, 4)).toMatchObject({ kind, highestSlot, points: undefined });
  });

  test("that says nothing leaves it to the spells, of which a tradition is none", () => {
    expect(sheet("Hermit", 3, { items: [spell("Bless", 2, { list: "Cleric" })] }).kind).toBe("divine");
    expect(sheet("Hermit", 3, { items: [tradition("Rite", 1)] }).kind).toBe("none");
  });
});

test.each([
  ["chaotic", true],
  ["C", true],
  ["Lawful", false],
  ["Neutral", false],
  ["Any", undefined],
  ["", undefined],
])("an alignment of %j is Chaotic: %s, and never keeps a Magic-User off points", (alignment, chaotic) => {
  expect(sheet("Magic-User", 1, { alignment })).toMatchObject({ chaotic, points: { pool: 1 } });
});

describe("the pool", () => {
  test("is slots × level, from the sheet", () => {
    expect(sheet("Magic-User", 10, { slots: [4, 4, 3, 2, 2] })).toMatchObject({ pool: 39, highestSlot: 5 });
  });

  test("takes the B/X row where the sheet has 0, and says so", () => {
    expect(sheet("Elf", 10).pool).toBe(40);
    expect(sheet("Elf", "3", { slots: ["4", 0] }).slots).toEqual([
      { level: 1, count: 4, fromClassTable: false },
      { level: 2, count: 1, fromClassTable: true },
    ]);
  });

  test("is unknown without a level, so the caster casts as usual", () => {
    expect(sheet("Elf", 0)).toMatchObject({ wantsPoints: true, pool: undefined, points: undefined });
  });

  test("gives way to the referee's overrides, until they are cleared", async () => {
    const { referee, caster } = stage(fighter());
    const overrides = { points: true, level: 7, pool: 20, highestSlot: 4, kind: "arcane", chaotic: false };
    for (const [field, value] of Object.entries(overrides)) await referee.run(saveProfile, caster, field, value);
    expect(referee.run(readCaster, caster)).toMatchObject({ ...overrides, points: { level: 7, pool: 20 } });
    for (const field of Object.keys(overrides)) await referee.run(saveProfile, caster, field, null);
    expect(referee.run(readCaster, caster)).toMatchObject({ level: 4, kind: "none", chaotic: true, points: undefined });
  });
});

describe("which rule handles a cast", () => {
  const items = [spell("Cure", 1, { list: "Cleric" }), spell("Cantrip", 0), gear("Wand"), chaosSpell("Hex", 1)];

  async function sources(source, settings = {}) {
    const { referee, caster } = stage(source);
    for (const [key, value] of Object.entries(settings)) await referee.run(saveSetting, key, value);
    const plans = source.items.map(({ name }) =>
      referee.run(planCast, caster.item(name), referee.run(lazyCasterState, caster)),
    );
    return Object.fromEntries(plans.filter(Boolean).map(({ name, source }) => [name, source]));
  }

  test("divine spells, cantrips and wands are the game system's own", async () => {
    expect(await sources(mage({ items }))).toEqual({ Sleep: "points", Web: "points", Hex: "set-aside" });
    expect(await sources(cleric({ items }))).toEqual({ Blight: "slot", Hex: "slot" });
  });

  test("each rule set works alone", async () => {
    expect(await sources(mage({ items }), { invocations: false })).toEqual({ Sleep: "points", Web: "points" });
    expect(await sources(mage({ items, profile: { points: true } }), { spellPoints: "off" })).toEqual({ Hex: "slot" });
  });

  test("the referee's own Magic-Users, and everyone under the narrower setting, need their switch", async () => {
    expect(await sources(mage({ owners: [] }))).toEqual({});
    expect(await sources(mage(), { spellPoints: "chosen" })).toEqual({});
    expect(await sources(mage({ profile: { points: true } }), { spellPoints: "chosen" })).toHaveProperty("Sleep");
  });

  test("a scroll keeps its own copy of the spell", async () => {
    const { player, caster } = stage(fighter({ items: [gear("Page"), chaosSpell("Hex", 2)] }));
    await player.run(writeSpellOnScroll, caster.item("Page"), caster.item("Hex"));
    await player.edit(caster.item("Hex"), { name: "Other", "system.lvl": 5 });
    const plan = player.run(planCast, caster.item("Page"), player.run(lazyCasterState, caster));
    expect([plan.source, plan.level, player.run(spellIn, caster.item("Page")).name]).toEqual(["scroll", 2, "Hex"]);
    await expect(player.run(writeSpellOnScroll, caster.item("Page"), caster.item("Word"))).rejects.toThrow(
      "is not a spell",
    );
  });
});

test("a monster has no level, so switching it on is not enough", () => {
  const switchedOn = (profile) => read(monster("Hag", { slots: [2, 1], profile: { points: true, ...profile } }));
  expect(switchedOn({})).toMatchObject({ wantsPoints: true, level: undefined, pool: 4, points: undefined });
  expect(switchedOn({ level: 3 }).points).toMatchObject({ level: 3, pool: 4 });
});

const REAL_DATA = process.env.CHAOS_ACTORS_DIR ?? "../shared/actors/ose";

test.skipIf(!existsSync(REAL_DATA)).each([
  ["elf", { chaotic: false, highestSlot: 0, pool: undefined }, 5],
  ["goblin", { chaotic: true, highestSlot: 0, pool: undefined }, 3],
  ["medium", { chaotic: undefined, highestSlot: 1, pool: 1 }, 4],
  ["nixie", { chaotic: false, highestSlot: 1, pool: 1 }, 4],
  ["vampire-9hd", { chaotic: true, highestSlot: undefined, pool: undefined }, 40],
  ["veteran-hd3", { chaotic: undefined, highestSlot: 0, pool: undefined }, 13],
])("OSE's own %s is read as it stands, and is hurt like anyone", async (name, expected, hp) => {
  const { referee, caster } = stage(JSON.parse(readFileSync(`${REAL_DATA}/monster-${name}.json`, "utf8")));
  expect(referee.run(readCaster, caster)).toMatchObject({ ...expected, level: undefined, points: undefined });
  await referee.rolling([3], () => referee.run(rollTableFor, caster, "minor-chaos", 1));
  expect(caster.on(referee.client)._source.system.hp.value).toBe(hp - 1);
});
