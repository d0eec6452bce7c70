import type { Rules } from "../../engine/rules.js";
import { poolSize } from "../../engine/spell-points.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import type { CasterKind, SheetCaster } from "../../hosts/host.js";
import { roleTraits } from "../../hosts/item-roles.js";
import { classRowAt, slotCounts } from "../../hosts/shared/slots.js";
import { houseRules } from "../rules/world-rules.js";
import { readProfile, type Profile } from "../storage/profile.js";

export interface Slots {
  level: number;
  count: number;
  /** The count comes from the class's table, because the sheet has 0. */
  fromClassTable: boolean;
}

/** An actor as a caster, read from its sheet and the referee's overrides. Unknown values are undefined. */
export interface Caster {
  actor: Actor.Implementation;
  rules: Rules;
  profile: Profile;
  sheet: SheetCaster;
  level: number | undefined;
  kind: CasterKind | undefined;
  chaotic: boolean | undefined;
  slots: Slots[];
  highestSlot: number | undefined;
  pool: number | undefined;
  /** Spell points are switched on for this actor. They work only if its level and pool are known. */
  wantsPoints: boolean;
  /** Present for a caster who is on spell points. With `isForDivine`, their divine spells take points too. */
  points: { level: number; pool: number; isForDivine: boolean } | undefined;
}

export function readCaster(actor: Actor.Implementation, { rules, pointsClasses } = houseRules()): Caster {
  const profile = readProfile(actor);
  const sheet = host.readCaster(actor);
  const level = profile.level ?? sheet.level;
  const kind = profile.kind ?? sheet.kind ?? kindFromSpells(actor, sheet);

  const counts = slotCounts(sheet, level);
  const slots = counts
    .map((count, index) => ({ level: index + 1, count, fromClassTable: sheet.slots[index] === 0 }))
    .filter(({ count }) => count > 0);
  const hasNoSlots = kind === "none" || classRowAt(sheet, level) !== undefined;

  const pool = profile.pool ?? (slots.length > 0 ? poolSize(counts, { rules }) : undefined);
  const rule = setting("spellPoints");
  const isListed = isAmongClasses(sheet, pointsClasses);
  const byDefault =
    rule === "players" && (isListed ?? (sheet.pointsClass && kind === "arcane")) && actor.hasPlayerOwner;
  const isForDivine = isListed === true && kind === "divine";
  const wantsPoints = rule !== "off" && (profile.points ?? byDefault);

  return {
    actor,
    rules,
    profile,
    sheet,
    level,
    kind,
    chaotic: profile.chaotic ?? sheet.chaotic,
    slots,
    highestSlot: profile.highestSlot ?? slots.at(-1)?.level ?? (hasNoSlots ? 0 : undefined),
    pool,
    wantsPoints,
    points: wantsPoints && level !== undefined && pool !== undefined ? { level, pool, isForDivine } : undefined,
  };
}

/** Returns undefined if the referee has named no classes, or the adapter cannot compare them. */
const isAmongClasses = (sheet: SheetCaster, names: readonly string[]) =>
  names.length > 0 && sheet.isOfClass ? names.some((name) => sheet.isOfClass?.(name)) : undefined;

/** Infers the kind of caster from its spells, if its class is unknown. With no spells or slots, it is "none". */
function kindFromSpells(actor: Actor.Implementation, sheet: SheetCaster): CasterKind | undefined {
  const known = actor.items.filter((item) => roleTraits(item)?.impliesCaster ?? true);
  const spells = known.flatMap((item) => host.readSpell(item) ?? []);
  if (spells.length === 0 && sheet.slots.every((count) => count === 0)) return "none";
  return (["arcane", "divine"] as const).find((kind) => spells.some((spell) => spell.kind === kind));
}
