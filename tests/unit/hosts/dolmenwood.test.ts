// What the model of Dolmenwood 2.3 does not show: the edges of its slots, and what differs in 1.7.
import { beforeEach, expect, test, vi } from "vitest";
import host from "../../../src/hosts/systems/dolmenwood.js";
import { PlainDocument, stubFoundry } from "./documents.js";

const CURE = { _id: "cure", type: "HolySpell", system: { rank: 1 } };
const WORD = { _id: "word", type: "Spell", system: { rank: 1 }, flags: { "chaos-magic": { role: "chaos" } } };

const magic = (enabled, max, memorized = []) => ({ enabled, spellSlots: { rank1: { max, memorized } } });

const cleric = (memorized, spell = WORD, arcaneMagic = magic(false, 0)) =>
  new PlainDocument({
    type: "Adventurer",
    system: { arcaneMagic, holyMagic: magic(true, 3, memorized) },
    items: [spell, CURE],
  });

/** Registers the system's sheet behind a module's. */
function registerSheet(cls, castSpell = () => {}) {
  cls.DEFAULT_OPTIONS = { actions: { castSpell } };
  const id = "dolmen.DolmenSheet";
  const sheets = { "other.Sheet": { id: "other.Sheet", cls: {} }, [id]: { id, cls } };
  vi.stubGlobal("CONFIG", { Actor: { sheetClasses: { Adventurer: sheets } } });
}

beforeEach(() => stubFoundry());

test.each([false, true])("a Chaos spell takes a cleric's free holy slots, with arcane magic %s", (isEnabled) => {
  const actor = cleric(["cure", "a deleted spell"], WORD, magic(isEnabled, 0));
  const [spell] = actor.items;
  const after = (change) => {
    actor.update(host.copiesUpdate(spell, change));
    return actor.system.holyMagic.spellSlots.rank1.memorized;
  };
  expect(host.mostCopies(spell)).toBe(2);
  expect([after(1), after(1), after(1), after(-1)]).toEqual([
    ["cure", "word", null],
    ["cure", "word", "word"],
    ["cure", "word", "word"],
    ["cure", null, "word"],
  ]);
  expect(host.readCopies(spell)).toBe(1);
});

test.each([
  ["an ordinary arcane spell", { ...WORD, flags: {} }],
  ["a shrine spell", { ...WORD, type: "HolySpell", system: { rank: 1, shrine: true } }],
])("%s takes no holy slot", (_, data) => {
  const [spell] = cleric([], data).items;
  expect([host.mostCopies(spell), host.copiesUpdate(spell, 1)]).toEqual([0, {}]);
});

test("the sheet of 1.7 is given a Chaos spell in its holy slot", async () => {
  const [cure, word] = [{ id: "cure" }, { id: "word" }];
  class Sheet {
    actor = cleric([null, "word", "cure"]);

    async _prepareContext() {
      return {
        knownArcaneSpellsByRank: [{ rank: 1, spells: [word] }],
        knownHolySpellsByRank: [{ rank: 1, spells: [cure] }],
        memorizedHolySlots: [{ rank: 1, slots: [] }],
      };
    }
  }
  registerSheet(Sheet);
  game.actors = [];
  host.onReady();
  expect(await new Sheet()._prepareContext()).toMatchObject({
    knownArcaneSpellsByRank: [],
    knownHolySpellsByRank: [{ rank: 1, spells: [cure, word] }],
    memorizedHolySlots: [{ slots: [{ filled: false }, { index: 1, filled: true, spell: word }, { spell: cure }] }],
  });
});

test("the sheet is wrapped through libWrapper where that is active", () => {
  registerSheet(
    class {
      _prepareContext() {}
    },
  );
  const register = vi.fn();
  vi.stubGlobal("libWrapper", { register });
  game.actors = [];
  host.onReady();
  vi.stubGlobal("libWrapper", undefined);
  const target = 'CONFIG.Actor.sheetClasses.Adventurer["dolmen.DolmenSheet"].cls.prototype._prepareContext';
  expect(register).toHaveBeenCalledExactlyOnceWith("chaos-magic", target, expect.any(Function), "MIXED");
});

test("a card counts as public unless the cast action posts through the system's helper", () => {
  const createChatMessage = () => {};
  const heeds = (castSpell) => {
    registerSheet({}, castSpell);
    return host.heedsRollMode;
  };
  expect([() => createChatMessage(), () => ChatMessage.create({}), null].map(heeds)).toEqual([true, false, false]);
});

test("a cleric who has no slots yet is known to have none", () => {
  const system = { level: 1, class: "cleric", arcaneMagic: magic(false, 0), holyMagic: magic(true, 0) };
  const caster = host.readCaster(new PlainDocument({ type: "Adventurer", system }));
  expect(caster).toMatchObject({ kind: "divine", progression: [[]] });
});
