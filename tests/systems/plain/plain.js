/* global ChatMessage, foundry, Hooks, Roll */
const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
const { Actors, Items } = foundry.documents.collections;

function dare() {
  return new Roll("1d20").toMessage({ speaker: ChatMessage.getSpeaker({ actor: this.document }) });
}

/** Shows a document's name, and those of any items that it has. An actor's has one roll, for every purpose. */
const plainSheet = (Base) =>
  class PlainSheet extends HandlebarsApplicationMixin(Base) {
    static DEFAULT_OPTIONS = {
      position: { width: 360, height: 280 },
      form: { submitOnChange: true },
      actions: { dare },
    };
    static PARTS = { sheet: { template: "systems/plain/sheet.hbs" } };

    async _prepareContext() {
      const { name, items, documentName } = this.document;
      return { name, things: items?.map(({ name }) => name), dares: documentName === "Actor" };
    }
  };

Hooks.once("init", () => {
  Actors.registerSheet("plain", plainSheet(ActorSheetV2), { makeDefault: true });
  Items.registerSheet("plain", plainSheet(ItemSheetV2), { makeDefault: true });
});
