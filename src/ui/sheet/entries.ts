// The panel's lists of what is on an actor. What needs attention now is shown in full, and what lasts is one line.
import { sum } from "../../engine/dice.js";
import { t, type StringKey } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import { insanityOf } from "../../play/effects/afflictions.js";
import { countOf, type Affliction } from "../../play/storage/entries.js";
import { readProfile } from "../../play/storage/profile.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { currentClock } from "../../play/time/clock.js";
import { entryPicture } from "../../play/tokens/pictures.js";
import { afflictionViews, debtViews, inSections, readsDocuments, type Section } from "../shared/afflictions.js";
import { render } from "../shared/templates.js";
import { drawsByMark, isMajorCorruption, markName } from "../wording/effects.js";
import { renderSection, type Folds } from "./folds.js";

/** What the lists and the summary are drawn from. */
export interface Listing {
  ledger: Ledger;
  afflictions: readonly [string, Affliction][];
  folds: Folds;
}

/** All that the lists and the summary read and that can change. An entry is a new object whenever it changes. */
export function listingInputs({ ledger, afflictions, folds }: Listing): unknown[] {
  const { actor, rests } = ledger;
  const unstable = afflictionViews(
    ledger,
    afflictions.filter(([, entry]) => readsDocuments(entry)),
  );
  const state = [
    actor.isOwner,
    readProfile(actor),
    currentClock(ledger),
    rests,
    setting("veils"),
    [...folds],
    unstable,
  ];
  return [JSON.stringify(state), ...afflictions.flat()];
}

export function renderInFull({ ledger, afflictions }: Listing, section: Section, title: StringKey): string {
  const entries = afflictionViews(ledger, inSections(afflictions, section));
  return entries.length > 0 ? render("sheet/entries", { title: t(title), entries }) : "";
}

const renderLines = (title: StringKey, lines: object[], legend?: object) =>
  lines.length > 0 ? render("sheet/lines", { title: t(title), lines, legend }) : "";

/** A debt unfolds by itself when it falls due. */
export function renderDebts({ ledger, folds }: Listing): string {
  const lines = debtViews(ledger).map((debt) => {
    const { id, name, left, isDue } = debt;
    const key = isDue ? `due ${id}` : id;
    return { key, open: folds.get(key) ?? isDue, name, left, isDue, entries: [debt] };
  });
  return renderLines("Panel.debts", lines);
}

export function renderLosses({ ledger, afflictions, folds }: Listing): string {
  const lines = afflictionViews(ledger, inSections(afflictions, "losses")).map((loss) => {
    const { id: key, name, left } = loss;
    return { key, open: folds.get(key), name, left, entries: [loss] };
  });
  return renderLines("Panel.losses", lines);
}

/** A deepened mark is one line, which unfolds to each of its draws. */
export function renderMarks({ ledger, afflictions, folds }: Listing): string {
  const lines = drawsByMark(afflictions).flatMap((draws) => {
    const mark = draws[0]?.[1];
    if (!mark) return [];
    const key = `mark ${mark.key}`;
    const [name, entries] = [markName(mark), afflictionViews(ledger, draws)];
    const [isMajor, isDeepened] = [isMajorCorruption(mark.key), entries.some(({ isDeepened }) => isDeepened)];
    return { key, open: folds.get(key), name, img: entryPicture(mark), isMajor, isDeepened, entries };
  });
  const legend = { major: lines.some(({ isMajor }) => isMajor), deepened: lines.some(({ isDeepened }) => isDeepened) };
  return renderLines("Panel.marks", lines, legend);
}

/** A total that unfolds to its entries. */
function renderHistory({ ledger, afflictions, folds }: Listing, key: Section, title: string): string {
  const entries = inSections(afflictions, key);
  const content = () => render("shared/afflictions", afflictionViews(ledger, entries));
  return entries.length > 0 ? renderSection({ key, title, open: folds.get(key) }, content) : "";
}

export const renderInsanity = (listing: Listing): string =>
  renderHistory(listing, "insanity", t("Panel.insanity", { count: insanityOf(listing.afflictions) }));

export function renderSacrifices(listing: Listing): string {
  const blood = listing.afflictions.map(([, entry]) =>
    "sacrifice" in entry && entry.sacrifice === "blood" ? countOf(entry) : 0,
  );
  return renderHistory(listing, "sacrifice", t("Panel.sacrifices", { blood: sum(blood) }));
}
