/* global canvas, ChatMessage, foundry, game, Hooks, Item, Roll */
// Each cast control calls `Item#roll`, and then removes the prepared copy itself.
import { AttackRoll, SaveRoll } from "./rolls.js";
import { ModelActor, registerData } from "./shared/data.js";
import { registerWindows, renderCard } from "./shared/windows.js";

const { BooleanField, StringField } = foundry.data.fields;

class RollingActor extends ModelActor {
  async rollSave() {
    void new SaveRoll("d20", this).render();
  }
}

class ModelItem extends Item {
  async roll() {
    if (this.type === "weapon") await new AttackRoll("d20", { item: this, actor: { _id: this.actor.id } }).render();
    if (this.type === "spell") await this.rollSpell();
  }

  /** Takes the total from each of the user's targets, at once or by a button. Nothing is whispered. */
  async rollSpell() {
    const { description, formula, requiresSave } = this.system;
    const { total } = await new Roll(formula || "0").evaluate();
    const targets = [...game.user.targets];
    const isAutomatic = !requiresSave && !game.settings.get("swords-wizardry", "dmAppliesDamage");
    if (isAutomatic) for (const { id } of targets) await apply(this.actor.id, this.id, id, total);
    const buttons = targets.map(({ id, name }) => ({ id, label: `Apply to ${name}`, disabled: isAutomatic }));
    await ChatMessage.create({
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
      content: await renderCard({ name: this.name, description, buttons }),
      flags: { "swords-wizardry": { actorId: this.actor.id, itemId: this.id, total } },
    });
  }

  applyDamageAndEffects({ actor }, amount) {
    return actor.update({ "system.hp.value": actor.system.hp.value - amount });
  }
}

/** The item is looked for on the sidebar's actor, even if a token cast it. */
const apply = (actorId, itemId, tokenId, amount) =>
  game.actors.get(actorId).items.get(itemId).applyDamageAndEffects(canvas.tokens.get(tokenId), amount);

function cast(spell) {
  spell.roll();
  return spell.actor.removeCopy(spell);
}

Hooks.once("init", () => {
  game.settings.register("swords-wizardry", "dmAppliesDamage", { scope: "world", type: Boolean, default: false });
  const spellFields = () => ({ formula: new StringField(), requiresSave: new BooleanField() });
  registerData({ actorClass: RollingActor, itemClass: ModelItem, lowestHitPoints: -10, spellFields });
  registerWindows({ cast, canPost: false });
});

Hooks.on("renderChatMessageHTML", ({ flags }, html) => {
  const { actorId, itemId, total } = flags["swords-wizardry"] ?? {};
  for (const button of html.querySelectorAll(".spell-card button")) {
    button.addEventListener("click", () => apply(actorId, itemId, button.dataset.id, total));
  }
});
