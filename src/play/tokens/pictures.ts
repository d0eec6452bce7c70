// The pictures of conditions, as names in the game-icons.net set, from which the build takes them.

export const DEFAULT_CONDITION_ICON = "vortex";

/** By the key of each built-in condition. */
export const CONDITION_ICONS: ReadonlyMap<string, string> = new Map([
  ["glowing", "aura"],
  ["bleeding", "bleeding-eye"],
  ["tingling", "pin"],
  ["sealed-eyes", "sight-disabled"],
  ["sealed-ears", "hearing-disabled"],
  ["sealed-mouth", "silenced"],
  ["vomiting", "stomach"],
  ["possessed", "puppet"],
  ["burning", "flame"],
  ["served", "imp"],
  ["moth-blind", "butterfly"],
  ["gold-starved", "two-coins"],
  ["in-arrears", "pay-money"],
]);
