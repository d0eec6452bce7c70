import { describe, expect, test } from "vitest";
import { TABLE_KEYS } from "../../src/engine/effects.js";
import { effectRoller, rollOnTable } from "../../src/engine/resolve.js";
import { rangeOf, TABLES } from "../../src/engine/tables/index.js";
import { d, damage, row, span } from "../../src/engine/tables/notation.js";
import { withDicePurposes } from "../../src/play/storage/migrations/format-1-dice.js";

const always = (face) => async (terms) => terms.map(({ count, faces }) => Array(count).fill(Math.min(face, faces)));
const purposesOf = ({ dice }) => dice.map(({ purpose }) => purpose);

test("a built-in row's dice say what they were for", async () => {
  const [siphoned] = await rollOnTable("extreme-chaos", { spellLevel: 1, dice: always(5) });
  expect(purposesOf(siphoned)).toEqual(["table", "variant", "wis", "hours"]);
});

test("so do those of a referee's row, and of a spell", async () => {
  const words = { name: "", text: "2d6 frogs bite for 1d4 damage." };
  const frogs = { roll: [d(1, 2), d(1, 2)], rows: [{ ...row("frogs", damage(d(1, 4))), upTo: 4, words }] };
  const [drawn] = await rollOnTable("minor-chaos", { spellLevel: 1, dice: always(1), tables: () => frogs });
  expect(purposesOf(drawn)).toEqual(["table", "table", "damage", "text"]);

  const roll = effectRoller({ spellLevel: 1, dice: always(1) });
  const rolled = await roll([{ kind: "debt", text: "[1-3] 1d4 rats. [4-6] A cat.", lasts: span(d(1, 6), "days") }]);
  expect(purposesOf(rolled)).toEqual(["days", "variant", "text"]);
});

describe("a draw of format 1", () => {
  const asOld = (draw) => ({ ...draw, dice: draw.dice.map(({ faces, results }) => ({ faces, results })) });

  test.each(TABLE_KEYS)("on %s gets the purposes that it would have been stored with", async (table) => {
    const { rows } = TABLES[table];
    const totals = [undefined, ...rows.map((_, index) => rangeOf(rows, index)[0])];
    for (const total of totals) {
      for (const [spellLevel, face] of [1, 2, 9].flatMap((level) => [1, 2, 5].map((face) => [level, face]))) {
        const [draw] = await rollOnTable(table, { spellLevel, total, dice: always(face) });
        expect(withDicePurposes(asOld({ ...draw, chosen: total !== undefined })).dice).toEqual(draw.dice);
      }
    }
  });

  test("on a referee's row gets only those that its text and numbers tell", () => {
    const draw = {
      ...{ roll: 1, name: "", text: "Frogs bite you for 5 (Ld4) damage, and leave 7 (2d6) newts." },
      outcomes: [damage(5), { kind: "ability-loss", ability: "dex", amount: 3, lasts: span(2, "turns") }],
      dice: [[8, 1], [4, 2, 3], [6, 2], [8, 3], [6, 3, 4]].map(([faces, ...results]) => ({ faces, results })),
    }; // prettier-ignore
    expect(purposesOf(withDicePurposes(draw))).toEqual(["table", "damage", undefined, "dex", "text"]);
  });
});
