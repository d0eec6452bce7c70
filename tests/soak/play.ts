// Picks a user's move, and makes it on the module and on the model.
import { OWNERS_MOVES } from "./owner-moves.js";
import { playersOf, type Member } from "./party.js";
import { REFEREES_MOVES, STAND_INS_MOVES } from "./referee-moves.js";
import type { Table } from "./table.js";

export const weighted = (moves) => moves.flatMap(([weight, move]) => Array(weight).fill(move));

const FOR_OWNERS = weighted(OWNERS_MOVES);
const FOR_REFEREES = weighted(REFEREES_MOVES);
const FOR_STAND_INS = weighted(STAND_INS_MOVES);
const REFEREES_SHARE = FOR_REFEREES.length / (FOR_OWNERS.length + FOR_REFEREES.length);

const REFUSAL =
  /needs caster level|spell points?, and|a day, and|no prepared copy|not prepared|forgotten|offer blood|do not allow/;
export const STALE = /dealt with already/;

/** A move that there is occasion for, by one of these users. */
export function pickMove(table: Table, member: Member, users = table.users, fits = () => true) {
  const { random } = table;
  const { isStandIn } = member.model;
  for (;;) {
    const isReferees = isStandIn || random.chance(REFEREES_SHARE);
    const isAble = (user) => table.isReferee(user) || (!isReferees && playersOf(member).includes(user.seat));
    const user = random.pick(users.filter(isAble));
    const moves = isStandIn ? FOR_STAND_INS : isReferees ? FOR_REFEREES : FOR_OWNERS;
    const move = user && random.pick(moves)(table, member, user);
    if (move && fits(move)) return { ...move, member, user, receipts: table.ledgerOf(member).receipts };
  }
}

/** Makes a move on the module. */
export async function run({ user, run: act, faces = [], mayFollow, mode = "public", refused }) {
  user.client.mode = mode;
  try {
    await user.rolling(faces, act, mayFollow);
  } catch (error) {
    if (refused && REFUSAL.test(error.message)) return;
    throw error;
  }
  if (refused) throw new Error("What the rules forbid was not refused.");
}

/** The id of the receipt that a move has added to those that there were. */
function newReceiptOf(table: Table, { member, user, receipts }): string {
  const added = [...table.ledgerOf(member).receipts.keys()].filter((id) => !receipts.has(id));
  return added.length === 1 ? added[0] : added.find((id) => JSON.stringify(table.writesOf(user)).includes(id));
}

/** Brings the model up to date with a move that has been made. */
export function note(table: Table, move) {
  const { member, opens, apply, edits } = move;
  if (!apply) return;
  if (opens) opens.id = newReceiptOf(table, move);
  apply();
  if (edits && member.follows) Object.assign(member.follows, edits);
  if (!edits) table.noteWrite(member);
  // The model does not play again, on a token that comes back, what was decided on its own part in a cast.
  if (member.model.isStandIn && !move.onlySettles) member.unlinked = undefined;
}

export async function play(table: Table, move) {
  table.count(move.name);
  await run(move);
  note(table, move);
}
