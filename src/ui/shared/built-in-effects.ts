// What the editors offer from the built-in tables: their conditions, marks, scenes and reminders.
import { linesOf } from "../../engine/effect-lines.js";
import { TABLE_KEYS, type Effect, type OfKind, type Ongoing, type TableKey } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { BUILT_IN_ONGOING } from "../../engine/tables/ongoing.js";
import { ongoingOn } from "../../play/effects/ongoing.js";
import { outcomeName } from "../wording/effects.js";
import { reminderText, sceneText } from "../wording/ongoing.js";
import { tableName } from "../wording/rows.js";
import { selectOptions } from "./fields.js";

/** The option for a condition or mark of the referee's own, in place of a built-in key. */
export const OWN = "own";

type CarrierKind = "condition" | "mark";
export type CarrierEffect = OfKind<Effect, CarrierKind>;

export const isCarrier = (effect: Effect | Ongoing): effect is CarrierEffect =>
  effect.kind === "condition" || effect.kind === "mark";

/** The ongoing effects of the built-in mark that this one is a reworded copy of, unless it has a list of its own. */
export const lostOngoing = (effect: Effect | Ongoing): readonly Ongoing[] =>
  (effect.kind === "mark" && effect.label !== undefined && !effect.ongoing && BUILT_IN_ONGOING.mark.get(effect.key)) ||
  [];

/** An effect with all that is under it: its ongoing effects, their triggers' results, and so on. */
export function withNested(effect: Effect | Ongoing): (Effect | Ongoing)[] {
  const nested = isCarrier(effect) ? ongoingOn(effect) : effect.kind === "trigger" ? (effect.effects ?? []) : [];
  return [effect, ...nested.flatMap(withNested)];
}

let carriers: { table: TableKey; effect: CarrierEffect }[] | undefined;

/** Each condition and mark, with the first table that gives it by a row or by a trigger. */
function builtInCarriers(kind: CarrierKind) {
  carriers ??= TABLE_KEYS.flatMap((table) =>
    linesOf(TABLES[table].rows.flatMap(({ effects }) => effects))
      .flatMap(({ effect }) => withNested(effect).filter(isCarrier))
      .map((effect) => ({ table, effect })),
  ).filter(({ effect }, index, all) => all.findIndex((other) => other.effect.key === effect.key) === index);
  return carriers.filter(({ effect }) => effect.kind === kind);
}

export const builtInEffect = <Kind extends CarrierKind>(kind: Kind, key: string) =>
  builtInCarriers(kind).find(({ effect }) => effect.key === key)?.effect as OfKind<Effect, Kind> | undefined;

/** An option group for each built-in table that gives any conditions, or any marks. */
export const builtInOptions = (kind: CarrierKind, current: string | undefined) =>
  Array.from(
    Map.groupBy(builtInCarriers(kind), ({ table }) => table),
    ([table, group]) => {
      const keys = group.map(({ effect }) => effect.key);
      const options = selectOptions(current, keys, (key) => outcomeName({ kind, key }) ?? key);
      return { label: tableName(table), options };
    },
  );

const PHRASE_TEXTS = { when: sceneText, reminder: reminderText };

/** A field that holds the key of a built-in phrase, or else the referee's own words. */
export type PhraseField = keyof typeof PHRASE_TEXTS;

/** The key of each built-in scene or reminder, by its words. With `kind`, only those that such effects use. */
export function builtInPhrases(field: PhraseField, kind?: string): Map<string, string> {
  const effects = Object.values(BUILT_IN_ONGOING).flatMap((byKey) => [...byKey.values()].flat());
  const keys = effects
    .filter((effect) => effect.kind === (kind ?? effect.kind))
    .flatMap((effect) => (effect as Partial<Record<PhraseField, string>>)[field] ?? []);
  return new Map(keys.map((key) => [PHRASE_TEXTS[field](key), key]));
}

/** Words of a built-in phrase are stored as its key, so that one switch serves every effect that has the scene. */
export function storedPhrase(field: PhraseField, typed: string): string {
  const words = typed.replace(/\s+/g, " ").replace(/\.$/, "");
  const [, key] = [...builtInPhrases(field)].find(([text]) => text.toLowerCase() === words.toLowerCase()) ?? [];
  return key ?? words;
}
