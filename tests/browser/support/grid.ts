/** Places, targets and reads the tokens on the practice table's grid. */

import { createMonster, placeToken } from "./world.js";

export const SQUARE = 100;

/** Places unlinked tokens of one new monster side by side, as "Goblin 1" and so on, and gives each `{ id, uuid }`. */
export async function placeMonsters(
  page,
  count,
  { name = "Goblin", hp = 20, save = undefined, row = 0, ...token } = {},
) {
  const base = await createMonster(page, { name, hp, save });
  const placed = [];
  for (let index = 0; index < count; index++) {
    const place = { name: `${name} ${index + 1}`, x: index * SQUARE, y: row * SQUARE };
    placed.push(await placeToken(page, base, { ...place, actorLink: false, ...token }));
  }
  return placed;
}

/** Makes these tokens, and no others, the targets of the page's user. */
export const targetTokens = (page, tokens) =>
  page.waitForFunction(
    (ids) => {
      if (!ids.every((id) => canvas.tokens.get(id))) return false;
      for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
      for (const id of ids) canvas.tokens.get(id).setTarget(true, { releaseOthers: false });
      return true;
    },
    tokens.map(({ id }) => id),
  );

export const tokenOnGrid = (page, { id }) => page.locator(`#tokens [data-token="${id}"]`);

/** The names of the icons that are drawn on a token. Wait for them with `expect.poll`. */
export const tokenIcons = (page, token) =>
  tokenOnGrid(page, token)
    .locator(".token-icons img")
    .evaluateAll((icons) => icons.map(({ alt }) => alt));

/** A bar as it is drawn for the page's user, `{ value, max }`, or null. Wait for it with `expect.poll`. */
export const tokenBar = (page, token, name = "bar2") =>
  tokenOnGrid(page, token)
    .locator(`[data-bar="${name}"]`)
    .evaluateAll(([bar]) => (bar ? { value: Number(bar.ariaValueNow), max: Number(bar.ariaValueMax) } : null));
