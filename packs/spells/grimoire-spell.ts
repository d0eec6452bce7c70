// A spell of the grimoire as it is written, and the facts that are derived from that.
import { amountText } from "../../src/engine/amounts.js";
import type { Amount, Duration, Effect, OfKind } from "../../src/engine/effects.js";
import type { SpellEffects } from "../../src/engine/spell-effects.js";
import type { PlainSpell } from "../../src/hosts/host.js";

/** The effect that records a catch on its caster. Its text is the catch, in the syntax of a referee's row. */
export type Catch = OfKind<Effect, "debt" | "condition"> & { text: string };

export interface WrittenSpell extends Pick<PlainSpell, "level" | "range"> {
  /** At most ten lower-case letters. Compendium ids are made from it, so it never changes. */
  key: string;
  name: string;
  /** A name in the game-icons.net set. */
  icon: string;
  /** The ordinary spell of the same level that this one outdoes: from B/X up to level 6, from later editions above. */
  measuredAgainst: string;
  /** Only for a spell that is not instant, and yet has no `effects.lasts`. */
  duration?: string;
  /** Plain text. With the catch, it stays under 130 words. The duration and the wait are added from `effects`. */
  rules: string;
  catch: Catch;
  /** Everything but the catch. */
  effects: SpellEffects;
}

export interface GrimoireSpell extends Omit<WrittenSpell, "catch" | "duration">, Omit<PlainSpell, "description"> {
  /** Plain text. */
  catch: string;
}

/** The spells' text is English in every world, so this does not use the language file. */
function spanText({ amount, unit }: Duration<Amount>): string {
  if (amount !== 1) return `${amountText(amount)} ${unit}`;
  return unit === "dawns" ? "Until dawn" : `1 ${unit.slice(0, -1)}`;
}

function waitSentence(wait: Duration): string {
  const span = spanText(wait).toLowerCase();
  return `You cannot cast it again ${wait.unit === "dawns" ? span : `for ${span}`}.`;
}

/** Turns the d6 markers of a row's text into words for a reader. */
const printed = (text: string): string => text.replace("[", "Roll a d6. [").replace(/\[([\d–]+)\]/g, "$1:");

export function completeSpell(spell: WrittenSpell): GrimoireSpell {
  const { lasts, wait, save, onCaster = [], onTargets = [] } = spell.effects;
  const damage = onTargets.find((effect) => effect.kind === "damage");
  return {
    ...spell,
    duration: lasts ? spanText(lasts) : (spell.duration ?? "Instant"),
    rules: wait ? `${spell.rules} ${waitSentence(wait)}` : spell.rules,
    catch: printed(spell.catch.text),
    allowsSave: save !== undefined,
    save,
    roll: damage && amountText(damage.amount),
    effects: { ...spell.effects, onCaster: [...onCaster, spell.catch] },
  };
}
