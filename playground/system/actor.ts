import { Actor, ChatMessage, foundry } from "./api.js";
import { postRoll } from "./chat.js";
import type { SystemItem } from "./item.js";
import type { MonsterModel } from "./models.js";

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
  rollCheck(score: string, { fastForward = false, chatMessage = true } = {}) {
    const target = this.system.scores?.[score]?.value;
    if (target === undefined) return undefined;
    const title = `${score.toUpperCase()} check`;
    const roll = () =>
      postRoll("1d20", {
        title,
        img: this.img,
        speaker: ChatMessage.getSpeaker({ actor: this }),
        chatMessage,
        verdict: (die) => `${die === 1 || (die < 20 && die <= target) ? "Success" : "Failure"} (${target})`,
      });
    if (fastForward) return roll();
    return foundry.applications.api.DialogV2.prompt({ window: { title }, ok: { label: "Roll", callback: roll } });
  }
}
