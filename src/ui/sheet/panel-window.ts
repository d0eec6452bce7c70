import { findActor, nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { changesTo, openLiveWindow } from "../live-window.js";
import { Panel } from "./panel.js";

export function openPanelWindow(opened: Actor.Implementation): Promise<void> {
  const { uuid } = opened;
  const panel = new Panel(() => findActor(uuid) ?? opened);
  return openLiveWindow({
    id: `chaos-panel-${uuid.replaceAll(".", "-")}`,
    title: t("Panel.title", { name: nameOf(opened) }),
    position: { width: 440, height: 520 },
    hooks: [...changesTo("Actor", "Item"), "deleteToken", "deleteScene"],
    isGone: () => !findActor(uuid)?.testUserPermission(game.user, "OBSERVER"),
    draw: (content) => panel.drawIn(content),
  });
}
