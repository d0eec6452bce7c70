import { t } from "../../foundry/i18n.js";

/** A line for a spell's range and one for its duration, each only if it is known. */
export const rangeAndDuration = ({ range, duration }: { range?: string | null; duration?: string | null } = {}) => [
  ...(range ? [t("Scroll.range", { range })] : []),
  ...(duration ? [t("Scroll.duration", { duration })] : []),
];
