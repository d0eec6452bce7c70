// What a referee does to an actor. See `Move` for what each gives.
import { rollTableFor } from "../../src/play/casting/cast.js";
import { dismissEntry } from "../../src/play/effects/by-hand.js";
import { applyArea, ensureReceipt } from "../../src/play/effects/rulings.js";
import { grantSpell } from "../../src/play/effects/spell-rewards.js";
import { derivedId } from "../../src/play/storage/ids.js";
import { releaseCast, replaceDraw, skipOutcome } from "../../src/play/undo/overrides.js";
import { undoCast } from "../../src/play/undo/undo.js";
import { spell } from "../support/actors.js";
import { Item } from "../support/documents.js";
import { Random } from "../support/random.js";
import { playersWhoSee } from "./casting-moves.js";
import { GRANTED } from "./compare.js";
import { LEVELS } from "./party.js";
import { Chain, restaged } from "./rulebook.js";
import type { Move, Table } from "./table.js";

const TABLE_SIZES = {
  "control-failure": 54,
  "minor-chaos": 10,
  "major-chaos": 10,
  "extreme-chaos": 10,
  "minor-corruption": 20,
  "major-corruption": 20,
};

function takeBackShares(table: Table, draws) {
  for (const { member, record } of table.sharesIn(draws)) {
    member.model.takeBack(record, () => true);
    record.status = "dropped";
  }
  for (const draw of draws) table.shares.delete(draw);
}

/** Whether all that a cast did is on its caster's own document. */
const isContained = (table: Table, { model }, record) =>
  !(record.source === "slot" && record.forgets) &&
  record.draws.every((draw) => !table.shares.has(draw)) &&
  model.those("spell").every((thing) => thing.record !== record);

const isGone = (record, draw) => record.status === "undone" || !record.draws.includes(draw);

export function undoing(table: Table, member, user, record): Move {
  const run = () => user.run(undoCast, member.ref, record.id);
  if (!table.isKept(member, record)) return { name: "undo, too late", run };
  table.forgetOldShares(record);
  return {
    name: record.status === "undone" ? "undo, again" : "undo",
    oneWrite: isContained(table, member, record),
    repeatable: true,
    run,
    apply() {
      takeBackShares(table, record.draws);
      member.model.undo(record);
    },
  };
}

function undo(table: Table, member, user): Move {
  const record = table.pickRecord(member, ({ status }) => status !== "dropped");
  return record && undoing(table, member, user, record);
}

export function releasing(table: Table, member, user, record): Move {
  const reveal = table.random.chance(0.5);
  const changesStage = record.draws.some((draw) => restaged(draw, member.model.marks) !== draw);
  return {
    name: changesStage ? "release, at another stage" : "release",
    oneWrite: isContained(table, member, record) && !changesStage,
    repeatable: true,
    isStale: () => record.status === "undone",
    run: () => user.run(releaseCast, member.ref, record.id, { reveal }),
    apply: () => member.model.release(record),
  };
}

function release(table: Table, member, user): Move {
  const record = table.random.pick(member.model.records.filter(({ status }) => status === "held"));
  return record && releasing(table, member, user, record);
}

/** A cast whose draws the referee still has the last word on. */
export function pickOpenRecord(table: Table, member, fits = () => true) {
  const isOpen = ({ status, isShare, draws }) => status !== "undone" && !isShare && draws.some(fits);
  const record = table.pickRecord(member, isOpen);
  return record && table.isKept(member, record) ? record : undefined;
}

export function replacing(table: Table, member, user, record, draw = table.random.pick(record.draws)): Move {
  const { random } = table;
  const { model, ref } = member;
  const way = random.pick(["reroll", "reroll", "choose", "type"]);
  const total = way === "choose" ? pickTotal(table, member, draw.table) : undefined;
  const dropped = () => record.draws.slice(record.draws.indexOf(draw));
  // Another referee may act first, so the same dice are read again when the move is applied.
  const seed = random.die(2 ** 31);
  const roll = () => {
    const chain = new Chain(new Random(seed), record.level, model.marksFor(record, dropped()), record.rules);
    if (way !== "type") return chain.draw(draw.table, draw, total);
    return { faces: [], draws: [{ table: draw.table, area: draw.area, kin: draw.kin, blast: false, effects: [] }] };
  };
  const target = table.refOf(member, record, draw);
  table.forgetOldShares(record);
  return {
    name: way,
    oneWrite: isContained(table, member, record),
    repeatable: true,
    faces: roll().faces,
    isStale: () => isGone(record, draw),
    run: () => user.run(replaceDraw, ref, target, { total, text: way === "type" ? "Frogs." : undefined }),
    apply() {
      const [old, { draws }] = [dropped(), roll()];
      takeBackShares(table, old);
      model.takeBack(record, (cause) => old.includes(cause.draw));
      record.draws = [...record.draws.slice(0, -old.length), ...draws];
      if (record.status === "applied") model.follow(record, draws);
    },
  };
}

/** Often a corruption that the actor has drawn lately, so that marks deepen. */
function pickTotal({ random }: Table, { model }, table: string): number {
  const drawn = model.records
    .slice(-8)
    .flatMap(({ draws }) => draws.filter((draw) => draw.table === table && draw.row));
  return random.pick(drawn)?.row ?? random.die(TABLE_SIZES[table]);
}

function replace(table: Table, member, user): Move {
  const record = pickOpenRecord(table, member);
  return record && replacing(table, member, user, record);
}

/** A stand-in has no marks, so its corruptions need not have the model's costs. */
const skippable = ({ model }, { effects, row }) =>
  model.isStandIn && row ? [] : effects.filter(({ kind, skipped }) => kind !== "pending-ruling" && !skipped);

export function skipping(table: Table, member, user, record): Move {
  const draw = table.random.pick(record.draws.filter((one) => skippable(member, one).length > 0));
  if (!draw) return undefined;
  const effect = table.random.pick(skippable(member, draw));
  const target = table.refOf(member, record, draw, effect);
  table.forgetOldShares(record);
  return {
    name: "skip",
    oneWrite: isContained(table, member, record),
    repeatable: true,
    isStale: () => isGone(record, draw),
    run: () => user.run(skipOutcome, member.ref, target),
    apply() {
      effect.skipped = true;
      for (const part of [{ member, record }, ...table.sharesIn([draw])]) {
        part.member.model.takeBack(part.record, (cause) => cause.effect === effect);
      }
    },
  };
}

function skip(table: Table, member, user): Move {
  const record = pickOpenRecord(table, member, (draw) => skippable(member, draw).length > 0);
  return record && skipping(table, member, user, record);
}

export function spreading(table: Table, member, user, record): Move {
  const thing = member.model.those("pending-ruling").find((it) => it.record === record && it.which === "area");
  if (!thing) return undefined;
  const { draw } = thing;
  // One who was struck by this cast in another world is not struck by it again, which the model does not follow.
  const wasStruckAbroad = ({ hasTravelled, model }) =>
    hasTravelled && model.records.some(({ id, isShare }) => isShare && id === record.id);
  const victims = table.party.filter((victim) => table.random.chance(0.4) && !wasStruckAbroad(victim));
  const [target, refs] = [table.refOf(member, record, draw), victims.map(({ ref }) => ref)];
  return {
    name: "area",
    onlySettles: true,
    repeatable: true,
    isStale: () => !member.model.things.has(thing),
    run: () => user.run(applyArea, member.ref, target, refs),
    apply() {
      member.model.dismiss(thing);
      const shares = victims.filter((victim) => victim !== member).map((victim) => openShare(table, victim, record));
      table.shares.set(draw, shares);
      for (const share of shares) share.member.model.suffer(share.record, draw);
      if (victims.includes(member)) member.model.suffer(record, draw);
    },
  };
}

function openShare(table: Table, member, { id, level }) {
  const { model, ref } = member;
  // A duplicate's copy of the same cast stays in its log, under another id.
  for (const copy of model.records) if (copy.id === id && copy.isCopy) copy.id = derivedId("copy", ref.uuid, id);
  const record = { id, level, isShare: true, draws: [] };
  model.open(record);
  model.release(record);
  table.noteWrite(member);
  return { member, record };
}

/** Settles an area or a choice. One that has outlived its receipt is reopened, to be settled by a later move. */
function settle(table: Table, member, user): Move {
  const found = table.find(member, ({ which }) => which === "area" || which === "choice");
  if (!found) return undefined;
  const { id, thing } = found;
  if (table.isKept(member, thing.record)) {
    if (thing.which === "area") return spreading(table, member, user, thing.record);
    return replacing(table, member, user, thing.record, thing.draw);
  }
  const record = { level: thing.record.level, seenBy: [], draws: [structuredClone(thing.draw)] };
  return {
    name: "reopen",
    opens: record,
    run: () => user.run(ensureReceipt, member.ref, id),
    apply() {
      member.model.dismiss(thing);
      member.model.open(record);
      member.model.release(record);
    },
  };
}

function rollByHand({ random, rules }: Table, member, user): Move {
  const { model, ref } = member;
  const key = random.pick([...Object.keys(TABLE_SIZES), "major-chaos", "extreme-chaos", "extreme-chaos"]);
  const chain = new Chain(random, random.pick(LEVELS), model.marks, rules).draw(key);
  const record = { level: chain.level, rules, seenBy: playersWhoSee(member, user, "public"), draws: chain.draws };
  return {
    name: "roll a table",
    faces: chain.faces,
    opens: record,
    oneWrite: true,
    run: () => user.run(rollTableFor, ref, key, chain.level),
    apply() {
      model.open(record);
      model.release(record);
    },
  };
}

function grant(table: Table, member, user): Move {
  const found = table.find(member, ({ kind }) => kind === "spell-reward");
  if (!found) return undefined;
  return {
    name: "grant a spell",
    repeatable: true,
    run: () => user.run(grantSpell, member.ref, found.id, new Item(spell(GRANTED, 1))),
    apply() {
      member.model.dismiss(found.thing);
      member.model.things.add({ ...found.thing, kind: "spell", spell: GRANTED });
    },
  };
}

export const canBeEnded = ({ kind }) => kind !== "spell";

const HAVE_OWN_MOVES = ["area", "choice", "check", "spell-reward", "bleeding", "burning"];

export function dismiss(table: Table, member, user): Move {
  // Mostly, what has a move of its own is left for that move.
  const hasOwnMove = ({ kind, which, key }) => HAVE_OWN_MOVES.includes(which ?? key ?? kind);
  const endsAnything = table.random.chance(0.05);
  const found = table.find(member, (thing) => canBeEnded(thing) && (endsAnything || !hasOwnMove(thing)));
  if (!found) return undefined;
  return {
    name: "end",
    onlySettles: true,
    run: () => user.run(dismissEntry, member.ref, found.id),
    apply: () => member.model.dismiss(found.thing),
  };
}

/** Each with its weight. */
export const REFEREES_MOVES = [
  [10, undo],
  [8, release],
  [4, replace],
  [3, skip],
  [2, settle],
  [7, rollByHand],
  [2, grant],
  [6, dismiss],
];

/** Those that there are for a deleted caster. */
export const STAND_INS_MOVES = [
  [2, undo],
  [4, release],
  [1, replace],
  [1, skip],
  [4, settle],
  [4, dismiss],
];
