// What the module's box for an item holds: an editor for the referee, and the facts for everyone else.
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { openSheet } from "../../foundry/documents.js";
import { t, type StringKey } from "../../foundry/i18n.js";
import { grimoirePack } from "../../foundry/module.js";
import { orProblem, Problem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import type { ItemSheet } from "../../foundry/sheets.js";
import { host } from "../../hosts/active.js";
import type { ItemKind } from "../../hosts/host.js";
import { isChaosGear, isScroll, ITEM_ROLES, ROLE_NAMES, type ItemRole } from "../../hosts/item-roles.js";
import { rangeAndDuration } from "../../hosts/shared/spell-facts.js";
import { createItem } from "../../play/items/items.js";
import { disguise, isDisguised, saveRole, scrollOf, writeSpellOnScroll } from "../../play/items/scrolls.js";
import { isRelic } from "../../play/relics/payments.js";
import { readRelic } from "../../play/relics/relics.js";
import { readItemMagic, readSpellEffects, saveItemMagic, type HeldSpell } from "../../play/storage/item-magic.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { clickAction } from "../shared/actions.js";
import { bindDrop, itemAt } from "../shared/drop.js";
import { bindFields, jsonOptions } from "../shared/fields.js";
import { stockLines, traitLinesInFull } from "../wording/relics.js";
import { spellEffectLines } from "../wording/spell-effects.js";
import { editRelic } from "./relic-editor.js";
import { editSpellEffects } from "./spell-editor.js";

export type ShownItem = Pick<ItemSheet, "document" | "isEditable">;

/** Returns undefined if there is nothing to show this user. */
export function itemBoxView(shown: ShownItem): object | undefined {
  const view = () => (game.user.isGM ? editorView(shown) : factsView(shown.document));
  return orProblem(view, (problem) => ({ note: [problem] }));
}

/** Whether `itemBoxView` has anything to show. It is asked of every item's sheet, so it builds no editor. */
export function hasBox(shown: ShownItem): boolean {
  const has = () => (game.user.isGM ? editedKind(shown) : factsView(shown.document)) !== undefined;
  return orProblem(has, () => true);
}

function effectLinesOf(item: Item.Implementation): string[] {
  if (isRelic(item)) {
    const relic = readRelic(item, item.actor ? visibleLedger(item.actor) : undefined);
    return [...traitLinesInFull(relic.traits), ...stockLines(relic)];
  }
  const effects = readSpellEffects(item);
  return effects ? spellEffectLines(effects) : [];
}

function factsView(item: Item.Implementation) {
  const { role, spell, requirement, limit, plain } = readItemMagic(item);
  if (isDisguised(item) || !item.testUserPermission(game.user, "OBSERVER")) return undefined;
  const facts = [
    role && t(`Item.${role}`),
    isScroll(item) && (spell ? heldSpellText(spell) : t("Item.blank")),
    ...rangeAndDuration(plain),
    requirement && t("Cast.requires", { requirement }),
    limit && t("Item.limitIs", { limit }),
  ].filter(Boolean);
  const effects = effectLinesOf(item);
  return facts.length + effects.length > 0 ? { known: { facts, effects } } : undefined;
}

const heldSpellText = ({ name, level }: HeldSpell) => t("Item.holds", { spell: name, level });

const mayBeScroll = (item: Item.Implementation) =>
  host.marksSpells ? !host.readSpell(item) : item.type === host.itemTypes.gear;

/** Returns undefined for an item that can have no role, such as a class feature. */
function itemKindOf(item: Item.Implementation): ItemKind | undefined {
  if (mayBeScroll(item) || host.relicTypes?.includes(item.type)) return "gear";
  return host.readSpell(item) && "spell";
}

/** Returns undefined if there is nothing for the referee to see or change, as on ordinary gear that is locked. */
function editedKind({ document: item, isEditable }: ShownItem): ItemKind | undefined {
  const kind = itemKindOf(item);
  return kind === "gear" && !isEditable && !readItemMagic(item).role ? undefined : kind;
}

function editorView(shown: ShownItem) {
  const { document: item, isEditable } = shown;
  const kind = editedKind(shown);
  if (!kind) return undefined;
  const { role, spell, requirement, limit, realIdentity, plain } = readItemMagic(item);
  const roles = ROLE_NAMES.filter(
    (name) => ITEM_ROLES[name].itemKind === kind && (!ITEM_ROLES[name].holdsSpell || mayBeScroll(item)),
  );
  const editor = {
    roles: jsonOptions(
      role,
      [null, kind === "gear" ? "Item.gear" : "Item.ordinary"],
      ...roles.map((name): [ItemRole, StringKey] => [name, `Item.${name}`]),
    ),
    mark: host.marksSpells && !isChaosGear(item) && { ...plain, max: MAX_SPELL_LEVEL },
    isDisguised: realIdentity !== null,
    requirement,
    limit,
    effects: effectLinesOf(item),
    hasRules: kind === "spell" || isScroll(item),
    isRelic: isRelic(item),
    isOrdinarySpell: kind === "spell" && !role,
    scroll: isScroll(item) && {
      spell: spell && heldSpellText(spell),
      falseName: realIdentity
        ? { value: item.name, realName: t("Loot.really", { name: realIdentity.name }) }
        : { value: "" },
      choices: spellOptions(item),
    },
    canMakeScroll: kind === "spell" && setting("invocations"),
    locked: !isEditable,
    uuid: item.uuid,
  };
  return { editor };
}

/** The owner's spells, the world's and the module's own, for a user who cannot drag and drop. */
function spellOptions({ actor }: Item.Implementation) {
  const isSpell = (item: Item.Implementation) => host.readSpell(item) !== undefined;
  const group = (label: string, spells: { uuid: string; name: string }[]) => ({
    label,
    options: spells
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ uuid, name }) => ({ value: JSON.stringify(uuid), label: name })),
  });
  const index = (grimoirePack()?.index.contents ?? []) as { uuid: string; name: string; type: string }[];
  const packed = index.filter(({ type }) => type === host.itemTypes.spell);
  return [
    group(t("Item.from.actor"), actor?.items.filter(isSpell) ?? []),
    group(t("Item.from.world"), game.items.filter(isSpell)),
    group(t("Item.from.module"), packed),
  ].filter(({ options }) => options.length > 0);
}

export const editorActions = (item: Item.Implementation) => ({
  // Clicks are told apart by the nearest `data-chaos-id`, so two items' editors can be open at once.
  "chaos-editEffects": clickAction(() => editSpellEffects(item)),
  "chaos-editRelic": clickAction(() => editRelic(item)),
  // The new scroll goes to the spell's owner if that is in the world, and otherwise to the sidebar.
  "chaos-makeScroll": clickAction(async () => {
    const owner = item.pack ? undefined : (item.actor ?? undefined);
    openSheet(await createItem(owner, scrollOf(item)));
  }),
});

export function bindEditor(root: HTMLElement, { document: item, isEditable }: ShownItem): void {
  const setSpell = async (spell: Item.Implementation | undefined) => {
    if (isDisguised(item)) throw new Problem(t("Loot.unmaskFirst"));
    if (!spell) throw new Problem(t("Problem.dropASpell"));
    await writeSpellOnScroll(item, spell);
  };
  bindFields(root, (field, value) => {
    if (field === "falseName") return disguise(item, value as string | null);
    if (field === "spell") return itemAt(value).then(setSpell);
    if (field === "role") return saveRole(item, value as ItemRole | null);
    if (field === "range" || field === "duration") return saveItemMagic(item, { plain: { [field]: value } });
    if (field !== "level") return saveItemMagic(item, { [field]: value });
    return saveItemMagic(item, { plain: { level: value }, ...(value === null && { role: null }) });
  });
  bindDrop(root, setSpell, () => game.user.isGM && isEditable && mayBeScroll(item) && !isRelic(item));
}
