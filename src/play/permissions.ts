import { nameOf } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { Problem } from "../foundry/notify.js";

export function requireOwner(actor: Actor.Implementation): void {
  if (!actor.isOwner) throw new Problem(t("Problem.notOwner", { name: nameOf(actor) }));
}

export function requireReferee(): void {
  if (!game.user.isGM) throw new Problem(t("Problem.notReferee"));
}
