// Basic Fantasy RPG. The game system spends nothing on a cast, and has no alignment, rest or damage rule.
import { sum } from "../../engine/dice.js";
import { isOfType } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import type { Host } from "../host.js";
import { withoutRouting } from "../routing.js";
import { rollOver } from "../shared/checks.js";
import { preparedValue, storedValue } from "../shared/fields.js";
import { readCount, readFreeTextCaster, readInteger, readSpellKind } from "../shared/free-text.js";
import { saveAtOrOver } from "../shared/saves.js";
import { inMemoryVitals } from "../shared/unsaved.js";
import { modifyRolls } from "./basic-fantasy-rolls.js";

type SpellSource = Partial<Record<"spellLevel" | "class" | "prepared" | "range" | "duration", { value?: string }>>;

const spellSource = (item: Item.Implementation) => item._source.system as SpellSource;
const levelOf = (item: Item.Implementation) => readCount(spellSource(item).spellLevel?.value);
const preparedCopies = (spell: Item.Implementation) => readCount(spellSource(spell).prepared?.value);

const basicFantasy: Host = {
  anchors: {
    tabNav: "nav.sheet-tabs",
    tabBody: "section.sheet-body, .window-content:has(> .tab)",
    spellList: ".tab.spells .items-list",
    itemRow: "li.item[data-item-id]",
    itemName: ".item-name h4",
    preparation: ".item-prop",
    itemSheet: ".sheet-body .description",
    skippedTypes: ["siegeEngine", "stronghold", "vehicle"],
  },
  itemTypes: { spell: "spell", gear: "item" },
  relicTypes: ["weapon", "armor"],
  priceSystem: (gold) => ({ price: { value: t("Price.gold", { gold }) } }),
  quantityPath: "system.quantity.value",
  highestSpellLevel: 6,
  // Its V1 sheet calls `_getSourceName` on each of an actor's effects, and Foundry v13 removed that method.
  takesNoIcons: true,
  secondsPerRound: 10,
  lowestHitPoints: 0,
  diesAt: () => true,
  heedsRollMode: false,

  readCaster: (actor) =>
    readFreeTextCaster({
      level: storedValue(actor, "system.level.value"),
      className: storedValue(actor, "system.class.value"),
      slotsOf: (level) => storedValue(actor, `system.spellsPerLevel.value.${level}`),
    }),

  ...inMemoryVitals({ hitPoints: "system.hitPoints", score: (ability) => `system.abilities.${ability}.value` }),

  readSpell(item) {
    if (!isOfType(item, "spell")) return undefined;
    const source = spellSource(item);
    return {
      level: readInteger(source.spellLevel?.value),
      kind: readSpellKind(source.class?.value),
      range: source.range?.value ?? "",
      duration: source.duration?.value ?? "",
    };
  },

  readCopies: preparedCopies,
  mostCopies(spell) {
    const level = levelOf(spell);
    const others = spell.actor?.items.filter((item) => item !== spell && levelOf(item) === level) ?? [];
    const slots = spell.actor && storedValue(spell.actor, `system.spellsPerLevel.value.${level}`);
    // A monster has no slots to limit it.
    return slots === undefined ? Infinity : readCount(slots) - sum(others.map(preparedCopies));
  },
  copiesUpdate: (spell, change) => ({ "system.prepared.value": preparedCopies(spell) + change }),
  freshCopyUpdate: { spell: { "system.prepared.value": 0 } },
  showSpell: (spell) => withoutRouting(spell, () => (spell as unknown as { roll(): unknown }).roll()),

  // Uses the same formula for the target as the game system's sheet, which treats odd and even levels differently.
  readCheck(actor, ability) {
    const level = readCount(storedValue(actor, "system.level.value"));
    const bonus = readInteger(preparedValue(actor, `system.abilities.${ability}.bonus`)) ?? 0;
    const target = Math.floor(17 - level / 2 + (level % 2));
    return rollOver(20, bonus, target);
  },

  readSave: (actor, request) =>
    saveAtOrOver({ target: preparedValue(actor, "system.saves.spells.value"), hasNaturals: true }, request),

  modifyRolls,

  spellSystem: ({ level, range, duration, description }) => ({
    spellLevel: { value: level },
    class: { value: "Chaos" },
    range: { value: range },
    duration: { value: duration },
    description,
  }),

  gearSystem: (description) => ({ description, weight: { value: 0 } }),
};

export default basicFantasy;
