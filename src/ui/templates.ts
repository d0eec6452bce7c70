import { templateSet } from "../foundry/templates.js";

export const templates = templateSet(
  "afflictions",
  "buttons",
  "card",
  "confirm",
  "footer",
  "handover",
  "invocation",
  "item",
  "note",
  "odds",
  "options",
  "panel",
  "pool",
  "setup",
  "welcome",
);

export const { render } = templates;
