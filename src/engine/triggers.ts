import { rollTerm, sum, type Dice } from "./dice.js";
import { CHANCE_FACES, type Trigger } from "./effects.js";
import { effectRoller, type RolledEffects } from "./resolve.js";

export interface RolledTrigger extends RolledEffects {
  /** The d6, if the trigger has a chance. */
  face?: number;
  /** The trigger has its result. */
  struck: boolean;
}

/** Rolls a trigger's chance and then, if that strikes, its effects. They have no spell, so L is 1 in them. */
export async function rollTrigger({ chance, effects = [] }: Trigger, dice: Dice): Promise<RolledTrigger> {
  const face = chance && sum(await rollTerm(dice, { count: 1, faces: CHANCE_FACES }));
  const struck = (face ?? 0) <= (chance ?? 0);
  return { face, struck, ...(await effectRoller({ spellLevel: 1, dice })(struck ? effects : [])) };
}
