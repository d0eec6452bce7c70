// Checks the module's assumptions about Foundry.
import { currentChatMode, deletion } from "../../../foundry/compat.js";
import { MODULE_ID, rawFlags } from "../../../foundry/module.js";
import { addToRoll } from "../../../foundry/rolls.js";
import { host } from "../../../hosts/active.js";
import { testAll, type Finding } from "../../shared/finding.js";

const REQUIRED_GLOBALS = [
  "Actor.implementation.prototype.toCompendium",
  "ChatMessage.implementation.getSpeaker",
  "ChatMessage.implementation.getSpeakerActor",
  "CONFIG.sounds.dice",
  "CONFIG.time.roundTime",
  "foundry.applications.api.ApplicationV2",
  "foundry.applications.api.DialogV2",
  "foundry.applications.api.HandlebarsApplicationMixin",
  "foundry.applications.handlebars.getTemplate",
  "foundry.applications.instances",
  "foundry.applications.ux.TextEditor.implementation.getDragEventData",
  "foundry.utils.escapeHTML",
  "foundry.utils.expandObject",
  "foundry.utils.flattenObject",
  "foundry.utils.mergeObject",
  "foundry.utils.randomID",
  "fromUuidSync",
  "game.documentTypes.Actor",
  "game.documentTypes.Item",
  "game.i18n.getListFormatter",
  "game.time.worldTime",
  "game.user.assignHotbarMacro",
  "game.user.isActiveGM",
];

const CARD = '<div class="chaos"><button type="button" data-action="chaos-undo">x</button></div>';

const globalAt = (path: string) =>
  path.split(".").reduce<unknown>((owner, key) => (owner as Record<string, unknown> | undefined)?.[key], globalThis);

export const checkCore = (): Promise<Finding[]> =>
  testAll({
    "game.release.generation: 13, 14": () => [13, 14].includes(game.release.generation),
    ...Object.fromEntries(REQUIRED_GLOBALS.map((name) => [name, () => globalAt(name) !== undefined])),
    "core.rollMode, core.messageMode": () => currentChatMode() !== undefined,

    async "Roll#dice"() {
      const { dice } = await new Roll("2d6 + 1d8").evaluate({ allowInteractive: false });
      return dice.map(({ results }) => results.length).join() === "2,1";
    },

    async "Roll#terms, Roll#data"() {
      const data = {};
      const roll = new Roll("3", data);
      addToRoll(roll, -1);
      const { total, formula } = await roll.evaluate({ allowInteractive: false });
      return total === 2 && formula.endsWith("1") && roll.data === data;
    },

    "Document#updateSource: merge, delete"() {
      const flags = (data: object) => ({ flags: { [MODULE_ID]: data } });
      const data = { name: MODULE_ID, type: host.itemTypes.gear, ...flags({ kept: 1, dropped: 1 }) };
      const item = new Item.implementation(data as Item.CreateData);
      item.updateSource(flags({ added: 1, ...deletion("dropped") }) as Item.UpdateData);
      return Object.keys(rawFlags(item) ?? {}).join() === "kept,added";
    },

    async "renderChatMessageHTML, .message-content"() {
      const message = new ChatMessage.implementation({ content: CARD, author: game.user.id });
      let renderedHtml: HTMLElement | undefined;
      const hook = Hooks.on("renderChatMessageHTML", (rendered, html) => {
        if (rendered === message) renderedHtml = html;
      });
      await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
      return Boolean(renderedHtml?.querySelector(".message-content [data-action]"));
    },

    "renderActorDirectory, .header-actions": () => document.querySelector(".chaos-desk-button") !== null,
  });
