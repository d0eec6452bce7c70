import { plural, t } from "../../foundry/i18n.js";
import { isInvokedRole, isScroll, ROLE_NAMES } from "../../hosts/item-roles.js";
import { costOf, planCast, refusalOf, refusalToPrepare, targetOf } from "../../play/casting/plan.js";
import type { LazyCasterState, Plan } from "../../play/casting/plan.js";
import { SOURCES } from "../../play/casting/sources.js";
import { isDisguised, mayCopy } from "../../play/items/scrolls.js";
import { isRelic } from "../../play/relics/payments.js";
import { readItemMagic } from "../../play/storage/item-magic.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { handoverButtons } from "./gear.js";
import { byLevelAndName, restrictionsOf, spellRow } from "./spell-rows.js";

/** The actor's scrolls, Chaos spells and traditions. */
export function invocationsView(actor: Actor.Implementation, casterState: LazyCasterState) {
  const items = actor.items.filter((item) => readItemMagic(item).role !== null && !isRelic(item));
  // The referee sees a disguised scroll among the other scrolls, as what it is.
  const unread = new Set(items.filter((item) => isDisguised(item) && !game.user.isGM));
  const plans = items
    .filter((item) => !unread.has(item))
    .flatMap((item) => planCast(item, casterState) ?? [])
    .sort(byLevelAndName);
  const { highestSlot, kind, chaotic } = casterState().caster;
  const hasOnlyScrolls = unread.size === 0 && items.every(isScroll);

  return {
    bonus: t("Panel.bonus", { bonus: highestSlot ?? 0 }),
    notes: [
      highestSlot === undefined && t("Missing.highestSlot"),
      kind === "divine" && chaotic === undefined && t("Missing.alignment"),
    ].filter((note) => note && plans.length > 0),
    groups: [
      { title: t("Panel.unread"), spells: actor.isOwner ? [...unread].map(unreadView) : [] },
      ...ROLE_NAMES.filter(isInvokedRole).map((role) => ({
        // Scrolls need no title if nothing else is listed.
        title: role === "scroll" && hasOnlyScrolls ? undefined : t(`Panel.group.${role}`),
        spells: plans.filter(({ item }) => readItemMagic(item).role === role).map(spellView),
      })),
    ].filter(({ spells }) => spells.length > 0),
  };
}

function unreadView(scroll: Item.Implementation) {
  const row = spellRow(scroll);
  return { ...row, buttons: [button("read", row.id, "Loot.read")], tools: [button("give", row.id, "Loot.give", TOOL)] };
}

function spellView(plan: Plan) {
  const { item, level, source, copies, flaw } = plan;
  // Only owners see the copies left, which would tell an observer how a private cast went.
  const { isOwner } = plan.caster.actor;
  const { realIdentity } = readItemMagic(item);
  const isPrepared = SOURCES[source].isPrepared?.() === true;
  const isUnprepared = isPrepared && copies === 0;
  const toPrepare = isPrepared ? refusalToPrepare(plan) : undefined;
  // The Prepare button already shows that the spell is not prepared.
  const reason = flaw ?? (isUnprepared ? toPrepare : refusalOf(plan));
  return {
    ...spellRow(item),
    facts: flaw
      ? []
      : [
          realIdentity && t("Loot.really", { name: realIdentity.name }),
          t("Panel.needs", { level, target: targetOf(plan) }),
          isOwner && SOURCES[source].showsCopies && t("Panel.copies", { count: copies }),
          ...restrictionsOf(plan),
        ].filter(Boolean),
    isRefused: isOwner && (isUnprepared || reason !== undefined),
    reason: isOwner && reason,
    buttons: isOwner ? buttonsFor(plan, isPrepared && !toPrepare) : [],
    tools: [
      // Among the buttons, Release would appear under the pointer that has just clicked Prepare.
      ...(isOwner && isPrepared && copies > 0 ? [button("release", plan.itemId, "Panel.release", TOOL)] : []),
      ...(isScroll(item) ? scrollButtons(plan) : []),
    ],
  };
}

function buttonsFor(plan: Plan, mayPrepare: boolean): Button[] {
  const { itemId: id, source, flaw } = plan;
  const label = source === "set-aside" ? plural("Panel.prepareFor", costOf(plan)) : t("Panel.prepare");
  return [
    ...(mayPrepare ? [{ action: "prepare" as const, id, label }] : []),
    ...(flaw ? [] : [button("cast", id, "Cast.invoke")]),
    button("deleteItem", id, "Panel.delete", { icon: "fa-trash", look: "icon" }),
  ];
}

const scrollButtons = ({ item, itemId: id, caster }: Plan): Button[] => [
  ...(caster.actor.isOwner && mayCopy(caster, item) ? [button("copy", id, "Loot.copy", TOOL)] : []),
  ...handoverButtons(caster.actor, id),
];
