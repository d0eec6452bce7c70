// What the referee's buttons do.
import { t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { dismiss } from "../../play/referee/editing.js";
import { approveHandover } from "../../play/referee/handover.js";
import { release, replaceDraw, skipOutcome } from "../../play/referee/last-word.js";
import { undoCast } from "../../play/referee/undo.js";
import type { Action } from "../actions.js";
import { grimoire } from "../grimoire.js";
import { openMenu } from "../on-demand.js";
import { editAffliction } from "./affliction-editor.js";
import { chooseRow, settleChoice } from "./choice.js";
import { openDesk } from "./desk.js";
import { drawSpell } from "./gift.js";
import { rollTable } from "./roll-table.js";
import { updatingCard } from "./updating-card.js";
import { settleArea } from "./victims.js";

export const REFEREE_ACTIONS = {
  undo: (actor, id) => updatingCard(actor, id, undoCast(actor, id)),
  apply: (actor, id) => updatingCard(actor, id, release(actor, id, { reveal: false })),
  reveal: (actor, id) => updatingCard(actor, id, release(actor, id, { reveal: true })),
  reroll: (actor, id) => updatingCard(actor, id, replaceDraw(actor, id, {})),
  skip: (actor, id) => updatingCard(actor, id, skipOutcome(actor, id)),
  choose: chooseRow,

  settleChoice,
  settleArea,
  drawSpell,
  approve: approveHandover,
  dismiss,
  edit: editAffliction,

  rollTable,
  desk: () => openDesk(),
  openFields: (): Promise<void> => openMenu("Fields"),
  openGrimoire: () => grimoire()?.render(true),
  async createGrimoire() {
    const count = await (await import("../../play/referee/grimoire.js")).createGrimoire();
    notify("info", t(count > 0 ? "Scroll.created" : "Scroll.createdBefore"));
  },
} satisfies Record<string, Action>;
