/* global ChatMessage, foundry, Hooks, Roll */
import { LEVELS } from "./data.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
const { Actors, Items } = foundry.documents.collections;

const part = (name) => ({ template: `systems/swords-wizardry/shared/${name}.hbs` });

export const renderCard = (context) => foundry.applications.handlebars.renderTemplate(part("card").template, context);

/** `cast` is what every cast control does with its spell. `canPost` picks the markup of the design that has `post`. */
export function registerWindows({ cast, canPost }) {
  /** An action for a control that names one of the actor's items. */
  const withItem = (use) =>
    function (_event, { dataset }) {
      return use(this.actor.items.get(dataset.id ?? dataset.itemId));
    };

  class ActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
    static DEFAULT_OPTIONS = {
      classes: ["swords-wizardry", "actor"],
      position: { width: 640, height: 640 },
      form: { submitOnChange: true },
      actions: {
        abilityRoll(_event, { dataset }) {
          return this.actor.rollAbility(dataset.ability);
        },
        roll(_event, { dataset: { id, roll, label } }) {
          if (id) return this.actor.items.get(id).roll();
          const speaker = ChatMessage.getSpeaker({ actor: this.actor });
          return new Roll(roll).toMessage({ speaker, flavor: `[ability] ${label}` });
        },
        saveRoll() {
          return this.actor.rollSave();
        },
        spellCast: withItem(cast),
        spellPost: withItem((spell) => spell.post()),
        spellPrepare: withItem(prepare),
      },
    };
    static TABS = {
      sheet: { initial: "items", tabs: ["weapons", "items", "spells"].map((id) => ({ id, label: id })) },
    };
    static PARTS = {
      header: part("header"),
      tabs: { template: "templates/generic/tab-navigation.hbs" },
      weapons: part("weapons"),
      items: part("items"),
      spells: part("spells"),
    };

    async _prepareContext(options) {
      const { items, preparedSpells: prepared } = this.actor;
      return {
        ...(await super._prepareContext(options)),
        canPost,
        name: this.actor.name,
        gear: items.filter(({ type }) => type === "item").map(rowOf),
        weapons: items.filter(({ type }) => type === "weapon").map(rowOf),
        prepared: prepared.map(rowOf),
        levels: LEVELS.map((level) => ({
          level,
          slots: this.actor.system.spellSlots?.[level].max,
          spells: items.filter(({ system }) => system.spellLevel === level).map(rowOf),
        })),
      };
    }
  }

  class ItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
    static DEFAULT_OPTIONS = {
      classes: ["swords-wizardry", "item"],
      position: { width: 520, height: 480 },
      form: { submitOnChange: true },
      actions: { spellCast: withItem(cast) },
    };
    static PARTS = { form: part("item") };

    async _prepareContext() {
      const { actor, type } = this.item;
      return { ...rowOf(this.item), canCast: canPost && actor && type === "spell" };
    }
  }

  class CombatHud extends HandlebarsApplicationMixin(ApplicationV2) {
    static DEFAULT_OPTIONS = {
      position: { left: 15, top: 300, width: 200 },
      window: { contentClasses: ["swords-wizardry-combat-hud"] },
      actions: { cast: withItem(cast) },
    };
    static PARTS = { main: part("hud") };

    constructor(actor) {
      super();
      this.actor = actor;
    }

    async _prepareContext() {
      return { canPost, prepared: this.actor.preparedSpells.map(rowOf) };
    }

    _onRender() {
      for (const row of this.element.querySelectorAll(".item-cast")) {
        row.addEventListener("click", () => cast(this.actor.items.get(row.dataset.itemId)));
      }
    }
  }

  Actors.registerSheet("swords-wizardry", ActorSheet, { makeDefault: true });
  Items.registerSheet("swords-wizardry", ItemSheet, { makeDefault: true });
  Hooks.on("controlToken", ({ actor }, isControlled) => void (isControlled && new CombatHud(actor).render(true)));
}

const rowOf = ({ id, name }) => ({ id, name });

async function prepare({ actor, id, system: { spellLevel } }) {
  const { memorized, max } = actor.system.spellSlots[spellLevel];
  if (memorized.length < max) await actor.update({ [`system.spellSlots.${spellLevel}.memorized`]: [...memorized, id] });
}
