// What the referee's buttons do.
import { t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { dismiss as dismissEntry } from "../../play/referee/editing.js";
import { redraw, release, skipOutcome } from "../../play/referee/last-word.js";
import { undoCast } from "../../play/referee/undo.js";
import type { Action } from "../actions.js";
import { updatingCard } from "./updating-card.js";

export { approveHandover as approve } from "../../play/referee/handover.js";
export { editAffliction as edit } from "./affliction-editor.js";
export { chooseRow as choose, settleChoice } from "./choice.js";
export { openDesk as desk } from "./desk.js";
export { drawSpell } from "./gift.js";
export { castForGroup } from "./group-cast.js";
export { rollAndPost, rollTable } from "./roll-table.js";
export { templates } from "./templates.js";
export { settleArea } from "./victims.js";

export const undo: Action = (actor, id) => updatingCard(actor, id, undoCast(actor, id));
export const apply: Action = (actor, id) => updatingCard(actor, id, release(actor, id, { reveal: false }));
export const reveal: Action = (actor, id) => updatingCard(actor, id, release(actor, id, { reveal: true }));
export const reroll: Action = (actor, id) => updatingCard(actor, id, redraw(actor, id, {}));
export const skip: Action = (actor, id) => updatingCard(actor, id, skipOutcome(actor, id));
export async function createGrimoire(): Promise<void> {
  const count = await (await import("../../play/grimoire.js")).createGrimoire();
  notify("info", t(count > 0 ? "Scroll.created" : "Scroll.createdBefore"));
}
export const dismiss: Action = dismissEntry;
