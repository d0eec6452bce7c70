// The ordinary spells that an actor casts with points.
import { plural, t } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { roleTraits } from "../../hosts/item-roles.js";
import { costOf, planCast, refusalOf, riskOf, type LazyCasterState, type Plan } from "../../play/casting/plan.js";
import { button, TOOL } from "../shared/buttons.js";
import { EMPTY_PART, type Part } from "../shared/parts.js";
import { render } from "../shared/templates.js";
import { sectionPart, type Folds } from "./folds.js";
import { byLevelAndName, restrictionsOf, spellRow } from "./spell-rows.js";

/** All that a row shows. A book may hold hundreds of spells, so they are put into words only when this changes. */
interface KnownSpell {
  item: Item.Implementation;
  name: string;
  img: string | null;
  level: number;
  /** These two are undefined for a marked item that is not cast with points. */
  cost: number | undefined;
  risk: number | undefined;
  isRefused: boolean;
  restrictions: string[];
}

/** Where users mark items as spells, the list is also where they do that, so it is shown even when empty. */
export function knownSpellsPart(actor: Actor.Implementation, casterState: LazyCasterState, folds: Folds): Part {
  const { isOwner } = actor;
  const planOf = (item: Item.Implementation) => (roleTraits(item) ? undefined : planCast(item, casterState));
  const isListed = host.marksSpells
    ? setting("spellPoints") !== "off"
    : casterState().caster.points && actor.items.some((item) => planOf(item) !== undefined);
  if (!isListed) return EMPTY_PART;

  return sectionPart({ key: "known", title: t("Known.title"), open: folds.get("known") ?? true }, () => {
    const spells = actor.items.contents.flatMap((item) => knownSpell(item, planOf(item), isOwner) ?? []);
    const inputs: unknown[] = [isOwner];
    for (const { item, name, img, level, cost, risk, isRefused, restrictions } of spells) {
      inputs.push(item.id, name, img, level, cost, risk, isRefused, ...restrictions);
    }
    const view = () => ({
      spells: spells.sort(byLevelAndName).map((spell) => rowOf(spell, isOwner)),
      buttons: isOwner && host.marksSpells ? [button("learn", "", "Known.add", TOOL)] : [],
    });
    return { inputs, html: () => render("sheet/known", view()) };
  });
}

function knownSpell(item: Item.Implementation, plan: Plan | undefined, isOwner: boolean): KnownSpell | undefined {
  const level = plan?.level ?? (host.marksSpells && !roleTraits(item) ? host.readSpell(item)?.level : undefined);
  if (level === undefined) return undefined;
  const isRefused = isOwner && plan !== undefined && refusalOf(plan) !== undefined;
  const { name, img } = item;
  return {
    item,
    name,
    img,
    level,
    cost: plan && costOf(plan),
    risk: plan && riskOf(plan),
    isRefused,
    restrictions: plan ? restrictionsOf(plan) : [],
  };
}

function rowOf({ item, level, cost = 0, risk, isRefused, restrictions }: KnownSpell, isOwner: boolean) {
  const row = spellRow(item);
  const takesPoints = risk !== undefined;
  return {
    ...row,
    facts: takesPoints
      ? [plural("Cast.atLevel", cost, { level, risk }), ...restrictions]
      : [t("Known.ofLevel", { level })],
    // No reason is shown, since an empty pool would put the same one under every spell. A click on Cast gives it.
    isRefused,
    buttons: [
      ...(isOwner && takesPoints ? [button("cast", row.id, "Cast.cast")] : []),
      ...(isOwner && host.marksSpells
        ? [button("unlearn", row.id, "Known.remove", { icon: "fa-xmark", look: "icon" })]
        : []),
    ],
  };
}
