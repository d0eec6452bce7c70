// A character whose mark has a trigger for each moment: what the rules say of them, and the moves that concern them.
import { deepStrictEqual } from "node:assert";
import { saveAffliction } from "../../../src/play/effects/by-hand.js";
import { beginFight, passDay } from "../../../src/play/time/timekeeping.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { fighter } from "../../support/actors.js";
import { d6, lasting } from "../../support/fight.js";
import { standingOn } from "../../support/state.js";
import { fireLine, receiptIdOf } from "../../support/triggers.js";
import { HOUR, ROUND, TURN } from "./model.js";

const DAY = 24 * HOUR;
const condition = (key, lasts) => ({ kind: "condition", key, label: key, lasts });

const TRIGGERS = {
  fight: { chance: 3, effects: [condition("dazed", lasting(1, "rounds"))] },
  round: { when: "running", effects: [d6(1)] },
  day: { effects: [condition("hungry", lasting(1, "dawns"))] },
  month: { effects: [d6(2)] },
};

/** What the triggers should have done, worked out from the rules and from nothing in src/. */
export class Bearer {
  /** The moments that the present step should announce, and the lines of the latest digests. */
  due = [];
  lines = [];
  wounds = 0;
  firings = [];
  #now = 0;
  #day = { count: 0, began: 0, by: "nobody" };

  constructor(readonly ref) {}

  #beginDay(began: number, by: string) {
    this.#day = { count: this.#day.count + 1, began, by };
    this.due.push("day", ...(this.#day.count % 30 === 0 ? ["month"] : []));
  }

  /** No step is as long as a day. */
  pass(seconds: number, isCalendar: boolean) {
    const { began, by } = this.#day;
    const isItsNight = isCalendar && by === "referee" && seconds >= 4 * HOUR && this.#now - began < TURN;
    this.#now += seconds;
    if (seconds === ROUND && !isCalendar) this.due.push("round");
    if (isItsNight) Object.assign(this.#day, { began: this.#now, by: "both" });
    else if (this.#now - began >= DAY) this.#beginDay(began + DAY, "clock");
  }

  newDay() {
    const isSameNight = this.#day.by === "clock" && this.#now - this.#day.began < DAY / 2;
    if (isSameNight) Object.assign(this.#day, { began: this.#now, by: "both" });
    else this.#beginDay(this.#now, "referee");
  }

  fire(line, face: number) {
    if (line.firing) return;
    const damage = { round: face, month: 2 * face }[line.at] ?? 0;
    const gives = { fight: face <= 3 && "dazed", day: "hungry" }[line.at];
    line.firing = { damage, gives, at: this.#now, day: this.#day.count };
    this.firings = [...this.firings.filter((firing) => this.#holds(firing)), line.firing];
    this.wounds += damage;
  }

  undo({ firing }) {
    if (!firing.undone) this.wounds -= firing.damage;
    firing.undone = true;
  }

  #holds = ({ gives, undone, at, day }) =>
    gives && !undone && (gives === "dazed" ? this.#now < at + ROUND : this.#day.count === day);

  get conditions() {
    return [...new Set(this.firings.filter(this.#holds).map(({ gives }) => gives))].sort();
  }
}

export async function addBearer(world, hp: number): Promise<Bearer> {
  const ref = world.addActor(fighter({ hp, owners: ["second player"] }));
  const ongoing = Object.entries(TRIGGERS).map(([at, trigger]) => ({ kind: "trigger", at, ...trigger }));
  await world.referee.run(saveAffliction, ref, { kind: "mark", key: "many", label: "Many", ongoing }, "");
  world.digests = [];
  return new Bearer(ref);
}

/** Compares the step's digests and the character with the model, and keeps the new lines for later clicks. */
export function checkBearer({ world, bearer }, user, hp: number) {
  const digests = world.digests.splice(0).filter(({ notices }) => notices.some(({ trigger }) => trigger));
  const linesOf = (digest) => digest.notices.filter(({ trigger }) => trigger).map((notice) => ({ digest, notice }));
  const due = bearer.due.splice(0);
  const standing = standingOn(user, bearer.ref).flatMap(({ entry }) => (entry.kind === "condition" ? entry.key : []));
  deepStrictEqual(
    [digests.map((digest) => linesOf(digest).length), hp - bearer.ref.on(user.client).system.hp.value, standing.sort()],
    [due.length > 0 ? [due.length, due.length] : [], bearer.wounds, bearer.conditions],
  );
  const fresh = digests[0] ? linesOf(digests[0]).map((line, index) => ({ ...line, at: due[index] })) : [];
  bearer.lines = [...bearer.lines, ...fresh].slice(-6);
}

const onLine = (make) => (table, turn) => {
  const line = table.random.pick(table.bearer.lines);
  return line && make(table, { ...turn, line });
};

/** `usersOf` gives those who click at once. */
const firing = (usersOf, repeatable = false) =>
  onLine(({ world, bearer }, { referee, line, face }) => ({
    repeatable,
    act: () => Promise.all(usersOf(world, referee).map((user) => fireLine(user, bearer.ref, line.digest, line.notice))),
    expect: () => bearer.fire(line, face),
  }));

export const TRIGGER_MOVES = {
  "begin a fight": [
    3,
    ({ bearer }, { referee }) => ({
      act: () => referee.run(beginFight),
      expect: () => bearer.due.push("fight", "round"),
    }),
  ],
  "new day": [
    3,
    ({ bearer, model, creatures }, { referee }) => ({
      act: () => referee.run(passDay, async () => undefined),
      expect() {
        bearer.newDay();
        model.passNight(creatures);
      },
    }),
  ],
  "fire a line": [6, firing((_, referee) => [referee], true)],
  "fire a line at once": [
    3,
    firing(({ referee, secondReferee, secondPlayer }) => [referee, secondReferee, secondPlayer]),
  ],
  "undo a firing": [
    2,
    onLine(
      ({ bearer }, { referee, line }) =>
        line.firing && {
          repeatable: true,
          act: () => referee.run(undoCast, bearer.ref, receiptIdOf(referee, line.digest, line.notice)),
          expect: () => bearer.undo(line),
        },
    ),
  ],
};
