// Takes the module out of a world: gives back the scores that it drained, and clears all that it stored.
import { refereeIds } from "../../foundry/audience.js";
import { deletion } from "../../foundry/compat.js";
import { ensureWritten, everyActor, everyItem, type Writable } from "../../foundry/documents.js";
import { MODULE_ID, rawFlags } from "../../foundry/module.js";
import { problemMessage } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { saveSetting, type Settings } from "../../foundry/settings.js";
import { endEntry } from "../effects/kinds.js";
import { disguise } from "../items/scrolls.js";
import { poolBarCount, removePoolBars } from "../tokens/bar.js";
import { removeIcons } from "../tokens/icons.js";
import { deletedCasters } from "./deleted-casters.js";
import type { Entry } from "./entries.js";
import { ifReadable } from "./flags.js";
import { actorsWithLedgers, entriesOf, readLedger, receiptsNewestFirst } from "./ledger.js";
import { hiddenWordsOf } from "./message-flags.js";
import type { Cast } from "./receipt.js";
import type { Ledger } from "./stored-ledger.js";
import { transact } from "./transact.js";

const isFlagged = (document: { flags: object }) => rawFlags(document) !== undefined;

const everyTableResult = () => game.tables.contents.flatMap((table) => table.results.contents);

const isDrained = ({ entries }: Ledger) => [...entries.values()].some((entry) => "took" in entry && entry.took > 0);

const entriesOn = (actor: Actor.Implementation, kind: Entry["kind"]) =>
  ifReadable(() => entriesOf(readLedger(actor), kind)) ?? [];

/** The casts that wait for the referee, oldest first. They must be applied or undone before a removal. */
function heldCasts(): (Cast & { actor: Actor.Implementation })[] {
  return [...actorsWithLedgers(), ...deletedCasters()].flatMap((actor) => {
    const receipts = ifReadable(() => receiptsNewestFirst(readLedger(actor)).reverse()) ?? [];
    return receipts.flatMap(([id, receipt]) =>
      receipt.status === "held" && !receipt.copied ? [{ actor, id, receipt }] : [],
    );
  });
}

/** What a removal would change. */
export function removalSummary() {
  const actors = everyActor().filter(isFlagged);
  const having = (kind: Entry["kind"]) =>
    [...actors, ...deletedCasters()].filter((actor) => entriesOn(actor, kind).length > 0);
  return {
    drained: actors.filter((actor) => ifReadable(() => isDrained(readLedger(actor)))),
    held: heldCasts(),
    rulings: having("pending-ruling"),
    debts: having("debt"),
    actors: actors.length,
    bars: poolBarCount(),
    items: everyItem().filter(isFlagged).length,
    messages: game.messages.filter(isFlagged).length,
    rows: everyTableResult().filter(isFlagged).length,
  };
}

/** Returns the reason for each document that it had to leave. A second run gives nothing back twice. */
export async function removeModuleData(): Promise<string[]> {
  requireReferee();
  const problems: string[] = [];
  const report = (error: unknown) => void problems.push(problemMessage(error));
  const each = async <T extends { flags: object }>(documents: T[], task: (document: T) => Promise<void>) => {
    // Tested only now, because clearing an actor also clears the flags that its tokens inherit.
    for (const document of documents) if (isFlagged(document)) await task(document).catch(report);
  };

  // Icons go first, or the active referee would delete them too as their conditions end.
  for (const actor of everyActor()) await removeIcons(actor).catch(report);
  await each(everyActor(), async (actor) => {
    await transact(actor, (draft) => draft.entries.forEach((_, id) => endEntry(draft, id)));
    await clearFlags(actor);
  });
  await removePoolBars(report);
  await each(everyItem(), async (item) => {
    await disguise(item, null);
    await clearFlags(item);
  });
  await each(everyTableResult(), clearFlags);
  await each([...game.users, ...game.macros], clearFlags);
  await ChatMessage.implementation.updateDocuments(game.messages.filter(isFlagged).map(clearedMessage));
  await resetSettings();
  return problems;
}

/** A message that the referee hid gets its words back, as a whisper to the referees. */
function clearedMessage(message: ChatMessage.Implementation) {
  const words = hiddenWordsOf(message);
  const unhidden = words && { ...words, whisper: refereeIds(), author: game.user.id };
  return { _id: message.id, flags: deletion(MODULE_ID), ...unhidden };
}

const clearFlags = (document: Writable & { name: string }) =>
  ensureWritten(document, document.update({ flags: deletion(MODULE_ID) } as never));

/** Resets the world's settings to their defaults, except that the referee is not welcomed again. */
async function resetSettings(): Promise<void> {
  for (const { namespace, key, scope, default: value } of game.settings.settings.values()) {
    const isOurs = namespace === MODULE_ID && scope === "world" && key !== "welcomed";
    if (isOurs) await saveSetting(key as keyof Settings, value as never);
  }
}
