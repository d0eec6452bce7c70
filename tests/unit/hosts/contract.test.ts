// What every adapter must do with plain data. The browser's contract runs them on the systems' own code.
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import manifest from "../../../module.json" with { type: "json" };
import { isPlain, mapValues } from "../../../playground/shared/objects.js";
import { useHost } from "../../../src/hosts/active.js";
import { listingFor } from "../../../src/hosts/index.js";
import { grimoireItems } from "../../../src/play/items/grimoire.js";
import { PlainDocument, stubFoundry } from "./documents.js";
import { HIT_POINTS, LEVEL, SCORES, SYSTEMS } from "./systems.js";

const NO_SLOTS = Array(9).fill(0);
const NO_NUMBER = fc.constantFrom(undefined, null, true, "", "many", [], {});

/** Data of the same shape, cut short anywhere, with no number left in it. */
const junkLike = (data) => (isPlain(data) ? fc.oneof(NO_NUMBER, { arbitrary: allJunk(data), weight: 3 }) : NO_NUMBER);
const allJunk = (data) => fc.record(mapValues(data, junkLike), { noNullPrototype: true });

test("every system that has a pack has its cases here", () => {
  const tested = Object.keys(SYSTEMS).map(listingFor);
  expect(manifest.packs.filter(({ system }) => system && !tested.includes(listingFor(system)))).toEqual([]);
});

describe.each(Object.entries(SYSTEMS))("%s", async (id, system) => {
  const { default: host } = await listingFor(id).load();
  const { prepare, reads = {}, checked = [] } = system;
  const create = (source) => new PlainDocument(source, prepare);
  const createCaster = () => create({ ...system.caster, items: [system.spell, ...(system.caster.items ?? [])] });

  beforeEach(() => stubFoundry(system.fields));

  test("reads a caster", () => {
    const caster = createCaster();
    expect(host.readCaster(caster)).toMatchObject({
      level: LEVEL,
      kind: "arcane",
      chaotic: true,
      pointsClass: true,
      slots: [2, 1, ...NO_SLOTS.slice(2)],
      ...reads.caster,
    });
    expect(host.readVitals(caster)).toMatchObject({ hitPoints: HIT_POINTS, scores: SCORES });
    expect(host.readSpell(caster.items[0])).toMatchObject({ level: 2 });
  });

  test("reads a fighter", () => {
    const expected = { level: LEVEL, kind: "none", pointsClass: false, slots: NO_SLOTS, ...reads.fighter };
    expect(host.readCaster(create(system.fighter))).toMatchObject(expected);
  });

  test("reads a monster's hit points, and makes up nothing that it lacks", () => {
    const monster = create(system.monster);
    const kind = expect.toBeOneOf(["none", undefined]);
    const expected = { level: undefined, kind, chaotic: undefined, pointsClass: false, slots: NO_SLOTS };
    expect(host.readCaster(monster)).toMatchObject({ ...expected, ...reads.monster });
    expect(host.readVitals(monster)).toEqual({ hitPoints: expect.objectContaining(HIT_POINTS), scores: {} });
  });

  test("reads nothing from an actor whose data is empty, or junk", () => {
    const readsNothing = (data) => {
      const actor = create({ type: "other.unknown", system: data });
      expect(host.readCaster(actor)).toMatchObject({ level: undefined, pointsClass: false, slots: NO_SLOTS });
      expect(host.readVitals(actor)).toEqual({ scores: {} });
      expect(host.vitalsUpdate({ hitPoints: {}, scores: {} }, actor)).toEqual({});
    };
    const parts = Object.entries(createCaster().system).filter(([part]) => !checked.includes(part));
    fc.assert(fc.property(allJunk(Object.fromEntries(parts)), readsNothing), { seed: 1, examples: [[{}]] });
  });

  test("takes gear for no spell", () => {
    expect(host.readSpell(create({ type: host.itemTypes.gear, system: host.gearSystem("Rope.") }))).toBeUndefined();
  });

  test.each([
    ["caster", { value: 0, max: 8 }, mapValues(SCORES, (score) => score - 1)],
    ["caster", { value: 1, max: 1 }, {}],
    ["monster", { value: 2, max: 8 }, {}],
  ])("writes a %s's vitals so that they read back, there and back again: %j", (who, hitPoints, scores) => {
    const actor = create(system[who]);
    const [stored, before] = [structuredClone(actor._source), host.readVitals(actor)];
    actor.update(host.vitalsUpdate({ hitPoints, scores }, actor));
    expect(host.readVitals(actor)).toMatchObject({ hitPoints, scores: { ...before.scores, ...scores } });
    actor.update(host.vitalsUpdate({ hitPoints: HIT_POINTS, scores: before.scores }, actor));
    expect(actor._source).toEqual(stored);
  });

  test("takes a prepared copy, and gives it back", () => {
    const caster = createCaster();
    const [spell] = caster.items;
    const copiesAfter = (change) => {
      (host.keepsCopiesOnActor ? caster : spell).update(host.copiesUpdate(spell, change));
      return host.readCopies(spell);
    };
    expect([host.readCopies(spell), copiesAfter(-1), copiesAfter(1)]).toEqual([1, 0, 1]);
  });

  test("draws the line of a check where the system does", () => {
    const { faces, passes, fails } = system.check;
    const check = host.readCheck(createCaster(), "int");
    expect([check.faces, check.passes(passes), check.passes(fails)]).toEqual([faces, true, false]);
  });

  test("reads the module's own spells at their levels, in a book and on a scroll", () => {
    useHost(host);
    const items = grimoireItems();
    const levelOf = (source) => host.readSpell(create(source)).level;
    const scrolls = items.flatMap(({ flags }) => flags["chaos-magic"].spell ?? []);
    const fitting = scrolls.filter(({ level }) => level <= (host.highestSpellLevel ?? 9));
    const levels = fitting.map(({ level }) => level);
    expect(scrolls).toHaveLength(39);
    expect(items.filter(({ flags }) => flags["chaos-magic"].role === "chaos").map(levelOf)).toEqual(levels);
    expect(fitting.map(({ item }) => levelOf(JSON.parse(item)))).toEqual(levels);
  });
});
