// The parts of Dolmenwood's actors and items that the adapter reads.
import type { Ability } from "../../../engine/effects.js";

export interface Magic {
  enabled: boolean;
  spellSlots: Partial<Record<string, { max: number; memorized?: (string | null)[] }>>;
}

export type MagicKey = "arcaneMagic" | "holyMagic";

/** An actor's prepared data. Only an adventurer has a class and scores. A cleared field is null. */
interface ActorData extends Partial<Record<MagicKey, Magic>> {
  level?: number | null;
  alignment?: string;
  class?: string;
  hp?: { value: number | null; max: number | null };
  saves?: { spell?: number | null };
  specialAbilities?: { name: string }[];
  /** The numbers that the sheet shows. */
  final?: {
    hp: { max: number };
    abilities?: Record<string, { score: number; mod: number } | undefined>;
    saves?: { spell?: number };
    magicResistance?: number;
  };
}

interface SpellSource {
  rank?: number;
  range?: string;
  duration?: string;
  description?: string;
  /** A holy spell that is held outside the slots, and that the sheet deletes when it is cast. */
  shrine?: boolean;
}

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

export const MAGIC_OF_TYPE: Partial<Record<string, MagicKey>> = { Spell: "arcaneMagic", HolySpell: "holyMagic" };

export const actorData = (actor: Actor.Implementation) => actor.system as ActorData;

export const abilityOf = (actor: Actor.Implementation, ability: Ability) =>
  actorData(actor).final?.abilities?.[ABILITY_NAMES[ability]];

export const spellSource = (item: Item.Implementation) => item._source.system as SpellSource;
