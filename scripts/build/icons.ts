import { icons } from "@iconify-json/game-icons";
import { mkdir, writeFile } from "node:fs/promises";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { MACROS } from "../../packs/macros.js";
import { SCROLL_ICON, TABLE_ICON } from "../../src/foundry/module.js";
import { CONDITION_ICONS, DEFAULT_CONDITION_ICON } from "../../src/play/tokens/pictures.js";

const CREDIT = "Icon from game-icons.net, CC BY 3.0; recoloured and set on a ground.";

export async function buildIcons(outDir: string): Promise<void> {
  await mkdir(outDir, { recursive: true });
  const packed = [...GRIMOIRE, ...MACROS].map(({ icon }) => icon);
  for (const name of [SCROLL_ICON, TABLE_ICON, DEFAULT_CONDITION_ICON, ...CONDITION_ICONS.values(), ...packed]) {
    const body = icons.icons[name]?.body;
    if (!body) throw new Error(`game-icons has no icon named "${name}".`);
    const ground = `<rect x="-48" y="-48" width="608" height="608" rx="64" fill="#35183f"/>`;
    const open = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-48 -48 608 608" width="128" height="128" color="#f3dfb0">`;
    await writeFile(`${outDir}/${name}.svg`, `${open}<desc>${CREDIT}</desc>${ground}${body}</svg>\n`);
  }
}
