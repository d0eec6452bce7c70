// The conversion of format 1, and how it is saved. tests/browser/format-1.spec.ts plays the same samples.
import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { NEW_CLOCK, saveSetting } from "../../../src/foundry/settings.js";
import { dismissEntry } from "../../../src/play/effects/by-hand.js";
import { Entry } from "../../../src/play/storage/entries.js";
import { flagsUpdate, saveFlags } from "../../../src/play/storage/flags.js";
import { readItemMagic, saveItemMagic } from "../../../src/play/storage/item-magic.js";
import { readLedger } from "../../../src/play/storage/ledger.js";
import { migrateLine } from "../../../src/play/storage/migrations/index.js";
import { saveProfile } from "../../../src/play/storage/profile.js";
import { Receipt } from "../../../src/play/storage/receipt.js";
import { readRowMagic } from "../../../src/play/storage/row-magic.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { currentMoment, readClock } from "../../../src/play/time/world-clock.js";
import { mage, monster, scroll, sorcerer } from "../../support/actors.js";
import { GENERATIONS, KEPT, SEEDS, stage } from "../../support/stage.js";
import { World } from "../../support/world.js";

const SAMPLES = Object.fromEntries(
  readdirSync("tests/format-1")
    .filter((file) => file.endsWith(".json") && file !== "grimoire.json")
    .map((file) => [file, JSON.parse(readFileSync(`tests/format-1/${file}`, "utf8"))]),
);

const STAMP = { mode: "public", user: "Odo", at: 5 };
const DRAIN = "['ability-loss','con',4,3,'public','Odo',5,{'ends':[2,'hours',7200],'cause':'Sleep'}]";
const MARK = "['mark','crow','public','Odo',5]";

const inFormat1 = (source, entries, more = {}) => ({
  ...source,
  flags: { "chaos-magic": { version: 1, ledgers: { actor: { entries } }, ...more } },
});

const flagsOf = (ref, { client }) => ref.on(client).flags["chaos-magic"];

const linesOf = (ledger) => Object.values({ ...ledger.entries, ...ledger.receipts });

describe("a line in format 1", () => {
  const converted = (part, schema, line) => v.parse(schema, JSON.parse(migrateLine(part, line)));

  test.each([
    [
      DRAIN,
      {
        kind: "ability-loss",
        ability: "con",
        amount: 4,
        took: 3,
        lasts: { amount: 2, unit: "hours" },
        endsAt: 7200,
        cause: "Sleep",
      },
    ],
    [
      "['check','int',9,'public','Odo',5,{'count':3}]",
      { kind: "check", ability: "int", reward: "random-spell", spellLevel: 9, count: 3 },
    ],
    ["['gift',2,'public','Odo',5]", { kind: "spell-reward", spellLevel: 2 }],
    [
      `['sacrifice','human','public','Odo',5,{'victim':'O"Dare \\'the Bold\\''}]`,
      { kind: "sacrifice", sacrifice: "human", victim: `O'Dare "the Bold"` },
    ],
    [
      "['matter','maw',9,['extreme-chaos',7,['area'],[],[['referee','maw']],{'row':'maw'}],'public','Odo',5]",
      {
        kind: "pending-ruling",
        topic: "maw",
        spellLevel: 9,
        draw: {
          table: "extreme-chaos",
          roll: 7,
          row: "maw",
          reach: ["area"],
          dice: [],
          outcomes: [{ kind: "ruling", topic: "maw" }],
        },
      },
    ],
  ])("%s gets named fields", (line, fields) =>
    expect(converted("entries", Entry, line)).toEqual({ ...STAMP, ...fields }),
  );

  test("of a receipt keeps its dice, its price and what it took", () => {
    const roll = "['invocation',2,['11',[],'36'],13,true,0,'minor',{'sacrifice':'blood'}]";
    const draw = "['minor-corruption',14,[],[[20,[14]]],[['damage',3,{'took':2,'absorbed':1}]],'pInx',{'row':'x'}]";
    const more = "{'spell':['Blight','item','slot'],'bled':[1,0],'outputKept':true,'took':null}";
    expect(converted("receipts", Receipt, `[5,'first','applied','public','Odo',2,${roll},[${draw}],${more}]`)).toEqual({
      ...STAMP,
      day: "first",
      status: "applied",
      spellLevel: 2,
      spell: { name: "Blight", item: "item", source: "slot" },
      roll: {
        rule: "invocation",
        bonus: 2,
        faces: { base: [1, 1], chaos: [], sacrifice: [3, 6] },
        total: 13,
        success: true,
        damage: 0,
        corruption: "minor",
        sacrifice: "blood",
      },
      bloodPaid: { max: 1, value: 0 },
      hostCardWithheld: true,
      took: null,
      draws: [
        {
          id: "pInx",
          table: "minor-corruption",
          roll: 14,
          row: "x",
          reach: [],
          dice: [{ faces: 20, results: [14], purpose: "table" }],
          outcomes: [{ kind: "damage", amount: 3, took: 2, absorbed: 1 }],
        },
      ],
    });
  });
});

test("a table result's effects are converted, inside a sub-roll too", () => {
  const within = (effect) => [
    { kind: "damage", amount: 1 },
    effect,
    { kind: "sub-roll", variants: [{ key: "", effects: [effect] }] },
  ];
  const [old, current] = [within({ kind: "referee", matter: "skin" }), within({ kind: "ruling", topic: "skin" })];
  const result = { name: "", flags: { "chaos-magic": { version: 1, effects: old, added: old } } };
  const { referee } = new World();
  expect(referee.run(readRowMagic, result)).toEqual({ effects: current, added: current });
  expect(referee.run(flagsUpdate, result, { added: [] }).flags["chaos-magic"]).toEqual({
    version: 2,
    effects: current,
    added: [],
  });
  expect(referee.run(readRowMagic, { name: "", flags: { "chaos-magic": { version: 3 } } })).toBeUndefined();
});

test("the clock's combats get named fields, which its next change saves", async () => {
  const { world, referee } = stage();
  await world.setCombats({ fight: 3 });
  await referee.run(saveSetting, "clock", { offset: 60, rounds: 4, combats: [["fight", 4]] });
  expect(referee.run(currentMoment, referee.run(readClock)).rounds).toBe(6);
  await referee.run(passTime, "turns");
  expect(world.stored.settings["chaos-magic.clock"]).toEqual({
    ...NEW_CLOCK,
    offset: 660,
    rounds: 4,
    combats: [{ id: "fight", start: 4 }],
  });
});

describe.each(GENERATIONS)("on v%i, the conversion", (generation) => {
  test.each(Object.keys(SAMPLES))("of each actor and token in %s is saved whole by its next write", async (file) => {
    const { actors, scene } = SAMPLES[file];
    const world = new World({ generation, seats: ["referee"] });
    const { referee } = world;
    const bases = new Map(actors.map((source) => [source._id, world.importActor(source)]));
    const tokens = scene.tokens.filter(({ actorLink }) => !actorLink);
    const refs = [
      ...bases.values(),
      ...tokens.map((token) => world.addToken(bases.get(token.actorId), token.name, token)),
    ];
    const read = (ref) => ({ ...referee.run(readLedger, ref), actor: undefined });

    const before = refs.map(read);
    expect(world.writes).toEqual([]);
    expect(before.some(({ receipts }) => receipts.size > 0)).toBe(true);
    for (const ref of refs) await referee.run(saveProfile, ref, "kin", ref.uuid);

    world.load("referee");
    expect(refs.map(read)).toEqual(before);
    for (const { version, ledgers = {} } of refs.map((ref) => flagsOf(ref, referee))) {
      expect(version).toBe(2);
      for (const line of Object.values(ledgers).flatMap(linesOf)) expect(line).toMatch(/^{"/);
    }
  });

  test("takes no write of its own, and does not bring back what that write ends", async () => {
    const { world, referee, caster, state } = stage(inFormat1(sorcerer(), { drain: DRAIN, mark: MARK }), {
      generation,
    });
    await referee.run(dismissEntry, caster, "drain");
    expect(world.writes).toHaveLength(1);
    expect(state()).toMatchObject({ con: 16, standing: ["mark crow"] });
    const mark = JSON.stringify({ kind: "mark", key: "crow", ...STAMP });
    const ledger = { owner: caster.uuid, clock: expect.any(Object), entries: { mark } };
    expect(flagsOf(caster, referee)).toEqual({ version: 2, ledgers: { actor: ledger } });
  });

  test.each(["token", "base"])("of the %s first leaves the other's ledger as it is, and readable", async (first) => {
    const {
      world,
      referee,
      caster: base,
      state,
    } = stage(inFormat1(monster("Cultist"), { mark: MARK }), { generation });
    const delta = {
      flags: { "chaos-magic": { ledgers: { FirstCultist0000: { entries: { mark: MARK.replace("crow", "moths") } } } } },
    };
    const token = world.addToken(base, "First", { _id: "FirstCultist0000", delta });
    const stored = () => [world.stored.documents.Actor[0], world.stored.documents.Scene[0].tokens[0].delta];
    const firstCharacters = () =>
      stored().map(({ flags }) =>
        Object.values(flags["chaos-magic"].ledgers)
          .flatMap(linesOf)
          .map(([start]) => start),
      );

    await referee.run(saveProfile, { token, base }[first], "level", 3);
    expect(firstCharacters()).toEqual(first === "token" ? [["["], ["{"]] : [["{"], ["["]]);
    expect([state(base).standing, state(token).standing]).toEqual([["mark crow"], ["mark moths"]]);
    await referee.run(saveProfile, first === "token" ? base : token, "pool", 4);
    expect(firstCharacters()).toEqual([["{"], ["{"]]);
  });

  test("of an item renames its disguise, and keeps it", async () => {
    const truth = { name: "Scroll of Word", description: "Real", img: null };
    const items = [{ ...scroll("Word", 1, { version: 1, truth }), name: "Letter" }];
    const { referee, caster } = stage(mage({ items }), { generation });
    const letter = caster.item("Letter");
    expect(referee.run(readItemMagic, letter).realIdentity).toEqual(truth);
    await referee.run(saveItemMagic, letter, { limit: 2 });
    expect(flagsOf(letter, referee)).toEqual({
      version: 2,
      role: "scroll",
      spell: expect.anything(),
      limit: 2,
      realIdentity: truth,
    });
  });

  test("leaves a damaged line exactly as it was, and still names it", async () => {
    const damaged = { cut: "['mark',", wrong: DRAIN.replace("'con'", "'luck'") };
    const { referee, caster } = stage(inFormat1(sorcerer(), { mark: MARK, ...damaged }), { generation });
    await referee.run(saveProfile, caster, "kin", "Odo");
    expect(flagsOf(caster, referee).ledgers.actor.entries).toEqual({ mark: expect.stringMatching(/^{/), ...damaged });
    expect(() => referee.run(readLedger, caster)).toThrow("damaged (at ledgers.actor.entries.cut)");
  });

  test("by a change to the profile does not bring back what the same client is ending", async () => {
    const { referee, caster, state } = stage(inFormat1(sorcerer(), { drain: DRAIN }), { generation });
    await Promise.all([referee.run(dismissEntry, caster, "drain"), referee.run(saveProfile, caster, "kin", "Odo")]);
    expect(state()).toMatchObject({ con: 16, standing: [] });
  });

  test.each(SEEDS)("by two clients that cast at once keeps both casts and the old entries (seed %i)", async (seed) => {
    const { player, referee, caster, state } = stage(inFormat1(mage(), { drain: DRAIN, mark: MARK }), {
      generation,
      seed,
    });
    await Promise.all([player.cast(caster, "Sleep", KEPT), referee.cast(caster, "Web", KEPT)]);
    expect(state()).toMatchObject({ spent: 3, standing: ["-4 con for 2 hours", "mark crow"] });
  });
});

test("format 1's names mean nothing in a later format, and flags that are no object are named as damaged", () => {
  const { referee } = new World();
  const item = (flags) => ({ name: "Letter", flags: { "chaos-magic": flags } });
  expect(referee.run(flagsUpdate, item({ version: 2, hidden: true, effects: [] }), {})).toEqual({
    flags: { "chaos-magic": { version: 2 } },
  });
  expect(() => referee.run(readItemMagic, item("junk"))).toThrow("on Letter is damaged");
});

test("no write is made to a document from a newer format", () => {
  const { referee, caster } = stage(inFormat1(mage(), { mark: MARK }, { version: 3 }));
  expect(() => referee.run(saveFlags, caster, {})).toThrow("Mage has data from a newer Chaos Magic");
});
