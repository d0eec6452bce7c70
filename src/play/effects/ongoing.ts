// The ongoing effects that an actor bears: those of its conditions and marks.
import type { Ongoing, OfKind } from "../../engine/effects.js";
import { isSameData } from "../../engine/same-data.js";
import { BUILT_IN_ONGOING, SCENES_OF_ONE_BLOW } from "../../engine/tables/ongoing.js";
import { knownToBoth, mayAllSee } from "../../foundry/audience.js";
import { requireOwner } from "../../foundry/permissions.js";
import type { EntryOf } from "../storage/entries.js";
import { readProfile, saveProfile } from "../storage/profile.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { afflictionsOf } from "./afflictions.js";

export type Carrier = EntryOf<"condition" | "mark">;

export interface Borne<Effect extends Ongoing = Ongoing> {
  effect: Effect;
  /** The entry whose text states the effect, with the effect's audience; its id; and the effect's place in its list. */
  entry: Carrier;
  id: string;
  index: number;
}

/** A condition or mark, as an effect or as an entry. */
type CarrierFields = Pick<Carrier, "kind" | "key" | "label" | "text" | "ongoing">;

/** A mark that the referee has reworded keeps its built-in key, but has a label or a text of its own. */
export function ongoingOn({ kind, key, label, text, ongoing }: CarrierFields) {
  const isReworded = kind === "mark" && (label ?? text) !== undefined;
  return ongoing ?? (isReworded ? undefined : BUILT_IN_ONGOING[kind].get(key)) ?? [];
}

const borneOn = ([id, entry]: readonly [string, Carrier]): Borne[] =>
  ongoingOn(entry).map((effect, index) => ({ effect, entry, id, index }));

const hasSameEffects = (a: Carrier, b: Carrier) => isSameData(ongoingOn(a), ongoingOn(b));

/** Each draw of a mark gives its own stage's effects. What the second replaces stays if that has none to give. */
function borneOnMark(draws: readonly [string, Carrier][]): Borne[] {
  // A cast that was held keeps its date, so the draw that deepened a mark may be the older one.
  const isDeepening = ([, entry]: [string, Carrier]) => Number(entry.kind === "mark" && entry.deepened === true);
  const [first, second] = draws.toSorted((a, b) => isDeepening(a) - isDeepening(b));
  if (!first) return [];
  if (!second || ongoingOn(second[1]).length === 0) return borneOn(first).filter(isAt(undefined, "first"));

  const [[, older], [id, newer]] = [first, second];
  // Whoever knows only of the second draw has read the first stage in it.
  const widest = !mayAllSee(newer, older) && hasSameEffects(older, newer) && mayAllSee(older, newer) ? second : first;
  // What a deepened mark does would tell of both of its draws.
  const audience = knownToBoth(newer, older);
  const deepened = borneOn([id, audience === newer ? newer : { ...newer, ...audience }]);
  return [...borneOn(widest).filter(isAt(undefined)), ...deepened.filter(isAt("deepened"))];
}

const isAt =
  (...stages: Ongoing["stage"][]) =>
  ({ effect }: Borne) =>
    stages.includes(effect.stage);

/** The same condition twice does not stack. For what a user or an audience may know, pass a ledger with only that. */
export function ongoingOf(ledger: Ledger): Borne[] {
  const afflictions = afflictionsOf(ledger);
  const ofKind = (kind: Carrier["kind"]) =>
    afflictions.filter((pair): pair is [string, Carrier] => pair[1].kind === kind);
  const marks = Map.groupBy(ofKind("mark"), ([, { key }]) => key);
  return [...ofKind("condition").flatMap(borneOn), ...[...marks.values()].flatMap(borneOnMark)];
}

export const ongoingOfKind = <Kind extends Ongoing["kind"]>(ledger: Ledger, kind: Kind) =>
  ongoingOf(ledger).filter((borne): borne is Borne<OfKind<Ongoing, Kind>> => borne.effect.kind === kind);

export const scenesOf = (actor: Actor.Implementation): readonly string[] => readProfile(actor).scenes ?? [];

/** The scene whose switch makes an effect count, if it has one. Outside a cast, a trigger's own button decides. */
export function switchOf(effect: Ongoing): string | undefined {
  if (effect.kind === "sign" || (effect.kind === "trigger" && effect.at !== "cast")) return undefined;
  return effect.when && !SCENES_OF_ONE_BLOW.includes(effect.when) ? effect.when : undefined;
}

/** Switches a scene on or off, for the actor's owner or the referee. */
export async function switchScene(actor: Actor.Implementation, scene: string, isOn: boolean): Promise<void> {
  requireOwner(actor);
  const others = scenesOf(actor).filter((other) => other !== scene);
  await saveProfile(actor, "scenes", isOn ? [...others, scene] : others);
}
