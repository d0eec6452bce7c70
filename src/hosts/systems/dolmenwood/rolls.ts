// Dolmenwood's own rolls. Private functions make them, at a click on a sheet's control or in the menus that it opens.
import type { RollKind } from "../../../engine/effects.js";
import { speakerOf } from "../../../foundry/chat.js";
import { isOfType } from "../../../foundry/documents.js";
import { actorOfSheetWith, beforeEachClick } from "../../../foundry/sheet-clicks.js";
import { hostMode } from "../../active.js";
import type { Host, PostedRoll } from "../../host.js";
import { modifyFoundRolls, NextRoll, type Adjust } from "../../shared/found-rolls.js";

const CONTROLS: readonly [selector: string, kind: RollKind][] = [
  [".combat .fa-swords, .fa-swords.rollable", "melee"],
  [".combat .fa-bow-arrow.rollable", "missile"],
  [".save-roll[data-save]", "save"],
  [".ability-roll[data-ability]", "check"],
];
const MENU = ".dolmen-weapon-context-menu";

/** The class of a roll's total, on its card. */
const TOTAL = /class="[^"]*\b(attack|save|ability|reaction)-inline-roll\b/;

/** Returns the roll that this element of a sheet starts, if any. */
function rollStartedBy(target: Element): PostedRoll | undefined {
  const [, kind] = CONTROLS.find(([selector]) => target.closest(selector)) ?? [];
  const actor = kind && actorOfSheetWith(target);
  if (!kind || !actor) return undefined;
  // A creature has one control for all of its attacks.
  return { actor, kind: kind === "melee" && !isOfType(actor, "Adventurer") ? "attack" : kind };
}

function modifyRolls(adjust: Adjust): void {
  const next = new NextRoll();
  modifyFoundRolls(adjust, (roll) => next.take(roll));
  let started: PostedRoll | undefined;
  beforeEachClick((target) => {
    // One menu is open at a time, inside the sheet whose control opened it.
    const isInItsMenu = started && target.closest(MENU) && actorOfSheetWith(target) === started.actor;
    if (!isInItsMenu) started = rollStartedBy(target);
    // The menus of an attack can also roll only its damage, which is never a d20.
    if (started) next.expect({ ...started, mode: hostMode() }, started.kind === "check" ? 6 : 20);
  });
}

function rangeOnCard(content: string): RollKind {
  const names = (range: string) =>
    content.includes(`class="attack-type">${game.i18n.localize(`DOLMEN.Item.Quality.${range}`)}<`);
  return (["melee", "missile"] as const).find(names) ?? "attack";
}

/** For the rolls that no sheet starts: the combat tracker's reaction, and a save from a link or a macro. */
function readRoll(message: ChatMessage.Implementation): PostedRoll | undefined {
  const [, name] = TOTAL.exec(message.content) ?? [];
  if (!name) return undefined;
  if (name === "reaction") return { kind: name };
  const kind = name === "attack" ? rangeOnCard(message.content) : name === "save" ? "save" : "check";
  return { actor: speakerOf(message), kind };
}

export const rolls: Pick<Host, "modifyRolls" | "readRoll"> = { modifyRolls, readRoll };
