// The module's box on the sheet of a spell or a piece of gear.
import { t } from "../../foundry/i18n.js";
import { Problem, report } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { disguise } from "../../play/loot.js";
import { inscribe } from "../../play/scrolls.js";
import { readItemMagic, saveItemMagic, type ItemMagic } from "../../play/stored/item-magic.js";
import { bindCommands } from "../actions.js";
import { bindFields, jsonOptions } from "../fields.js";
import { grimoire } from "../grimoire.js";
import { makeScroll } from "../loot.js";
import { orProblem } from "../or-problem.js";
import { Slot } from "../slot.js";
import { render } from "../templates.js";

type Sheet = foundry.appv1.sheets.ItemSheet.Any;

const isGearItem = ({ type }: { type: string }) => type === host.itemTypes.gear;

/** What makes a spell dangerous, or holds it back, is for the referee to say. */
const mayEdit = (sheet: Sheet) => sheet.isEditable && game.user.isGM;

const slots = new WeakMap<Sheet, Slot>();

export function extendItemSheet(sheet: Sheet): void {
  const { item } = sheet;
  const isEditable = mayEdit(sheet);
  const anchor = sheet.element[0]?.querySelector(host.anchors.itemSheet);
  const isGear = isGearItem(item);
  if (!anchor || !(isGear || host.readSpell(item)) || !item.testUserPermission(game.user, "OBSERVER")) return;

  const slot = slots.get(sheet) ?? new Slot((node) => wire(node, sheet));
  slots.set(sheet, slot);
  const html = orProblem(() => {
    const magic = readItemMagic(item);
    const { isGM } = game.user;
    const isPlain = !magic.role && !magic.requirement && !magic.limit;
    const canMakeScroll = isGM && !isGear && setting("invocations");
    if ((magic.truth && !isGM) || (isPlain && !isEditable && !canMakeScroll)) return undefined;
    return render("item", { ...itemView(item, magic, isGear), canMakeScroll, locked: !isEditable });
  });
  if (html) slot.draw(html, (node) => anchor.prepend(node));
}

function itemView(item: Item.Implementation, { role, spell, requirement, limit, truth }: ItemMagic, isGear: boolean) {
  const roles = isGear
    ? jsonOptions(role, [null, "Item.gear"], ["scroll", "Item.scroll"])
    : jsonOptions(role, [null, "Item.ordinary"], ["chaos", "Item.chaos"], ["tradition", "Item.tradition"]);
  return {
    roles,
    isDisguised: truth !== null,
    requirement,
    limit,
    hasRules: !isGear || role === "scroll",
    isOrdinarySpell: !isGear && !role,
    scroll: role === "scroll" && {
      spell: spell && t("Item.holds", { spell: spell.name, level: spell.level }),
      falseName: game.user.isGM && {
        value: truth && item.name,
        truth: truth && t("Loot.really", { name: truth.name }),
      },
      choices: jsonOptions<string | null>(null, [null, "Item.pick"], ...spellsAtHand(item)),
    },
  };
}

/** For those who cannot drag: the owner's spells, the world's, and the module's own. */
function spellsAtHand(scroll: Item.Implementation): [string, { text: string }][] {
  const owned = [...(scroll.actor?.items ?? []), ...game.items.filter((item) => item.visible)];
  const pack = grimoire();
  const packed = pack?.visible ? (pack.index.contents as { uuid: string; name: string; type: string }[]) : [];
  return [...owned, ...packed]
    .filter(({ type }) => type === host.itemTypes.spell)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ uuid, name }) => [uuid, { text: name }]);
}

function wire(node: HTMLElement, sheet: Sheet): void {
  const give = async (uuid: unknown) => {
    if (readItemMagic(sheet.item).truth) throw new Problem(t("Loot.unmaskFirst"));
    const spell: unknown = typeof uuid === "string" ? await fromUuid(uuid) : undefined;
    if (!(spell instanceof Item)) throw new Problem(t("Problem.dropASpell"));
    await inscribe(sheet.item, spell as Item.Implementation);
  };
  bindFields(node, (field, value) => {
    if (field === "falseName") return disguise(sheet.item, value as string | null);
    return field === "spell" ? give(value) : saveItemMagic(sheet.item, { [field]: value });
  });
  bindCommands(node, () => makeScroll(sheet.item));

  if (!mayEdit(sheet) || !isGearItem(sheet.item)) return;
  node.addEventListener("dragover", (event) => event.preventDefault());
  node.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
    give(data.uuid).catch(report);
  });
}
