// Renders a digest. A live one has this user's buttons, for what the ledgers say is still to be done.
import { sum } from "../../engine/dice.js";
import { plural, t } from "../../foundry/i18n.js";
import type { Fire } from "../../play/effects/follow-ups.js";
import { findCaster } from "../../play/storage/deleted-casters.js";
import { NOTICE_KINDS, type Digest, type DigestLine, type Subject } from "../../play/storage/digest.js";
import { ifReadable } from "../../play/storage/flags.js";
import { splitId } from "../../play/storage/ids.js";
import { shareId } from "../../play/storage/strikes.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { isWithdrawn } from "../../play/time/notices.js";
import { strikeView } from "../card/strikes.js";
import { entryButtons } from "../shared/afflictions.js";
import { render } from "../shared/templates.js";
import { shortList } from "../wording/names.js";
import { triggersView } from "./triggers.js";

/** With more targets than this in all, they are left to their spells' cards. */
const MOST_TARGETS = 12;

function ledgerOf({ actor: uuid }: Subject) {
  const actor = findCaster(uuid);
  return actor && ifReadable(() => visibleLedger(actor));
}

/** The fires of a line that have not yet burned, or been put out, and that this user may deal with. */
export const openFires = ({ subjects }: DigestLine): Fire[] =>
  subjects.flatMap((subject) => {
    const ledger = ledgerOf(subject);
    return ledger?.actor.isOwner && ledger.entries.has(subject.id) ? { actor: ledger.actor, id: subject.id } : [];
  });

/** `messageId` makes the digest live. */
export function renderDigest(digest: Digest, messageId?: string): string {
  const lines = digest.lines
    .map((line, index) => ({ ...line, subjects: line.subjects.filter(isStillKnown), id: `${messageId}-${index}` }))
    .filter(({ subjects }) => subjects.length > 0);
  const isLive = messageId !== undefined;
  const strikes = strikeViews(
    lines.filter(({ kind }) => kind === "round"),
    isLive,
  );
  const triggers = triggersView({ ...digest, lines }, isLive);
  const sections = NOTICE_KINDS.flatMap((kind) => {
    const own = lines.filter((line) => line.kind === kind);
    if (kind === "round" || kind === "trigger" || own.length === 0) return [];
    const views = own.map((line) => ({
      label: line.label,
      names: shortList(line.subjects.map(({ name }) => name)),
      ...(isLive && kind === "burn" && fireControls(line, line.id)),
    }));
    return { kind, heading: t(`Digest.heading.${kind}`), lines: views };
  });
  const note = isLive && !triggers && strikes.length + sections.length === 0 && t("Digest.nothing");
  return render("digest/digest", { title: t(`Digest.occasion.${digest.occasion}`), strikes, triggers, sections, note });
}

function isStillKnown({ actor: uuid, id }: Subject): boolean {
  const actor = game.user.isGM ? undefined : findCaster(uuid);
  return !actor || ifReadable(() => isWithdrawn(actor, id)) === false;
}

/** One fire has the buttons that it has on a sheet. Several have one button for all. */
function fireControls(line: DigestLine, id: string) {
  const [first, ...others] = openFires(line);
  const burnAll = { action: "burnAll", id, label: t("Digest.burnAll", { count: others.length + 1 }) };
  if (others.length > 0) return { buttons: [burnAll] };
  const entry = first && visibleLedger(first.actor).entries.get(first.id);
  return first && entry?.kind === "condition"
    ? { actor: first.actor.uuid, buttons: entryButtons(first.actor, first.id, entry) }
    : {};
}

/** Each round that was opened, as its spell's card shows it. One whose cast was undone is left out. */
function strikeViews(lines: readonly DigestLine[], isLive: boolean) {
  const rounds = lines.flatMap(({ label, subjects }) =>
    subjects.flatMap((subject) => {
      const { cast: id, draw } = splitId(subject.id);
      const receipt = ledgerOf(subject)?.receipts.get(id);
      const strike = receipt?.status === "applied" && receipt.strikes?.find((own) => shareId(own) === draw);
      return strike ? { label, subject, strike, cast: { id, receipt } } : [];
    }),
  );
  const isShort = sum(rounds.map(({ strike }) => strike.targets.length)) <= MOST_TARGETS;
  return rounds.map(({ label: spell, subject, strike, cast }) => {
    const label = t("Digest.round", { spell, round: strike.round });
    const { length: count } = strike.targets;
    return {
      ...strikeView(cast, strike, isLive),
      ...(!isShort && count > 0 && { lines: [], note: plural("Digest.onCard", count) }),
      actor: subject.actor,
      heading: t("Digest.caster", { label, name: subject.name }),
    };
  });
}
