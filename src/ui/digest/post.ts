// Folds a moment's notices into lines, and whispers them as one digest.
import { post } from "../../foundry/chat.js";
import { t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { creatureOf } from "../../foundry/scene.js";
import { digestFlags, type DigestLine, type NoticeKind } from "../../play/storage/digest.js";
import type { Affliction } from "../../play/storage/entries.js";
import { castOf } from "../../play/storage/ids.js";
import type { Announcement, Notice } from "../../play/time/notices.js";
import { cardsAffectedBy, cardUpdate, saveMessages } from "../card/message.js";
import { afflictionWords, endedName } from "../wording/effects.js";
import { renderDigest } from "./view.js";

/** Notices of one kind that have the same label share a line. */
const LABELS: Record<NoticeKind, (entry: Affliction) => string> = {
  round: (entry) => afflictionWords(entry).name,
  // A trigger's words are drawn from the ledger.
  trigger: () => "",
  burn(entry) {
    const faces = (entry.kind === "condition" && entry.burns) || "";
    return t("Digest.burn", { name: afflictionWords(entry).name, faces });
  },
  debt(entry) {
    const { name } = afflictionWords(entry);
    return entry.cause ? t("Digest.debt", { cause: entry.cause, name }) : name;
  },
  ended: endedName,
};

function linesOf(notices: readonly Notice[]): DigestLine[] {
  const lines = new Map<string, DigestLine>();
  // The players' characters come first, since a long list of names is cut short.
  for (const { kind, actor, id, entry, trigger } of notices.toSorted((a, b) => inParty(b) - inParty(a))) {
    const label = LABELS[kind](entry);
    const line = lines.get(`${kind} ${label}`) ?? { kind, label, subjects: [] };
    // A spell that struck in several rounds has left the same condition several times.
    const isRepeat = kind === "ended" && line.subjects.at(-1)?.actor === actor.uuid;
    if (!isRepeat) line.subjects.push({ actor: actor.uuid, name: creatureOf(actor).name, id, trigger });
    lines.set(`${kind} ${label}`, line);
  }
  return [...lines.values()];
}

const inParty = ({ actor }: Notice) => Number(actor.hasPlayerOwner);

export async function postDigest({ moment, occasion, users, isForReferees, notices }: Announcement): Promise<void> {
  const digest = { moment, occasion, isForReferees, lines: linesOf(notices) };
  const [user = game.user.id, ...also] = users;
  const isPosted = await post({
    actor: t("Title"),
    audience: { mode: "self", user, also },
    // The players' lines are only drawn live, since the referee may yet hide the casts that they tell of.
    content: renderDigest(isForReferees ? digest : { ...digest, lines: [] }),
    ...digestFlags(digest),
  }).catch(() => false);
  if (!isPosted) notify("error", t("Digest.notPosted"));
  if (!isForReferees) return;
  // A spell's own card has gained a round.
  const casts = notices.flatMap(({ kind, actor, id }) =>
    kind === "round" ? { actor: actor.uuid, id: castOf(id) } : [],
  );
  if (casts.length > 0) await saveMessages(cardsAffectedBy(casts).flatMap((card) => cardUpdate(card) ?? []));
}
