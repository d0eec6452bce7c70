// Simple Worldbuilding. Level and scores are attributes that the referee has added.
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
    score: (ability) => `system.attributes.${ability}.value`,
    description: "system.description",
  },
  actorSystem: ({ hp, level, score }) => ({
    health: { value: hp, max: hp },
    attributes: score ? { level: attribute(level), ...byAbility(attribute(score)) } : {},
  }),
  itemSystem: (description) => ({ description }),
  dropArea: ".sheet-body",
});
