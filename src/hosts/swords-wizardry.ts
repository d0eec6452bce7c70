// Swords & Wizardry. An actor lists the ids of its prepared spells, once for each copy.
import { rollUnder } from "./checks.js";
import { stored, vitalsAt } from "./fields.js";
import { count, readInteger, readTypedCaster } from "./free-text.js";
import type { Host } from "./host.js";
import { uncaught } from "./routing.js";

const spellSource = (item: Item.Implementation) =>
  item._source.system as { spellLevel?: unknown; range?: string; duration?: string };

const memorizedPath = (spell: Item.Implementation) =>
  `system.spellSlots.${count(spellSource(spell).spellLevel)}.memorized`;

/** Not the stored list: the system's own cast takes a spell off the list in memory alone. */
const memorizedWith = (spell: Item.Implementation) =>
  (foundry.utils.getProperty(spell.actor ?? {}, memorizedPath(spell)) as (string | null)[] | undefined) ?? [];

const scorePath = (ability: string) => `system.abilities.${ability}.value`;

const swordsWizardry: Host = {
  anchors: {
    tabNav: "nav.sheet-tabs",
    tabBody: "section.sheet-body",
    spellList: ".tab.spells .items-list:last-of-type",
    pool: ".tab.spells h3",
    itemRow: "li.item[data-item-id]",
    itemName: ".item-name h4",
    itemSheet: ".sheet-body",
  },
  itemTypes: { spell: "spell", gear: "item" },
  descriptionPaths: { spell: "system.description", gear: "system.description" },
  secondsPerRound: 60,
  lowestHitPoints: -Infinity,
  heedsRollMode: false,

  readCaster: (actor) =>
    readTypedCaster({
      level: stored(actor, "system.level.value"),
      className: stored(actor, "system.class"),
      alignment: stored(actor, "system.alignment"),
      slotsOf: (level) => stored(actor, `system.spellSlots.${level}.max`),
    }),

  ...vitalsAt({ hitPoints: (field) => `system.hp.${field}`, score: scorePath }),

  readSpell(item) {
    if ((item.type as string) !== "spell") return undefined;
    const { spellLevel, range = "", duration = "" } = spellSource(item);
    return { level: readInteger(spellLevel), kind: undefined, range, duration };
  },

  readCopies: (spell) => memorizedWith(spell).filter((id) => id === spell.id).length,
  keepsCopiesOnActor: true,
  copiesUpdate(spell, change) {
    const ids = memorizedWith(spell);
    return { [memorizedPath(spell)]: change > 0 ? [...ids, spell.id] : ids.toSpliced(ids.indexOf(spell.id), 1) };
  },

  showSpell: (spell) => uncaught(spell, () => (spell as unknown as { roll(): unknown }).roll()),
  readCheck: (actor, ability) => rollUnder(count(foundry.utils.getProperty(actor, scorePath(ability)))),
  spellSystem: ({ level, range, duration, description }) => ({ spellLevel: `${level}`, range, duration, description }),
  gearSystem: (description) => ({ description, formula: "" }),

  routeProbes: {
    async ".item-cast"() {
      const template = await fetch("systems/swords-wizardry/module/actor/spells.hbs");
      return (await template.text()).includes("item-cast");
    },
  },
};

export default swordsWizardry;
