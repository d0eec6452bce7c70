// The ongoing effects that an actor bears: those of its conditions and marks.
import type { Ongoing, OfKind } from "../../engine/effects.js";
import { BUILT_IN_ONGOING } from "../../engine/tables/ongoing.js";
import { requireOwner } from "../../foundry/permissions.js";
import type { EntryOf } from "../storage/entries.js";
import { readProfile, saveProfile } from "../storage/profile.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { afflictionsOf } from "./afflictions.js";

export type Carrier = EntryOf<"condition" | "mark">;

export interface Borne<Effect extends Ongoing = Ongoing> {
  effect: Effect;
  /** The entry whose text states the effect, its id, and the effect's place among that entry's. */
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

/** Each draw of a mark gives its own stage's effects. What the second replaces stays if that has none to give. */
function borneOnMark(draws: readonly [string, Carrier][]): Borne[] {
  const [first = [], second = []] = draws.slice(0, 2).map(borneOn);
  const hasEnded = ({ effect: { stage } }: Borne) => stage === "deepened" || (stage === "first" && second.length > 0);
  return [...first.filter((borne) => !hasEnded(borne)), ...second.filter(({ effect }) => effect.stage === "deepened")];
}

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

/** Switches a scene on or off, for the actor's owner or the referee. */
export async function switchScene(actor: Actor.Implementation, scene: string, isOn: boolean): Promise<void> {
  requireOwner(actor);
  const others = scenesOf(actor).filter((other) => other !== scene);
  await saveProfile(actor, "scenes", isOn ? [...others, scene] : others);
}
