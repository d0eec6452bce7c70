// What a fight's casts should have left, worked out from the rules and from nothing in src/. Nothing is kept by
// actor: each one's state is derived from the list of casts.
export const [ROUND, TURN, HOUR] = [10, 600, 3600];
const NIGHT = 8 * HOUR;

/** The spells of tests/support/fight.ts: their d6 of damage, their save's modifier, and the seconds that they last. */
export const RULES = {
  Hail: { dice: 4, modifier: 0, halves: true, lasts: 2 * ROUND, step: ROUND, leaves: "Hail" },
  Bind: { dice: 0, modifier: -2, lasts: 3 * TURN, step: TURN, leaves: "Bound" },
  Dart: { dice: 1 },
  Ward: { dice: 0, lasts: TURN, wait: 2 * HOUR },
};

export class Fight {
  now = 0;
  /** The casts that the referee may still act on, and what the older ones have taken for good. */
  casts = [];
  readonly oldWounds = new Map<object, number>();
  oldDebts = 0;

  cast(id: string, spell: string, { targets, face, mode }) {
    const cast = { id, spell, rules: RULES[spell], began: this.now, mode, strikes: [], owes: spell === "Hail" };
    if (spell !== "Ward") this.openRound(cast, face, targets);
    this.casts.push(cast);
  }

  /** A later round falls on the latest targets, without those who were undone. */
  openRound(cast, face: number, targets = undefined) {
    const latest = [...(cast.strikes.findLast(({ lines }) => lines.size > 0)?.lines ?? [])];
    targets ??= latest.flatMap(([creature, line]) => (line?.undone ? [] : creature));
    const lines = new Map(targets.map((creature) => [creature, undefined]));
    cast.strikes.push({ round: cast.strikes.length + 1, damage: cast.rules.dice * face, lines });
  }

  endOf = ({ ended, undone, began, rules }) => (ended || undone ? -Infinity : began + (rules.lasts ?? 0));

  mayRepeat = (cast) => cast.spell === "Hail" && cast.strikes.length === 1 && !cast.ended && !cast.undone;

  /** Strikes one target, in place of whatever this strike did to them before. */
  strike(cast, strike, creature, passed?: boolean) {
    const { halves, step, lasts } = cast.rules;
    const left = Math.min(lasts - (strike.round - 1) * ROUND, Math.ceil((this.endOf(cast) - this.now) / step) * step);
    strike.lines.set(creature, {
      passed,
      damage: passed ? Math.floor(strike.damage / 2) : strike.damage,
      markedUntil: lasts && (halves || !passed) ? this.now + left : -Infinity,
      weakUntil: cast.spell === "Bind" && !passed ? this.now + HOUR : -Infinity,
    });
  }

  /** Strikes each of `creatures` who has not been struck, and has a save to roll if the spell allows one. */
  resolve(cast, strike, d20: number, creatures = [...strike.lines.keys()]) {
    const { modifier } = cast.rules;
    for (const creature of creatures.filter((it) => !strike.lines.get(it))) {
      if (modifier === undefined) this.strike(cast, strike, creature);
      else if (creature.save) this.strike(cast, strike, creature, d20 + modifier >= creature.save);
    }
  }

  pass(seconds: number, face: number) {
    const running = this.casts.filter((cast) => this.mayRepeat(cast) && this.endOf(cast) > this.now);
    this.now += seconds;
    for (const cast of running) if (this.now - cast.began >= ROUND) this.openRound(cast, face);
  }

  /** The referee's new day, on which nobody is rested: its night passes for those outside the party alone. */
  passNight(creatures) {
    for (const { line } of creatures.filter(({ owner }) => !owner).flatMap((creature) => this.#linesOf(creature))) {
      line.markedUntil -= NIGHT;
      line.weakUntil -= NIGHT;
    }
  }

  /** Lets go of the oldest casts, which must have run out. */
  retire(count: number, creatures) {
    const old = this.casts.splice(0, count);
    for (const creature of creatures) {
      const wounds = this.#linesOf(creature, old).map(({ line }) => line.damage);
      this.oldWounds.set(creature, total([this.oldWounds.get(creature) ?? 0, ...wounds]));
    }
    this.oldDebts += old.filter(({ owes, undone }) => owes && !undone).length;
  }

  #linesOf(creature, casts = this.casts) {
    return casts.flatMap((cast) =>
      cast.strikes.flatMap(({ lines }) => {
        const line = lines.get(creature);
        return line && !line.undone && !cast.undone ? { cast, line } : [];
      }),
    );
  }

  get waits() {
    return this.casts.some(({ rules, began, undone }) => !undone && began + rules.wait > this.now);
  }

  expected(creature) {
    const lines = this.#linesOf(creature);
    const own = creature.isCaster ? this.casts : [];
    const conditions = [
      ...own.filter((cast) => this.endOf(cast) > this.now).map((cast) => ({ cast, name: cast.spell })),
      ...lines
        .filter(({ cast, line }) => !cast.ended && line.markedUntil > this.now)
        .map(({ cast }) => ({ cast, name: cast.rules.leaves })),
    ];
    const names = (list) => [...new Set(list.map(({ name }) => name))].sort();
    const isPublic = ({ cast }) => cast.mode === "public" && !cast.hidden && !creature.hidden;
    return {
      wounds: total([this.oldWounds.get(creature) ?? 0, ...lines.map(({ line }) => line.damage)]),
      weakness: 2 * lines.filter(({ line }) => line.weakUntil > this.now).length,
      conditions: names(conditions),
      icons: names(conditions.filter(isPublic)),
      debts: creature.isCaster ? this.oldDebts + own.filter(({ owes, undone }) => owes && !undone).length : 0,
      waits: Boolean(creature.isCaster) && this.waits,
    };
  }
}

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
