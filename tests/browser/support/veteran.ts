/** A fighter whom thirty invocations have left with 23 marks. */

import { callApi } from "../api/support.js";
import { scriptDice } from "../fixtures/ui.js";
import { d6 } from "./controls.js";
import { createCharacter, itemUuid, packed, SCROLL } from "./world.js";

// Rows of each corruption table. A row that comes twice deepens its mark. Traitor Hand is last, as it spoils casts.
const MINOR = [1, 2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 6, 14, 16];
const MAJOR = [1, 10, 12, 15, 17, 10, 6];

const ROLLS = [
  ...Array.from({ length: 3 }, () => d6(6, 5, 4)),
  ...MINOR.map((row) => [...d6(6, 6, 5), [row, 20]]),
  ...MAJOR.map((row) => [...d6(6, 6, 6), [row, 20]]),
];

/** Needs a referee's page, and gives the fighter's UUID. */
export async function createVeteran(page) {
  const scroll = await packed(page, SCROLL);
  const fighter = await createCharacter(page, { name: "Brannoc", className: "Fighter", hp: 30, items: [scroll] });
  const item = await itemUuid(page, fighter, scroll.name);
  for (const dice of ROLLS) {
    await scriptDice(page, dice);
    await callApi(page, "cast", item, { chaosDice: 1 });
  }
  return fighter;
}
