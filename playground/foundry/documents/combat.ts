import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CONFIG } from "../config.js";
import { game } from "../game.js";
import type { Actor } from "./actor.js";
import type { DocumentCollection } from "./collection.js";
import { ClientDocument } from "./document.js";
import type { TokenDocument } from "./scene.js";

/** It counts rounds. There is no initiative, and there are no turns. */
export class Combat extends ClientDocument {
  static override documentName: DocumentType = "Combat";
  static override embedded = { Combatant: "combatants", CombatantGroup: "groups" };

  declare round: number;
  declare combatants: DocumentCollection<Combatant>;
  declare groups: DocumentCollection<CombatantGroup>;

  static override defaults(): Data {
    return { _id: null, flags: {}, round: 0, combatants: [], groups: [] };
  }

  get started(): boolean {
    return this.round > 0;
  }

  startCombat(): Promise<this> {
    return this.#goToRound(1);
  }

  nextRound(): Promise<this> {
    return this.#goToRound(this.round + 1);
  }

  previousRound(): Promise<this> {
    return this.#goToRound(Math.max(0, this.round - 1));
  }

  /** No time passes between round 0 and round 1. */
  async #goToRound(round: number): Promise<this> {
    const delta = (Math.max(round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    await this.update({ round }, { direction: round < this.round ? -1 : 1, worldTime: { delta } });
    if (delta !== 0) await game.time.advance(delta);
    return this;
  }
}

export class Combatant extends ClientDocument {
  static override documentName: DocumentType = "Combatant";

  declare actorId: string | null;
  declare sceneId: string | null;
  declare tokenId: string | null;

  static override defaults(): Data {
    return { ...super.defaults(), actorId: null, sceneId: null, tokenId: null, group: null };
  }

  get combat(): Combat {
    return this.parent as Combat;
  }

  get group(): CombatantGroup | null {
    return this.combat.groups.get(this._source.group as string | null) ?? null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
}

/** Old-School Essentials puts each combatant on a side as it joins. */
export class CombatantGroup extends ClientDocument {
  static override documentName: DocumentType = "CombatantGroup";
}
