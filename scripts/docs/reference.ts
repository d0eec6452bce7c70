// The manual's lists of spells and tables, written from the same source as the packs.
import { format, resolveConfig } from "prettier";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { RELICS } from "../../packs/relics.js";
import { FIGHTING_SPELLS } from "../../packs/spells/fighting.js";
import type { WrittenSpell } from "../../packs/spells/grimoire-spell.js";
import { amountText } from "../../src/engine/amounts.js";
import { TABLE_KEYS } from "../../src/engine/effects.js";
import { rangeOf, TABLES } from "../../src/engine/tables/index.js";
import { t } from "../../src/foundry/i18n.js";
import { summons } from "../../src/ui/shared/creatures.js";
import { printedRow } from "../../src/ui/wording/built-in-rows.js";
import { rangeText } from "../../src/ui/wording/numbers.js";
import { traitLines } from "../../src/ui/wording/relics.js";
import { tableName } from "../../src/ui/wording/rows.js";
import { catchLines } from "../../src/ui/wording/spell-effects.js";
import { speakEnglish } from "../build/english.js";

const NOTICE = "<!-- Written by `npm run docs`. Change the source, not this page. -->";

const listed = ({ name, level }: WrittenSpell) => `${name} (${level})`;

function grimoire(): string[] {
  return [
    "# The grimoire",
    "The module's own Chaos spells, model-written. Each is in the compendium as a spell and as a scroll. " +
      "Its [relics](#relics) follow them.",
    "The module applies each spell's damage, saves and conditions, times its duration and its wait, and records its " +
      "catch on the caster. A wait is the caster's alone, and starts when the spell works. A turn is ten minutes.",
    `For a fight, with no wait and a catch that passes by itself: ${FIGHTING_SPELLS.map(listed).join(", ")}.`,
    ...GRIMOIRE.flatMap((spell, index) => [
      ...(spell.level === GRIMOIRE[index - 1]?.level ? [] : [`## Level ${spell.level}`]),
      `### ${spell.name}`,
      `Range: ${spell.range}. Duration: ${spell.duration}. Measured against ${spell.measuredAgainst}.`,
      spell.rules,
      `**The catch.** ${spell.catch}`,
    ]),
  ];
}

const relics = (): string[] => [
  "## Relics",
  "[How relics work](relics.md). Each price is the black market's.",
  ...RELICS.flatMap(({ name, text, price, traits }) => [
    `### ${name}`,
    text,
    [...traitLines(traits), traits.charges && `Charges: ${traits.charges}.`, `Price: ${price} gp.`]
      .filter(Boolean)
      .join(" "),
    ...catchLines({ onCaster: traits.onUse }).map((line) => line.replace("The catch:", "**The catch.**")),
  ]),
];

function tables(): string[] {
  return [
    "# The tables",
    "The first four take their mechanics from the spell-point source; the corruption tables are the module's own.",
    `All wording is model-written. ${t("Printed.key")}`,
    ...TABLE_KEYS.flatMap((key) => {
      const { roll, rows } = TABLES[key];
      const lines = rows.map((row, index) => {
        const { name, text } = printedRow(key, row);
        const link = summons(row) ? ` [${t("Ruling.creatures")}](../packs/creatures.md)` : "";
        return `- **${rangeText(...rangeOf(rows, index))}. ${name}.** ${text}${link}`;
      });
      return [`## ${tableName(key)} (${roll.map(amountText).join(" + ")})`, lines.join("\n")];
    }),
  ];
}

/** Each page's path and text. */
export async function referencePages(): Promise<[string, string][]> {
  speakEnglish();
  const pages = Object.entries({ "docs/grimoire.md": [...grimoire(), ...relics()], "docs/tables.md": tables() });
  return Promise.all(
    pages.map(async ([path, blocks]): Promise<[string, string]> => {
      const options = { ...(await resolveConfig(path)), parser: "markdown", proseWrap: "always" as const };
      return [path, await format([NOTICE, ...blocks].join("\n\n"), options)];
    }),
  );
}
