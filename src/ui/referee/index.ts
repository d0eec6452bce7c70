export { REFEREE_ACTIONS } from "./actions.js";
export { api } from "./api.js";
export { openDesk } from "./desk.js";
export { templates } from "./templates.js";
