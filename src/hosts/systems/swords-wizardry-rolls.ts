// The rolls of Swords & Wizardry 3, 4 and 4.2.
import { findActor } from "../../foundry/documents.js";
import { speakerOf } from "../../foundry/chat.js";
import { addToRoll, tagRollsOfSubclasses } from "../../foundry/rolls.js";
import { hasMethod, wrapMethod } from "../../foundry/wrap.js";
import { hostMode } from "../active.js";
import type { Host, PostedRoll } from "../host.js";
import { preparedValue } from "../shared/fields.js";
import { modifyFoundRolls, NextRoll, type Adjust, type FoundRoll } from "../shared/found-rolls.js";

/** What 4.2 keeps in the flags of an attack's message. */
interface WeaponFlags {
  messageKind?: string;
  sourceActorUuid?: string;
  attack?: { mode?: string };
}

/** Before 4.2, an attack is a Roll of its own class, which lists those whom it hit and has the weapon in its data. */
function attackOf(roll: Roll): FoundRoll | undefined {
  const { item }: { item?: unknown } = roll.data;
  if (!("hitTargets" in roll) || !(item instanceof Item) || !item.actor) return undefined;
  return { actor: item.actor, kind: preparedValue(item, "system.missile") ? "missile" : "melee", mode: hostMode() };
}

function modifyRolls(adjust: Adjust): void {
  const next = new NextRoll();
  modifyFoundRolls(adjust, (roll) => attackOf(roll) ?? next.take(roll));
  tagRollsOfSubclasses();
  const expectIn = (method: string, found: FoundRoll) =>
    wrapMethod("Actor", method, (actor, own) => {
      next.expect({ ...found, actor, mode: hostMode() });
      return own();
    });
  expectIn("rollSave", { kind: "save" });
  // Only 4.2 has this. Its total must be at or under the score, so a penalty raises the total.
  expectIn("rollAbility", { kind: "check", apply: (roll, amount) => addToRoll(roll, -amount) });
}

function readRoll(message: ChatMessage.Implementation): PostedRoll | undefined {
  // Version 4 gives this roll no verdict, so the module cannot tell whether a high total or a low one is good.
  if (message.flavor.startsWith("[ability] ")) return { actor: speakerOf(message), kind: "check" };
  // 4.2 has the referee's client roll an attack, with a Roll that says nothing of whose it is.
  const weapon = (preparedValue(message, "flags.swords-wizardry.weapon") ?? {}) as WeaponFlags;
  if (weapon.messageKind !== "weapon-attack") return undefined;
  const kind = weapon.attack?.mode === "missile" ? "missile" : "melee";
  return { actor: findActor(weapon.sourceActorUuid ?? ""), kind };
}

export const rolls: Pick<Host, "modifyRolls" | "readRoll" | "rollProbes"> = {
  modifyRolls,
  readRoll,
  rollProbes: { "Actor#rollSave": () => hasMethod("Actor", "rollSave") },
};
