/** Pictures, drawn from game-icons.net (CC BY 3.0). Foundry's own art is not ours to ship. */

import { createRequire } from "node:module";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string } | undefined>;
};

/** What stands in for a picture of Foundry's or of OSE's, by the first word found in its path. */
const STAND_INS = {
  d20: "dice-twenty-faces-twenty",
  scroll: "scroll-unfurled",
  book: "spell-book",
  "mystery-man": "cowled",
  weapon: "crossed-swords",
  item: "swap-bag",
  "": "magic-swirl",
};

const PAPER = '<rect width="512" height="512" fill="#efe9da"/>';

/** The SVG for `/art/<hue>/<icon>.svg`, or for a picture that Foundry would have had. */
export function drawArt(path: string): string | undefined {
  const [, hue, name] = /^\/art\/(\d+)\/([a-z0-9-]+)\.svg$/.exec(path) ?? [];
  if (hue && name) return tile(name, hue);
  if (!/^\/(icons|ui|systems\/ose(-dev)?\/assets)\/.+\.(svg|png|webp|jpg)$/.test(path)) return undefined;
  if (path.startsWith("/ui/")) return svg(PAPER);
  const [, icon = ""] = Object.entries(STAND_INS).find(([word]) => path.includes(word)) ?? [];
  return tile(icon, "270");
}

function tile(name: string, hue: string): string | undefined {
  const icon = icons[name];
  if (!icon) return undefined;
  return svg(
    `<rect width="512" height="512" fill="hsl(${hue} 35% 20%)"/>` +
      `<g color="hsl(${hue} 70% 84%)" transform="translate(51 51) scale(.8)">${icon.body}</g>`,
  );
}

const svg = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>`;
