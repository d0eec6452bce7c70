// Each spell of the grimoire, from its packed scroll: cast, resolved, run out and undone.
import { describe, expect, test } from "vitest";
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { takeBurnDamage } from "../../../src/play/effects/follow-ups.js";
import { grimoireItems } from "../../../src/play/items/grimoire.js";
import { resolveStrike } from "../../../src/play/spells/strikes.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { monster, sorcerer } from "../../support/actors.js";
import { stage } from "../../support/stage.js";
import { standingOn } from "../../support/state.js";

/**
 * With every die a 3: all the damage to a target who fails each save, the same for one who passes, and the conditions
 * that the first strike leaves on the first. A spell that is not listed has no targets.
 */
const STRUCK = {
  "Spare Rib": [6, 6],
  "The Light That Answers": [0, 0, "blinded for 12 turns"],
  "Bad News": [3, 0, "fleeing for 2 turns"],
  "Borrowed Face": [0, 0, "faceless for 6 turns"],
  "Many Hands": [6, 3, "held for 6 turns"],
  "Tithe of Tongues": [3, 0, "tongueless for 12 turns"],
  "Glove Puppet": [0, 0, "limp for 9 turns", "puppet for 3 rounds"],
  "Rain of Teeth": [24, 12],
  "Guests of the Drowned": [0, 0, "guest for 3 days"],
  "Hairline Crack": [21, 10],
  "Last Legs": [0, 0, "lastlegs for 3 turns"],
  "Cuckoo’s Welcome": [0, 0, "broody for 3 days"],
  Tallow: [12 + 3, 6, "wick for 6 rounds"],
  "Mutiny of Swords": [36, 0, "mutiny for 1 rounds"],
  "Everybody Out": [27, 12],
  Forfeits: [0, 0, "forfeit"],
  "Sixty Winters": [30, 15, "ancient for 1 days"],
  "Presumed Dead": [0, 0, "presumed for 1 days"],
  "A Problem for Later": [0, 0, "later for 1 weeks"],
  "Full Disclosure": [48, 24, "everted for 2 rounds"],
  "Harvest King": [0, 0, "subject for 3 days"],
  Needlework: [0, 0, "embroidered for 1 weeks"],
  "Chip the Moon": [60, 30],
};

const HIT_POINTS = 100;
const ROUND = 10;
const YEAR = 365 * 24 * 3600;

/** With the sorcerer's bonus of 9, these cast any spell and corrupt nobody. */
const WORKS = [6, 5];

async function castScroll({ name }, face = 3) {
  const table = stage();
  const { world, player, referee, state, receiptOf } = table;
  const scroll = referee.run(grimoireItems).find((item) => item.name === `Scroll of ${name}`);
  const caster = world.addActor(sorcerer({ items: [scroll] }));
  const token = (name, save) => world.addToken(world.addActor(monster(name, { hp: HIT_POINTS, save })), name);
  const [failing, passing] = [token("Failing", 20), token("Passing", 2)];
  const everyone = () => [caster, failing, passing].map((actor) => state(actor));
  const before = everyone();

  // Every die after the invocation's shows `face`, except that a save is a 10.
  const invocation = [];
  for (const { client } of [player, referee])
    client.rollDie = (faces) => invocation.shift() ?? (faces === 20 ? 10 : Math.min(face, faces));
  function cast() {
    invocation.splice(0, Infinity, ...WORKS);
    return player.cast(caster, scroll.name, [], { targets: [failing, passing] });
  }

  const { id, receipt } = await cast();
  const resolve = (round) => referee.run(resolveStrike, caster, `${id}-round${round}`);
  if (receipt.strikes) await resolve(1);

  return {
    ...{ world, caster, failing, passing, before, everyone, receipt, cast },
    entriesOn: (actor) => standingOn(referee, actor),
    wounds: () => [failing, passing].map((actor) => HIT_POINTS - state(actor).hp),
    undo: () => referee.run(undoCast, caster, id),

    /** Takes one round of any fire, and resolves each later round that the clock brings. */
    async fight() {
      const fires = standingOn(referee, failing).filter(({ entry }) => entry.burns);
      for (const fire of fires) await referee.run(takeBurnDamage, failing, fire.id);
      for (let round = 2; round <= 8; round++) {
        await world.advanceTime(ROUND);
        if (receiptOf(id, caster).strikes?.at(-1).round === round) await resolve(round);
      }
    },
  };
}

const conditionsIn = (entries) =>
  entries
    .filter(({ entry }) => !entry.running)
    .map(({ words }) => words.replace("grimoire-", ""))
    .sort();

describe.each(GRIMOIRE.map((spell) => [spell.name, spell]))("%s", (name, spell) => {
  const { lasts, wait, save, onCaster } = spell.effects;
  const [toFailing = 0, toPassing = 0, ...conditions] = STRUCK[name] ?? [];

  test("strikes its targets, records its catch, runs out, and is undone", async () => {
    const { world, caster, failing, passing, before, everyone, receipt, entriesOn, wounds, fight, undo } =
      await castScroll(spell);
    expect(receipt.strikes !== undefined).toBe(name in STRUCK);
    expect(conditionsIn(entriesOn(failing))).toEqual(conditions);
    expect(conditionsIn(entriesOn(passing))).toEqual(save ? [] : conditions);

    const own = entriesOn(caster).map(({ entry }) => entry);
    const labels = [...(lasts ? [name] : []), ...onCaster.map(({ label }) => label)];
    expect(own.flatMap(({ note }) => note ?? [])).toEqual(labels);
    expect(own.find(({ kind }) => kind === "wait")?.lasts).toEqual(wait);
    // Its d6 has picked a part, and its other dice have been rolled.
    expect(own.find(({ note }) => note === labels.at(-1)).text).not.toMatch(/\[|(?<!\()\b\d+d\d/);

    await fight();
    expect(wounds()).toEqual([toFailing, toPassing]);

    await world.advanceTime(YEAR);
    const debts = onCaster.filter(({ kind }) => kind === "debt").map(({ label }) => ["debt", label]);
    expect(entriesOn(caster).map(({ entry }) => [entry.kind, entry.note])).toEqual(debts);
    expect(conditionsIn(entriesOn(failing))).toEqual(conditions.filter((words) => !words.includes(" for ")));
    expect([...entriesOn(failing), ...entriesOn(passing)].filter(({ entry }) => entry.running)).toEqual([]);

    await undo();
    expect(everyone()).toEqual(before);
  });

  test(`${wait ? "refuses" : "allows"} a second cast at once, and can be undone while it runs`, async () => {
    const { before, everyone, cast, undo } = await castScroll(spell);
    await undo();
    expect(everyone()).toEqual(before);

    await cast();
    if (wait) await expect(cast()).rejects.toThrow(name);
    else expect((await cast()).receipt.roll.success).toBe(true);
  });
});

test.each([
  [4, 0, "an orb"],
  [5, 10, "a demon"],
])("on a %i, The Light That Answers deals %i damage and is %s", async (face, damage, answer) => {
  const { caster, entriesOn, wounds } = await castScroll({ name: "The Light That Answers" }, face);
  expect(wounds()).toEqual([damage, 0]);
  expect(entriesOn(caster).at(-1).entry.text).toContain(`It is ${answer}`);
});
