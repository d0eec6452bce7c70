// The tiny system in tests/systems/plain, which shares no name or path with any that the module knows.
import { openSheet } from "../fixtures/ui.js";
import { anyOther } from "./any-other.js";
import { byAbility } from "./shapes.js";

export default anyOther({
  characterType: "hero",
  monsterType: "beast",
  itemType: "thing",
  paths: {
    hitPoints: "system.vigour.now",
    maxHitPoints: "system.vigour.most",
    level: "system.rank",
    save: "system.ward",
    score: (ability) => `system.gifts.${ability}`,
    description: "system.notes",
  },
  actorSystem: ({ hp, level, score, save }) => ({
    vigour: { now: hp, most: hp },
    ...(save !== undefined && { ward: save }),
    ...(score && { rank: level, gifts: byAbility(score) }),
  }),
  itemSystem: (notes) => ({ notes }),
  dropArea: ".window-content",
  roll: { make: async (page, uuid) => (await openSheet(page, uuid)).locator("[data-action=dare]").click() },
});
