// What a card's message holds: its content, its flags, its speaker and its audience.
import type { Audience } from "../../foundry/audience.js";

import { findActor } from "../../foundry/documents.js";
import { plural } from "../../foundry/i18n.js";
import { escapeEnrichers } from "../../foundry/text.js";
import { cardFlags } from "../../play/storage/message-flags.js";
import type { Receipt } from "../../play/storage/receipt.js";
import { renderCasts, type CardCast } from "./group-view.js";

type Casts = readonly [CardCast, ...CardCast[]];

/**
 * A message has the widest audience of its casts, and its content and speaker tell only of those that have that
 * audience. Of the others it keeps only a pointer. It is hidden once all of those are. The receipts must come from `castToPost`.
 */
export function storedCard(casts: Casts) {
  const sent = narrowed(casts, ({ mode }) => mode === "public");
  const isSent = new Set(sent);
  const shown = narrowed(sent, ({ hidden }) => !hidden);
  const [{ actor, name, receipt }] = shown;
  return {
    // A hidden card is still shown to its audience, as a notice.
    audience: { ...receipt, hidden: false } satisfies Audience,
    isHidden: receipt.hidden === true,
    sender: shown.length > 1 ? plural("Group.casters", shown.length) : (findActor(actor) ?? name),
    content: escapeEnrichers(renderCasts(shown)),
    flags: cardFlags(casts.map((cast) => (isSent.has(cast) ? withCopy(cast) : { ...cast, name: "", copy: undefined }))),
  };
}

const withCopy = (cast: CardCast) => ({ ...cast, copy: JSON.stringify(withoutBlindOutcome(cast.receipt)) });

/** The casts that pass a test or, if none does, all of them. */
function narrowed(casts: Casts, test: (receipt: Receipt) => boolean): Casts {
  const [first, ...rest] = casts.filter(({ receipt }) => test(receipt));
  return first ? [first, ...rest] : casts;
}

/** Leaves of a blind cast only what its neutral card shows. */
function withoutBlindOutcome(receipt: Receipt): Receipt {
  const { at, day, status, mode, user, hidden, spellLevel, spell } = receipt;
  if (mode !== "blind") return receipt;
  return {
    ...{ at, day, status, mode, user, hidden, spellLevel },
    spell: spell && { ...spell, img: undefined },
    roll: { rule: "table" },
    draws: [],
  };
}
