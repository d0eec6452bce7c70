// What an actor's owners do. See `Move` for what each gives.
import { prepareCopy, releaseCopy } from "../../src/play/casting/preparation.js";
import { makeCheck, putOut, takeBurnDamage } from "../../src/play/effects/follow-ups.js";
import { adjustSpent, newDay } from "../../src/play/time/rest.js";
import { canPay, cast } from "./casting-moves.js";
import { copiesOnPoints, dearestCopy, timesOf } from "./model-day.js";
import { SET_ASIDE, SLOT_SPELL } from "./party.js";
import type { Move, Table } from "./table.js";

function prepare({ rules }: Table, member, user): Move {
  const { model, ref, role } = member;
  if (!role.spells.includes(SET_ASIDE)) return undefined;
  const [spell, points] = [SET_ASIDE.name, rules.costs[SET_ASIDE.level - 1]];
  const run = () => user.run(prepareCopy, ref, ref.item(spell));
  if (!canPay(member, SET_ASIDE, rules)) return { name: "refused preparation", refused: true, run };
  return {
    name: "set points aside",
    oneWrite: true,
    run,
    apply: () => model.uses.add({ use: "prepare", points, spell }),
  };
}

function release(_: Table, { model, ref }, user): Move {
  const [spell, points] = [SET_ASIDE.name, dearestCopy(model.uses)];
  if (copiesOnPoints(model.uses, spell) === 0) return undefined;
  const nth = timesOf(model.uses, "release", spell);
  return {
    name: "release a copy",
    oneWrite: true,
    run: () => user.run(releaseCopy, ref, ref.item(spell)),
    apply: () => model.uses.add({ use: "release", points, spell, nth }),
  };
}

const PATHS = { hp: "system.hp.value", max: "system.hp.max", level: "system.details.level" };

const editing = (name: string, { model, ref }, user, fields): Move => ({
  name,
  oneWrite: true,
  edits: fields,
  async run() {
    const changes = Object.entries(fields).map(([field, to]) => [PATHS[field] ?? `system.scores.${field}.value`, to]);
    await user.edit(ref, Object.fromEntries(changes));
  },
  apply: () => Object.assign(model.sheet, fields),
});

const wound = ({ random }: Table, member, user) =>
  editing("wound", member, user, { hp: Math.max(0, member.model.sheet.hp - random.die(8)) });

function heal({ random }: Table, member, user): Move {
  const { hp, max } = member.model.sheet;
  return editing("healing", member, user, { hp: Math.min(max, hp + random.die(40)) });
}

function changeLevel({ random }: Table, member, user): Move {
  const { level, max, hp, con } = member.model.sheet;
  if (level === undefined) return editing("level change", member, user, { max: max + random.die(8) });
  const [lowest, highest] = member.role.levels;
  const newMax = 20 + random.die(60);
  return editing("level change", member, user, {
    level: lowest + random.die(highest - lowest + 1) - 1,
    max: newMax,
    hp: Math.min(hp, newMax),
    ...(con < 18 && { con: con + 1 }),
  });
}

function memorize({ random }: Table, { model, ref }, user): Move {
  if (model.sheet.copies === undefined) return undefined;
  const slots = random.chance(0.7) ? model.sheet.slots : random.die(3);
  const edits = { slots, copies: random.die(slots) };
  return {
    name: "prepare a slot",
    edits,
    run: () => user.edit(ref.item(SLOT_SPELL), { "system.cast": edits.copies, "system.memorized": slots }),
    apply: () => Object.assign(model.sheet, edits),
  };
}

export function rest({ random }: Table, { model, ref, role }, user): Move {
  const hasLog = model.records.some(({ status }) => status !== "dropped");
  const isUntouched = !hasLog && model.uses.size === 0 && model.things.size === model.those("spell").length;
  if ((role.sleepless && random.chance(0.95)) || isUntouched) return undefined;
  return { name: "new day", oneWrite: true, isRest: true, run: () => user.run(newDay, ref), apply: () => model.rest() };
}

/** The points spent go down by hand, to no fewer than are set aside, or now and then up. */
function refill({ random }: Table, { model, ref }, user): Move {
  const { spent, setAside } = model.points;
  if (spent === 0) return undefined;
  const asked = random.chance(0.1) ? random.die(5) : -random.die(random.pick([5, 60, 200]));
  const points = Math.max(asked, setAside - spent);
  const run = () => user.run(adjustSpent, ref, (before) => before + asked);
  // It returns nothing, but it is still a first write for a token that follows its actor.
  if (points === 0) return { name: "refill, all set aside", run, apply: () => undefined };
  const apply = () => model.uses.add({ use: "adjust", points });
  return { name: points < 0 ? "refill" : "spend by hand", oneWrite: true, run, apply };
}

function check(table: Table, member, user): Move {
  const { model, ref } = member;
  const found = table.find(member, ({ kind, key }) => kind === "check" || key === "bleeding");
  if (!found) return undefined;
  const { id, thing } = found;
  const passed = table.random.chance(0.6);
  const apply = () => {
    if (passed || thing.kind === "check") model.dismiss(thing);
    if (passed && thing.kind === "check") model.things.add({ ...thing, kind: "spell-reward" });
  };
  return { name: "check", run: () => user.run(makeCheck, ref, id, passed), apply };
}

function burn(table: Table, member, user): Move {
  const { model, ref } = member;
  const found = table.find(member, ({ key }) => key === "burning");
  if (!found) return undefined;
  const { id, thing } = found;
  if (table.random.chance(0.4))
    return { name: "put out", run: () => user.run(putOut, ref, id), apply: () => model.dismiss(thing) };
  const face = table.random.die(6);
  const apply = () =>
    thing.record.wounds.push({ draw: thing.draw, effect: thing.effect, took: model.hurt(face, "tinder") });
  return { name: "burn", faces: [face], run: () => user.run(takeBurnDamage, ref, id), apply };
}

/** Each with its weight. */
export const OWNERS_MOVES = [
  [40, cast],
  [4, prepare],
  [2, release],
  [3, wound],
  [7, heal],
  [1, changeLevel],
  [4, memorize],
  [2, rest],
  [4, refill],
  [3, check],
  [2, burn],
];
