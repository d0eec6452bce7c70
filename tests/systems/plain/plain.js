/* global foundry, Hooks */
const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
const { Actors, Items } = foundry.documents.collections;

/** Shows a document's name, and those of any items that it has. */
const plainSheet = (Base) =>
  class PlainSheet extends HandlebarsApplicationMixin(Base) {
    static DEFAULT_OPTIONS = { position: { width: 360, height: 280 }, form: { submitOnChange: true } };
    static PARTS = { sheet: { template: "systems/plain/sheet.hbs" } };

    async _prepareContext() {
      return { name: this.document.name, things: this.document.items?.map(({ name }) => name) };
    }
  };

Hooks.once("init", () => {
  Actors.registerSheet("plain", plainSheet(ActorSheetV2), { makeDefault: true });
  Items.registerSheet("plain", plainSheet(ItemSheetV2), { makeDefault: true });
});
