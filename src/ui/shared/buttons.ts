import { t, type StringKey } from "../../foundry/i18n.js";
import { runOnce } from "./actions.js";

/** The actions on a spell's targets: on all of them, and on one. */
export type StrikeAction =
  | ("resolve" | "pickTargets" | "skipStrike" | "nextRound")
  | ("rollSave" | "passSave" | "failSave" | "turnToPass" | "turnToFail" | "undoTarget" | "redoTarget");

/** The actions on a cast or an entry. They are offered wherever one is shown: in chat, on the panel and on the desk. */
export type CardAction =
  | ("undo" | "apply" | "reveal" | "showAll" | "reroll" | "choose" | "skip" | "finish" | "showSpell")
  | StrikeAction
  | ("hide" | "unhide" | "overrule" | "cancelHandover")
  | ("check" | "pass" | "fail" | "burn" | "putOut" | "fireTrigger")
  | ("settleChoice" | "settleArea" | "openCreatures" | "pickRewardSpell" | "approve" | "edit" | "dismiss");

/** The actions that only the panel has. */
export type PanelAction =
  | ("cast" | "prepare" | "release" | "openItem" | "deleteItem" | "learn" | "unlearn")
  | ("read" | "copy" | "give" | "confiscate")
  | ("relicOn" | "relicOff" | "useRelic" | "storePoints")
  | ("switchOn" | "switchOff" | "showBar" | "hideBar")
  | ("newDay" | "repost" | "rollTable" | "openDesk" | "openFields" | "openGrimoire" | "createGrimoire");

/** A button as the `buttons` template draws it. */
export interface Button {
  action: CardAction | PanelAction | "forAll";
  id: string;
  label: string;
  icon?: string;
  /** A "tool" is a small button. An "icon" shows no label. */
  look?: "primary" | "tool" | "icon";
}

/** The look of a small button. */
export const TOOL = { look: "tool" } as const;

export const button = (action: Button["action"], id: string, label: StringKey, more: Partial<Button> = {}): Button => ({
  action,
  id,
  label: t(label),
  ...more,
});

/** Makes a button for use outside the module's templates. Its task runs once at a time for each `key`. */
export const buttonElement = (className: string, label: StringKey, key: string, task: () => unknown): HTMLElement =>
  Object.assign(document.createElement("button"), {
    type: "button",
    className,
    textContent: t(label),
    onclick(event: MouseEvent) {
      // The game system may handle clicks on the row that the button is in.
      event.stopPropagation();
      if (event.detail <= 1) void runOnce(key, task);
    },
  });
