import { afterEach, expect, test } from "vitest";
import english from "../../lang/en.json";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { iconFiles } from "../../scripts/build/icons.js";
import { TABLE_KEYS } from "../../src/engine/effects.js";
import { TABLES } from "../../src/engine/tables/index.js";
import { setVeils, VEILS } from "../../src/foundry/i18n.js";
import { iconPath } from "../../src/foundry/module.js";
import { KIND_ICONS, VEILED_ICONS } from "../../src/play/tokens/icon-names.js";
import { drawPicture, entryPicture, isScrollPicture, kindPicture } from "../../src/play/tokens/pictures.js";
import { scrollPicture, tablePicture } from "../../src/play/tokens/pictures.js";

const BUILT = new Set([...iconFiles().keys()].map(iconPath));

const shapeOf = (path) => path.split("/").at(-1).replace(".svg", "");
const repeated = (list) => list.filter((value, index) => list.indexOf(value) !== index);

const SPELL_CONDITIONS = new Set(JSON.stringify(GRIMOIRE).match(/(?<="key":")grimoire-[^"]+/g));
const conditions = () =>
  [...Object.keys(english.CHAOS.Condition), ...SPELL_CONDITIONS].map((key) => entryPicture({ kind: "condition", key }));

const rows = () =>
  TABLE_KEYS.slice(1).flatMap((table) => TABLES[table].rows.map(({ key }) => drawPicture({ table, row: key })));

/** Everything but the rows and the conditions, which may look like their rows. */
const others = () => [
  ...TABLE_KEYS.map(tablePicture),
  ...[undefined, "up", "down"].map((variant) => drawPicture({ table: "control-failure", row: "shift", variant })),
  ...Object.keys(english.CHAOS.Mark).map((key) => entryPicture({ kind: "mark", key })),
  ...Object.keys(KIND_ICONS).map(kindPicture),
  ...GRIMOIRE.map(({ icon }) => iconPath(icon)),
];

afterEach(() => setVeils([]));

test.each([[[]], ...VEILS.map((veil) => [[veil]]), [VEILS]])(
  "every row, mark, condition and spell has a picture of its own, with the veils %j",
  (veils) => {
    setVeils(veils);
    expect([...rows(), ...conditions(), ...others()].filter((path) => !BUILT.has(path))).toEqual([]);
    expect(repeated([...rows(), ...others()].map(shapeOf))).toEqual([]);
    expect(repeated([...conditions(), ...others()].map(shapeOf))).toEqual([]);
  },
);

test.each(VEILS)("the veil %s replaces each picture that it lists", (veil) => {
  const shown = () => [...rows(), ...conditions(), ...others()].map(shapeOf);
  const listed = Object.keys(VEILED_ICONS[veil]);
  expect(shown()).toEqual(expect.arrayContaining(listed));
  setVeils([veil]);
  expect(shown().filter((shape) => listed.includes(shape))).toEqual([]);
});

test("a corruption's mark, and a ruling, have their row's picture", () => {
  const [lodger, maw] = [
    { table: "major-corruption", row: "lodger" },
    { table: "extreme-chaos", row: "maw" },
  ];
  expect(entryPicture({ kind: "mark", key: "lodger" })).toBe(drawPicture({ ...lodger, variant: "deepened" }));
  expect(entryPicture({ kind: "pending-ruling", draw: maw })).toBe(drawPicture(maw));
});

test("a referee's own row has its table's emblem, and their own entry its spell's picture or its kind's", () => {
  const table = "major-corruption";
  for (const draw of [{}, { row: "constructor" }, { row: "lodger", text: "You itch." }]) {
    expect(drawPicture({ table, ...draw })).toBe(tablePicture(table));
  }
  expect(entryPicture({ kind: "mark", key: "lodger", text: "You itch." })).toBe(tablePicture(table));
  expect(entryPicture({ kind: "mark", key: "own" })).toBe(kindPicture("mark"));
  expect(entryPicture({ kind: "condition", key: "own", img: "mire.webp" })).toBe("mire.webp");
  expect(entryPicture({ kind: "condition", key: "own", img: "mire" })).toBe(kindPicture("condition"));
});

test("each of the grimoire's spells has a scroll of its own, and any other spell a plain one", () => {
  const scrolls = [...GRIMOIRE.map(({ icon }) => scrollPicture(iconPath(icon))), scrollPicture()];
  expect(repeated(scrolls)).toEqual([]);
  expect(scrolls.filter((path) => !BUILT.has(path) || !isScrollPicture(path))).toEqual([]);
  for (const img of ["mire.webp", "art/scrolls/mire.svg", tablePicture("minor-chaos"), null]) {
    expect([scrollPicture(img), isScrollPicture(img)]).toEqual([scrollPicture(), false]);
  }
});
