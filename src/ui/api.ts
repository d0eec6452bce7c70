// The module's `api`. Each function checks its arguments, since macros are not type-checked, and does what a button does.
import type { Api, CastChoices } from "../api.js";
import { TABLE_KEYS } from "../engine/effects.js";
import { MAX_CHAOS_DICE, MAX_SPELL_LEVEL, requireInteger, requireOneOf } from "../engine/limits.js";
import { invocationOdds } from "../engine/odds.js";
import { SACRIFICES } from "../engine/rules.js";
import { party } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { Problem, showingProblems } from "../foundry/notify.js";
import { requireObserver, requireReferee } from "../foundry/permissions.js";
import { creatureOf, distinctCreatures, type Creature } from "../foundry/scene.js";
import { spoilChance } from "../play/casting/cast-triggers.js";
import { refusalOfSacrifice } from "../play/casting/choices.js";
import { atLevel, costOf, invocationOf, planFor, riskOf, ruleOf } from "../play/casting/plan.js";
import { changePool, visiblePool } from "../play/casting/pool.js";
import { reportOf } from "../play/casting/report.js";
import { isDisguised } from "../play/items/scrolls.js";
import { worldRules } from "../play/rules/world-rules.js";
import { hasReceipt } from "../play/storage/stored-ledger.js";
import { passDay } from "../play/time/timekeeping.js";
import { undoCast } from "../play/undo/undo.js";
import { updatingCard } from "./card/message.js";
import { resolveCast } from "./card/strike-actions.js";
import { castItem, castPlanned, requirePlan } from "./cast-dialog/cast.js";
import { castForGroup } from "./cast-dialog/group.js";
import { openDesk } from "./desk/desk.js";
import { rollAndPost } from "./desk/roll-table.js";
import { restAndNotify } from "./shared/rest.js";

export const api: Omit<Api, "registerHost"> = {
  cast: (ref, options) =>
    showingProblems(async () => {
      const item = await itemFrom(ref);
      if (!options) return castItem(item);
      const { targets, ...choices } = options;
      const given = { choices: checkChoices(choices), targets: targets && (await targetsFrom(targets)) };
      return castPlanned(requirePlan(item), given);
    }),

  castForTokens: (refs) => asReferee(async () => castForGroup(refs && (await actorsFrom(refs)))),

  odds: (ref, choices = {}) =>
    showingProblems(async () => {
      const planned = planFor(await itemFrom(ref));
      if (!planned || (isDisguised(planned.item) && !game.user.isGM)) return undefined;
      requireObserver(planned.caster.actor);
      if (planned.flaw) throw new Problem(planned.flaw);
      const plan = atLevel(planned, checkChoices(choices).level);
      const barred = refusalOfSacrifice(plan, choices);
      if (barred) throw new Problem(barred);
      const chance = spoilChance(plan.caster.actor);
      const spoil = chance > 0 && { spoilChance: chance };
      return ruleOf(plan) === "points"
        ? { rule: "points" as const, cost: costOf(plan), risk: riskOf(plan), ...spoil }
        : { rule: "invocation" as const, ...invocationOdds(invocationOf(plan, choices)), ...spoil };
    }),

  pool: (ref) =>
    showingProblems(async () => {
      const actor = await actorFrom(ref);
      requireObserver(actor);
      return visiblePool(actor);
    }),

  adjustPool: (ref, points) =>
    showingProblems(async () => {
      if (!Number.isInteger(points)) throw new RangeError("points must be a whole number.");
      const actor = await actorFrom(ref);
      await changePool(actor, (left) => left + points);
      return visiblePool(actor);
    }),

  rules: () => showingProblems(worldRules),

  newDay: (refs) =>
    showingProblems(async () => {
      const actors = refs ? await actorsFrom(refs) : party().filter((actor) => actor.isOwner);
      if (actors.length === 0) throw new Problem(t("Rest.nobody"));
      const rest = () => Promise.all(actors.map(restAndNotify));
      await (!refs && game.user.isGM ? passDay(rest) : rest());
    }),

  rollTable: (ref, table, spellLevel = 1) =>
    asReferee(async () => {
      requireOneOf("table", table, TABLE_KEYS);
      requireInteger("spellLevel", spellLevel, 1, MAX_SPELL_LEVEL);
      const actor = await actorFrom(ref);
      return reportOf(actor, await rollAndPost(actor, table, spellLevel));
    }),

  resolve: (cast) => asReferee(async () => resolveCast(await actorFrom(cast.actor), cast.id)),

  undo: (cast) =>
    asReferee(async () => {
      const actor = await actorFrom(cast.actor);
      if (!hasReceipt(actor, cast.id)) throw new Problem(t("Problem.stale"));
      await updatingCard(actor, cast.id, undoCast(actor, cast.id));
      return true as const;
    }),

  openDesk,
};

const asReferee = <T>(task: () => Promise<T>) =>
  showingProblems(() => {
    requireReferee();
    return task();
  });

/** A UUID that finds nothing is a `Problem` and not a wrong argument, because a macro can outlive its document. */
async function documentFrom(ref: unknown): Promise<unknown> {
  const found: unknown = typeof ref === "string" ? await fromUuid(ref) : ref;
  if (found === null) throw new Problem(t("Problem.gone"));
  return found;
}

async function actorFrom(ref: unknown): Promise<Actor.Implementation> {
  const found = await documentFrom(ref);
  if (found instanceof Actor) return found;
  throw new TypeError("Expected an actor, or its UUID.");
}

async function actorsFrom(refs: unknown): Promise<Actor.Implementation[]> {
  if (!Array.isArray(refs)) throw new TypeError("Expected a list of actors, or of their UUIDs.");
  return Promise.all(refs.map(actorFrom));
}

async function targetsFrom(refs: unknown): Promise<Creature[]> {
  // `game.user.targets` is a Set.
  if (!Array.isArray(refs) && !(refs instanceof Set)) throw new TypeError("targets must be a list.");
  return distinctCreatures((await Promise.all([...(refs as Iterable<unknown>)].map(targetFrom))).flat());
}

/** A token with no actor is no target. */
async function targetFrom(ref: unknown): Promise<Creature[]> {
  const found = await documentFrom(ref);
  const token = found instanceof CONFIG.Token.objectClass ? found.document : found;
  if (token instanceof TokenDocument) return token.actor ? [creatureOf(token.actor, token)] : [];
  if (found instanceof Actor && !found.pack) return [creatureOf(found as Actor.Implementation)];
  throw new TypeError("Expected a token or an actor in this world, or its UUID.");
}

async function itemFrom(ref: unknown): Promise<Item.Implementation> {
  const found = await documentFrom(ref);
  if (found instanceof Item && found.actor) return found;
  throw new TypeError("Expected an item that an actor has, or its UUID.");
}

/** Also rejects an unknown key, so that a misspelt choice is not silently ignored. */
function checkChoices(choices: CastChoices): CastChoices {
  const { chaosDice = 0, sacrifice, victim = "", level, force = false, ...unknown } = choices;
  for (const key of Object.keys(unknown)) throw new TypeError(`There is no choice called ${key}.`);
  requireInteger("chaosDice", chaosDice, 0, MAX_CHAOS_DICE);
  if (level !== undefined) requireInteger("level", level, 1, MAX_SPELL_LEVEL);
  if (sacrifice !== undefined) requireOneOf("sacrifice", sacrifice, SACRIFICES);
  requireOneOf("force", force, [true, false]);
  if (typeof victim !== "string") throw new TypeError("victim must be a name.");
  return choices;
}
