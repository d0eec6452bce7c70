// The panel's list of an actor's relics, and what its buttons do.
import { isUsedByHand, worksInCasts } from "../../engine/relics.js";
import { t } from "../../foundry/i18n.js";
import { lazyCasterState, type LazyCasterState } from "../../play/casting/plan.js";
import { requireItem } from "../../play/items/items.js";
import { roomForPoints, storePoints, useRelic } from "../../play/relics/by-hand.js";
import { isRelic } from "../../play/relics/payments.js";
import { readRelic, readRelics, type Relic } from "../../play/relics/relics.js";
import { postCard } from "../card/message.js";
import { button, TOOL } from "../shared/buttons.js";
import { formDialog, numberIn } from "../shared/dialog.js";
import { EMPTY_PART, part, type Part } from "../shared/parts.js";
import { render } from "../shared/templates.js";
import { stockLines, traitLines } from "../wording/relics.js";
import { handoverButtons } from "./gear.js";
import { spellRow } from "./spell-rows.js";

export function relicsPart(actor: Actor.Implementation, casterState: LazyCasterState): Part {
  const items = actor.items.filter(isRelic).sort((a, b) => a.name.localeCompare(b.name));
  const relics = readRelics(items, casterState().ledger).map((relic) => relicRow(relic, casterState()));
  return relics.length > 0 ? part("sheet/relics", relics) : EMPTY_PART;
}

function relicRow(relic: Relic, state: ReturnType<LazyCasterState>) {
  const { item, traits, chargesLeft } = relic;
  const [{ actor }, { id, name, img }] = [state.caster, spellRow(item)];
  const isLive = chargesLeft !== 0;
  const hasUse = actor.isOwner && isLive && isUsedByHand(traits);
  return {
    ...{ id, name, img },
    text: traitLines(traits).join(" "),
    facts: [...stockLines(relic), ...(!actor.isOwner && relic.isSwitchedOn ? [t("Relic.inUse")] : [])],
    isRefused: actor.isOwner && !isLive,
    toggle: actor.isOwner && isLive && worksInCasts(traits) && { isOn: relic.isSwitchedOn },
    buttons: [
      ...(hasUse ? [button("useRelic", id, "Relic.use")] : []),
      ...(actor.isOwner ? [button("deleteItem", id, "Panel.delete", { icon: "fa-trash", look: "icon" })] : []),
    ],
    tools: [
      ...(actor.isOwner && roomForPoints(relic, state) > 0 ? [button("storePoints", id, "Relic.store", TOOL)] : []),
      ...handoverButtons(actor, id),
    ],
  };
}

export const useAndPost = async (actor: Actor.Implementation, id: string): Promise<void> =>
  postCard(actor, await useRelic(actor, requireItem(actor, id)));

export async function askToStorePoints(actor: Actor.Implementation, id: string): Promise<void> {
  const [item, state] = [requireItem(actor, id), lazyCasterState(actor)()];
  const max = roomForPoints(readRelic(item, state.ledger), state);
  const content = render("sheet/store-points", { max });
  const answer = await formDialog({ title: item.name, content, submit: "Relic.store" });
  if (answer) await postCard(actor, await storePoints(actor, requireItem(actor, id), numberIn(answer, "points")));
}
