/** Who sees a message. v13 and v14 name the setting, its values and its methods differently. */

import { type Data, mapValues } from "../shared/objects.js";
import { CONFIG } from "./config.js";
import { game, isV14 } from "./game.js";
import { deprecate, fail } from "./strict.js";

const LABELS = {
  public: "Public roll",
  gm: "Private to the referee",
  blind: "Blind, for the referee alone",
  self: "Only to yourself",
};

const V13 = {
  setting: "rollMode",
  method: "applyRollMode",
  labels: Object.fromEntries(Object.entries(LABELS).map(([mode, label]) => [`${mode}roll`, label])),
};

const V14 = { setting: "messageMode", method: "applyMode", labels: { ...LABELS, ic: "Public, in character" } };

export const rollModes = (): typeof V13 => (isV14() ? V14 : V13);

export const currentMode = () => game.settings.get("core", rollModes().setting) as string;

export function applyMode(data: Data, mode?: string): Data {
  const chosen = (isV14() ? mode === undefined : mode === "roll") ? currentMode() : String(mode);
  if (!(chosen in rollModes().labels)) fail(`"${chosen}" is not a mode of v${game.release.generation}.`);
  const audience = chosen.replace(/roll$/, "");
  if (audience === "self") data.whisper = [game.user.id];
  else if (audience !== "gm" && audience !== "blind") data.whisper = [];
  else if (!(data.whisper as unknown[] | undefined)?.length) {
    data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  }
  data.blind = audience === "blind";
  return data;
}

/** The mode among the options of `create` or `toMessage`. */
export function modeOption(options: Data): string | undefined {
  const [own, other] = isV14() ? [V14, V13] : [V13, V14];
  if (other.setting in options) fail(`v${game.release.generation} takes {${own.setting}}, not {${other.setting}}.`);
  return options[own.setting] as string | undefined;
}

/** Offers this generation's names, and none of the other's. */
export function installRollModes(messageClass: object, onChange: () => void): void {
  const { setting, method, labels } = rollModes();
  const modes = mapValues(labels, (label) => ({ label }));
  game.settings.register("core", setting, { type: String, default: Object.keys(labels)[0], onChange });
  Object.assign(messageClass, { [method]: applyMode });
  if (isV14()) {
    Object.assign(CONFIG.ChatMessage, { modes });
    deprecate(messageClass, V13.method, V14.method);
    deprecate(CONFIG.Dice, "rollModes", "CONFIG.ChatMessage.modes");
  } else {
    Object.assign(CONFIG.Dice, { rollModes: modes });
  }
}
