// An actor as the rules see it, in few enough words to write down in a test.
import { today } from "../../src/play/casting/charges.js";
import { lazyCasterState, planCast } from "../../src/play/casting/plan.js";
import { afflictionsOf } from "../../src/play/effects/afflictions.js";
import { readLedger } from "../../src/play/storage/ledger.js";
import { visibleLedger } from "../../src/play/storage/visible.js";
import { timeLeft } from "../../src/play/time/clock.js";
import type { Ref } from "./user.js";

function describe(entry, left) {
  const span = left ? ` for ${left.amount} ${left.unit}` : "";
  switch (entry.kind) {
    case "condition":
      return `${entry.running ? `running ${entry.note}` : entry.key}${span}`;
    case "debt":
      return `debt ${entry.note}${span}`;
    case "wait":
      return `wait ${entry.spell}${span}`;
    case "mark":
      return `mark ${entry.key}`;
    case "ability-loss":
      return `-${entry.amount} ${entry.ability}${span}`;
    case "insanity":
      return `${entry.amount} insanity`;
    case "check":
      return `${entry.ability} check`;
    case "spell-reward":
      return `reward of level ${entry.spellLevel}`;
    case "sacrifice":
      return `sacrifice ${entry.victim ?? entry.sacrifice}`;
    case "pending-ruling":
      return `ruling ${entry.topic}`;
  }
}

/** What stands on an actor, as this user sees it, each with its id. */
export function standingOn(user, actor: Ref): { id: string; words: string; entry }[] {
  const ledger = user.run(visibleLedger, actor);
  return user.run(afflictionsOf, ledger).flatMap(([id, entry]) => {
    return Array(entry.count ?? 1).fill({ id, entry, words: describe(entry, user.run(timeLeft, entry, ledger)) });
  });
}

/** The names of the icons on an actor's tokens, in alphabetical order. */
export const iconsOf = (user, actor: Ref): string[] =>
  actor
    .on(user.client)
    .effects.map(({ name }) => name)
    .sort();

/** The id of the first thing on an actor whose words start so. */
export const idOf = (user, actor: Ref, start: string) =>
  standingOn(user, actor).find(({ words }) => words.startsWith(start)).id;

export function stateOf(user, actor: Ref) {
  const { system, items } = actor.on(user.client)._source;
  return {
    hp: system.hp.value,
    max: system.hp.max,
    ...Object.fromEntries(Object.entries(system.scores).map(([ability, { value }]) => [ability, value])),
    spent: user.run(today, user.run(readLedger, actor)).spent,
    /** Each item's prepared copies. */
    items: Object.fromEntries(items.map(({ name, system }) => [name, system.cast ?? 0])),
    standing: standingOn(user, actor)
      .map(({ words }) => words)
      .sort(),
  };
}

/** Prepared copies that are left, wherever they are counted. */
export const copiesOf = (user, actor: Ref, spell: string) =>
  user.run(planCast, actor.item(spell), user.run(lazyCasterState, actor)).copies;
