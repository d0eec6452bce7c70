// A mark has two stages, each with its own costs. An actor who bears it once has paid the first stage's, whichever of
// its two draws is left.
import { audienceOf } from "../../foundry/audience.js";
import { newId } from "../../foundry/documents.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw, RecordedOutcome } from "../storage/draws.js";
import type { Entry, EntryOf } from "../storage/entries.js";
import { isUnder, joinId, splitId } from "../storage/ids.js";
import { entriesOf, readReceipt } from "../storage/ledger.js";
import { endEntry } from "./kinds.js";

export const isStageCost = (effect: Entry | RecordedOutcome): effect is EntryOf<"insanity" | "ability-loss"> =>
  effect.kind === "insanity" || (effect.kind === "ability-loss" && !effect.lasts);

/** The lasting costs that came with a mark. */
function costsOf(draft: Draft, markId: string) {
  const { cast, draw = "" } = splitId(markId);
  return [...draft.entries].flatMap(([id, entry]) =>
    isStageCost(entry) && isUnder(id, joinId(cast, draw)) ? [[id, entry] as const] : [],
  );
}

/** Call before a mark ends. If it has been deepened, the later draw becomes the first stage and takes over its costs. */
export function passOnFirstStage(draft: Draft, markId: string): void {
  const first = draft.entries.get(markId);
  if (first?.kind !== "mark" || first.deepened) return;
  // Marks of format 1 do not say which is the deepened one.
  const [heirId, heir] =
    entriesOf(draft, "mark").find(([, { key, deepened, at }]) => key === first.key && (deepened ?? at > first.at)) ??
    [];
  if (!heirId || !heir) return;

  const { cast, draw: drawId = "" } = splitId(heirId);
  const receipt = readReceipt(draft, cast);
  const draw = receipt?.draws.find(({ id }) => id === drawId);
  for (const [id] of costsOf(draft, heirId)) endEntry(draft, id);
  draft.entries.set(markId, { ...first, deepened: true });
  // The ongoing effects go with the text that states them.
  const { text, ongoing } = first.text === undefined ? heir : first;
  draft.entries.set(heirId, { ...heir, deepened: undefined, text, ongoing });
  if (draw) asFirstDraw(draw, first.text);

  for (const [id, cost] of costsOf(draft, markId)) {
    const index = draw ? draw.outcomes.push(cost) - 1 : newId();
    draft.entries.delete(id);
    draft.entries.set(joinId(cast, drawId, index), { ...cost, ...audienceOf(heir), at: heir.at, cause: heir.cause });
  }
  if (receipt) draft.receipts.set(cast, receipt);
}

/** Takes the second stage's words and costs off a draw. Outcomes keep their places, which are in their entries' ids. */
export function asFirstDraw(draw: RecordedDraw, firstText: string | undefined): void {
  const kept = draw.outcomes.slice(0, draw.outcomes.findLastIndex((outcome) => !isStageCost(outcome)) + 1);
  draw.outcomes = kept.map((outcome) => (isStageCost(outcome) ? { ...outcome, skipped: true } : outcome));
  if (draw.variant === "deepened") draw.variant = undefined;
  draw.text &&= firstText ?? draw.text;
}
