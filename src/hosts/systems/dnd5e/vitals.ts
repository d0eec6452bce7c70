// dnd5e derives hit points from classes, Constitution and effects, so changes are written as differences.
import { isOfType, type UpdateData } from "../../../foundry/documents.js";
import type { Host } from "../../host.js";
import { storedValue, vitalsAt } from "../../shared/fields.js";
import { readCount } from "../../shared/free-text.js";
import { actor5e } from "./documents.js";

const HP = "system.attributes.hp";

/** The module's term in a character's bonus hit point formula. The "[chaos]" label separates it from other terms. */
const CHAOS_BONUS = / ?([+-]\d+)\[chaos\]/;

const FATAL_DEATH_SAVES = 3;

const scores = vitalsAt({ hitPoints: () => undefined, score: (ability) => `system.abilities.${ability}.value` });

const derivedHitPoints = (actor: Actor.Implementation) => actor5e(actor).system.attributes?.hp;

/** Whether dnd5e calculates the maximum. If so, never write `max`: a number there turns the calculation off. */
const hasCalculatedMax = (actor: Actor.Implementation) =>
  isOfType(actor, "character") && storedValue(actor, `${HP}.max`) === null;

function maximumUpdate(actor: Actor.Implementation, delta: number): UpdateData {
  if (!hasCalculatedMax(actor)) return { [`${HP}.max`]: readCount(storedValue(actor, `${HP}.max`)) + delta };
  const path = `${HP}.bonuses.overall`;
  const formula = (storedValue(actor, path) as string | undefined) ?? "";
  const sum = Number(CHAOS_BONUS.exec(formula)?.[1] ?? 0) + delta;
  const term = sum ? ` ${sum > 0 ? "+" : ""}${sum}[chaos]` : "";
  return { [path]: (formula.replace(CHAOS_BONUS, "") + term).trim() };
}

export const vitals: Pick<Host, "readVitals" | "vitalsUpdate" | "maxGainAt" | "diesAt"> = {
  diesAt: (_hitPoints, actor) => readCount(storedValue(actor, "system.attributes.death.failure")) >= FATAL_DEATH_SAVES,

  readVitals(actor) {
    const hp = derivedHitPoints(actor);
    const scoreVitals = scores.readVitals(actor);
    if (!hp?.max) return scoreVitals;
    const canLose = Math.min(
      hp.max - 1,
      hasCalculatedMax(actor) ? Infinity : readCount(storedValue(actor, `${HP}.max`)),
    );
    const max = hp.effectiveMax;
    const temp = readCount(storedValue(actor, `${HP}.temp`));
    return { ...scoreVitals, hitPoints: { value: hp.value, max, temp, lowestMax: Math.max(1, max - canLose) } };
  },

  vitalsUpdate(change, actor) {
    const update = scores.vitalsUpdate(change, actor);
    const hp = derivedHitPoints(actor);
    const { value, max, temp } = change.hitPoints;
    if (!hp) return update;
    if (temp !== undefined) update[`${HP}.temp`] = temp;
    if (value !== undefined) {
      // The stored value may exceed a lowered maximum. Healing keeps the excess; damage removes it, as in dnd5e.
      const aboveMax = value > hp.value ? readCount(storedValue(actor, `${HP}.value`)) - hp.value : 0;
      update[`${HP}.value`] = value + Math.max(0, aboveMax);
    }
    return { ...update, ...(max !== undefined && maximumUpdate(actor, max - hp.effectiveMax)) };
  },

  maxGainAt(constitution, actor) {
    const { abilities, details } = actor5e(actor).system;
    if (!abilities || (isOfType(actor, "character") && !hasCalculatedMax(actor))) return 0;
    const { value } = abilities.con;
    const newScore = value + constitution - readCount(storedValue(actor, "system.abilities.con.value"));
    return (Math.floor(newScore / 2) - Math.floor(value / 2)) * (details?.level ?? 0);
  },
};
