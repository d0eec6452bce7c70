// The ActiveEffects that draw the module's icons on tokens. They have no changes and no duration, so they do nothing else.
import { alwaysShownIcon } from "./compat.js";
import { ensureBatchWritten, nameOf } from "./documents.js";
import { MODULE_ID, rawFlags } from "./module.js";
import { asParagraph } from "./text.js";

export interface Icon {
  id: string;
  /** Equal for icons that show the same thing, on any actor and in any language. */
  signature: string;
  /** The condition's key. */
  key: string;
  img: string;
  name: string;
  paragraphs: readonly string[];
}

/** The module's icons on an actor, with those that an unlinked token inherits. */
export const iconsOn = (actor: Actor.Implementation): Pick<Icon, "id" | "signature">[] =>
  actor.effects.contents.flatMap((effect) => {
    const signature = rawFlags(effect)?.icon;
    return effect.id && typeof signature === "string" ? { id: effect.id, signature } : [];
  });

/** Whether an unlinked token's effects differ from its actor's. It reads no actor, because building one is slow. */
export const hasOwnEffects = ({ _source }: TokenDocument.Implementation): boolean =>
  Boolean(foundry.utils.getProperty(_source, "delta.effects.length"));

export const effectDataOf = ({ id, signature, key, img, name, paragraphs }: Icon): ActiveEffect.CreateData => ({
  _id: id,
  name,
  img,
  description: paragraphs.map(asParagraph).join(""),
  // Foundry's and the game systems' own status ids carry rules.
  statuses: [`${MODULE_ID}-${key}`],
  flags: { [MODULE_ID]: { icon: signature } } as never,
  ...alwaysShownIcon(),
});

export async function createIcons(actor: Actor.Implementation, icons: readonly Icon[]): Promise<void> {
  if (icons.length === 0) return;
  const creating = actor.createEmbeddedDocuments("ActiveEffect", icons.map(effectDataOf), { keepId: true });
  await ensureBatchWritten({ name: nameOf(actor) }, creating);
}

export async function deleteIcons(actor: Actor.Implementation, icons: readonly Pick<Icon, "id">[]): Promise<void> {
  if (icons.length === 0) return;
  const deleting = actor.deleteEmbeddedDocuments(
    "ActiveEffect",
    icons.map(({ id }) => id),
  );
  await ensureBatchWritten({ name: nameOf(actor) }, deleting);
}
