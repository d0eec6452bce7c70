// Follows dice/basic-roll.mjs and dice/d20-roll.mjs, without advantage. The system's card gives its verdict by colour and
// icon; this one gives it in a word.
/* global ChatMessage, Hooks, Roll */
import { currentMode, postCard } from "./chat.js";
import { askRoll } from "./dialogs.js";

export class D20Roll extends Roll {
  /** Gives no rolls if the dialog is closed, and still calls its hooks. */
  static async buildConfigure(config, dialog, message) {
    const asks = dialog.configure ?? !config.event?.shiftKey;
    const answers = asks ? await askRoll(message.rollMode ?? currentMode(), dialog.attackModes) : {};
    if (answers?.rollMode) message.rollMode = answers.rollMode;
    const options = { attackMode: answers?.attackMode ?? config.attackMode, target: config.target };
    const rolls = answers ? [new this(`1d20 + ${config.bonus}`, {}, options)] : [];
    for (const name of [...config.hookNames, ""]) {
      const hook = `dnd5e.post${name.capitalize()}RollConfiguration`;
      if (Hooks.call(hook, rolls, config, dialog, message) === false) return [];
    }
    return rolls;
  }

  /** `label` stands for the message's flavor. */
  static async build(config, dialog = {}, { label, ...message } = {}) {
    message.data ??= {};
    const rolls = await this.buildConfigure(
      { ...config, hookNames: [...config.hookNames, "d20Test"] },
      dialog,
      message,
    );
    const [roll] = rolls;
    if (!roll) return null;
    const { total, options } = await roll.evaluate();
    if (message.create === false) return rolls;
    const verdict = options.target === undefined ? "" : total >= options.target ? "Success" : "Failure";
    const actor = config.subject.actor ?? config.subject;
    const data = { speaker: ChatMessage.getSpeaker({ actor }), ...message.data, rolls };
    await postCard(actor, { verdict: `${label}. ${verdict}`, total: String(total) }, data, message.rollMode);
    return rolls;
  }
}
