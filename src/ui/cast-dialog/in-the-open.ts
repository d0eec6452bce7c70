// The referee's tick that lets the players see a creature's cast.
import { currentChatMode } from "../../foundry/compat.js";
import { t } from "../../foundry/i18n.js";
import { hasHiddenToken } from "../../foundry/scene.js";
import { castsInTheOpen } from "../../play/storage/profile.js";

/** The context for the `in-the-open` template. Undefined unless one of the casters is a creature. */
export function inTheOpenView(casters: readonly Actor.Implementation[]) {
  const creatures = casters.filter(({ hasPlayerOwner }) => !hasPlayerOwner);
  if (creatures.length === 0) return undefined;
  const ticked = creatures.every(castsInTheOpen);
  const notes = [
    t("InTheOpen.hint"),
    creatures.some(hasHiddenToken) && t("InTheOpen.hiddenToken"),
    currentChatMode() !== "public" && t("InTheOpen.privateMode"),
  ];
  return { ticked, mixed: !ticked && creatures.some(castsInTheOpen), hint: notes.filter(Boolean).join(" ") };
}

export const inTheOpenIn = (data: FormData): boolean => data.has("inTheOpen");
