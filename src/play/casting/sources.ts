// What differs between the things that a spell can be cast from.
import { spellCost } from "../../engine/rules.js";
import { minimumLevel, pointsRefusal } from "../../engine/spell-points.js";
import { nameOf } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import { host } from "../../hosts/active.js";
import type { InvokedRole } from "../../hosts/item-roles.js";
import { totalStored, type Relic } from "../relics/relics.js";
import type { Source } from "../storage/receipt.js";
import type { Caster } from "./caster.js";
import { copiesSetAside, pointsLeft, type Today } from "./charges.js";

/** A spell and its caster, as far as these rules need them. */
export interface Castable {
  item: Item.Implementation;
  caster: Caster;
  today: Today;
  name: string;
  level: number;
  /** The prepared copies that are left. A failed invocation takes one. */
  copies: number;
  /** The caster's relics that are in use. */
  relics: readonly Relic[];
}

interface SourceRules {
  /** Counts the copies that are left. Absent if casting needs none. */
  copies?(item: Item.Implementation, today: Today): number;
  /** The number of copies is shown beside the spell. */
  showsCopies?: true;
  /** Whether the caster prepares and releases copies. */
  isPrepared?(): boolean;
  refusalToPrepare?(spell: Castable): string | undefined;
  /** Whether a failure now takes a copy by a charge in the ledger. Copies in slots are on the sheet instead. */
  forgetsByCharge?(itemId: string, today: Today): boolean;
  /** Why the rules refuse the cast, or undefined if they allow it. */
  refusal(spell: Castable): string | undefined;
  /** A line for the invocation dialog. */
  reminder?(): string;
}

export const SOURCES: Record<Source, SourceRules> = {
  points: { refusal: (spell) => refusalOfPoints(spell, totalStored(spell.relics)) },
  slot: {
    showsCopies: true,
    isPrepared: () => !host.preparesNothing,
    refusalToPrepare: (spell) =>
      refusalOfSlot(spell) ?? refusalOfAlignment(spell) ?? refuseIfSlotsUnknown(spell) ?? refuseIfSlotsFull(spell),
    copies: (item) => (host.readSpell(item) ? host.readCopies(item) : 0),
    refusal(spell) {
      const unprepared = refuseIfNoCopies(spell, "Refusal.unprepared");
      return (
        refusalOfSlot(spell) ?? refusalOfAlignment(spell) ?? (unprepared && (refuseIfSlotsUnknown(spell) ?? unprepared))
      );
    },
  },
  "set-aside": {
    showsCopies: true,
    isPrepared: () => true,
    refusalToPrepare: (spell) => refusalOfAlignment(spell) ?? refusalOfPoints(spell),
    copies: (item, today) => copiesSetAside(today, item.id ?? ""),
    // A held cast may find its copy gone when it is applied, and must not take one that is prepared later.
    forgetsByCharge: (itemId, today) => copiesSetAside(today, itemId) > 0,
    refusal: (spell) => refusalOfAlignment(spell) ?? refuseIfNoCopies(spell, "Refusal.notSetAside"),
  },
  tradition: {
    copies: (item, today) => 1 - today.times("forget", item.id ?? ""),
    forgetsByCharge: () => true,
    refusal: (spell) => refuseIfNoCopies(spell, "Refusal.forgotten"),
  },
  scroll: { refusal: () => undefined, reminder: () => t("Invocation.scrollNeeds") },
};

export const SOURCE_OF_ROLE: Record<InvokedRole, (caster: Caster) => Source> = {
  scroll: () => "scroll",
  chaos: ({ points }) => (points ? "set-aside" : "slot"),
  tradition: () => "tradition",
};

/** The placeholders that every refusal message may use. */
export const refusalValues = ({ caster, name, level }: Castable) => ({
  name: nameOf(caster.actor),
  spell: name,
  level,
});

const refuseIfNoCopies = (spell: Castable, key: `Refusal.${"unprepared" | "notSetAside" | "forgotten"}`) =>
  spell.copies > 0 ? undefined : t(key, refusalValues(spell));

const refusalOfSlot = (spell: Castable) =>
  (spell.caster.highestSlot ?? spell.level) < spell.level ? t("Refusal.noSlot", refusalValues(spell)) : undefined;

const slotsAtLevel = ({ caster, level }: Castable) => caster.slots.find((slot) => slot.level === level)?.count;

/** A highest slot that the referee has set comes with no number of slots. */
const mostPrepared = (spell: Castable) =>
  host.mostPrepared?.(spell.item, slotsAtLevel(spell) ?? Infinity) ?? host.mostCopies?.(spell.item) ?? Infinity;

function refuseIfSlotsUnknown(spell: Castable): string | undefined {
  // Some game systems can keep a copy only in a slot that is on the sheet, so Set-up would not help.
  if (!slotsAtLevel(spell) && mostPrepared(spell) === 0) return t("Refusal.slotsNotOnSheet", refusalValues(spell));
  return spell.caster.highestSlot === undefined ? t("Refusal.slotsUnknown", refusalValues(spell)) : undefined;
}

const refuseIfSlotsFull = (spell: Castable) =>
  spell.copies < mostPrepared(spell) ? undefined : t("Refusal.slotsFull", refusalValues(spell));

/** `stored` is what relics can add to the pool. */
function refusalOfPoints(spell: Castable, stored = 0): string | undefined {
  if (!spell.caster.points) return undefined;
  const { level: casterLevel, pool } = spell.caster.points;
  const points = pointsLeft(pool, spell.today) + stored;
  const { rules } = spell.caster;
  const reason = pointsRefusal({ casterLevel, spellLevel: spell.level, points, rules });
  return reason === "level"
    ? t("Refusal.level", { ...refusalValues(spell), casterLevel, needed: minimumLevel(spell.level) })
    : reason && plural("Refusal.points", spellCost(spell.level, rules), { ...refusalValues(spell), left: points });
}

function refusalOfAlignment(spell: Castable): string | undefined {
  const { kind, chaotic } = spell.caster;
  return kind === "divine" && chaotic === false ? t("Refusal.notChaotic", refusalValues(spell)) : undefined;
}
