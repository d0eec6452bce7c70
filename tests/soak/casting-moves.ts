// An owner casts a spell. See `Move` for what each function gives.
import { performCast } from "../../src/play/casting/cast.js";
import { copiesOnPoints, timesOf } from "./model-day.js";
import { DAILY_LIMIT, playersOf, poolOf } from "./party.js";
import { Chain, rollForControl, rollInvocation } from "./rulebook.js";
import type { Move, Table } from "./table.js";

const pointsLeft = (member, rules) => Math.max(0, poolOf(member, rules) - member.model.points.spent);

export const canPay = (member, { level }, rules) =>
  member.model.sheet.level >= 2 * level - 1 && pointsLeft(member, rules) >= rules.costs[level - 1];

function copiesOf({ model }, { name, source }) {
  if (source === "slot") return model.sheet.copies;
  if (source === "tradition") return 1 - timesOf(model.uses, "forget", name);
  return source === "set-aside" ? copiesOnPoints(model.uses, name) : 0;
}

function mayCast(member, spell, rules) {
  if (spell.limited && timesOf(member.model.uses, "cast", spell.name) >= DAILY_LIMIT) return false;
  return spell.source === "points"
    ? canPay(member, spell, rules)
    : spell.source === "scroll" || copiesOf(member, spell) > 0;
}

/** The players who may know of what a user rolls for an actor in this mode. */
export function playersWhoSee(member, { seat }, mode: string): string[] {
  if (mode === "blind") return [];
  return playersOf(member).filter((player) => mode === "public" || player === seat);
}

function pickRequest({ random }: Table, { role }) {
  const spell = random.pick(role.spells);
  const hasSacrifice = spell.source !== "points" && random.chance(0.15);
  const sacrifice = hasSacrifice ? random.pick(["animal", "blood", "human"]) : undefined;
  return { spell, sacrifice, chaosDice: random.pick([0, 0, 0, 0, 1, 1, 1, 2, 12]) };
}

const isSameRequest = (a, b) => a.spell === b.spell && a.sacrifice === b.sacrifice && a.chaosDice === b.chaosDice;

export function cast(table: Table, member, user): Move {
  const { random } = table;
  const unconfirmed = table.unconfirmedOf(user);
  const earlier = unconfirmed.get(member);
  const request = earlier && random.chance(0.7) ? earlier.request : pickRequest(table, member);
  const { spell, sacrifice, chaosDice } = request;
  const choices = { chaosDice, sacrifice, victim: "Odo", force: random.chance(0.7) };
  const run = () => {
    unconfirmed.delete(member);
    return user.run(performCast, member.ref, member.ref.item(spell.name), choices);
  };
  const stored = () => JSON.stringify(member.ref.on(user.client)._source);
  const saving = (record, wasSaved = false) => ({
    run,
    mode: record.mode,
    onUnconfirmed: (hasLanded) =>
      unconfirmed.set(member, { request, record, wasSaved: wasSaved || hasLanded, stored: stored() }),
    ...(!wasSaved && { opens: record, apply: () => save(table, member, record) }),
  });
  // The same cast again rolls no dice, and pays only if the first try did not. Any news of the actor ends the doubt.
  if (earlier && isSameRequest(earlier.request, request) && (earlier.wasSaved || earlier.stored === stored())) {
    return {
      name: `cast again: ${earlier.wasSaved ? "saved" : "not saved"}`,
      ...saving(earlier.record, earlier.wasSaved),
    };
  }

  const isForced = choices.force && table.isReferee(user);
  const isBarred = sacrifice && !table.rules.sacrifices[sacrifice].allowed;
  if (
    !(mayCast(member, spell, table.rules) || isForced) ||
    isBarred ||
    (sacrifice === "blood" && member.model.sheet.max === 1)
  ) {
    return { name: "refused cast", refused: true, run };
  }
  const mode = random.chance(0.05) ? "blind" : random.pick(["public", "public", "gm", "self"]);
  const { record, faces } = roll(table, member, request, { mode, seenBy: playersWhoSee(member, user, mode) });
  const oneWrite = !(spell.source === "slot" && record.forgets);
  // Traitor Hand is rolled only if the cast's audience may know of it, which the model does not follow.
  const mayFollow = member.model.marks.includes("traitor-hand") && !record.failed ? [table.random.die(6)] : [];
  return { name: `cast: ${spell.source}`, faces, mayFollow, oneWrite, ...saving(record) };
}

function roll(table: Table, member, request, { mode, seenBy }) {
  const { model } = member;
  const { spell, sacrifice } = request;
  const { name, level, source, limited } = spell;
  const status = mode === "blind" || table.holdsResults ? "held" : "applied";
  const { rules } = table;
  const chain = new Chain(table.random, level, model.marksFor({ status, seenBy }), rules);
  const record = { spell: name, level, rules, source, limited, sacrifice, mode, seenBy, draws: chain.draws };
  if (source === "points") {
    record.cost = Math.min(rules.costs[level - 1], pointsLeft(member, rules));
    rollForControl(chain, model.sheet.level);
  } else {
    record.failed = !rollInvocation(chain, member.role.highestSlot, request);
    record.forgets = record.failed && copiesOf(member, spell) > 0;
  }
  return { record, faces: chain.faces };
}

function save({ holdsResults }: Table, { model }, record) {
  model.open(record);
  const isHeld = record.mode === "blind" || (holdsResults && (record.failed || record.draws.length > 0));
  if (!isHeld) model.release(record);
}
