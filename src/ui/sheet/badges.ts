import { plural, t } from "../../foundry/i18n.js";
import type { Anchors } from "../../hosts/host.js";
import { isScroll } from "../../hosts/item-roles.js";
import {
  costOf,
  planCast,
  refusalOf,
  riskOf,
  targetOf,
  type LazyCasterState,
  type Plan,
} from "../../play/casting/plan.js";
import { prepareCopy } from "../../play/casting/preparation.js";
import { SOURCES } from "../../play/casting/sources.js";
import { isDisguised } from "../../play/items/scrolls.js";
import { readScroll } from "../card/notes.js";
import { castItem } from "../cast-dialog/cast.js";
import { buttonElement } from "../shared/buttons.js";

const CLASS = "chaos-badge";
const COPIES = "chaos-copies";
const REPLACED = "chaos-replaced";

export function clearBadges(root: HTMLElement): void {
  for (const badge of root.querySelectorAll(`.${CLASS}, .${COPIES}`)) badge.remove();
  for (const control of root.querySelectorAll(`.${REPLACED}`)) control.classList.remove(REPLACED);
}

/** Adds cost and risk to each of the module's spells, and a button to each scroll. Returns the Chaos spells' rows. */
export function drawBadges(
  root: HTMLElement,
  anchors: Anchors,
  actor: Actor.Implementation,
  casterState: LazyCasterState,
): HTMLElement[] {
  const chaosRows: HTMLElement[] = [];
  for (const row of root.querySelectorAll<HTMLElement>(anchors.itemRow)) {
    const item = actor.items.get(row.dataset.itemId ?? "");
    const plan = item && planCast(item, casterState);
    if (!plan) continue;
    const isGear = isScroll(plan.item);
    const lacksControl = isGear || (anchors.rowWithoutCast !== undefined && row.matches(anchors.rowWithoutCast));
    const name = row.querySelector(anchors.itemName);
    const isChaosSpell = !isGear && plan.source !== "points";
    if (lacksControl && actor.isOwner) name?.after(castButton(plan));
    if (isChaosSpell && plan.source !== "slot") replacePreparation(row, anchors, plan);
    if (!isGear) name?.after(badgeFor(plan));
    if (isChaosSpell) chaosRows.push(row);
  }
  return chaosRows;
}

/** The game system's count of copies means nothing for a spell that takes no slot, so the ledger's takes its place. */
function replacePreparation(row: HTMLElement, { preparation, itemName }: Anchors, plan: Plan): void {
  for (const control of preparation ? row.querySelectorAll(preparation) : []) control.classList.add(REPLACED);
  const { item, caster, source, copies } = plan;
  if (!caster.actor.isOwner || !SOURCES[source].showsCopies) return;
  const prepare = () => prepareCopy(caster.actor, item);
  row.querySelector(itemName)?.after(
    copies > 0
      ? Object.assign(document.createElement("span"), {
          className: COPIES,
          textContent: t("Panel.copies", { count: copies }),
        })
      : buttonElement(`${CLASS} chaos-invoke chaos-quiet`, "Panel.prepare", `prepare ${item.uuid}`, prepare),
  );
}

function castButton({ item, source }: Plan): HTMLElement {
  const verb = source === "points" ? "Cast.cast" : "Cast.invoke";
  const [label, use, look] = isDisguised(item)
    ? (["Loot.read", readScroll, " chaos-quiet"] as const)
    : ([verb, () => void castItem(item), ""] as const);
  return buttonElement(`${CLASS} chaos-invoke${look}`, label, `use ${item.uuid}`, () => use(item));
}

type BadgeNumbers = Record<"cost" | "risk", number> | Record<"level" | "target", number>;

/** Badges to clone, since many spells have the same numbers. */
const badgeCache = new Map<string, HTMLElement>();

function badgeFor(plan: Plan): HTMLElement {
  const numbers: BadgeNumbers =
    plan.source === "points"
      ? { cost: costOf(plan), risk: riskOf(plan) }
      : { level: plan.level, target: targetOf(plan) };
  const key = JSON.stringify(numbers);
  const model = badgeCache.get(key) ?? newBadge(numbers);
  badgeCache.set(key, model);
  const badge = model.cloneNode(true) as HTMLElement;
  const refusal = plan.caster.actor.isOwner ? (plan.flaw ?? refusalOf(plan)) : undefined;
  return refusal ? Object.assign(badge, { className: `${CLASS} chaos-refused`, title: refusal }) : badge;
}

function newBadge(numbers: BadgeNumbers): HTMLElement {
  const [textContent, title] =
    "cost" in numbers
      ? [plural("Badge.points", numbers.cost, numbers), plural("Badge.pointsHint", numbers.cost, numbers)]
      : [t("Badge.chaos", numbers), t("Badge.chaosHint", numbers)];
  return Object.assign(document.createElement("span"), { className: CLASS, textContent, title });
}
