// All that main.ts calls, once it has loaded.
export { api } from "./api/index.js";
export { drawLiveCard } from "./card/live.js";
export { routeCast } from "./cast.js";
export { addDeskButton } from "./desk-button.js";
export { takeHotbarDrop } from "./hotbar.js";
export { onClockChange, onReady, onRest, onRulesChange, start } from "./lifecycle.js";
export { openItemWindow, openMenu } from "./on-demand.js";
export { extendActorSheet } from "./sheet/actor-sheet.js";
export { extendItemSheet, leavesSheetsAlone } from "./sheet/item-box.js";
export { openPanelWindow } from "./sheet/panel-window.js";
