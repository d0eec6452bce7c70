// The module's box for a spell or a piece of gear.
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { t } from "../../foundry/i18n.js";
import { Problem, report } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import type { ItemSheet } from "../../foundry/sheets.js";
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

const isGearItem = (item: Item.Implementation) =>
  host.marksSpells ? !host.readSpell(item) : item.type === host.itemTypes.gear;

export class ItemBox {
  readonly #slot = new Slot((node) => wire(node, this.item, this.#mayEdit));

  constructor(readonly view: Pick<ItemSheet, "document" | "isEditable">) {}

  get item(): Item.Implementation {
    return this.view.document;
  }

  /** What makes a spell dangerous, or holds it back, is for the referee to say. */
  get #mayEdit(): boolean {
    return this.view.isEditable && game.user.isGM;
  }

  /** Gives whether there was anything to show to this user. */
  drawIn(container: Element): boolean {
    const html = orProblem(() => this.#html());
    if (html) this.#slot.draw(html, (node) => container.prepend(node));
    else this.#slot.clear();
    return Boolean(html);
  }

  #html(): string | undefined {
    const { item } = this;
    const isGear = isGearItem(item);
    if (!(isGear || host.readSpell(item)) || !item.testUserPermission(game.user, "OBSERVER")) return undefined;
    const magic = readItemMagic(item);
    const { isGM } = game.user;
    const isPlain = !magic.role && !magic.requirement && !magic.limit;
    const canMakeScroll = isGM && !isGear && setting("invocations");
    if ((magic.truth && !isGM) || (isPlain && !this.#mayEdit && !canMakeScroll)) return undefined;
    return render("item", { ...itemView(item, magic, isGear), canMakeScroll, locked: !this.#mayEdit });
  }
}

function itemView(
  item: Item.Implementation,
  { role, spell, requirement, limit, truth, plain }: ItemMagic,
  isGear: boolean,
) {
  const roles = isGear
    ? jsonOptions(role, [null, "Item.gear"], ["scroll", "Item.scroll"])
    : jsonOptions(role, [null, "Item.ordinary"], ["chaos", "Item.chaos"], ["tradition", "Item.tradition"]);
  return {
    roles,
    mark: host.marksSpells && role !== "scroll" && { level: plain?.level, max: MAX_SPELL_LEVEL },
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
  return [
    ...owned.filter((item) => host.readSpell(item)),
    ...packed.filter(({ type }) => type === host.itemTypes.spell),
  ]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ uuid, name }) => [uuid, { text: name }]);
}

function wire(node: HTMLElement, item: Item.Implementation, mayEdit: boolean): void {
  const give = async (uuid: unknown) => {
    if (readItemMagic(item).truth) throw new Problem(t("Loot.unmaskFirst"));
    const spell: unknown = typeof uuid === "string" ? await fromUuid(uuid) : undefined;
    if (!(spell instanceof Item)) throw new Problem(t("Problem.dropASpell"));
    await inscribe(item, spell as Item.Implementation);
  };
  bindFields(node, (field, value) => {
    if (field === "falseName") return disguise(item, value as string | null);
    if (field === "level")
      return saveItemMagic(item, { plain: { level: value }, ...(value === null && { role: null }) });
    return field === "spell" ? give(value) : saveItemMagic(item, { [field]: value });
  });
  bindCommands(node, () => makeScroll(item));

  if (!mayEdit || !isGearItem(item)) return;
  node.addEventListener("dragover", (event) => event.preventDefault());
  node.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
    give(data.uuid).catch(report);
  });
}
