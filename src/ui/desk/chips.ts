// The chips for an actor's conditions and marks, and the text that each shows on hover.
import { afflictionsOf } from "../../play/effects/afflictions.js";
import type { Affliction } from "../../play/storage/entries.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { entryPicture } from "../../play/tokens/pictures.js";
import { afflictionViews, inSections, timeLeftText } from "../shared/afflictions.js";
import type { Tip } from "../shared/tooltip.js";
import { afflictionWords, drawsByMark, isMajorCorruption } from "../wording/effects.js";

type Afflictions = readonly [string, Affliction][];

/** A row with more marks than this shows one fewer, and a button for the rest. */
const MOST_MARKS = 5;

export const conditionChips = (ledger: Ledger, afflictions: Afflictions) =>
  inSections(afflictions, "conditions", "losses").map(([id, entry]) => ({
    id,
    name: afflictionWords(entry).name,
    img: entryPicture(entry),
    left: timeLeftText(entry, ledger),
  }));

/** One chip for each mark, which says if it has deepened. */
export function markChips(afflictions: Afflictions, showsAll: boolean) {
  const marks = drawsByMark(afflictions);
  const extra = marks.length > MOST_MARKS ? marks.length - MOST_MARKS + 1 : 0;
  const chips = marks.slice(0, marks.length - (showsAll ? 0 : extra)).flatMap((draws) =>
    draws.slice(-1).map(([id, mark]) => ({
      id,
      name: afflictionWords(mark, { deepens: draws.length > 1 }).name,
      img: entryPicture(mark),
      major: isMajorCorruption(mark.key),
    })),
  );
  return { chips, extra, showsAll };
}

/** A deepened mark's tip has the text of each draw. Returns undefined if the entry has ended. */
export function chipTip(ledger: Ledger, id: string): Tip | undefined {
  const afflictions = afflictionsOf(ledger);
  const isChips = ([other]: [string, Affliction]) => other === id;
  const entries = drawsByMark(afflictions).find((draws) => draws.some(isChips)) ?? afflictions.filter(isChips);
  const views = afflictionViews(ledger, entries);
  const last = views.at(-1);
  const text = new Set(views.flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph ?? [])));
  return last && { title: last.name, paragraphs: [...text, last.origin] };
}
