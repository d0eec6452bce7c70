// What the table may do in a fight. A move has what the user does, and what the model then expects. It returns nothing
// if it cannot be made now. Only a `repeatable` one may meet a mishap, after which it is made again.
import { dismissEntry } from "../../../src/play/effects/by-hand.js";
import { endSpell, openRound } from "../../../src/play/spells/repeats.js";
import { resolveStrike, resolveTarget, restrikeTarget } from "../../../src/play/spells/strikes.js";
import { setTargets, skipStrike, undoTarget } from "../../../src/play/spells/strikes.js";
import { performCast } from "../../../src/play/casting/cast.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { HOUR, ROUND, RULES, TURN } from "./model.js";
import { TRIGGER_MOVES } from "./triggers.js";

const someOf = ({ random, creatures }) => creatures.filter(() => random.chance(0.5));
const refsOf = (creatures) => creatures.map(({ ref }) => ref);

/** Makes a move on one of the latest casts that stand. */
const onCast = (make) => (table, turn) => {
  const cast = table.random.pick(table.model.casts.filter(({ undone }) => !undone).slice(-4));
  return cast && make(table, { ...turn, cast });
};

const onStrike = (make) =>
  onCast((table, turn) => {
    const strike = table.random.pick(turn.cast.strikes);
    return strike && make(table, { ...turn, strike, ref: `${turn.cast.id}-round${strike.round}` });
  });

const onLine = (fits, make) =>
  onStrike((table, turn) => {
    const [creature, line] = table.random.pick([...turn.strike.lines].filter((pair) => fits(...pair, turn.cast))) ?? [];
    return creature && make(table, { ...turn, creature, line, ref: `${turn.ref}-${creature.ref.uuid}` });
  });

function cast({ world, model, random, caster, creatures }, { face, referee }) {
  const spell = random.pick(Object.keys(RULES));
  const [user, mode] = [random.pick([referee, world.player]), random.pick(["public", "public", "gm"])];
  const isReferee = user === referee;
  const targets = someOf({ random, creatures }).filter(({ hidden }) => isReferee || !hidden);
  const choices = { targets: user.targeting(refsOf(targets)), force: isReferee };
  const act = () => {
    user.client.mode = mode;
    return user.run(performCast, caster, caster.item(spell), choices);
  };
  if (spell === "Ward" && model.waits && !isReferee) return { act, isRefused: true };
  return { act, expect: ({ id }) => model.cast(id, spell, { targets, face, mode }) };
}

const resolve = onStrike(({ model, caster }, { referee, cast, strike, ref, d20 }) => ({
  repeatable: true,
  act: () => referee.run(resolveStrike, caster, ref),
  expect: () => model.resolve(cast, strike, d20),
}));

/** Both referees click Resolve, and the ally's owner rolls their own line, all at once. */
const resolveAtOnce = onStrike(({ world, model, caster, creatures }, { cast, strike, ref, d20 }) => {
  const ally = creatures.find(({ owner }) => owner === world.secondPlayer);
  const mayRoll = strike.lines.has(ally) && cast.mode === "public" && !cast.hidden;
  return {
    act: () =>
      Promise.all([
        mayRoll && ally.owner.run(resolveTarget, caster, `${ref}-${ally.ref.uuid}`),
        ...[world.referee, world.secondReferee].map((user) => user.run(resolveStrike, caster, ref)),
      ]),
    expect: () => model.resolve(cast, strike, d20),
  };
});

const rollOwnLine = onLine(
  ({ owner }, _, { mode, hidden }) => owner && mode === "public" && !hidden,
  ({ model, caster }, { cast, strike, creature, ref, d20 }) => ({
    act: () => creature.owner.run(resolveTarget, caster, ref),
    expect: () => model.resolve(cast, strike, d20, [creature]),
  }),
);

const giveVerdict = onLine(
  ({ save }, line, { rules }) => !save && !line && rules.modifier !== undefined,
  ({ model, caster }, { referee, cast, strike, creature, ref, d20 }) => ({
    repeatable: true,
    act: () => referee.run(resolveTarget, caster, ref, d20 > 10),
    expect: () => model.strike(cast, strike, creature, d20 > 10),
  }),
);

/** Turns a save, or applies a line again that was undone. */
const restrike = onLine(
  (_, line) => line && (line.undone || line.passed !== undefined),
  ({ model, caster }, { referee, cast, strike, creature, line, ref }) => {
    const turnedTo = line.undone ? undefined : !line.passed;
    return {
      repeatable: true,
      act: () => referee.run(restrikeTarget, caster, ref, turnedTo),
      expect: () => model.strike(cast, strike, creature, turnedTo ?? line.passed),
    };
  },
);

const undoLine = onLine(
  (_, line) => line,
  ({ caster }, { referee, cast, strike, creature, line, ref }) => ({
    repeatable: true,
    act: () => referee.run(undoTarget, caster, ref),
    expect() {
      line.undone = true;
      for (const { lines } of cast.strikes.slice(strike.round)) if (!lines.get(creature)) lines.delete(creature);
    },
  }),
);

const changeTargets = onStrike((table, { referee, strike, ref }) => {
  const picked = someOf(table);
  return {
    repeatable: true,
    act: () => referee.run(setTargets, table.caster, ref, referee.targeting(refsOf(picked))),
    expect: () => (strike.lines = new Map(picked.map((creature) => [creature, strike.lines.get(creature)]))),
  };
});

const skip = onStrike(({ caster }, { referee, strike, ref }) => ({
  repeatable: true,
  act: () => referee.run(skipStrike, caster, ref),
  expect: () => (strike.lines = new Map([...strike.lines].filter(([, line]) => line))),
}));

const nextRound = onCast(
  ({ model, caster }, { referee, cast, face }) =>
    model.mayRepeat(cast) && {
      repeatable: true,
      act: () => referee.run(openRound, caster, cast.id, 2),
      expect: () => model.openRound(cast, face),
    },
);

/** A referee's change to a whole cast, which the model records in these fields. */
const changing = (action, fields, ...args) =>
  onCast(({ caster }, { referee, cast }) => ({
    repeatable: true,
    act: () => referee.run(action, caster, cast.id, ...args),
    expect: () => Object.assign(cast, fields),
  }));

const settleDebt = onCast(
  ({ caster }, { referee, cast }) =>
    cast.owes && {
      act: () => referee.run(dismissEntry, caster, `${cast.id}-caster-1`),
      expect: () => (cast.owes = false),
    },
);

const passing =
  (unit, seconds, amount = 1) =>
  ({ world, model, bearer, random }, { referee, face }) => {
    const isCalendar = random.chance(0.5);
    return {
      act: () => (isCalendar ? world.advanceTime(amount * seconds) : referee.run(passTime, unit, amount)),
      expect() {
        model.pass(amount * seconds, face);
        bearer.pass(amount * seconds, isCalendar);
      },
    };
  };

/** Each move's name, with its weight. */
export const MOVES = {
  cast: [20, cast],
  resolve: [20, resolve],
  "resolve at once": [4, resolveAtOnce],
  "roll own line": [5, rollOwnLine],
  "give a verdict": [5, giveVerdict],
  "turn or redo a line": [6, restrike],
  "undo a line": [4, undoLine],
  "change targets": [4, changeTargets],
  skip: [1, skip],
  "next round": [15, nextRound],
  "end a spell": [2, changing(endSpell, { ended: true })],
  undo: [4, changing(undoCast, { undone: true })],
  hide: [2, changing(hideCast, { hidden: true }, true)],
  show: [2, changing(hideCast, { hidden: false }, false)],
  "settle a debt": [3, settleDebt],
  "pass a round": [10, passing("rounds", ROUND)],
  "pass a turn": [3, passing("turns", TURN)],
  "pass an hour": [1, passing("hours", HOUR)],
  "pass a night": [3, passing("hours", HOUR, 9)],
  ...TRIGGER_MOVES,
};
