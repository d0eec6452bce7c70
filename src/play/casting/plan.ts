// Decides which rule, if any, handles the cast of an item.
import type { CastChoices } from "../../api.js";
import type { Duration } from "../../engine/effects.js";
import type { Invocation } from "../../engine/invocation.js";
import { isSpellLevel } from "../../engine/limits.js";
import { invocationTermsOf, riskChangeOf } from "../../engine/relics.js";
import { invocationTarget, spellCost } from "../../engine/rules.js";
import { controlRisk } from "../../engine/spell-points.js";
import { plural, t } from "../../foundry/i18n.js";
import { rawFlags } from "../../foundry/module.js";
import { Problem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import type { SheetSpell } from "../../hosts/host.js";
import { isInvokedRole, isScroll } from "../../hosts/item-roles.js";
import { heldSpell } from "../items/items.js";
import { isRelic } from "../relics/payments.js";
import { relicsInUse, traitsOf, type Relic } from "../relics/relics.js";
import { usesInInvocation, usesInPointsCast, type PlannedUse } from "../relics/uses.js";
import { waitsOf } from "../spells/waits.js";
import { readItemMagic } from "../storage/item-magic.js";
import type { Source } from "../storage/receipt.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { visibleLedger } from "../storage/visible.js";
import { isUntilDawn } from "../time/clock.js";
import { readCaster } from "./caster.js";
import { pointsLeft, today, type Today } from "./charges.js";
import { refusalValues, SOURCE_OF_ROLE, SOURCES, type Castable } from "./sources.js";

/** A spell that one of the two rules handles, with its caster's current state. */
export interface Plan extends Castable {
  itemId: string;
  source: Source;
  requirement: string | null;
  limit: number | null;
  /** The casts that count toward `limit`. A scroll and its copy in a book count as one spell. */
  castsToday: number;
  /** How long the caster must still wait to cast this spell again. */
  wait: Duration | undefined;
  /** What is wrong with the item itself. The referee can override a refusal, but not this. */
  flaw: string | undefined;
}

interface CasterState extends Pick<Plan, "caster" | "today" | "relics"> {
  /** What this user may know of the actor's ledger. */
  ledger: Ledger;
  waits: ReadonlyMap<string, Duration>;
}

export type LazyCasterState = () => CasterState;

/** Returns a function that reads the actor on its first call, so that many plans share one read. */
export function lazyCasterState(actor: Actor.Implementation): LazyCasterState {
  let state: CasterState | undefined;
  let ledger: Ledger | undefined;
  let used: Today | undefined;
  let relics: Relic[] | undefined;
  let waits: ReadonlyMap<string, Duration> | undefined;
  return () =>
    (state ??= {
      caster: readCaster(actor),
      // The ledger is read only for a cast that needs it, so a fault in it never stops the game system's own casts.
      get ledger() {
        return (ledger ??= visibleLedger(actor));
      },
      get today() {
        return (used ??= today(this.ledger));
      },
      get relics() {
        return (relics ??= relicsInUse(this.ledger));
      },
      get waits() {
        return (waits ??= waitsOf(this.ledger));
      },
    });
}

/** Returns undefined if the game system casts this item itself. */
export function planCast(item: Item.Implementation, casterState: LazyCasterState): Plan | undefined {
  const spell = host.readSpell(item);
  const mayTakePoints = isSpellLevel(spell?.level ?? 0) && !spell?.exempt;
  // The item's flags are checked only once it is the module's to cast, for the same reason as the ledger.
  const isOurs = rawFlags(item)?.role
    ? setting("invocations") && !isRelic(item)
    : mayTakePoints && takesPoints(spell, casterState);
  if (!isOurs || !item.id) return undefined;

  const { role, spell: held, requirement, limit } = readItemMagic(item);
  if (role && !isInvokedRole(role)) return undefined;
  const holdsSpell = isScroll(item);
  const level = (holdsSpell ? held : spell)?.level ?? 0;
  const { caster, today, relics, waits } = casterState();
  const source = role ? (spell?.fromItem ? "scroll" : SOURCE_OF_ROLE[role](caster)) : "points";
  const name = (heldSpell(item) ?? item).name;
  return {
    item,
    itemId: item.id,
    caster,
    today,
    relics,
    source,
    name,
    level,
    requirement,
    limit,
    castsToday: limit === null ? 0 : today.castsOf(name, idsOfSpell(name, caster.actor)),
    wait: waits.get(name),
    copies: Math.max(0, SOURCES[source].copies?.(item, today) ?? 0),
    flaw: isSpellLevel(level) ? undefined : t(holdsSpell && !held ? "Flaw.blankScroll" : "Flaw.level", { spell: name }),
  };
}

function takesPoints(spell: SheetSpell | undefined, casterState: LazyCasterState): boolean {
  const isDivine = spell?.kind === "divine";
  // Under the published rules a divine spell needs no look at its caster, whose data may be damaged.
  if (setting("spellPoints") === "off" || (isDivine && setting("pointsClasses").length === 0)) return false;
  const { points } = casterState().caster;
  return points !== undefined && (!isDivine || points.isForDivine);
}

const idsOfSpell = (name: string, { items }: Actor.Implementation) =>
  items.filter((item) => (heldSpell(item) ?? item).name === name).map(({ id }) => id);

export const planFor = (item: Item.Implementation): Plan | undefined =>
  item.actor ? planCast(item, lazyCasterState(item.actor)) : undefined;

export const ruleOf = ({ source }: Plan): "points" | "invocation" => (source === "points" ? "points" : "invocation");

const riskWith = ({ caster: { points, rules }, level }: Plan, riskChange: number) =>
  controlRisk(points?.level ?? 1, level, { rules, riskChange });

/** The chance of losing control, per cent. */
export const riskOf = (plan: Plan): number => riskWith(plan, riskChangeOf(traitsOf(plan.relics)));

/** The points that the spell costs, or sets aside. */
export const costOf = ({ caster, level }: Plan): number => spellCost(level, caster.rules);

/** The lowest total with which an invocation of the spell succeeds. */
export const targetOf = ({ caster, level }: Plan): number => invocationTarget(level, caster.rules);

export const invocationOf = (
  { caster, level, relics }: Plan,
  { chaosDice = 0, sacrifice }: CastChoices,
): Invocation => ({
  spellLevel: level,
  bonus: caster.highestSlot ?? 0,
  chaosDice,
  sacrifice,
  rules: caster.rules,
  ...invocationTermsOf(traitsOf(relics)),
});

/** The relics that a cast will use, whatever its dice show. */
export function certainUses(plan: Plan): PlannedUse[] {
  const { source, relics, caster, today } = plan;
  if (source !== "points") return usesInInvocation(relics);
  const lacking = costOf(plan) - pointsLeft(caster.points?.pool ?? 0, today);
  return usesInPointsCast(relics, (change) => riskWith(plan, change), lacking);
}

/** The rules and the relics that a cast's odds and price depend on. */
export const termsOf = ({ caster, relics }: Pick<Plan, "caster" | "relics">) => [caster.rules, traitsOf(relics)];

export const mayUpcast = ({ source }: Plan): boolean => host.upcasts === true && source === "points";

export const mayBeRitual = ({ source, item }: Plan): boolean =>
  source === "points" && host.readSpell(item)?.ritual === true;

/** Returns the plan for the same spell at a higher level. */
export function atLevel(plan: Plan, level = plan.level): Plan {
  if (level === plan.level) return plan;
  if (mayUpcast(plan) && level > plan.level && isSpellLevel(level)) return { ...plan, level };
  throw new Problem(t("Refusal.notAtLevel", { spell: plan.name, level }));
}

/** Why the caster cannot prepare another copy, or undefined if they can. */
export const refusalToPrepare = (plan: Plan): string | undefined =>
  plan.flaw ?? SOURCES[plan.source].refusalToPrepare?.(plan);

/** Why the rules refuse this cast, or undefined if they allow it. */
export const refusalOf = (plan: Plan): string | undefined =>
  SOURCES[plan.source].refusal(plan) ?? refusalOfLimit(plan) ?? refusalOfWait(plan);

const refusalOfLimit = ({ limit, castsToday, ...spell }: Plan) =>
  limit !== null && castsToday >= limit ? plural("Refusal.limit", limit, refusalValues(spell)) : undefined;

function refusalOfWait({ wait, ...spell }: Plan): string | undefined {
  if (wait && isUntilDawn(wait)) return t("Refusal.waitUntilDawn", refusalValues(spell));
  return wait && t("Refusal.wait", { ...refusalValues(spell), duration: plural(`Time.${wait.unit}`, wait.amount) });
}
