import { icons } from "@iconify-json/game-icons";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { MACROS } from "../../packs/macros.js";
import { RELICS } from "../../packs/relics.js";
import { TABLE_KEYS } from "../../src/engine/effects.js";
import { HOARD_ICON, SCROLL_ICON, TABLE_ICON } from "../../src/foundry/module.js";
import { CONDITION_ICONS, KIND_ICONS, MARK_ICONS } from "../../src/play/tokens/icon-names.js";
import { ROW_ICONS, TABLE_ICONS, VEILED_ICONS } from "../../src/play/tokens/icon-names.js";
import type { PictureFolder } from "../../src/play/tokens/pictures.js";

const CREDIT = "Icon from game-icons.net, CC BY 3.0; recoloured and set on a ground.";

const [PURPLE, WINE, CREAM, TAN] = ["#35183f", "#4f1230", "#f3dfb0", "#d19a4a"];

const GROUNDS: Record<PictureFolder, string> = {
  entries: "#34434c",
  "control-failure": "#24507a",
  "minor-chaos": "#73520a",
  "major-chaos": "#963508",
  "extreme-chaos": "#6d0a1c",
  "minor-corruption": "#63399a",
  "major-corruption": "#1d0b2e",
};

function shapeOf(name: string): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon named "${name}".`);
  return body;
}

const onGround = (colour: string, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-48 -48 608 608" width="128" height="128" color="${CREAM}">` +
  `<desc>${CREDIT}</desc><rect x="-48" y="-48" width="608" height="608" rx="64" fill="${colour}"/>${shapes}</svg>\n`;

/** A sheet between two rollers, with the shape on it in ink. */
function onScroll(shape: string): string {
  const roller = (y: number) =>
    `<rect x="-26" y="${y + 16}" width="564" height="52" rx="26" fill="${TAN}"/>` +
    `<rect x="30" y="${y}" width="452" height="84" rx="20" fill="${TAN}" stroke="${PURPLE}" stroke-width="14"/>`;
  const sheet = `<rect x="60" y="20" width="392" height="472" fill="${CREAM}"/>`;
  return `${sheet}${roller(-26)}${roller(454)}<g color="${PURPLE}" transform="translate(82 82) scale(.68)">${shape}</g>`;
}

const namesIn = (folder: PictureFolder): string[] =>
  folder === "entries"
    ? [CONDITION_ICONS, MARK_ICONS, KIND_ICONS].flatMap((names) => Object.values(names))
    : [TABLE_ICONS[folder], ...Object.values(ROW_ICONS[folder])];

const withVeiled = (name: string) => [name, ...Object.values(VEILED_ICONS).flatMap((milder) => milder[name] ?? [])];

/** The markup of every picture, by the name that `iconPath` takes. */
export function iconFiles(): Map<string, string> {
  const files = new Map<string, string>();
  // A referee may give a spell any of these, so each has a scroll.
  for (const name of [SCROLL_ICON, TABLE_ICON, ...[...GRIMOIRE, ...MACROS].map(({ icon }) => icon)]) {
    files.set(name, onGround(PURPLE, shapeOf(name)));
    files.set(`scrolls/${name}`, onGround(PURPLE, onScroll(shapeOf(name))));
  }
  for (const name of [HOARD_ICON, ...RELICS.map(({ icon }) => icon)]) files.set(name, onGround(WINE, shapeOf(name)));
  for (const folder of [...TABLE_KEYS, "entries"] as const) {
    for (const name of namesIn(folder).flatMap(withVeiled)) {
      files.set(`${folder}/${name}`, onGround(GROUNDS[folder], shapeOf(name)));
    }
  }
  return files;
}

export async function buildIcons(outDir: string): Promise<void> {
  for (const [name, markup] of iconFiles()) {
    const path = `${outDir}/${name}.svg`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, markup);
  }
}
