// The buttons that move a scroll or a relic, or copy a scroll.
import { everyActor, nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { notify, Problem } from "../../foundry/notify.js";
import { quantityOf, requireItem } from "../../play/items/items.js";
import { copyToBook } from "../../play/items/scrolls.js";
import { handOver, keeperOf, mayMove } from "../../play/items/transfer.js";
import { announceHandover } from "../card/handovers.js";
import { requireActor } from "../shared/actions.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { formDialog, numberIn, textIn } from "../shared/dialog.js";
import { render } from "../shared/templates.js";
import { handoverNames } from "../wording/effects.js";

const SIDEBAR = "sidebar";

export function handoverButtons(actor: Actor.Implementation, id: string): Button[] {
  const mayTake = game.user.isGM || (!actor.isOwner && possibleRecipients(actor).length > 0);
  return [
    ...(actor.isOwner ? [button("give", id, "Loot.give", TOOL)] : []),
    ...(mayTake ? [button("confiscate", id, "Loot.confiscate", TOOL)] : []),
  ];
}

/** The actors to whom this user could move an item that another actor holds. */
const possibleRecipients = (holder: Actor.Implementation): Actor.Implementation[] =>
  game.actors.filter((actor) => actor !== holder && actor.isOwner);

export function giveItem(actor: Actor.Implementation, id: string): Promise<void> {
  const inSight = (token: TokenDocument.Implementation) =>
    game.user.isGM || (!token.hidden && token.parent === game.scenes.active);
  const known = everyActor(inSight).filter((other) => other !== actor && (other.visible || other.hasPlayerOwner));
  return askWhereTo(actor, id, "give", known);
}

export const confiscateItem = (actor: Actor.Implementation, id: string): Promise<void> =>
  askWhereTo(actor, id, "confiscate", possibleRecipients(actor));

async function askWhereTo(
  from: Actor.Implementation,
  id: string,
  how: "give" | "confiscate",
  actors: Actor.Implementation[],
) {
  const item = requireItem(from, id);
  const size = quantityOf(item);
  const places = actors
    .map((actor) => ({ value: actor.uuid, label: nameOf(actor) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  if (how === "confiscate" && game.user.isGM) places.unshift({ value: SIDEBAR, label: t("Loot.sidebar") });
  if (places.length === 0) throw new Problem(t("Loot.nobody"));

  const answer = await formDialog({
    title: t(`Loot.titles.${how}`, { name: item.name }),
    content: render("sheet/handover", { places, stack: size > 1 && { size, amount: how === "give" ? 1 : size } }),
    submit: `Loot.${how}`,
  });
  if (!answer) return;
  const place = textIn(answer, "to");
  const to = place === SIDEBAR ? undefined : requireActor(place);
  const request = await handOver(from, requireItem(from, id), to, size > 1 ? numberIn(answer, "amount") : 1);
  if (!mayMove(request)) return announceHandover(keeperOf(from, to), request, "asked");
  const names = handoverNames(request);
  notify("info", t("Loot.moved", { name: names.name, to: names.to ?? "" }));
}

export async function copyScroll(actor: Actor.Implementation, id: string): Promise<void> {
  const { name: spell } = await copyToBook(actor, requireItem(actor, id));
  notify("info", t("Loot.copied", { spell, name: nameOf(actor) }));
}
