import { invocationTarget } from "../../engine/invocation.js";
import { controlRisk } from "../../engine/spell-points.js";
import { plural, t } from "../../foundry/i18n.js";
import { host } from "../../hosts/active.js";
import { planCast, refusalOf, type Plan, type Standing } from "../../play/plan.js";
import { readItemMagic } from "../../play/stored/item-magic.js";
import { buttonElement } from "../buttons.js";
import { cast } from "../cast.js";
import { read } from "../loot.js";

const CLASS = "chaos-badge";

export function clearBadges(root: HTMLElement): void {
  for (const badge of root.querySelectorAll(`.${CLASS}`)) badge.remove();
}

/** Puts cost and risk beside each spell that the module handles, and a button beside each scroll. Gives the rows of Chaos spells. */
export function drawBadges(root: HTMLElement, actor: Actor.Implementation, standing: Standing): HTMLElement[] {
  const chaosRows: HTMLElement[] = [];
  const labels = new Map<string, HTMLElement>();
  for (const row of root.querySelectorAll<HTMLElement>(host.anchors.itemRow)) {
    const item = actor.items.get(row.dataset.itemId ?? "");
    const plan = item && planCast(item, standing);
    if (!plan) continue;
    const badge = plan.source === "scroll" ? scrollButton(plan) : label(plan, labels);
    if (badge) row.querySelector(host.anchors.itemName)?.after(badge);
    if (plan.source !== "scroll" && plan.source !== "points") chaosRows.push(row);
  }
  return chaosRows;
}

function scrollButton({ item, caster }: Plan): HTMLElement | undefined {
  if (!caster.actor.isOwner) return undefined;
  const [label, use] = readItemMagic(item).truth ? (["Loot.read", read] as const) : (["Cast.invoke", cast] as const);
  return buttonElement(`${CLASS} chaos-invoke`, label, `use ${item.uuid}`, () => use(item));
}

/** Spells of one level read alike, so each wording is made once. */
function label(plan: Plan, made: Map<string, HTMLElement>): HTMLElement {
  const key = `${plan.source} ${plan.level}`;
  const model = made.get(key) ?? plainLabel(plan);
  made.set(key, model);
  const badge = model.cloneNode(true) as HTMLElement;
  const refusal = plan.caster.actor.isOwner ? (plan.flaw ?? refusalOf(plan)) : undefined;
  return refusal ? Object.assign(badge, { className: `${CLASS} chaos-refused`, title: refusal }) : badge;
}

function plainLabel({ source, level, caster }: Plan): HTMLElement {
  const risk = source === "points" && caster.points ? controlRisk(caster.points.level, level) : undefined;
  const target = invocationTarget(level);
  const [textContent, title] =
    risk === undefined
      ? [t("Badge.chaos", { level, target }), t("Badge.chaosHint", { target })]
      : [plural("Badge.points", level, { risk }), plural("Badge.pointsHint", level, { risk })];
  return Object.assign(document.createElement("span"), { className: CLASS, textContent, title });
}
