// Simple Worldbuilding. Level, scores and the save are attributes that the referee has added.
import { anyOther } from "./any-other.js";
import { byAbility } from "./shapes.js";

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
});
