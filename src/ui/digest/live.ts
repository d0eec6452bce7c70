// Draws a digest in the chat log, with buttons that work.
import { showProblem } from "../../foundry/notify.js";
import { fireTrigger, firingIds } from "../../play/effects/firing.js";
import type { Digest } from "../../play/storage/digest.js";
import { castOf, splitId } from "../../play/storage/ids.js";
import { CARD_ACTIONS } from "../card/actions.js";
import { onBurnTogether } from "../card/notes.js";
import { bindActions, clickAction } from "../shared/actions.js";
import { charactersIn, openFirings, type OpenFiring } from "./triggers.js";
import { openFires, renderDigest } from "./view.js";

/** The ids of the casts whose changes call for a redraw. */
export const castsIn = ({ moment, lines }: Digest): string[] =>
  lines
    .flatMap(({ subjects }) => subjects)
    .flatMap(({ actor, id, trigger }) => [castOf(id), ...(trigger ? firingIds(moment, actor, trigger) : [])]);

/** Foundry shows a whisper to its author, but the referees have a digest of their own that says it all. */
export function concealIfForPlayers(digest: Digest | undefined, html: HTMLElement): void {
  if (game.user.isGM && digest?.isForReferees === false) html.style.display = "none";
}

export function drawDigest(message: ChatMessage.Implementation, digest: Digest, content: HTMLElement): void {
  const burnAll = clickAction(async (id) => {
    const line = digest.lines[Number(splitId(id).draw)];
    if (line) await onBurnTogether(openFires(line));
  });
  async function fire(which: (firing: OpenFiring) => boolean): Promise<void> {
    const firings = openFirings(charactersIn(digest)).filter(which);
    // The trigger may have gone with a change that this digest is not redrawn for, such as its mark deepening.
    if (firings.length === 0) drawDigest(message, digest, content);
    await Promise.all(firings.map((firing) => fireTrigger(firing.actor, firing).catch(showProblem)));
  }

  const wasUnfolded = content.querySelector(".chaos-digest-more[open]") !== null;
  content.innerHTML = renderDigest(digest, message.id ?? "");
  content.querySelector(".chaos-digest-more")?.toggleAttribute("open", wasUnfolded);
  bindActions(content.firstElementChild as HTMLElement, {
    ...CARD_ACTIONS,
    "chaos-burnAll": burnAll,
    "chaos-fireLine": clickAction((id, uuid) => fire(({ actor, line }) => actor.uuid === uuid && line.id === id)),
    "chaos-rollAll": clickAction(() => fire(({ isConditional }) => !isConditional)),
  });
}
