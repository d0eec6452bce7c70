import { bindActions } from "../shared/actions.js";
import { Mount } from "../shared/mount.js";
import { render } from "../shared/templates.js";
import { PANEL_ACTIONS } from "./actions.js";
import { bindPanel, panelParts } from "./panel.js";

/** The Chaos panel, drawn inside an element of a sheet. */
export class PanelMount extends Mount {
  #frame: string | undefined;

  constructor(readonly actor: () => Actor.Implementation) {
    super((node) => {
      bindActions(node, PANEL_ACTIONS);
      bindPanel(node, actor, () => node.parentElement && this.drawIn(node.parentElement));
    });
  }

  drawIn(container: HTMLElement): void {
    const actor = this.actor();
    this.#frame ??= render("sheet/panel", { actor: actor.uuid });
    this.draw(this.#frame, (node) => container.append(node), panelParts(actor, this.node));
  }
}
