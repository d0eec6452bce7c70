// A move is cut short: one of its writes fails or loses its answer, or its page reloads.
import { syncItems } from "../../src/play/casting/item-sync.js";
import { spellAwaitingSync } from "../../src/play/casting/slot-copies.js";
import { MISHAPS, Reloaded } from "../support/client.js";
import { note, run, STALE, weighted } from "./play.js";
import type { Table } from "./table.js";

/** A reload makes its client read everything again, so it is the rarer. */
const LIKELY_MISHAPS = weighted(MISHAPS.map((kind) => [kind.startsWith("reload") ? 1 : 4, kind]));

const UNCONFIRMED = /did not confirm/;
/** What the user is told. Only a write that certainly was not made may be said not to have been. */
const MESSAGES = { refused: UNCONFIRMED, "answer lost": UNCONFIRMED, cancelled: /could not be saved/ };

export async function playWithMishap(table: Table, move) {
  const { random, world } = table;
  const { member, user } = move;
  const { client } = user;
  const kind = random.pick(LIKELY_MISHAPS);
  table.count(move.name);
  client.mishap = { kind, after: random.pick([0, 0, 0, 1, 1, 2, 3]) };
  await run(move).catch((error) => {
    if (client.mishap || !(error instanceof Reloaded || MESSAGES[kind]?.test(error.message))) throw error;
    if (UNCONFIRMED.test(error.message)) move.onUnconfirmed?.(kind === "answer lost");
  });
  const wasCutShort = !client.mishap;
  if (wasCutShort) table.count(`mishap: ${kind}`);
  client.mishap = undefined;

  if (wasCutShort && move.repeatable) {
    const hasLanded = kind === "reload after" || kind === "answer lost";
    await run(move).catch((error) => {
      if (!hasLanded || !STALE.test(error.message)) throw error;
    });
  }
  if (!wasCutShort || move.repeatable || table.writesOf(user).length > 0) note(table, move);
  await finishWhatIsOwed(table, member);
  world.notifications.length = 0;
}

/** The referee clicks the button of each card that says that a prepared copy is still to be taken or given back. */
async function finishWhatIsOwed(table: Table, member) {
  const { referee } = table.world;
  const ledger = table.ledgerOf(member);
  for (const id of ledger.receipts.keys()) {
    if (!referee.run(spellAwaitingSync, ledger, id)) continue;
    table.count("finish what is owed");
    await referee.run(syncItems, member.ref, id);
  }
}
