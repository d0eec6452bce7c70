// Puts modifiers into the rolls of Old-School Essentials and ACKS II. Their dice helpers are private, but each Roll is
// made with data that says whose it is and what it is for.
import type { RollKind } from "../../engine/effects.js";
import { currentChatMode } from "../../foundry/compat.js";
import { hasMethod } from "../../foundry/wrap.js";
import type { Host, SystemRoll } from "../host.js";
import { modifyFoundRolls } from "./found-rolls.js";
import { watchRollDialogs, type DialogChoices } from "./roll-dialog.js";

export interface OseRollData {
  actor: Actor.Implementation;
  /** An attack's weapon, or the item whose own formula is rolled. */
  item?: { system?: { melee?: boolean; missile?: boolean } };
  /** `target` is the number to roll under in a check. */
  roll: { type?: unknown; target?: unknown; thac0?: unknown };
}

const KINDS = new Map<unknown, RollKind>([
  ["above", "save"],
  ["check", "check"],
  ["table", "reaction"],
]);

export function kindOfRoll({ item, roll }: OseRollData): RollKind | undefined {
  if (!("thac0" in roll)) return item ? undefined : KINDS.get(roll.type);
  if (roll.type === "melee" || roll.type === "missile") return roll.type;
  // A monster's attack has no range of its own, but its weapon may have just one.
  const { melee = false, missile = false } = item?.system ?? {};
  if (melee === missile) return "attack";
  return melee ? "melee" : "missile";
}

const isOseRollData = (data: Partial<OseRollData>): data is OseRollData =>
  data.actor instanceof Actor && typeof data.roll === "object";

/** Builds `modifyRolls`. `describe` says what a roll is, and may replace the mode that its dialog or the chat bar has. */
export const modifyOseRolls =
  (
    describe: (data: OseRollData, dialog?: DialogChoices) => Omit<SystemRoll, "actor"> | undefined,
  ): Host["modifyRolls"] =>
  (adjust) => {
    const takeDialogChoices = watchRollDialogs();
    // An attack's damage is a second Roll with the same data.
    const seen = new WeakSet<object>();
    modifyFoundRolls(adjust, (roll) => {
      const data: Partial<OseRollData> = roll.data;
      if (!isOseRollData(data) || seen.has(data)) return undefined;
      seen.add(data);
      const dialog = takeDialogChoices();
      const described = describe(data, dialog);
      const mode = dialog ? dialog.mode : currentChatMode();
      const moveTarget = (_roll: Roll, amount: number) => (data.roll.target = Number(data.roll.target) + amount);
      const apply = data.roll.type === "check" ? moveTarget : undefined;
      return described && { actor: data.actor, mode, apply, ...described };
    });
  };

/** These methods make the data. A version that lacks one has changed how it rolls. */
export const oseRollProbes: Host["rollProbes"] = Object.fromEntries(
  ["rollAttack", "rollSave", "rollCheck", "rollReaction"].map((name) => [
    `Actor#${name}`,
    () => hasMethod("Actor", name),
  ]),
);
