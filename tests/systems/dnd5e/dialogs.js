// Follows applications/activity and applications/dice.
/* global CONFIG, foundry, game */
import { render } from "./chat.js";

const { DialogV2 } = foundry.applications.api;
const { getProperty, mergeObject } = foundry.utils;

export async function askActivity(item) {
  const activities = item.system.activities.filter(({ canUse }) => canUse);
  const buttons = activities.map(({ id, name, type }) => ({ action: id, label: name || type }));
  const id = await DialogV2.wait({ classes: ["activity-choice"], window: { title: item.name }, buttons });
  return item.system.activities.get(id);
}

/** Gives null if it was dismissed. */
export async function askRoll(mode, attackModes) {
  const modes = Object.keys(game.release.generation < 14 ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes);
  const content = await render("roll", { mode, modes, attackModes });
  return DialogV2.input({ classes: ["roll-configuration"], content, ok: { label: "Normal" } });
}

/** Merges the answers into `config`. Gives false if it was dismissed. */
export async function askUsage(activity, config, { display = {} } = {}) {
  const { item, actor, requiresSpellSlot, consumption } = activity;
  const shows = (section) => getProperty(display, section) ?? display.all ?? true;
  const slots = Object.entries(actor.system.spells ?? {})
    .filter(([, { max, level }]) => max && level >= item.system.level)
    .map(([key, { level }]) => ({ key, level, selected: key === config.spell?.slot }));
  const content = await render("usage", {
    config,
    slots: requiresSpellSlot && config.scaling !== false && shows("scaling") && slots,
    offersSlot: requiresSpellSlot && consumption.spellSlot && !config.cause && shows("consume.spellSlot"),
  });
  const window = { title: item.name };
  const answers = await DialogV2.input({ classes: ["activity-usage"], window, content, ok: { label: "Cast Spell" } });
  return Boolean(answers && mergeObject(config, answers));
}
