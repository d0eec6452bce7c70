/** Attacks, saves, checks and reactions. As in OSE, nothing here is exported to modules, and no hook is fired. */

import type { Data } from "../shared/objects.js";
import type { SystemActor } from "./actor.js";
import { ChatMessage, foundry, templatePath } from "./api.js";
import { currentMode, postRoll, type RollCard } from "./chat.js";

export interface RollOptions {
  /** Skips the dialog. */
  fastForward?: boolean;
  chatMessage?: boolean;
}

/** The Roll's data has this as `roll`, and the verdict is read from it once the dice are rolled. */
interface Stakes extends Data {
  type: string;
}

interface Request extends Pick<RollCard, "title" | "verdict" | "damage"> {
  formula: string;
  roll: Stakes;
  /** The dialog's other ways to roll, by their actions. */
  variants?: Record<string, { label: string; bonus: number }>;
}

const MODES = {
  publicroll: "Public",
  gmroll: "Private to the referee",
  blindroll: "Blind",
  selfroll: "Only to yourself",
};

const REACTIONS = { 12: "is friendly", 9: "is indifferent", 6: "is uncertain", 3: "is hostile", 0: "attacks" };

const THAC0 = 19;

const withBonus = (formula: string, bonus = 0) =>
  bonus ? `${formula} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : formula;

const outcome = (passed: boolean, target: number) => `${passed ? "Success" : "Failure"} (${target})`;

/** The dialog picks the roll mode, after the roll has begun. Resolves to false if it is cancelled. */
async function makeRoll(actor: SystemActor, { formula, roll, variants = {}, ...card }: Request, options: RollOptions) {
  const { fastForward, chatMessage } = options;
  const speaker = ChatMessage.getSpeaker({ actor });
  const send = (bonus?: number, mode?: string) =>
    postRoll(withBonus(formula, bonus), { ...card, img: actor.img, speaker, chatMessage, mode, data: { actor, roll } });
  if (fastForward) return send();

  const buttons = Object.entries({ ok: { label: "Roll", bonus: 0 }, ...variants }).map(
    ([action, { label, bonus }]) => ({
      ...{ action, label, default: action === "ok" },
      callback: (_event: Event, { form }: HTMLButtonElement) => {
        rolling = send(bonus, (form?.elements.namedItem("rollMode") as HTMLSelectElement).value);
      },
    }),
  );
  let rolling: ReturnType<typeof send> | undefined;
  const context = { formula, modes: MODES, mode: currentMode() };
  await foundry.applications.api.DialogV2.wait({
    window: { title: card.title },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("roll-dialog"), context),
    buttons: [...buttons, { action: "cancel", label: "Cancel" }],
  });
  return rolling ?? false;
}

export function rollCheck(actor: SystemActor, score: string, target: number, options: RollOptions) {
  const roll = { type: "check", target };
  const verdict = (die: number) => outcome(die === 1 || (die < 20 && die <= roll.target), roll.target);
  return makeRoll(actor, { title: `${score.toUpperCase()} check`, formula: "1d20", roll, verdict }, options);
}

export function rollSave(actor: SystemActor, save: string, options: RollOptions) {
  const { saves, scores } = actor.system;
  const roll = { type: "above", target: saves[save]?.value ?? 0 };
  const verdict = (total: number) => outcome(total >= roll.target, roll.target);
  const variants = scores && {
    magic: { label: "Against magic", bonus: scores.wis?.mod ?? 0 },
    Poison: { label: "Against poison", bonus: 0 },
  };
  return makeRoll(actor, { title: `Save: ${save}`, formula: "1d20", roll, verdict, variants }, options);
}

/** `type` is "melee" or "missile" for a character, and "attack" for a monster. */
export function rollAttack(actor: SystemActor, type: string, victim: string | undefined, options: RollOptions) {
  const formula = withBonus("1d20", actor.system.scores?.[type === "missile" ? "dex" : "str"]?.mod);
  const title = victim === undefined ? "Attack" : `Attack on ${victim}`;
  const verdict = (total: number) => `Hits AC ${THAC0 - total}`;
  return makeRoll(actor, { title, formula, roll: { type, thac0: THAC0 }, verdict, damage: "1d6" }, options);
}

export function rollReaction(actor: SystemActor, options: RollOptions) {
  const verdict = (total: number) =>
    `${actor.name} ${Object.entries(REACTIONS).findLast(([from]) => Number(from) <= total)?.[1]}`;
  return makeRoll(actor, { title: "Reaction", formula: "2d6", roll: { type: "table" }, verdict }, options);
}
