// What each actor should be, kept the plain way: numbers that go up and down, and a set of things that stand. Nothing
// here is stored, folded, queued or read from the module.
import { copiesOnPoints, dearestCopy, dropDoubleLosses, pointsOf, type Use } from "./model-day.js";
import { afterRest, afterStep, type OwnTime, type WorldTime } from "./model-time.js";
import { PARTS, restaged } from "./rulebook.js";

/** More than the module keeps, so that some are tried when it is too late. */
const RECORDS_REMEMBERED = 115;

/** Puts the records of all actors in order. */
let recordsOpened = 0;

const isLastingCost = ({ kind, ends }) => kind === "insanity" || (kind === "ability-loss" && ends === Infinity);

/**
 * A thing is a condition, mark, loss, Insanity, check, reward, sacrifice, ruling or granted spell. It
 * knows the `record` (an actor's part in a cast), `draw` and `effect` that it came from.
 */
export class Creature {
  things = new Set();
  uses = new Set<Use>();
  day = 0;
  time: OwnTime = { lead: 0, night: 0, nightEnded: 0 };
  /** The module has written to it. */
  hasLedger = false;
  /** It stands in for a deleted caster, so nothing befalls it. */
  isStandIn = false;
  /** Its latest parts in casts, oldest first. */
  records = [];

  /** `sheet` holds the game system's own numbers: hp, max, level, the scores, and the slot spell's copies and slots. */
  constructor(
    readonly world: WorldTime,
    public sheet,
  ) {}

  get now() {
    return this.world.seconds + this.time.lead;
  }

  get points() {
    return pointsOf(this.uses);
  }

  get marks(): string[] {
    return this.those("mark").map(({ key }) => key);
  }

  those(kind: string) {
    return [...this.things].filter((thing) => thing.kind === kind);
  }

  /**
   * The marks that make a record's draw deepen. One that is applied at once pays for the stage that then stands. One
   * that is held also counts the marks of the held casts that its whole audience knows of.
   */
  marksFor({ status, seenBy }, without = []) {
    const isKnown = (other) => other.status === "held" && seenBy.every((seat) => other.seenBy.includes(seat));
    const held = status === "held" ? this.records.filter(isKnown).flatMap(({ draws }) => draws) : [];
    const toCome = held.filter((draw) => !draw.area && !draw.kin && !without.includes(draw));
    return [
      ...this.those("mark").filter(({ draw }) => !without.includes(draw)),
      ...toCome.flatMap(({ effects }) => effects.filter(({ kind, skipped }) => kind === "mark" && !skipped)),
    ].map(({ key }) => key);
  }

  /** `doubledBy` is the key of a mark that doubles this kind of damage. */
  hurt(amount: number, doubledBy?: string) {
    const took = Math.min(this.marks.includes(doubledBy) ? 2 * amount : amount, this.sheet.hp);
    this.sheet.hp -= took;
    return took;
  }

  heal(amount: number) {
    // Two writes at once can leave hit points above their maximum.
    if (this.sheet.hp < this.sheet.max) this.sheet.hp = Math.min(this.sheet.max, this.sheet.hp + amount);
  }

  end(which: (thing) => boolean) {
    for (const thing of this.things) {
      if (!which(thing)) continue;
      this.things.delete(thing);
      if (thing.kind === "ability-loss" && thing.took > 0) this.sheet[thing.ability] += thing.took;
    }
  }

  /** Ends one thing, all of a condition, or a mark with the scores that it took for good. */
  dismiss(thing) {
    if (thing.kind === "mark") this.#passOnFirstStage(thing);
    const goesWithIt = ({ kind, key, draw, ends = Infinity }) =>
      thing.kind === "condition"
        ? key === thing.key
        : thing.kind === "mark" && kind === "ability-loss" && draw === thing.draw && ends === Infinity;
    this.end((other) => other === thing || goesWithIt(other));
  }

  /** When the first draw of a deepened mark goes, the later draw becomes the first stage, with that stage's costs. */
  #passOnFirstStage(first) {
    const isLater = ({ key, deepened, record }) => key === first.key && (deepened || record.order > first.record.order);
    const heir = first.deepened ? undefined : this.those("mark").find(isLater);
    if (!heir) return;
    const { record, draw } = heir;
    this.end((thing) => thing === heir || (thing.draw === draw && isLastingCost(thing)));
    this.things.add({ ...heir, deepened: false });
    if (draw.row) draw.effects = [heir.effect];
    for (const cost of [...this.things].filter((thing) => thing.draw === first.draw && isLastingCost(thing))) {
      const effect = { ...cost.effect };
      draw.effects.push(effect);
      this.things.delete(cost);
      this.things.add({ ...cost, record, draw, effect });
    }
  }

  expire() {
    this.end(({ ends }) => ends <= this.now);
  }

  rest() {
    this.day++;
    this.uses = new Set();
    this.time = afterRest(this.time, this.world);
    this.expire();
  }

  /** Call before the world's time takes the step. A night matters only to an actor with something that runs out. */
  beforeCalendarStep(step: number) {
    if ([...this.things].some(({ ends }) => ends < Infinity)) this.time = afterStep(this.time, this.world, step);
  }

  /** Pays what a cast costs whatever the dice say. */
  open(record) {
    const { cost = 0, sacrifice, spell, limited } = record;
    Object.assign(record, { day: this.day, status: "held", wounds: [], order: ++recordsOpened });
    const oldest = this.records.length - RECORDS_REMEMBERED;
    this.records = [...this.records.filter(({ status }, place) => place > oldest || status === "held"), record];
    if (cost > 0 || limited) this.uses.add({ use: "cast", points: cost, spell, record });
    if (sacrifice) this.things.add({ kind: "sacrifice", which: sacrifice, record });
    if (sacrifice !== "blood") return;
    this.sheet.max--;
    record.bled = Math.max(0, this.sheet.hp - this.sheet.max);
    this.sheet.hp -= record.bled;
  }

  release(record) {
    if (record.status !== "held") return;
    record.status = "applied";
    if (record.failed) record.wounds.push({ took: this.hurt(record.level * record.rules.failureDamage) });
    if (record.forgets && record.day === this.day) this.#forget(record);
    record.draws = record.draws.map((draw) => restaged(draw, this.marks));
    this.follow(record, record.draws);
  }

  #forget(record) {
    const { source, spell } = record;
    if (source === "tradition") this.uses.add({ use: "forget", points: 0, spell, record });
    else if (source === "slot") this.#takeCopy(record);
    else if (copiesOnPoints(this.uses, spell) > 0)
      this.uses.add({ use: "forget", points: dearestCopy(this.uses), spell, record });
  }

  /** `prepared` is the most copies that the spell has had at a failure that day. An undo never goes above it. */
  #takeCopy(record) {
    const today = this.records.filter(({ day, status }) => day === this.day && status === "applied");
    record.prepared = Math.max(this.sheet.copies, ...today.map(({ prepared = 0 }) => prepared));
    record.copyTaken = this.sheet.copies > 0;
    if (record.copyTaken) this.sheet.copies--;
  }

  /** What befalls the caster happens; what befalls others waits for the referee. */
  follow(record, draws) {
    for (const draw of draws) {
      const wait = (which) => this.things.add({ kind: "pending-ruling", which, record, draw });
      if (!draw.area && !draw.blast && !draw.kin) this.suffer(record, draw);
      else if (record.isCopy) continue;
      else if (draw.effects.some(({ which }) => which === "choice")) wait("choice");
      else if (draw.kin && draw === draws.at(-1)) wait("kin");
      else if (draw.effects.length > 0) wait("area");
    }
  }

  suffer(record, draw) {
    for (const effect of draw.effects.filter(({ skipped }) => !skipped)) {
      if (this.isStandIn && effect.kind !== "pending-ruling") continue;
      const thing = { ...effect, record, draw, effect, ends: this.now + (effect.seconds ?? Infinity) };
      if (thing.ends < Infinity) this.time = { ...this.time, night: 0 };
      if (effect.kind === "damage") {
        record.wounds.push({ draw, effect, took: this.hurt(effect.amount, effect.doubledBy) });
        continue;
      }
      if (effect.kind === "ability-loss" && effect.ability in this.sheet) {
        thing.took = Math.min(effect.amount, this.sheet[effect.ability] - 1);
        this.sheet[effect.ability] -= thing.took;
      }
      if (PARTS.includes(effect.key)) {
        const borne = this.marks;
        thing.key = [...PARTS, ...PARTS].slice(PARTS.indexOf(effect.key)).find((part) => !borne.includes(part));
        if (!thing.key) continue;
      }
      if (effect.kind === "mark") thing.deepened = this.marks.includes(thing.key);
      this.things.add(thing);
    }
  }

  /** Takes back the wounds and things of a record that `which` picks. */
  takeBack(record, which: (cause) => boolean) {
    for (const wound of record.wounds.filter(which)) this.heal(wound.took);
    record.wounds = record.wounds.filter((wound) => !which(wound));
    const isTakenBack = (thing) => thing.record === record && which(thing);
    for (const mark of this.those("mark").filter(isTakenBack)) this.#passOnFirstStage(mark);
    this.end(isTakenBack);
  }

  undo(record) {
    if (record.status === "undone") return;
    record.status = "undone";
    if (record.sacrifice === "blood") {
      this.sheet.max++;
      this.heal(record.bled);
    }
    this.takeBack(record, () => true);
    for (const use of this.uses) if (use.record === record) this.uses.delete(use);
    const hasRoom = this.sheet.copies < Math.min(record.prepared, this.sheet.slots);
    if (record.copyTaken && record.day === this.day && hasRoom) this.sheet.copies++;
  }

  /**
   * Makes changes that all start from the same state, given in the order in which they were begun. Every change to the
   * ledger counts. Foundry has no increments, so of those to one number only the one that `landed` last does.
   */
  atOnce(changes: { landed: number; apply(): void }[]) {
    const start = { ...this };
    const restart = () => {
      const { sheet, time, things, uses, records, day } = start;
      const copies = { sheet: { ...sheet }, time: { ...time }, things: new Set(things), uses: new Set(uses) };
      Object.assign(this, copies, { records, day });
    };
    const results = changes.map(({ landed, apply }) => {
      restart();
      apply();
      return { ...this, landed };
    });

    restart();
    this.records = [...new Set(results.flatMap(({ records }) => records))].sort((a, b) => a.order - b.order);
    const asLanded = results.toSorted((a, b) => a.landed - b.landed);
    // Uses count in the order in which they were made, and things stand in the order in which they arrived.
    for (const [set, inOrder] of Object.entries({ things: asLanded, uses: results })) {
      for (const result of inOrder) {
        for (const member of start[set]) if (!result[set].has(member)) this[set].delete(member);
        for (const member of result[set]) if (!start[set].has(member)) this[set].add(member);
      }
    }
    for (const result of asLanded) {
      for (const numbers of ["sheet", "time"]) {
        const changed = Object.entries(result[numbers]).filter(([field, value]) => value !== start[numbers][field]);
        Object.assign(this[numbers], Object.fromEntries(changed));
      }
      this.day = Math.max(this.day, result.day);
    }
    dropDoubleLosses(this.uses);
    // What was cast as the day ended belongs to the old day.
    if (this.day !== start.day) this.uses.clear();
  }
}
