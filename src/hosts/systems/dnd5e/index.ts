// dnd5e. A spell is prepared or not, and casting it does not change that.
import { MAX_SPELL_LEVEL } from "../../../engine/limits.js";
import { t } from "../../../foundry/i18n.js";
import { MODULE_ID, rawFlags } from "../../../foundry/module.js";
import { notify } from "../../../foundry/notify.js";
import { hasMethod } from "../../../foundry/wrap.js";
import type { Host, SheetCaster } from "../../host.js";
import { rollOver } from "../../shared/checks.js";
import { storedValue } from "../../shared/fields.js";
import { hasName, positiveInteger, readChaotic, readCount, readSpellKind } from "../../shared/free-text.js";
import { beginSpell, endSpell } from "./concentration.js";
import { damageTaken } from "./damage.js";
import {
  activitiesOf,
  activityChoiceDialog,
  actor5e,
  config5e,
  hooks5e,
  isSpell,
  spell5e,
  takesSlot,
  TEXT_PATH,
} from "./documents.js";
import { modifyRolls } from "./rolls.js";
import { DEFAULT_ABILITY, readSave, readSaveDifficulty } from "./saves.js";
import { showSpell } from "./show-spell.js";
import { spellSystem } from "./spell-system.js";
import { placesOn, registerWithTidy } from "./tidy.js";
import { vitals } from "./vitals.js";
import { chargeWands, wandActivityOf } from "./wands.js";

export { useWithoutSlot } from "./show-spell.js";

const CHECK_DC = 10;
const POINTS_CLASSES = ["wizard", "sorcerer"];

function readCaster(actor: Actor.Implementation): SheetCaster {
  const { details, attributes, spells = {} } = actor5e(actor).system;
  const classes = Object.values(actor5e(actor).classes);
  const casterClasses = classes.filter(({ spellcasting }) => spellcasting.type);
  const slotClasses = casterClasses.filter(({ spellcasting }) => spellcasting.type === "spell");
  const isDivine =
    casterClasses.length > 0
      ? casterClasses.every(({ identifier }) => readSpellKind(identifier) === "divine")
      : attributes?.spellcasting === "wis";
  const slots = Array.from({ length: MAX_SPELL_LEVEL }, (_, index) => readCount(spells[`spell${index + 1}`]?.max));
  // Pact slots give a warlock's highest spell level, but must not add to the pool of a warlock who has other slots.
  if (spells.pact?.level && !slots.some(Boolean)) slots[spells.pact.level - 1] = readCount(spells.pact.max);

  const isOfClass = (name: string) =>
    classes.length === 1 && classes.every((only) => hasName(only.identifier, name) || hasName(only.name, name));
  const levels = slotClasses.reduce((sum, { system }) => sum + system.levels, 0);
  return {
    level: [levels, attributes?.spell?.level, details?.level].map(positiveInteger).find(Boolean),
    kind: casterClasses.length > 0 || slots.some(Boolean) ? (isDivine ? "divine" : "arcane") : "none",
    chaotic: readChaotic(details?.alignment),
    pointsClass: classes.length === 1 && classes.every(({ identifier }) => POINTS_CLASSES.includes(identifier)),
    isOfClass,
    slots,
    // dnd5e calculates slots, so 0 means "no slots" and never "not filled in".
    progression: [[]],
    lacksClass: classes.length === 0,
  };
}

/** Stops dnd5e from making a scroll of a Chaos spell that is dropped in the inventory: nobody could use that scroll. */
function refuseOrdinaryScrolls(): void {
  for (const hook of ["dnd5e.preCreateScrollFromSpell", "dnd5e.preCreateScrollFromCompendiumSpell"] as const) {
    hooks5e().on(hook, (spell) => {
      const role = foundry.utils.getProperty(spell, `flags.${MODULE_ID}.role`);
      if (role) notify("warn", t("Problem.hostScroll", { name: spell.name }));
      return !role;
    });
  }
}

const dnd5e: Host = {
  ...vitals,
  anchors: {
    tabNav: "nav.tabs[data-group=primary]",
    tabBody: ".tab-body",
    spellList: "[data-item-list=spells]",
    keepsRows: true,
    pool: ".tab[data-tab=spells] > .inventory-element",
    itemRow: ".item-list > .item[data-item-id]",
    itemName: ".item-name",
    preparation: "[data-action=prepare]",
    itemSheet: ".tab[data-tab=description]",
  },
  placesOn,
  itemTypes: { spell: "spell", gear: "consumable" },
  descriptionPath: () => TEXT_PATH,
  upcasts: true,
  relicTypes: ["weapon", "equipment", "tool", "loot"],
  priceSystem: (value) => ({ price: { value, denomination: "gp" } }),
  quantityPath: "system.quantity",
  secondsPerRound: 6,
  lowestHitPoints: 0,
  heedsRollMode: true,
  readCaster,

  readSpell(item) {
    if (!isSpell(item)) return undefined;
    const { system, labels } = spell5e(item);
    const fromItem = wandActivityOf(item) !== undefined;
    const activities = activitiesOf(item);
    const isFree = activities.length > 0 && !activities.some(takesSlot);
    const text = (field: "range" | "duration") => [system[field].special, labels[field]].find(Boolean) ?? "";
    return {
      level: system.level,
      kind: readSpellKind(system.classIdentifier),
      range: text("range"),
      duration: text("duration"),
      exempt: system.method !== "spell" || isFree || fromItem,
      fromItem,
      ritual: system.properties.has("ritual"),
    };
  },

  readCopies: (spell) => Math.min(1, spell5e(spell).system.prepared),
  mostCopies: () => 1,
  // `prepared` is 2 for "always prepared". The old value is saved in a flag, so that undo can restore it.
  copiesUpdate: (spell, change) =>
    change > 0
      ? { "system.prepared": positiveInteger(rawFlags(spell)?.wasPrepared) ?? 1 }
      : { "system.prepared": 0, [`flags.${MODULE_ID}.wasPrepared`]: storedValue(spell, "system.prepared") },
  freshCopyUpdate: {
    spell: { "system.method": "spell", "system.prepared": 0, "system.sourceItem": "" },
    gear: { "system.container": null, "system.equipped": false },
  },

  showSpell,
  beginSpell,
  endSpell,
  readSave,
  saveAbility: DEFAULT_ABILITY,
  readSaveDifficulty,
  damageTaken,
  modifyRolls,

  readCheck(actor, ability) {
    const score = actor5e(actor).system.abilities?.[ability];
    return rollOver(20, score ? score.mod + score.checkBonus + score.checkProf.flat : 0, CHECK_DC);
  },

  async rollCheck(actor, ability) {
    const [roll] = (await actor5e(actor).rollAbilityCheck({ ability, target: CHECK_DC }, { configure: false })) ?? [];
    return roll && roll.total >= CHECK_DC;
  },

  spellSystem,
  gearSystem: (value, form) => ({
    description: { value },
    type: { value: form === "draught" ? "potion" : form },
    properties: ["mgc"],
  }),

  onReady() {
    refuseOrdinaryScrolls();
    chargeWands();
    registerWithTidy();
  },

  routeProbes: {
    "Item#use": () => hasMethod("Item", "use"),
    "Actor#rollAbilityCheck": () => hasMethod("Actor", "rollAbilityCheck"),
    "Actor#calculateDamage": () => hasMethod("Actor", "calculateDamage"),
    "Actor#beginConcentrating": () => hasMethod("Actor", "beginConcentrating"),
    "Actor#endConcentration": () => hasMethod("Actor", "endConcentration"),
    "Activity#use": () =>
      Object.values(config5e().activityTypes).every(({ documentClass }) => "use" in documentClass.prototype),
    "ActivityChoiceDialog.create": () => "create" in activityChoiceDialog(),
    "ChatMessage#getAssociatedItem": () => "getAssociatedItem" in CONFIG.ChatMessage.documentClass.prototype,
  },
  restProbes: { "restTypes.long": () => "long" in config5e().restTypes },
  rollProbes: {
    "D20Roll.buildConfigure": () => foundry.utils.getProperty(CONFIG.Dice, "D20Roll.buildConfigure") !== undefined,
  },
};

export default dnd5e;
