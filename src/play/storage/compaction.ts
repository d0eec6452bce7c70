// Housekeeping that runs with every write, and keeps a ledger correct and small.
import { sum } from "../../engine/dice.js";
import { runningCasts } from "../effects/afflictions.js";
import { endEntry, entryRules } from "../effects/kinds.js";
import { ongoingOf, scenesOf, switchOf } from "../effects/ongoing.js";
import { countdownOf, endOf, hasExpired } from "../time/clock.js";
import type { Draft } from "./draft.js";
import { countOf, type Entry } from "./entries.js";
import { ifReadable } from "./flags.js";
import { castOf, remainderId } from "./ids.js";
import { entriesOf, receiptsNewestFirst } from "./ledger.js";
import { openStrikes, targetsOf, type Receipt } from "./receipt.js";
import type { Ledger } from "./stored-ledger.js";

const RECEIPTS_KEPT = 100;
/**
 * Receipts are deleted this many at a time, and their entries are merged only with the next batch. An undo that another
 * client has already sent therefore still finds its entries.
 */
const BATCH = 5;

/** Whether no receipt that is later than this date can have been deleted yet. */
export const keepsReceiptsAfter = ({ receipts }: Ledger, date: number): boolean =>
  [...receipts.values()].filter(({ at }) => at > date).length < RECEIPTS_KEPT;

export function endExpired(draft: Draft): void {
  const secondsLeft = countdownOf(draft);
  for (const [id, entry] of draft.entries) if (hasExpired(entry, secondsLeft)) endEntry(draft, id);
}

/** A scene that nothing depends on has no switch to see, and would still be on for the next effect that does. */
export function switchOffUnusedScenes(draft: Draft): void {
  const scenes = ifReadable(() => scenesOf(draft.actor)) ?? [];
  if (scenes.length === 0) return;
  const used = new Set(ongoingOf(draft).map(({ effect }) => switchOf(effect)));
  const kept = scenes.filter((scene) => used.has(scene));
  if (kept.length < scenes.length) draft.profile = { ...draft.profile, scenes: kept };
}

/** The suffix of a merged entry's id. Stored ids have it, so it cannot change. */
const MERGED = "-folded";

/** One client may lower a merged entry's count while another merges more into it. Only the merge is kept. */
export function dropSupersededRemainders(draft: Draft): void {
  for (const id of draft.entries.keys()) if (id.endsWith(MERGED)) draft.entries.delete(id.slice(0, -MERGED.length));
}

export function compact(draft: Draft): void {
  for (const [id, { day, change }] of entriesOf(draft, "charge")) {
    if (day !== draft.day && !change) draft.entries.delete(id);
  }
  if (draft.receipts.size < RECEIPTS_KEPT + BATCH) return;
  const running = runningCasts(draft);
  // Only its receipt names the targets on which a running spell is to strike again, or to be ended.
  const isNeeded = (id: string, receipt: Receipt) =>
    receipt.status === "held" || openStrikes(receipt).length > 0 || (running.has(id) && targetsOf(receipt).length > 0);
  const old = receiptsNewestFirst(draft)
    .slice(RECEIPTS_KEPT)
    // A receipt that this write changes may still have a spell and a card to update.
    .filter(([id, receipt]) => !isNeeded(id, receipt) && receipt === draft.before.receipts.get(id));
  if (old.length < BATCH) return;
  forgetChangesBefore(draft, Math.min(...old.map(([, { at }]) => at)));
  mergeEqualEntries(draft);
  for (const [id] of old) draft.receipts.delete(id);
}

/** A change to the points spent stays in the log for as long as the casts around it. */
function forgetChangesBefore(draft: Draft, date: number): void {
  for (const [id, charge] of entriesOf(draft, "charge")) {
    if (charge.change && (charge.at ?? 0) < date) draft.entries.set(id, { ...charge, change: undefined });
  }
}

type Group = [[string, Entry], ...[string, Entry][]];

/** Merges equal entries that can no longer be undone. Every client would merge them in the same way. */
function mergeEqualEntries(draft: Draft): void {
  const groups = new Map<string, Group>();
  // An undo needs the order of the charges that follow its cast, to shrink the refills among them.
  const firstToUndo = Math.min(
    ...Array.from(draft.receipts.values(), ({ at, day }) => (day === draft.day ? at : Infinity)),
  );
  draft.entries.forEach((entry, id) => {
    const isRecentCharge = entry.kind === "charge" && (entry.change !== undefined || (entry.at ?? 0) >= firstToUndo);
    const isInLog = isRecentCharge || draft.receipts.has(castOf(id));
    if (entryRules(entry).merge === "never" || isInLog || !draft.before.entries.has(id)) return;
    const group = groups.get(mergeKey(entry));
    if (group) group.push([id, entry]);
    else groups.set(mergeKey(entry), [[id, entry]]);
  });
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    if (entryRules(group[0][1]).merge === "longest") keepLongest(draft, group);
    else countTogether(draft, group);
  }
}

function keepLongest(draft: Draft, group: Group): void {
  const longest = group.reduce((best, next) => (endOf(next[1]) >= endOf(best[1]) ? next : best));
  for (const [id] of group) if (id !== longest[0]) draft.entries.delete(id);
}

function countTogether(draft: Draft, group: Group): void {
  const [id, largest] = group.reduce((best, next) => (countOf(next[1]) > countOf(best[1]) ? next : best));
  const causes = new Set(group.map(([, entry]) => ("cause" in entry ? entry.cause : undefined)));
  const dates = group.map(([, { at = 0 }]) => at);
  for (const [other] of group) draft.entries.delete(other);
  draft.entries.set(`${remainderId(id)}${MERGED}`, {
    ...largest,
    count: sum(group.map(([, entry]) => countOf(entry))),
    ...(causes.size > 1 && { cause: undefined }),
    // Merged refills must still come after all the points that they returned.
    ...(largest.kind === "charge" && { at: largest.points < 0 ? Math.max(...dates) : Math.min(...dates) }),
  });
}

const mergeKeys = new WeakMap<Entry, string>();

function mergeKey(entry: Entry): string {
  let key = mergeKeys.get(entry);
  if (key === undefined) {
    // A debt keeps its cause and its due date.
    const details = entry.kind !== "debt" && { cause: undefined, lasts: undefined, endsAt: undefined };
    key = JSON.stringify({ ...entry, at: undefined, count: undefined, ...details });
    mergeKeys.set(entry, key);
  }
  return key;
}
