// Follows module/rolls/rolls.mjs. Each Roll posts itself when it is rendered, and to everyone.
/* global ChatMessage, Roll */
class PostingRoll extends Roll {
  async render() {
    await this.evaluate();
    const speaker = ChatMessage.getSpeaker({ actor: this.data.actor });
    await ChatMessage.create({ speaker, rolls: [this], content: await super.render() });
  }
}

export class AttackRoll extends PostingRoll {
  hitTargets = [];
}

export class SaveRoll extends PostingRoll {}
