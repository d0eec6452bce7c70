import { t, type StringKey } from "../foundry/i18n.js";
import type { ActionName } from "./dispatch.js";

export interface Button {
  action: ActionName;
  id: string;
  label: string;
  icon?: string;
  /** A small button of the referee's, or one that shows only its icon. */
  look?: "tool" | "icon";
}

export const button = (action: ActionName, id: string, label: StringKey, more: Partial<Button> = {}): Button => ({
  action,
  id,
  label: t(label),
  ...more,
});
