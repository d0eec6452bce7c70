import { type Data, getProperty } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CONFIG } from "../config.js";
import { Roll } from "../dice.js";
import { game } from "../game.js";
import { Hooks } from "../hooks.js";
import type { Actor } from "./actor.js";
import type { DocumentCollection } from "./collection.js";
import { ClientDocument } from "./document.js";
import type { TokenDocument } from "./scene.js";

/** It counts rounds and turns. Initiative is rolled when a system asks for it. */
export class Combat extends ClientDocument {
  static override documentName: DocumentType = "Combat";
  static override embedded = { Combatant: "combatants", CombatantGroup: "groups" };

  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: DocumentCollection<Combatant>;
  declare groups: DocumentCollection<CombatantGroup>;

  static override defaults(): Data {
    return { _id: null, flags: {}, round: 0, turn: null, combatants: [], groups: [] };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get settings(): unknown {
    return game.settings.get("core", "combatTrackerConfig");
  }

  override prepareData(): void {
    this.turns ??= [];
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  startCombat(): Promise<this> {
    return this.#goToRound(1, "combatStart");
  }

  nextRound(): Promise<this> {
    return this.#goToRound(this.round + 1);
  }

  async nextTurn(): Promise<this> {
    const changes = { round: this.round, turn: (this.turn ?? -1) + 1 };
    if (!this.started || changes.turn >= this.turns.length) return this.nextRound();
    const options = { direction: 1, worldTime: { delta: 0 } };
    Hooks.callAll("combatTurn", this, changes, options);
    await this.update(changes, options);
    return this;
  }

  previousRound(): Promise<this> {
    return this.#goToRound(Math.max(0, this.round - 1));
  }

  async resetAll(): Promise<this> {
    const cleared = this.combatants.map(({ _id }) => ({ _id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", cleared);
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async rollInitiative(ids: string[], options?: Data): Promise<this>;
  async rollInitiative(ids: string[]): Promise<this> {
    for (const combatant of this.combatants.filter(({ id }) => ids.includes(id))) {
      await combatant.update({ initiative: (await combatant.getInitiativeRoll().evaluate()).total });
    }
    return this;
  }

  _sortCombatants(first: Combatant, second: Combatant): number {
    return (second.initiative ?? -Infinity) - (first.initiative ?? -Infinity) || first.id.localeCompare(second.id);
  }

  _getCurrentState(combatant = this.combatant) {
    const { round, turn } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  _playCombatSound(): void {}

  override _onCreate(): void {
    game.combat ??= this;
  }

  override _onDelete(): void {
    if (game.combat === this) game.combat = game.combats.contents[0] ?? null;
  }

  /** No time passes between round 0 and round 1. */
  async #goToRound(round: number, hook = "combatRound"): Promise<this> {
    const delta = (Math.max(round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    const changes = { round, turn: round > 0 ? 0 : null };
    const options = { direction: round < this.round ? -1 : 1, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    if (delta !== 0) await game.time.advance(delta);
    return this;
  }
}

export class Combatant extends ClientDocument {
  static override documentName: DocumentType = "Combatant";

  declare actorId: string | null;
  declare sceneId: string | null;
  declare tokenId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;
  declare hidden: boolean;

  static override defaults(): Data {
    const standing = { group: null, initiative: null, hidden: false, defeated: false };
    return { ...super.defaults(), actorId: null, sceneId: null, tokenId: null, ...standing };
  }

  get isDefeated(): boolean {
    return this.defeated;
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

  override prepareData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
  }

  getInitiativeRoll(): Roll {
    const formula = getProperty(CONFIG.Combat, "initiative.formula") ?? getProperty(game.system, "initiative");
    return new Roll(String(formula), this.actor?.getRollData());
  }
}

/** Old-School Essentials puts each combatant on a side as it joins. */
export class CombatantGroup extends ClientDocument {
  static override documentName: DocumentType = "CombatantGroup";
}
