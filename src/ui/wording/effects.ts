// The words for each kind of effect, and for each kind of entry.
import { amountText } from "../../engine/amounts.js";
import type { Amount, Duration, OfKind, Outcome, UnrolledOutcome } from "../../engine/effects.js";
import { findCorruption } from "../../engine/tables/index.js";
import { findActor, nameOf } from "../../foundry/documents.js";
import { hasString, lookUpString, t } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import type { Handover } from "../../play/items/transfer.js";
import type { DrawSnapshot, RecordedOutcome } from "../../play/storage/draws.js";
import type { Affliction, EntryOf } from "../../play/storage/entries.js";
import { isUntilDawn } from "../../play/time/clock.js";
import { lengthText, signedText } from "./numbers.js";
import { nameFromText, reachText, rowWords, tableName } from "./rows.js";

const corruptionTableOf = (key: string) => findCorruption(key)?.table;

export const isMajorCorruption = (key: string): boolean => corruptionTableOf(key) === "major-corruption";

/** The draws of each mark among these entries, Major corruptions first. */
export function drawsByMark(entries: readonly [string, Affliction][]): [string, EntryOf<"mark">][][] {
  const marks = entries.filter((pair): pair is [string, EntryOf<"mark">] => pair[1].kind === "mark");
  return [...Map.groupBy(marks, ([, { key }]) => key)]
    .sort(([a], [b]) => Number(isMajorCorruption(b)) - Number(isMajorCorruption(a)))
    .map(([, draws]) => draws);
}

interface ConditionOrMark {
  key: string;
  /** A referee's own condition or mark is named by the first of these three that it has. */
  label?: string;
  note?: string;
  text?: string;
}

const ownName = ({ label, note, text }: Omit<ConditionOrMark, "key">) =>
  [label, note, text && nameFromText(text)].find(Boolean);

/** A corruption's strings are those of its table row. Other marks have strings of their own. */
function markStringPrefix(key: string): string {
  const table = corruptionTableOf(key);
  return table ? `Row.${table}.${key}` : `Mark.${key}`;
}

const optionalString = (stem: string, name: string) =>
  hasString(`${stem}.${name}`) ? lookUpString(`${stem}.${name}`) : undefined;

export const conditionName = (condition: ConditionOrMark): string =>
  optionalString(`Condition.${condition.key}`, "name") ?? ownName(condition) ?? t("Effect.condition");

/** Returns undefined for a reworded copy of a corruption, which has the built-in key but its own text. */
const builtInMarkString = (mark: ConditionOrMark, name: string) =>
  (mark.label ?? mark.text) === undefined ? optionalString(markStringPrefix(mark.key), name) : undefined;

export const markName = (mark: ConditionOrMark): string =>
  builtInMarkString(mark, "name") ?? ownName(mark) ?? t("Effect.mark");

/** A draw's outcomes, with the row's name filled in for each empty label. */
export const namedOutcomes = ({ outcomes, name, text = "" }: DrawSnapshot): RecordedOutcome[] =>
  outcomes.map((outcome) =>
    "label" in outcome && outcome.label === ""
      ? { ...outcome, label: name?.length ? name : nameFromText(text) }
      : outcome,
  );

/** An effect's name, with its duration. */
export function outcomeSummary(outcome: UnrolledOutcome): string | undefined {
  const effect = outcomeName(outcome);
  const lasts = "lasts" in outcome && outcome.lasts;
  if (!effect || !lasts) return effect;
  if (outcome.kind === "debt") return t("Effect.due", { effect, due: dueText(lasts) });
  return isUntilDawn(lasts)
    ? t("Effect.untilDawn", { effect })
    : t("Effect.lasting", { effect, duration: lengthText(lasts) });
}

/** When a debt falls due. */
export const dueText = (left: Duration<Amount>): string =>
  isUntilDawn(left) ? t("Debt.dueAtDawn") : t("Debt.dueIn", { duration: lengthText(left) });

const OUTCOME_NAMES: { [Kind in Outcome["kind"]]: (outcome: OfKind<UnrolledOutcome, Kind>) => string | undefined } = {
  damage: ({ amount }) => t("Effect.damage", { amount: amountText(amount) }),
  condition: conditionName,
  mark: markName,
  "ability-loss": ({ amount, ability }) =>
    t("Effect.loss", { amount: amountText(amount), ability: t(`Ability.${ability}`) }),
  insanity: ({ amount }) => t("Effect.insanity", { amount: amountText(amount) }),
  check: ({ ability }) => t("Effect.check", { ability: t(`Ability.${ability}`) }),
  debt: (debt) => ownName(debt) ?? t("Effect.debt"),
  shift: ({ levels }) => t("Effect.shift", { signed: signedText(levels) }),
  ruling: () => undefined,
  figure: () => undefined,
};

/** A few words that name an effect, as on a button. Returns undefined for one that cannot be skipped. */
export const outcomeName = <Kind extends Outcome["kind"]>(outcome: OfKind<UnrolledOutcome, Kind> & { kind: Kind }) =>
  OUTCOME_NAMES[outcome.kind](outcome);

interface Words {
  name: string | undefined;
  paragraphs: (string | undefined)[];
}

interface WordingContext {
  /** An earlier mark has the same key. */
  deepens?: boolean;
  /** Returns the name that the actor gave for their nearest kin. */
  kin?: () => string | null;
}

/** The words of a condition or mark: its built-in text and the referee's note, or else its own text. */
function describe(name: string, builtInText: string | undefined, { note, text = "" }: Affliction): Words {
  if (builtInText) return { name, paragraphs: [builtInText, note] };
  // A text of one short sentence is already shown as the name.
  return { name, paragraphs: [text, text.slice(0, -1)].includes(name) ? [] : [text] };
}

/** The names of what is handed over, and of its two ends. An actor that is gone has none. */
export function handoverNames({ name, amount = 1, from, to }: Handover) {
  const [giver, taker] = [findActor(from), to === undefined ? { name: t("Loot.sidebar") } : findActor(to)];
  return {
    name: amount > 1 ? t("Panel.times", { name, count: amount }) : name,
    from: giver && nameOf(giver),
    to: taker && nameOf(taker),
  };
}

const ENTRY_WORDS: { [Kind in Affliction["kind"]]: (entry: EntryOf<Kind>, context: WordingContext) => Words } = {
  condition: (entry) => describe(conditionName(entry), optionalString(`Condition.${entry.key}`, "text"), entry),
  mark(entry, { deepens }) {
    const deepened = deepens ? builtInMarkString(entry, "deepened") : undefined;
    const name =
      (deepened ?? (deepens && entry.text)) ? t("Card.deepened", { name: markName(entry) }) : markName(entry);
    return describe(name, deepened ?? builtInMarkString(entry, "text"), entry);
  },
  "ability-loss"(entry) {
    const { amount, took, note } = entry;
    if (took === 0)
      return { name: outcomeName(entry), paragraphs: [amount > 0 ? t("Panel.notTaken") : undefined, note] };
    const shortfall = took < amount ? t("Panel.partlyTaken", { amount }) : undefined;
    return { name: outcomeName({ ...entry, amount: took }), paragraphs: [shortfall, note] };
  },
  insanity: (entry) => ({ name: outcomeName(entry), paragraphs: [entry.note] }),
  check: (entry) => ({ name: outcomeName(entry), paragraphs: [t("Panel.checkDue")] }),
  "spell-reward": ({ spellLevel: level }) => ({
    name: t("SpellReward.title"),
    paragraphs: [t("SpellReward.due", { level })],
  }),
  debt: (entry) => describe(outcomeName(entry) ?? "", undefined, entry),
  wait: ({ spell }) => ({ name: t("Wait.name", { spell }), paragraphs: [] }),
  sacrifice: ({ sacrifice, victim = "" }) => ({ name: t(`Sacrifice.${sacrifice}.made`, { victim }), paragraphs: [] }),
  handover(entry) {
    const { from, to } = handoverNames(entry);
    const text = from && to ? t(entry.begun ? "Loot.unfinished" : "Loot.request", { from, to }) : t("Loot.stranded");
    return { name: handoverNames(entry).name, paragraphs: [text] };
  },
  "pending-ruling"({ draw, topic }, { kin }) {
    const { name, paragraphs } = rowWords(draw);
    const table = tableName(draw.table);
    return {
      name: name ? t("Ruling.title", { table, row: name }) : table,
      paragraphs: [reachText(draw, kin?.()), ...paragraphs, t(`Ruling.${topic}`)],
    };
  },
  "insanity-limit": () => ({
    name: t("Ruling.insanityLimit.name", { limit: setting("insanityLimit") }),
    paragraphs: [t("Ruling.insanityLimit.text")],
  }),
};

/** Names an entry in a list of what has ended. */
export const endedName = (entry: Affliction): string =>
  entry.kind === "wait" ? t("Wait.ended", { spell: entry.spell }) : afflictionWords(entry).name;

export function afflictionWords(entry: Affliction, context: WordingContext = {}) {
  const words = ENTRY_WORDS[entry.kind] as (entry: Affliction, context: WordingContext) => Words;
  const { name = "", paragraphs } = words(entry, context);
  return { name, paragraphs };
}
