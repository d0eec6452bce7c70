// The windows in which a referee fits the module to a world, checks it there, and takes it out again.
export { openFields } from "./fields.js";
export { openRemoval } from "./removal.js";
export { openSelfCheck } from "./self-check.js";
export { templates } from "./templates.js";
