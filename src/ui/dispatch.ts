// What each button does.
import { ensureWritten, openSheet } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { host } from "../hosts/active.js";
import { hostWouldExpose } from "../hosts/output.js";
import { prepare, prepareCopy, settleSpell } from "../play/preparation.js";
import { requireReceipt } from "../play/receipts.js";
import { spellIn } from "../play/items.js";
import { saveItemMagic } from "../play/stored/item-magic.js";
import { readLedger } from "../play/stored/ledger.js";
import { requireItem, type Action } from "./actions.js";
import { postCard } from "./card/message.js";
import { cast } from "./cast.js";
import { onBurn, onCheck, onPutOut } from "./follow-ups.js";
import { grimoire } from "./grimoire.js";
import { redrawLiveViews } from "./live-views.js";
import { confiscate, copy, give } from "./loot.js";
import { loadMarking, loadReferee, openMenu, type RefereeAction } from "./on-demand.js";
import { confirm } from "./prompt.js";
import { restAndTell } from "./rest.js";

const referees =
  (name: RefereeAction): Action =>
  async (actor, id) =>
    (await loadReferee())[name](actor, id);

export const ACTIONS = {
  cast: (actor, id) => cast(requireItem(actor, id)),
  prepare: (actor, id) => prepare(actor, requireItem(actor, id)),
  openItem: (actor, id) => openSheet(requireItem(actor, id)),
  openActor: openSheet,
  openGrimoire: () => grimoire()?.render(true),
  async deleteItem(actor, id) {
    const item = requireItem(actor, id);
    const sure = await confirm(item.name, [t("Panel.deleteSure", { name: item.name })], "Panel.delete");
    if (sure) await ensureWritten(item, item.delete());
  },
  newDay: restAndTell,
  openFields: () => openMenu("Fields"),
  learn: async (actor) => (await loadMarking()).learn(actor),
  unlearn: (actor, id) => saveItemMagic(requireItem(actor, id), { plain: { level: null } }),
  prepareCopy: (actor, id) => prepareCopy(actor, requireItem(actor, id)),
  give,
  confiscate,
  copy,

  check: (actor, id) => onCheck(actor, id),
  pass: (actor, id) => onCheck(actor, id, true),
  fail: (actor, id) => onCheck(actor, id, false),
  burn: onBurn,
  putOut: onPutOut,

  async showSpell(actor, id) {
    const receipt = requireReceipt(readLedger(actor), id);
    const spell = spellIn(requireItem(actor, receipt.spell?.item ?? ""));
    if (hostWouldExpose(receipt) && !(await confirm(spell.name, [t("Card.showSpellSure")], "Card.showAll"))) return;
    await host.showSpell(spell, receipt.spellLevel);
  },
  settle: settleSpell,
  repost: (actor, id) => postCard(actor, { id, receipt: requireReceipt(readLedger(actor), id) }).then(redrawLiveViews),

  approve: referees("approve"),
  createGrimoire: referees("createGrimoire"),
  desk: referees("desk"),
  undo: referees("undo"),
  reveal: referees("reveal"),
  apply: referees("apply"),
  reroll: referees("reroll"),
  choose: referees("choose"),
  skip: referees("skip"),
  settleChoice: referees("settleChoice"),
  settleArea: referees("settleArea"),
  drawSpell: referees("drawSpell"),
  dismiss: referees("dismiss"),
  edit: referees("edit"),
  rollTable: referees("rollTable"),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
