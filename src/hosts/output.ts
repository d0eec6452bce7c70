// Whom the game system's own messages reach. It cannot be told an audience.
import type { Audience } from "../foundry/audience.js";
import { currentChatMode } from "../foundry/compat.js";
import { host } from "./active.js";

export const hostMode = () => (host.heedsRollMode ? currentChatMode() : "public");

export const hostWouldReach = ({ mode, user }: Audience): boolean =>
  mode === hostMode() && (mode === "public" || (mode !== "blind" && user === game.user.id));

/** Whether it would post to everyone what was not meant for everyone. It may not know another module's mode. */
export const hostWouldExpose = ({ mode }: Audience): boolean =>
  mode !== "public" && (hostMode() ?? "public") === "public";
