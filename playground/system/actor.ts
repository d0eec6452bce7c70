import { Actor, game } from "./api.js";
import type { SystemItem } from "./item.js";
import type { MonsterModel } from "./models.js";
import { rollAttack, rollCheck, rollReaction, rollSave, type RollOptions } from "./rolls.js";

export class SystemActor extends Actor {
  declare system: MonsterModel;

  itemsOfType(...types: string[]): SystemItem[] {
    return this.items.filter(({ type }) => types.includes(type)) as SystemItem[];
  }

  /** A character's tokens are linked, unless the data says otherwise. */
  override async _preCreate(data: { prototypeToken?: { actorLink?: boolean } } = {}): Promise<undefined> {
    const actorLink = data.prototypeToken?.actorLink ?? this.type === "character";
    this.updateSource({ prototypeToken: { actorLink } });
  }

  /** Positive amounts hurt. Hit points stay between 0 and their maximum. */
  applyDamage(amount: number | string = 0, multiplier = 1) {
    const { value, max } = this.system.hp;
    const left = value - Math.floor(Number.parseInt(String(amount), 10) * multiplier);
    return this.update({ "system.hp.value": Math.min(Math.max(left, 0), max) });
  }

  /** Gives the roll, not a verdict. For a monster it gives nothing, not even a promise. */
  rollCheck(score: string, options: RollOptions = {}) {
    const target = this.system.scores?.[score]?.value;
    return target === undefined ? undefined : rollCheck(this, score, target, options);
  }

  rollSave(save: string, options: RollOptions = {}) {
    return rollSave(this, save, options);
  }

  rollReaction(options: RollOptions = {}) {
    return rollReaction(this, options);
  }

  rollAttack(type: string, victim?: string, options: RollOptions = {}) {
    return rollAttack(this, type, victim, options);
  }

  /** Rolls once for each of the user's targets, each with a dialog of its own. */
  async targetAttack(type: string): Promise<void> {
    const victims = Array.from(game.user.targets, ({ name }) => name);
    for (const victim of victims.length > 0 ? victims : [undefined]) await this.rollAttack(type, victim);
  }
}
