// Swords & Wizardry 3, with V1 sheets, and 4, with V2. An actor lists the ids of its prepared spells, once for each copy.
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { isOfType } from "../../foundry/documents.js";
import { hasMethod } from "../../foundry/wrap.js";
import type { Host } from "../host.js";
import { withoutRouting } from "../routing.js";
import { rollUnder } from "../shared/checks.js";
import { preparedValue, storedValue } from "../shared/fields.js";
import { readCount, readFreeTextCaster, readInteger } from "../shared/free-text.js";
import { postPlainCard } from "../shared/plain-card.js";
import { saveAtOrOver } from "../shared/saves.js";
import { inMemoryVitals } from "../shared/unsaved.js";
import { rolls } from "./swords-wizardry-rolls.js";

interface SpellSource {
  spellLevel?: unknown;
  range?: string;
  duration?: string;
  description?: string;
  /** In the versions that have `Item#rollSpell`. */
  requiresSave?: boolean;
  /** In the versions that have `Item#post`. Each action is a button on the spell's card. */
  actions?: { kind: string }[];
}

interface SystemSettings {
  get(system: string, key: string): unknown;
}

const spellSource = (item: Item.Implementation) => item._source.system as SpellSource;

const memorizedPathAt = (level: number) => `system.spellSlots.${level}.memorized`;
const memorizedPath = (spell: Item.Implementation) => memorizedPathAt(readCount(spellSource(spell).spellLevel));

/** Reads the list in memory, because some versions remove a cast spell from it without saving. */
const preparedIds = (spell: Item.Implementation) =>
  (foundry.utils.getProperty(spell.actor ?? {}, memorizedPath(spell)) as (string | null)[] | undefined) ?? [];

const scorePath = (ability: string) => `system.abilities.${ability}.value`;

const isUnsaved = (spell: Item.Implementation) => spell.actor?.items.get(spell.id ?? "") !== spell;

/** Whether `Item#rollSpell` changes the user's targets as it posts its card, rather than by the card's buttons. */
const appliesAtOnce = (spell: Item.Implementation) =>
  !spellSource(spell).requiresSave && !(game.settings as SystemSettings).get(game.system.id, "dmAppliesDamage");

/**
 * Whether `Item#rollSpell` would go wrong for the user's targets. It applies a spell through the item that has the
 * spell's id on the sidebar's actor. For a scroll's spell that is the scroll, which lacks the spell's effects.
 */
function wouldMisapply(spell: Item.Implementation, isLate: boolean): boolean {
  if (!hasMethod("Item", "rollSpell") || game.user.targets.size === 0) return false;
  const { effects = [] } = spell._source as { effects?: object[] };
  const isFound = game.actors.get(spell.actor?.id ?? "")?.items.has(spell.id ?? "");
  return !isFound || (isUnsaved(spell) && effects.length > 0) || (isLate && appliesAtOnce(spell));
}

/** A button for damage or healing works only for a saved spell, so an unsaved one gets a button that only rolls. */
function useRollActions(unsavedSpell: Item.Implementation): void {
  const actions = spellSource(unsavedSpell).actions?.map((action) =>
    ["damage", "healing"].includes(action.kind) ? { ...action, kind: "roll" } : action,
  );
  if (actions) unsavedSpell.updateSource({ system: { actions } });
}

function showSpell(spell: Item.Implementation, _level: number, { isLate = false } = {}): Promise<void> {
  if (wouldMisapply(spell, isLate)) return postPlainCard(spell, spellSource(spell).description ?? "");
  if (isUnsaved(spell)) useRollActions(spell);
  return withoutRouting(spell, () => (spell as unknown as { roll(): unknown }).roll());
}

const swordsWizardry: Host = {
  anchors: {
    tabNav: "nav.sheet-tabs",
    tabBody: "section.sheet-body, .window-content:has(> .tab)",
    spellList: ".tab.spells .items-list:last-of-type",
    pool: ".tab.spells > h3, .tab.spells > .grid",
    itemRow: "li.item[data-item-id]",
    itemName: ".item-name h4, .item-name-span",
    // On a V2 sheet, only a prepared copy has a control that casts.
    rowWithoutCast: ":has([data-action=spellPrepare])",
    // A row with a cast control is a prepared copy. The style sheet hides the whole row with its control.
    preparation: ".item-prepare, [data-action=spellPrepare], .item-cast, [data-action=spellCast]",
    itemSheet: ".sheet-body",
    skippedTypes: ["container"],
  },
  itemTypes: { spell: "spell", gear: "item" },
  relicTypes: ["weapon", "armor"],
  priceSystem: (gp) => ({ gp }),
  quantityPath: "system.quantity",
  secondsPerRound: 60,
  // At 0 hit points, a character is only unconscious.
  diesAt: (hitPoints) => hitPoints < 0,
  // Version 3 has no data models and no minimum. The minimum in 4 differs between its releases.
  get lowestHitPoints() {
    const schema = CONFIG.Actor.dataModels["character"]?.schema ?? {};
    return readInteger(foundry.utils.getProperty(schema, "fields.hp.fields.value.options.min")) ?? -Infinity;
  },
  get heedsRollMode() {
    return hasMethod("Item", "post");
  },

  readCaster: (actor) =>
    readFreeTextCaster({
      level: storedValue(actor, "system.level.value"),
      className: storedValue(actor, "system.class"),
      alignment: storedValue(actor, "system.alignment"),
      slotsOf: (level) => storedValue(actor, `system.spellSlots.${level}.max`),
    }),

  ...inMemoryVitals({
    hitPoints: "system.hp",
    score: scorePath,
    otherPaths: Array.from({ length: MAX_SPELL_LEVEL }, (_, index) => memorizedPathAt(index + 1)),
  }),

  readSpell(item) {
    if (!isOfType(item, "spell")) return undefined;
    const { spellLevel, range = "", duration = "" } = spellSource(item);
    return { level: readInteger(spellLevel), kind: undefined, range, duration };
  },

  readCopies: (spell) => preparedIds(spell).filter((id) => id === spell.id).length,
  mostCopies(spell) {
    const path = `system.spellSlots.${readCount(spellSource(spell).spellLevel)}.max`;
    const slots = readCount(spell.actor && storedValue(spell.actor, path));
    return slots - preparedIds(spell).filter((id) => id && id !== spell.id).length;
  },
  keepsCopiesOnActor: true,
  copiesUpdate(spell, change) {
    const ids = preparedIds(spell);
    return { [memorizedPath(spell)]: change > 0 ? [...ids, spell.id] : ids.toSpliced(ids.indexOf(spell.id), 1) };
  },

  showSpell,
  ...rolls,
  readCheck: (actor, ability) => rollUnder(readCount(preparedValue(actor, scorePath(ability)))),
  readSave(actor, request) {
    // Only the later builds of version 4 add a modifier to their roll.
    const bonuses = [preparedValue(actor, "system.modifiers.save")];
    return saveAtOrOver({ target: preparedValue(actor, "system.save.value"), bonuses }, request);
  },
  // No `formula` is set: the game system would take any roll, such as a duration, from the targets' hit points.
  spellSystem: ({ level, range, duration, description }) => ({ spellLevel: level, range, duration, description }),
  gearSystem: (description) => ({ description, formula: "" }),
};

export default swordsWizardry;
