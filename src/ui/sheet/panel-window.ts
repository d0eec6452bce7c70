import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { keepLive } from "../live-views.js";
import { ChaosWindow, raiseWindow } from "../window.js";
import { Panel } from "./panel.js";

export async function openPanelWindow(actor: Actor.Implementation): Promise<void> {
  const id = `chaos-panel-${actor.uuid.replaceAll(".", "-")}`;
  if (raiseWindow(id)) return;
  const panel = new Panel(() => actor);
  const window = new ChaosWindow(
    {
      id,
      window: { title: t("Panel.title", { name: nameOf(actor) }), resizable: true },
      position: { width: 440, height: 520 },
    },
    { draw: (content) => panel.drawIn(content), onClose: () => Reflect.deleteProperty(actor.apps, id) },
  );
  // Foundry redraws these when the actor or its items change, and closes them when it is deleted.
  actor.apps[id] = window;
  await window.render({ force: true });
  keepLive(window.element, () => void window.render());
}
