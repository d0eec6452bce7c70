/** Who sees a message. v13 and v14 name the setting, its values and its methods differently. */

import { type Data, mapValues } from "../shared/objects.js";
import { CONFIG } from "./config.js";
import { CONST } from "./constants.js";
import { game, isV14 } from "./game.js";
import { deprecate, deprecated, fail } from "./strict.js";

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

const DICE_ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };

const V14 = { setting: "messageMode", method: "applyMode", labels: { ...LABELS, ic: "Public, in character" } };

export const rollModes = (): typeof V13 => (isV14() ? V14 : V13);

export const currentMode = () => game.settings.get("core", rollModes().setting) as string;

const fromV13 = (mode: string) => (mode === "roll" ? currentMode() : mode.replace(/roll$/, ""));

/** What v14 answers when it is asked for v13's setting. */
export const modeAsInV13 = () => `${currentMode().replace(/^ic$/, "public")}roll`;

export function applyMode(data: Data, mode?: string): Data {
  const chosen = (isV14() ? mode === undefined : mode === "roll") ? currentMode() : String(mode);
  if (!(chosen in rollModes().labels)) fail(`"${chosen}" is not a mode of v${game.release.generation}.`);
  const audience = fromV13(chosen);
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
  const { rollMode, messageMode } = options as Record<string, string | undefined>;
  if (!isV14()) return "messageMode" in options ? fail("v13 takes {rollMode}, not {messageMode}.") : rollMode;
  if ("rollMode" in options) deprecated("{rollMode}", "{messageMode}");
  return messageMode ?? (rollMode && fromV13(rollMode));
}

/** v13 knows nothing of v14's names. v14 keeps v13's for the game system. */
export function installRollModes(messageClass: object, onChange: () => void): void {
  const { setting, method, labels } = rollModes();
  const described = (modes: Record<string, string>) => mapValues(modes, (label) => ({ label }));
  game.settings.register("core", setting, { type: String, default: Object.keys(labels)[0], onChange });
  Object.assign(messageClass, { [method]: applyMode });
  if (isV14()) {
    Object.assign(CONFIG.ChatMessage, { modes: described(labels) });
    deprecate(messageClass, V13.method, V14.method, (data: Data, mode: string) => applyMode(data, fromV13(mode)));
    deprecate(CONFIG.Dice, "rollModes", "CONFIG.ChatMessage.modes", described(V13.labels));
    deprecate(CONST, "DICE_ROLL_MODES", "CONFIG.ChatMessage.modes", DICE_ROLL_MODES);
  } else {
    Object.assign(CONFIG.Dice, { rollModes: described(labels) });
    Object.assign(CONST, { DICE_ROLL_MODES });
  }
}
