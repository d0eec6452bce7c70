// Makes an actor's icons match its ledger. Whoever sees a token sees its icons, so only public conditions have one.
import { withLock } from "../../foundry/locks.js";
import { setting } from "../../foundry/settings.js";
import { createIcons, deleteIcons, iconsOn, type Icon } from "../../foundry/token-icons.js";
import { host } from "../../hosts/active.js";
import { afflictionsOf } from "../effects/afflictions.js";
import type { EntryOf } from "../storage/entries.js";
import { ifReadable } from "../storage/flags.js";
import { derivedId } from "../storage/ids.js";
import { entriesOf, readLedger } from "../storage/ledger.js";
import { entryPicture } from "./pictures.js";

type Condition = EntryOf<"condition">;

export type ConditionWording = (condition: Condition) => Pick<Icon, "name" | "paragraphs">;

/** Runs a task while no other on this client writes icons. */
export const withIconLock = <T>(task: () => Promise<T>): Promise<T> => withLock("icons", task);

/** Covers all that an icon's picture and words come from, except the language, in which clients may differ. */
const signatureOf = ({ key, img = "", note = "", text = "", ongoing = [] }: Condition) =>
  derivedId(key, img, note, text, ...ongoing.map((effect) => JSON.stringify(effect)), ...setting("veils"));

/** The conditions that should have an icon, by its signature. */
function publicConditions(actor: Actor.Implementation): Map<string, Condition> {
  if (host.takesNoIcons) return new Map();
  const ledger = readLedger(actor);
  const isPublic = ([, { mode, hidden }]: [string, Condition]) => mode === "public" && !hidden;
  const listed = afflictionsOf({ ...ledger, entries: new Map(entriesOf(ledger, "condition").filter(isPublic)) });
  return new Map(listed.flatMap(([, entry]) => (entry.kind === "condition" ? [[signatureOf(entry), entry]] : [])));
}

/** Returns undefined if the icons are right, or if the ledger cannot be read. */
export function iconChanges(actor: Actor.Implementation) {
  const missing = ifReadable(() => publicConditions(actor));
  if (!missing) return undefined;
  // A second icon with the same signature is stale too, as when a token has its own and inherits its actor's.
  const stale = iconsOn(actor).filter(({ signature }) => !missing.delete(signature));
  return stale.length + missing.size > 0 ? { actor, stale, missing } : undefined;
}

export type IconChanges = NonNullable<ReturnType<typeof iconChanges>>;

/** Makes one write for all the icons that go, and one for all that come. */
export async function saveIcons({ actor, stale, missing }: IconChanges, wordsOf: ConditionWording): Promise<void> {
  await deleteIcons(actor, stale);
  const icons = Array.from(missing, ([signature, condition]) => ({
    // The server refuses an id that is taken, so two writers cannot both create an icon. A token's ids are not its actor's.
    id: derivedId(actor.uuid, signature),
    signature,
    key: condition.key,
    img: entryPicture(condition),
    ...wordsOf(condition),
  }));
  await createIcons(actor, icons);
}

export const removeIcons = (actor: Actor.Implementation): Promise<void> =>
  withIconLock(() => deleteIcons(actor, iconsOn(actor)));
