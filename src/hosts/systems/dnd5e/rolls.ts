// Puts modifiers into dnd5e's d20 tests. Its hook fires after the roll's dialog, when the mode is known.
import { DAMAGE_TYPES, type DamageType, type RollKind } from "../../../engine/effects.js";
import { chatModeNamed, currentChatMode, type ChatMode } from "../../../foundry/compat.js";
import { addToRoll } from "../../../foundry/rolls.js";
import type { Adjust } from "../../shared/found-rolls.js";
import { hooks5e, type Message5e, type RollDialog, type RollMessage, type RollProcess } from "./documents.js";

/** `Roll#options`, as dnd5e fills them in. */
interface RollOptions {
  attackMode?: string;
  rollMode?: string;
}

export function modifyRolls(adjust: Adjust): void {
  hooks5e().on("dnd5e.postD20TestRollConfiguration", (rolls, process, dialog, message) => {
    const [first] = rolls;
    const { subject } = process;
    const actor = subject instanceof Actor ? subject : subject?.item.actor;
    // A closed dialog gives no rolls, and an attack that is written in a text has no subject.
    if (!first || !actor) return;
    const options = first.options as RollOptions;
    const kind = kindOf(process, options);
    const against = kind === "save" ? damageTypesOf(process) : undefined;
    const adjustment = kind && adjust({ actor, kind, against, mode: modeOf(dialog, message, options) });
    if (!adjustment) return;
    for (const roll of rolls) addToRoll(roll, adjustment.amount);
    if (message.create === false) adjustment.nameOnMessageOf(first);
    else foundry.utils.mergeObject((message.data ??= {}), adjustment.messageData);
  });
}

function kindOf({ hookNames, subject }: RollProcess, { attackMode }: RollOptions): RollKind | undefined {
  // dnd5e writes a name with a capital in one place, and without in another.
  const is = (name: string) => hookNames.some((other) => other.toLowerCase() === name.toLowerCase());
  if (is("savingThrow")) return "save";
  // Initiative from the combat tracker never comes here, so initiative from a sheet is left alone too.
  if (is("abilityCheck")) return is("initiativeDialog") ? undefined : "check";
  if (!is("attack") || !subject || subject instanceof Actor) return undefined;
  return ["rwak", "rsak"].includes(subject.getActionType(attackMode)) ? "missile" : "melee";
}

/** A caller that posts the roll itself may post it to anyone, and so may a dialog that does not say what was picked. */
function modeOf(dialog: RollDialog, { create, rollMode }: RollMessage, options: RollOptions): ChatMode | undefined {
  if (create === false || (dialog.configure && !rollMode)) return "public";
  const name = rollMode ?? options.rollMode;
  return name ? chatModeNamed(name) : currentChatMode();
}

/** What a save from the button on a card is against. Undefined if that card has no damage, or a choice of types. */
function damageTypesOf({ event }: RollProcess): DamageType[] | undefined {
  const button = (event?.target as Partial<Element> | null | undefined)?.closest?.("[data-action=rollSave]");
  const id = button?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  const card = game.messages.get(id ?? "") as unknown as Message5e | undefined;
  const parts = card?.getAssociatedActivity()?.damage?.parts?.map(({ types = [] }) => [...types]) ?? [];
  if (parts.length === 0 || parts.some((types) => types.length !== 1)) return undefined;
  return DAMAGE_TYPES.filter((type) => parts.flat().includes(type));
}
