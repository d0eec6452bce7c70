// The buttons that fire a trigger.
import type { Trigger } from "../../engine/effects.js";
import { t } from "../../foundry/i18n.js";

/** A trigger that has no chance always has its result, so its button applies it. */
export const firingLabel = ({ chance }: Trigger): string => t(chance ? "Firing.roll" : "Firing.apply");
