// Simple Worldbuilding. Level, scores and the save are attributes that the referee has added.
import { openSheet } from "../fixtures/ui.js";
import { anyOther } from "./any-other.js";
import { byAbility, tabsNamed } from "./shapes.js";

const attribute = (value) => ({ value, dtype: "Number" });

export default anyOther({
  characterType: "character",
  monsterType: "character",
  itemType: "item",
  paths: {
    hitPoints: "system.health.value",
    maxHitPoints: "system.health.max",
    level: "system.attributes.level.value",
    save: "system.attributes.save.value",
    score: (ability) => `system.attributes.${ability}.value`,
    description: "system.description",
  },
  actorSystem: ({ hp, level, score, save }) => ({
    health: { value: hp, max: hp },
    attributes: {
      ...(score && { level: attribute(level), ...byAbility(attribute(score)) }),
      ...(save !== undefined && { save: attribute(save) }),
    },
  }),
  itemSystem: (description) => ({ description }),
  dropArea: ".sheet-body",
  // An item's formula is a button on its owner's sheet.
  roll: {
    items: [
      {
        name: "Sword",
        type: "item",
        system: { attributes: { hit: { value: "1d20", label: "Hit", dtype: "Formula" } } },
      },
    ],
    async make(page, uuid) {
      const sheet = await openSheet(page, uuid);
      await tabsNamed()(sheet, "items");
      await sheet.locator(".item-button.rollable").click();
    },
  },
});
