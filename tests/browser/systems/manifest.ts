/** A run plays on one game system: the one that CHAOS_SYSTEM_DIR names, or else the built-in one. */

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const systemFolder = resolve(
  process.env.CHAOS_SYSTEM_DIR || join(import.meta.dirname, "../../../playground/system"),
);

/** A model of a system is only as large as the contract, the stored samples and its own specs need. */
export const isModel = systemFolder.startsWith(join(import.meta.dirname, "../../systems"));

/** Whether the system's own code is run, and not the built-in system or a model. */
export const isReal = Boolean(process.env.FOUNDRY_URL || process.env.CHAOS_SYSTEM_DIR) && !isModel;

const { id, version, compatibility = {} } = JSON.parse(readFileSync(join(systemFolder, "system.json"), "utf8"));

/** OSE calls itself "ose-dev" when it is built from source. */
export const systemId: string = id.replace(/-dev$/, "");

export const ADAPTED_SYSTEMS = ["ose", "acks", "basicfantasyrpg", "swords-wizardry", "dolmenwood", "dnd5e"];

export const systemVersion: string = version;

export const generations = ([13, 14] as const).filter(
  (generation) => !(generation < parseInt(compatibility.minimum) || generation > parseInt(compatibility.maximum)),
);
