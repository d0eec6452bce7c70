import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { isDead } from "../../play/effects/death.js";
import { isDeleted } from "../../play/storage/deleted-casters.js";

/** An actor's name in the desk's lists, which says if they are dead or deleted. */
export function nameWithFate(actor: Actor.Implementation): string {
  if (isDeleted(actor)) return t("Desk.deleted", { name: actor.name });
  return isDead(actor) ? t("Desk.deadName", { name: nameOf(actor) }) : nameOf(actor);
}

/** The heading of an actor's part of a list. */
export const ownerView = (actor: Actor.Implementation) => ({
  uuid: actor.uuid,
  name: nameWithFate(actor),
  portrait: actor.img,
});
