import type { Data } from "../shared/objects.js";
import type { SystemActor } from "./actor.js";
import { foundry, templatePath } from "./api.js";

/** The switches that show an actor's Spells tab and a monster's Inventory tab. */
export class Tweaks extends foundry.appv1.api.FormApplication<SystemActor> {
  static override get defaultOptions() {
    return { ...super.defaultOptions, title: "Tweaks", template: templatePath("tweaks"), width: 300 };
  }

  override getData() {
    return this.object;
  }

  _updateObject(_event: Event, values: Data) {
    return this.object.update(values);
  }
}
