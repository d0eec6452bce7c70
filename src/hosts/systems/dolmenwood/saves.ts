// The save against spells, with the Magic Resistance that Dolmenwood's own roll offers.
import { isOfType } from "../../../foundry/documents.js";
import type { Save, SaveRequest } from "../../host.js";
import { readCount } from "../../shared/free-text.js";
import { saveAtOrOver } from "../../shared/saves.js";
import { actorData } from "./documents.js";

/** A creature has this bonus if one of its special abilities has this name. */
const CREATURE_RESISTANCE = { name: "magic resistance", bonus: 2 };

export function readSave(actor: Actor.Implementation, request: SaveRequest): Save | undefined {
  const { final, saves, specialAbilities = [] } = actorData(actor);
  if (isOfType(actor, "Adventurer")) {
    // Dolmenwood never applies a Magic Resistance that is below 0.
    return saveAtOrOver({ target: final?.saves?.spell, bonuses: [readCount(final?.magicResistance)] }, request);
  }
  const resists = specialAbilities.some(({ name }) => name.toLowerCase() === CREATURE_RESISTANCE.name);
  return saveAtOrOver({ target: saves?.spell, bonuses: resists ? [CREATURE_RESISTANCE.bonus] : [] }, request);
}
