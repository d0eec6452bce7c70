// Draws a digest in the chat log, with buttons that work.
import type { Digest } from "../../play/storage/digest.js";
import { castOf, splitId } from "../../play/storage/ids.js";
import { CARD_ACTIONS } from "../card/actions.js";
import { onBurnTogether } from "../card/notes.js";
import { bindActions, clickAction } from "../shared/actions.js";
import { openFires, renderDigest } from "./view.js";

/** The ids of the casts whose changes call for a redraw. */
export const castsIn = ({ lines }: Digest): string[] =>
  lines.flatMap(({ subjects }) => subjects.map(({ id }) => castOf(id)));

/** Foundry shows a whisper to its author, but the referees have a digest of their own that says it all. */
export function concealIfForPlayers(digest: Digest | undefined, html: HTMLElement): void {
  if (game.user.isGM && digest?.isForReferees === false) html.style.display = "none";
}

export function drawDigest(message: ChatMessage.Implementation, digest: Digest, content: HTMLElement): void {
  const burnAll = clickAction(async (id) => {
    const line = digest.lines[Number(splitId(id).draw)];
    if (line) await onBurnTogether(openFires(line));
  });
  content.innerHTML = renderDigest(digest, message.id ?? "");
  bindActions(content.firstElementChild as HTMLElement, { ...CARD_ACTIONS, "chaos-burnAll": burnAll });
}
