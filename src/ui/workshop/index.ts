export { openTables } from "./tables.js";
export { templates } from "./templates.js";
export { openVeils } from "./veils.js";
