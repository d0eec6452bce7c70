/* global ChatMessage, foundry, fromUuid, game, Hooks, Item, Roll, ui */
// Each cast control calls `Item#cast`, which never calls `roll`. The folder `shared` is a link to the model of 4.
import { ModelActor, registerData } from "./shared/data.js";
import { registerWindows, renderCard } from "./shared/windows.js";

const { ArrayField, SchemaField, StringField } = foundry.data.fields;

/** Follows module/rolls/service.mjs. Its Rolls are plain ones. */
class RollingActor extends ModelActor {
  rollSave() {
    return rollAndPost(this, (total) => total >= this.system.save.value);
  }

  rollAbility(key) {
    return rollAndPost(this, (total) => total <= this.system.abilities[key].value);
  }
}

async function rollAndPost(actor, passes, flags = {}) {
  const roll = await new Roll("1d20").evaluate();
  const verdict = passes ? (passes(roll.total) ? "Success" : "Failure") : "";
  await post(actor, { content: `${await roll.render()}${verdict}`, rolls: [roll], flags });
}

class ModelItem extends Item {
  async roll() {
    if (this.type === "weapon") await this.attack();
    if (this.type === "spell") await this.post();
  }

  /** Follows module/weapons/service.mjs. The system asks the referee's client to do this; here the user's does. */
  attack() {
    const attack = { mode: this.system.missile ? "missile" : "melee" };
    const weapon = { messageKind: "weapon-attack", sourceActorUuid: this.actor.uuid, attack };
    return rollAndPost(this.actor, undefined, { "swords-wizardry": { weapon } });
  }

  async post() {
    const { actions, description } = this.system;
    await post(this.actor, {
      content: await renderCard({ name: this.name, description, buttons: actions }),
      flags: { "swords-wizardry": { uuid: this.uuid, actions } },
    });
  }

  async cast() {
    if (!this.actor.preparedSpells.includes(this)) return void ui.notifications.warn("No copy is left.");
    await this.post();
    await this.actor.removeCopy(this);
  }
}

/** Posts to whoever the user's roll mode says. */
function post(actor, data) {
  const [setting, apply] = game.release.generation < 14 ? ["rollMode", "applyRollMode"] : ["messageMode", "applyMode"];
  const message = { speaker: ChatMessage.getSpeaker({ actor }), ...data };
  return ChatMessage.create(ChatMessage[apply](message, game.settings.get("core", setting)));
}

/** An action is run from the card's copy of it. Damage and healing also need the spell that the card names. */
async function runAction(uuid, { kind, label, formula }) {
  const item = await fromUuid(uuid);
  if (["damage", "healing"].includes(kind) && item?.type !== "spell") throw new Error("The spell was not found.");
  const { total } = await new Roll(formula).evaluate();
  await post(item?.actor, { content: `${label} (${kind}): ${total}` });
}

Hooks.once("init", () => {
  const action = () => Object.fromEntries(["id", "kind", "label", "formula"].map((key) => [key, new StringField()]));
  const spellFields = () => ({ actions: new ArrayField(new SchemaField(action())) });
  registerData({ actorClass: RollingActor, itemClass: ModelItem, lowestHitPoints: 0, spellFields });
  registerWindows({ cast: (spell) => spell.cast(), canPost: true });
});

Hooks.on("renderChatMessageHTML", ({ flags }, html) => {
  const { uuid, actions } = flags["swords-wizardry"] ?? {};
  for (const [index, button] of html.querySelectorAll(".spell-card button").entries()) {
    button.addEventListener("click", () => runAction(uuid, actions[index]));
  }
});
