// What a spell with effects does at the moment when it works.
import type { Dice } from "../../engine/dice.js";

import { effectRoller } from "../../engine/resolve.js";
import { hasTargets, type SpellEffects } from "../../engine/spell-effects.js";
import { distinctCreatures, type Creature } from "../../foundry/scene.js";
import { host } from "../../hosts/active.js";
import { applyOutcomes, originOf } from "../effects/apply.js";
import { addEntry } from "../effects/kinds.js";
import type { Draft } from "../storage/draft.js";
import { derivedId, joinId } from "../storage/ids.js";
import type { Receipt } from "../storage/receipt.js";
import { CASTERS_SHARE, type Target } from "../storage/strikes.js";
import { readClock, worldReading } from "../time/world-clock.js";
import { tiedToSpell } from "./duration.js";

export type RolledSpell = Pick<Receipt, "rules" | "strikes" | "shares">;

interface Casting {
  actor: Actor.Implementation;
  name: string;
  level: number;
  targets: Target[];
}

export const asTargets = (creatures: readonly Creature[]): Target[] =>
  distinctCreatures(creatures).map(({ actor, name, hidden }) => ({
    actor: actor.uuid,
    name,
    ...(hidden && { hidden }),
  }));

/** Rolls the spell's duration, then its effects on the caster, then those on its targets. */
export async function rollSpell(effects: SpellEffects, casting: Casting, dice: Dice): Promise<RolledSpell> {
  const { actor, name, level, targets } = casting;
  const { save, radius, wait, onCaster = [], onTargets = [], eachRound = [] } = effects;
  const roll = effectRoller({ spellLevel: level, dice });

  const itself = { kind: "condition", key: derivedId("spell", name), label: name, running: true } as const;
  const own = await roll([...(effects.lasts ? [{ ...itself, lasts: effects.lasts }] : []), ...onCaster]);
  const [running] = own.outcomes;
  const lasts = running?.kind === "condition" && running.running ? running.lasts : undefined;
  const share = { id: CASTERS_SHARE, dice: own.dice, outcomes: tiedToSpell(own.outcomes, lasts) };

  // Targets whom the spell will strike again are under it, whether or not they save.
  const under = lasts && eachRound.length > 0 ? [itself] : [];
  const first = await roll([...onTargets, ...under]);
  const strike = { round: 1, ...first, outcomes: tiedToSpell(first.outcomes, lasts), targets };
  const difficulty = save && host.readSaveDifficulty?.(actor);
  return {
    rules: { save, radius, wait, lasts, difficulty, ...(under.length > 0 && { eachRound: [...eachRound, ...under] }) },
    shares: [share],
    // A sub-roll may have left nothing to strike with.
    strikes: hasTargets(effects) && strike.outcomes.length > 0 ? [strike] : undefined,
  };
}

/** Applies the spell's effects on its caster, and starts its duration and its wait. */
export function startSpell(draft: Draft, cast: string, receipt: Receipt): void {
  const { rules, spell, shares = [] } = receipt;
  if (!rules || !spell) return;
  const origin = originOf(cast, receipt);
  if (rules.lasts) rules.began = worldReading(readClock());
  for (const share of shares) applyOutcomes(draft, origin, share);
  const id = joinId(cast, "wait");
  if (rules.wait) addEntry({ kind: "wait", spell: spell.name, lasts: rules.wait }, { ...origin, draft, id });
}
