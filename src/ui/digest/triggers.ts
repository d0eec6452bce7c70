// The triggers in a digest, by character. Their words, results and buttons are drawn from the ledgers.
import { MOMENTS, type Moment, type Trigger } from "../../engine/effects.js";
import { findActor } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import { creatureOf } from "../../foundry/scene.js";
import { afflictionsOf } from "../../play/effects/afflictions.js";
import { firingIds, type Firing } from "../../play/effects/firing.js";
import { hasResult, type BorneTrigger } from "../../play/effects/triggers.js";
import type { Cited } from "../../play/storage/citations.js";
import { keepsReceiptsAfter } from "../../play/storage/compaction.js";
import type { Digest, DueTrigger, Occasion } from "../../play/storage/digest.js";
import { ifReadable } from "../../play/storage/flags.js";
import { isUnder } from "../../play/storage/ids.js";
import { hasReceipt, type Ledger } from "../../play/storage/stored-ledger.js";
import type { RecordedTrigger } from "../../play/storage/triggers.js";
import { visibleLedger, visibleTriggers } from "../../play/storage/visible.js";
import { entryPicture } from "../../play/tokens/pictures.js";
import { entryButtons } from "../shared/afflictions.js";
import { firingLabel } from "../shared/triggers.js";
import { triggerResult } from "../wording/citations.js";
import { sourceName, triggerText } from "../wording/ongoing.js";

/** Creatures beyond this many characters are folded away. */
const MOST_CHARACTERS = 6;

/** The moment that a digest's title already names. */
const TITLED: Partial<Record<Occasion, Moment>> = { fight: "fight", joining: "fight", round: "round", day: "day" };

/** A trigger as its receipt has it. */
interface Fired extends RecordedTrigger {
  receipt: string;
  undone: boolean;
}

interface TriggerLine extends DueTrigger {
  source: Cited<Trigger>;
  img: string | undefined;
  /** Those of its receipts that this user may see. */
  fired: Fired[];
  /** The ids of those that this user may still make. */
  open: string[];
  /** How many it can have in all. */
  total: number;
}

export interface Character {
  name: string;
  ledger: Ledger;
  lines: TriggerLine[];
}

/** A trigger that the actor no longer has keeps its line only if it was fired. */
export function charactersIn({ moment, lines }: Digest): Character[] {
  const subjects = lines.flatMap(({ subjects }) => subjects.filter(({ trigger }) => trigger));
  return [...Map.groupBy(subjects, ({ actor }) => actor)].flatMap(([uuid, own]) => {
    const actor = findActor(uuid);
    const ledger = actor && ifReadable(() => visibleLedger(actor));
    if (!ledger) return [];
    const borne = new Map(visibleTriggers(actor).map((trigger) => [trigger.key, trigger]));
    const lines = own.flatMap(
      ({ trigger }) => (trigger && lineOf(ledger, moment, trigger, borne.get(trigger.key))) ?? [],
    );
    // A message's author can edit its names, so the buttons are under the true one.
    return lines.length > 0 ? { name: creatureOf(actor).name, ledger, lines } : [];
  });
}

function lineOf(ledger: Ledger, moment: string, due: DueTrigger, borne?: BorneTrigger): TriggerLine | undefined {
  const { actor, receipts } = ledger;
  const ids = firingIds(moment, actor.uuid, due);
  const fired = ids.flatMap((receipt) => {
    const { status, triggers = [] } = receipts.get(receipt) ?? {};
    return triggers.map((trigger) => ({ ...trigger, receipt, undone: status === "undone" }));
  });
  const source = borne ?? fired[0]?.source;
  const mayFire = borne && actor.isOwner && hasResult(borne.effect) && keepsReceiptsAfter(ledger, due.after);
  const open = mayFire ? ids.filter((id) => !hasReceipt(actor, id)) : [];
  return source && { ...due, source, img: borne && entryPicture(borne.entry), fired, open, total: ids.length };
}

export interface OpenFiring extends Required<Firing> {
  actor: Actor.Implementation;
  /** Its trigger has a scene, so it is for the table to decide. */
  isConditional: boolean;
}

export const openFirings = (characters: readonly Character[]): OpenFiring[] =>
  characters.flatMap(({ ledger: { actor }, lines }) =>
    lines.flatMap(({ key, after, source, open }) => {
      const shared = { actor, key, cause: sourceName(source), isConditional: Boolean(source.effect.when) };
      return open.map((id) => ({ ...shared, line: { id, after } }));
    }),
  );

/** Returns undefined if the digest has no trigger to show. Only a live one has buttons. */
export function triggersView(digest: Digest, isLive: boolean) {
  const characters = charactersIn(digest);
  if (characters.length === 0) return undefined;
  const views = characters.map((character) => characterView(character, digest.occasion, isLive));
  const inParty = characters.filter(({ ledger }) => ledger.actor.hasPlayerOwner).length;
  const folded = views.splice(Math.max(inParty, MOST_CHARACTERS));
  const count = isLive ? openFirings(characters).filter(({ isConditional }) => !isConditional).length : 0;
  const rollAll = { action: "rollAll", id: digest.moment, label: t("Digest.rollAll", { count }), look: "primary" };
  return {
    characters: views,
    more: folded.length > 0 && { label: plural("Digest.more", folded.length), characters: folded },
    buttons: count > 1 ? [rollAll] : [],
  };
}

function characterView({ name, ledger, lines }: Character, occasion: Occasion, isLive: boolean) {
  const byMoment = Map.groupBy(lines, ({ source }) => source.effect.at);
  const parts = MOMENTS.flatMap((moment) => {
    const own = byMoment.get(moment);
    if (!own) return [];
    const { actions = [], reminders = [] } = Object.groupBy(own, ({ source }) =>
      hasResult(source.effect) ? "actions" : "reminders",
    );
    const [label, count] = [t(`Firing.moment.${moment}`), Math.max(...own.map(({ times }) => times))];
    return {
      label: count > 1 ? t("Panel.times", { name: label, count }) : moment !== TITLED[occasion] && label,
      actions: actions.map((line) => ({ ...wordsOf(line), ...(isLive && controlsOf(line, ledger)) })),
      reminders: reminders.map(wordsOf),
    };
  });
  return { name, actor: ledger.actor.uuid, parts };
}

const wordsOf = ({ source }: TriggerLine) => ({ name: sourceName(source), text: triggerText(source.effect) });

function controlsOf({ source, img, fired, open: [id, ...later], total }: TriggerLine, ledger: Ledger) {
  const action = firingLabel(source.effect);
  const label = total > 1 ? t("Digest.nth", { action, number: total - later.length, total }) : action;
  return {
    img,
    buttons: id ? [{ action: "fireLine", id, label }] : [],
    results: fired.map((firing) => resultView(firing, ledger)),
  };
}

function resultView(fired: Fired, ledger: Ledger) {
  const { receipt: id, source, face, struck, outcomes, undone } = fired;
  const { effect, notes } = triggerResult(fired, { withReminder: false });
  const label = t("Digest.undo", { name: sourceName(source) });
  const left = afflictionsOf(ledger).filter(([entryId]) => isUnder(entryId, id));
  return {
    text: face ? t("Digest.rolled", { face, effect }) : effect,
    notes: [...notes, ...(outcomes.some(({ downed }) => downed) ? [t("Card.downed")] : [])],
    struck: struck && !undone,
    undone,
    tools: game.user.isGM && !undone ? [{ action: "undo", id, label, icon: "fa-rotate-left", look: "icon" }] : [],
    buttons: left.flatMap(([entryId, entry]) => entryButtons(ledger.actor, entryId, entry)),
  };
}
