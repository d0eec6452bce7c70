import { findActor, nameOf } from "../../foundry/documents.js";
import { documentHooks } from "../../foundry/hooks.js";
import { t } from "../../foundry/i18n.js";
import { ChaosApplication } from "../shared/application.js";
import { templatePath } from "../shared/templates.js";
import { PANEL_ACTIONS } from "./actions.js";
import { bindPanel, panelParts } from "./panel.js";

/** The Chaos panel as a window of its own, which works with any sheet. */
class PanelWindow extends ChaosApplication {
  static override DEFAULT_OPTIONS = { position: { width: 440, height: 520 }, actions: PANEL_ACTIONS };
  static override PARTS = { body: { template: templatePath("sheet/panel"), scrollable: [""] } };

  protected readonly hooks = [...documentHooks("Actor", "Item"), "deleteToken", "deleteScene"];
  readonly #opened: Actor.Implementation;

  constructor(actor: Actor.Implementation) {
    const id = `chaos-panel-${actor.uuid.replaceAll(".", "-")}`;
    super({ id, window: { title: t("Panel.title", { name: nameOf(actor) }) } });
    this.#opened = actor;
  }

  /** The actor is looked up each time, because Foundry may rebuild an unlinked token's. */
  readonly #actor = () => findActor(this.#opened.uuid) ?? this.#opened;

  protected override prepareView(): object {
    const actor = this.#actor();
    return { actor: actor.uuid, parts: panelParts(actor, this.parts.body).map((part) => part.html()) };
  }

  protected override addListeners(root: HTMLElement): void {
    bindPanel(root, this.#actor, () => void this.render());
  }

  protected override isObsolete(): boolean {
    return !findActor(this.#opened.uuid)?.testUserPermission(game.user, "OBSERVER");
  }
}

export const openPanelWindow = (actor: Actor.Implementation): Promise<void> => new PanelWindow(actor).open();
