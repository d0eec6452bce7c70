// What the panel's buttons do.
import { ensureWritten, openSheet } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { grimoirePack } from "../../foundry/module.js";
import { notify } from "../../foundry/notify.js";
import { prepareCopy, releaseCopy } from "../../play/casting/preparation.js";
import { requireReceipt } from "../../play/casting/receipts.js";
import { switchScene } from "../../play/effects/ongoing.js";
import { requireItem } from "../../play/items/items.js";
import { switchRelic } from "../../play/relics/relics.js";
import { saveItemMagic } from "../../play/storage/item-magic.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { CARD_ACTIONS } from "../card/actions.js";
import { postCard } from "../card/message.js";
import { readScroll } from "../card/notes.js";
import { castItem } from "../cast-dialog/cast.js";
import { openDesk } from "../desk/desk.js";
import { askAndRollTable } from "../desk/roll-table.js";
import { learnSpell } from "../generic-system/marking.js";
import { openMenu } from "../menus.js";
import { actorActions } from "../shared/actions.js";
import type { PanelAction } from "../shared/buttons.js";
import { confirmDialog } from "../shared/dialog.js";
import { redrawLiveViews } from "../shared/live-views.js";
import { restAndNotify } from "../shared/rest.js";
import { confiscateItem, copyScroll, giveItem } from "./gear.js";
import { switchBar } from "./pool.js";
import { askToStorePoints, useAndPost } from "./relics.js";

export const PANEL_ACTIONS = {
  ...CARD_ACTIONS,
  ...actorActions<PanelAction>({
    cast: (actor, id) => void castItem(requireItem(actor, id)),
    prepare: (actor, id) => prepareCopy(actor, requireItem(actor, id)),
    release: (actor, id) => releaseCopy(actor, requireItem(actor, id)),
    openItem: (actor, id) => openSheet(requireItem(actor, id)),
    async deleteItem(actor, id) {
      const item = requireItem(actor, id);
      const sure = await confirmDialog(item.name, [t("Panel.deleteSure", { name: item.name })], "Panel.delete");
      if (sure) await ensureWritten(item, item.delete());
    },
    learn: learnSpell,
    unlearn: (actor, id) => saveItemMagic(requireItem(actor, id), { plain: { level: null } }),

    read: (actor, id) => readScroll(requireItem(actor, id)),
    copy: copyScroll,
    give: giveItem,
    confiscate: confiscateItem,

    relicOn: (actor, id) => switchRelic(actor, requireItem(actor, id), true),
    relicOff: (actor, id) => switchRelic(actor, requireItem(actor, id), false),
    useRelic: useAndPost,
    storePoints: askToStorePoints,
    switchOn: (actor, scene) => switchScene(actor, scene, true),
    switchOff: (actor, scene) => switchScene(actor, scene, false),
    showBar: (actor) => switchBar(actor, true),
    hideBar: (actor) => switchBar(actor, false),
    newDay: restAndNotify,
    async repost(actor, id) {
      requireReceipt(visibleLedger(actor), id);
      await postCard(actor, id);
      redrawLiveViews();
    },
    rollTable: askAndRollTable,
    openDesk,
    openFields: () => openMenu("Fields"),
    openGrimoire: () => grimoirePack()?.render(true),
    async createGrimoire() {
      const count = await (await import("../../play/items/create-grimoire.js")).createGrimoire();
      notify("info", t(count > 0 ? "Scroll.created" : "Scroll.createdBefore"));
    },
  }),
};
