// ACKS II's own rolls. Their data is OSE's, but two more rolls share the types of saves and reactions.
import type { RollKind } from "../../engine/effects.js";
import { currentChatMode, rollModeIsKept, type ChatMode } from "../../foundry/compat.js";
import { preparedValue } from "../shared/fields.js";
import { kindOfRoll, modifyOseRolls, oseRollProbes, type OseRollData } from "../shared/ose-rolls.js";
import type { DialogChoices } from "../shared/roll-dialog.js";
import type { Host } from "../host.js";

const SAVE_DETAILS = "ACKS.roll.details.save";

interface AcksRollData extends OseRollData {
  /** The sentence in the roll's dialog. */
  details?: string;
  roll: OseRollData["roll"] & { table?: Record<number, string> };
}

/** Only its sentence tells a save from an adventuring throw. */
function isSave({ actor, details }: AcksRollData): boolean {
  const saves = Object.keys(preparedValue(actor, "system.saves") ?? {});
  const sentenceOf = (key: string) =>
    game.i18n.format(SAVE_DETAILS, { save: game.i18n.localize(`ACKS.saves.${key}.long`) });
  return saves.some((key) => details === sentenceOf(key));
}

function kindOf(data: AcksRollData): RollKind | undefined {
  const kind = kindOfRoll(data);
  if (kind === "save") return isSave(data) ? kind : undefined;
  // The table of a reaction roll starts at 2, and that of a loyalty roll at 1.
  return kind === "reaction" && data.roll.table?.[1] ? undefined : kind;
}

/** ACKS 14.0.1 knows only v13's names for the modes, and posts in public under any other. */
function modeOf({ roll }: AcksRollData, dialog: DialogChoices | undefined): ChatMode | undefined {
  const inChatBar = rollModeIsKept() ? currentChatMode() : "public";
  if (!dialog) return inChatBar;
  const inDialog = dialog.modeName.endsWith("roll") ? dialog.mode : "public";
  // Its attack asks for a mode and then uses the chat bar's. Either may count in a later version.
  return "thac0" in roll && inDialog !== inChatBar ? "public" : inDialog;
}

export const rolls: Pick<Host, "modifyRolls" | "rollProbes"> = {
  modifyRolls: modifyOseRolls((data, dialog) => {
    const kind = kindOf(data);
    return kind && { kind, mode: modeOf(data, dialog) };
  }),
  rollProbes: { ...oseRollProbes, [SAVE_DETAILS]: () => game.i18n.has(SAVE_DETAILS) },
};
