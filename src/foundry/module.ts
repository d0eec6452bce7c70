export const MODULE_ID = "chaos-magic";
