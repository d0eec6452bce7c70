// The triggers that are rolled in a cast, such as a mark that may spoil the spell.
import type { Dice } from "../../engine/dice.js";
import { CHANCE_FACES, type Trigger } from "../../engine/effects.js";
import { rollTrigger } from "../../engine/triggers.js";
import { audienceFor, type Audience } from "../../foundry/audience.js";
import { scenesOf } from "../effects/ongoing.js";
import { splitBySecrecy } from "../effects/secrecy.js";
import { cite, type Cited } from "../storage/citations.js";
import { castsInTheOpen } from "../storage/profile.js";
import type { Ledger } from "../storage/stored-ledger.js";
import type { RecordedTrigger } from "../storage/triggers.js";
import { visibleLedger } from "../storage/visible.js";

/** The triggers that bear on a cast with this audience, each with the reason if it is left out. */
export function castTriggersOf(ledger: Ledger, audience: Audience): Cited<Trigger>[] {
  const { known, secret } = splitBySecrecy(ledger, "trigger", audience, ({ at }) => at === "cast");
  const holds = ({ when }: Trigger) => !when || scenesOf(ledger.actor).includes(when);
  return [
    ...known.map((borne) => cite(borne, holds(borne.effect) ? undefined : "depends")),
    ...secret.map((borne) => cite(borne, "secret")),
  ];
}

export async function rollCastTriggers(sources: readonly Cited<Trigger>[], dice: Dice): Promise<RecordedTrigger[]> {
  const triggers: RecordedTrigger[] = [];
  for (const [index, source] of sources.entries()) {
    const rolled = source.leftOut ? { struck: false, dice: [], outcomes: [] } : await rollTrigger(source.effect, dice);
    triggers.push({ id: `trigger${index}`, source, ...rolled });
  }
  return triggers;
}

/** The triggers that may spoil an actor's next cast, as far as this user may know. */
export const spoilersOf = (actor: Actor.Implementation, inTheOpen = castsInTheOpen(actor)): Cited<Trigger>[] =>
  castTriggersOf(visibleLedger(actor), audienceFor(actor, inTheOpen)).filter(
    ({ effect, leftOut }) => effect.spoils && !leftOut,
  );

/** The chance, from 0 to 1, that one of `spoilersOf` spoils a spell that would otherwise take effect. */
export const spoilChance = (actor: Actor.Implementation, inTheOpen?: boolean): number =>
  spoilersOf(actor, inTheOpen).reduce(
    (earlier, { effect: { chance = CHANCE_FACES } }) => earlier + ((1 - earlier) * chance) / CHANCE_FACES,
    0,
  );
