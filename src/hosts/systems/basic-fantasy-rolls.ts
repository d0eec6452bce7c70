// Basic Fantasy's own rolls. Its sheet makes each from the markup of the control that was clicked.
import type { RollKind } from "../../engine/effects.js";
import { currentChatMode } from "../../foundry/compat.js";
import { actorOfSheetWith, beforeEachClick } from "../../foundry/sheet-clicks.js";
import { modifyFoundRolls, NextRoll, type Adjust, type FoundRoll } from "../shared/found-rolls.js";
import { positiveInteger, readInteger } from "../shared/free-text.js";

const CONTROLS: readonly [selector: string, kind: RollKind][] = [
  ["[data-roll-type=weapon][data-attack=melee]", "melee"],
  ["[data-roll-type=weapon][data-attack=ranged]", "missile"],
  ["[for^='system.saves.']", "save"],
  ["[for^='system.abilities.'], .ability-mod", "check"],
];

/** The number to reach that each save's control was drawn with. */
const drawnTargets = new WeakMap<HTMLElement, string>();

/**
 * The sheet takes a total of 20 or 1 for that face of the die. So a save's modifier moves the number to reach, which
 * the sheet reads from the control after the die is rolled. Returns undefined if the save has no such number.
 */
function targetMover(control: HTMLElement): FoundRoll["apply"] {
  const drawn = drawnTargets.get(control) ?? control.dataset.targetNumber ?? "";
  drawnTargets.set(control, drawn);
  control.dataset.targetNumber = drawn;
  const target = positiveInteger(readInteger(drawn));
  return target === undefined ? undefined : (_roll, amount) => (control.dataset.targetNumber = `${target - amount}`);
}

export function modifyRolls(adjust: Adjust): void {
  const next = new NextRoll();
  modifyFoundRolls(adjust, (roll) => next.take(roll));
  beforeEachClick((target) => {
    const control = target.closest<HTMLElement>(".rollable");
    const [, kind] = CONTROLS.find(([selector]) => control?.matches(selector)) ?? [];
    const actor = kind && actorOfSheetWith(target);
    if (!control || !kind || !actor) return;
    // Unlike its spells, its rolls go where the user's roll mode says.
    next.expect({ actor, kind, mode: currentChatMode(), apply: kind === "save" ? targetMover(control) : undefined });
  });
}
