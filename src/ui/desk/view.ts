// What the desk shows, gathered from every actor in one pass.
import { TABLE_KEYS } from "../../engine/effects.js";
import { everyActor, nameOf } from "../../foundry/documents.js";
import { listOf, t } from "../../foundry/i18n.js";
import { orProblem } from "../../foundry/notify.js";
import { isChaosGear } from "../../hosts/item-roles.js";
import { readCaster } from "../../play/casting/caster.js";
import { pointsLeft, today } from "../../play/casting/charges.js";
import { afflictionsOf, insanityOf } from "../../play/effects/afflictions.js";
import type { Affliction } from "../../play/storage/entries.js";
import { readItemMagic } from "../../play/storage/item-magic.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { afflictionViews, inSections, timeLeftText } from "../shared/afflictions.js";
import { afflictionWords, isMajorCorruption, majorMarksFirst } from "../wording/effects.js";
import { faultLines } from "../wording/faults.js";
import { openMatters } from "./pending.js";

export function deskView(ticked: ReadonlySet<string>) {
  const problems = TABLE_KEYS.flatMap(faultLines);
  const report = (problem: string) => void problems.push(problem);
  const rows = everyActor()
    .flatMap((actor) => orProblem(() => rowOf(actor, ticked), report) ?? [])
    .sort((a, b) => Number(b.inParty) - Number(a.inParty) || a.name.localeCompare(b.name));

  return {
    problems,
    casters: rows.filter(({ listed }) => listed),
    ...openMatters(rows.map(({ ledger }) => ledger)),
    scrolls: byScroll(rows),
    sacrificesTitle: t("Desk.sacrifices"),
    sacrificers: rows.filter(({ sacrifices }) => sacrifices.length > 0),
  };
}

/** Returns undefined for an actor that no player owns and that has nothing of the module's. */
function rowOf(actor: Actor.Implementation, ticked: ReadonlySet<string>) {
  const { points } = readCaster(actor);
  const ledger = visibleLedger(actor);
  const invocations = actor.items.filter((item) => readItemMagic(item).role !== null);
  const inParty = actor.hasPlayerOwner;
  const scrolls = invocations.filter(isChaosGear).map((item) => readItemMagic(item).realIdentity?.name ?? item.name);
  const isCaster = points !== undefined || invocations.length > scrolls.length;
  // Actors that only carry scrolls are not listed, or a horde of them would hide the casters.
  // Nor is a spell's target on whom nothing has stayed.
  const hasCast = () => [...ledger.receipts.values()].some(({ roll }) => roll.rule !== "victim");
  const listed = inParty || isCaster || ledger.entries.size > 0 || hasCast();
  if (!listed && scrolls.length === 0) return undefined;

  const afflictions = afflictionsOf(ledger);
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    inParty,
    listed,
    ticked: ticked.has(actor.uuid),
    pool: points && { left: pointsLeft(points.pool, today(ledger)), max: points.pool },
    conditions: inSections(afflictions, "conditions", "losses").map(([, entry]) => ({
      name: afflictionWords(entry).name,
      left: timeLeftText(entry, ledger),
    })),
    marks: marksView(afflictions),
    insanity: insanityOf(afflictions) || undefined,
    scrolls,
    sacrifices: afflictionViews(ledger, inSections(afflictions, "sacrifice")),
    ledger,
  };
}

function byScroll(rows: readonly { name: string; scrolls: string[] }[]) {
  const carried = rows.flatMap(({ name, scrolls }) => [...new Set(scrolls)].map((scroll) => ({ scroll, name })));
  return Array.from(
    Map.groupBy(carried, ({ scroll }) => scroll),
    ([scroll, carriers]) => ({ name: scroll, carriers: listOf(carriers.map(({ name }) => name)) }),
  );
}

/** One chip for each mark, which says if it has deepened. */
function marksView(afflictions: readonly [string, Affliction][]) {
  const marks = new Map<string, { name: string; major: boolean }>();
  for (const [, entry] of majorMarksFirst(inSections(afflictions, "marks"))) {
    if (entry.kind !== "mark") continue;
    const { name } = afflictionWords(entry, { deepens: marks.has(entry.key) });
    marks.set(entry.key, { name, major: isMajorCorruption(entry.key) });
  }
  return [...marks.values()];
}
