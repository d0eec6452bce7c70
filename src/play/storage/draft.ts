import * as v from "valibot";
import type { Ability } from "../../engine/effects.js";
import { deletion } from "../../foundry/compat.js";
import { ensureWritten, nameOf, type UpdateData } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { host } from "../../hosts/active.js";
import type { HitPoints, Vitals } from "../../hosts/host.js";
import { currentClock } from "../time/clock.js";
import { Entry } from "./entries.js";
import { saveFlags } from "./flags.js";
import { readLedger } from "./ledger.js";
import type { Profile } from "./profile.js";
import { Receipt } from "./receipt.js";
import { ledgerKey, readStoredLedger, type ActorClock, type Ledger } from "./stored-ledger.js";

const LOWEST_SCORE = 1;
const LOWEST_MAXIMUM = 1;

export const canPayBlood = ({ max, lowestMax = LOWEST_MAXIMUM }: HitPoints): boolean => max > lowestMax;

/** What damage really took from hit points, and from temporary hit points. */
export interface Wound {
  took?: number | null;
  absorbed?: number;
  downed?: boolean;
}

/** An actor's ledger and vitals, changed in memory and then written in one update. */
export class Draft implements Ledger {
  day: string;
  rests: number;
  clock: ActorClock;
  readonly entries: Map<string, Entry>;
  readonly receipts: Map<string, Receipt>;
  /** Changes to the actor's profile. They are saved only along with a change to the ledger. */
  profile?: Partial<Profile>;
  /** The ledger as the document holds it. */
  readonly before: Ledger;
  readonly #start: Ledger;
  readonly #vitals: Vitals;
  readonly #vitalsBefore: Vitals;

  constructor(readonly actor: Actor.Implementation) {
    const ledger = (this.#start = readLedger(actor));
    this.before = readStoredLedger(actor);
    this.day = ledger.day;
    this.rests = ledger.rests;
    this.clock = currentClock(ledger);
    this.entries = new Map(ledger.entries);
    this.receipts = new Map(ledger.receipts);
    this.#vitalsBefore = host.readVitals(actor);
    this.#vitals = host.readVitals(actor);
  }

  /** Undefined if the sheet has none. */
  get hitPoints(): number | undefined {
    return this.#vitals.hitPoints?.value;
  }

  /** Deals damage, and adds what it really took to `wound`. Returns false if the sheet has no hit points. */
  hurt(amount: number, wound: Wound): boolean {
    const { hitPoints } = this.#vitals;
    if (!hitPoints) return false;
    const absorbed = clamp(hitPoints.temp ?? 0, amount);
    if (absorbed > 0) {
      hitPoints.temp = (hitPoints.temp ?? 0) - absorbed;
      wound.absorbed = (wound.absorbed ?? 0) + absorbed;
    }
    const lost = clamp(hitPoints.value - host.lowestHitPoints, amount - absorbed);
    if (hitPoints.value > 0 && lost >= hitPoints.value) wound.downed = true;
    hitPoints.value -= lost;
    wound.took = (wound.took ?? 0) + lost;
    return true;
  }

  heal({ took, absorbed }: Wound): void {
    const { hitPoints, scores } = this.#vitals;
    if (!hitPoints) return;
    const gain = scores.con && host.maxGainAt?.(scores.con, this.actor);
    hitPoints.value += clamp(hitPoints.max + (gain ?? 0) - hitPoints.value, took ?? 0);
    if (absorbed) hitPoints.temp = (hitPoints.temp ?? 0) + absorbed;
  }

  /** Lowers maximum hit points by one, and current hit points to fit. Returns what each really lost. */
  payBlood(): { max: number; value: number } {
    const { hitPoints } = this.#vitals;
    if (!hitPoints) return { max: 0, value: 0 };
    const max = Number(canPayBlood(hitPoints));
    const value = Math.max(0, hitPoints.value - (hitPoints.max - max));
    hitPoints.max -= max;
    hitPoints.value -= value;
    return { max, value };
  }

  refundBlood(paid: { max: number; value: number }): void {
    if (this.#vitals.hitPoints) this.#vitals.hitPoints.max += paid.max;
    this.heal({ took: paid.value });
  }

  /** Lowers a score. Returns the points really lost, or undefined if the sheet has no such score. */
  drain(ability: Ability, amount: number): number | undefined {
    const score = this.#vitals.scores[ability];
    if (score === undefined) return undefined;
    const lost = clamp(score - (host.lowestScore ?? LOWEST_SCORE), amount);
    this.#vitals.scores[ability] = score - lost;
    return lost;
  }

  restore(ability: Ability, points: number): void {
    const score = this.#vitals.scores[ability];
    if (score !== undefined) this.#vitals.scores[ability] = score + points;
  }

  /** Writes only what changed, and any conversion of older data, so that another client's entries are kept. */
  async save(): Promise<void> {
    const { actor, before } = this;
    const entries = this.#changedLines(Entry, before.entries, this.entries);
    const receipts = this.#changedLines(Receipt, before.receipts, this.receipts);
    const clock = changedFields(before.clock, currentClock(this));
    const ledger = {
      ...changedFields<Partial<Ledger>>(before, { owner: actor.uuid, day: this.day, rests: this.rests }),
      ...(!isEmpty(clock) && { clock }),
      ...(!isEmpty(entries) && { entries }),
      ...(!isEmpty(receipts) && { receipts }),
    };
    const hasLines = [before, this].some((lines) => lines.entries.size + lines.receipts.size > 0);
    const isInherited = this.#start.entries !== before.entries;
    if (!(hasLines || isInherited) || isEmpty(ledger)) return;

    // A token stops inheriting its actor's scores when it stops inheriting the entries that explain them. Foundry would
    // leave out the scores that are unchanged.
    const leavesItsActor = actor.token !== null && before.owner !== actor.uuid;
    const vitals = {
      hitPoints: changedFields(this.#vitalsBefore.hitPoints ?? {}, this.#vitals.hitPoints ?? {}),
      scores: changedFields(leavesItsActor ? {} : this.#vitalsBefore.scores, this.#vitals.scores),
    };
    const changes = { ledgers: { [ledgerKey(actor)]: ledger }, ...(this.profile && { profile: this.profile }) };
    const options = { diff: !leavesItsActor };
    const itemUpdates = host.vitalsItemUpdates?.(vitals, actor) ?? [];
    await saveFlags(actor, changes, host.vitalsUpdate(vitals, actor), options);
    if (itemUpdates.length === 0) return;
    const updating = actor.updateEmbeddedDocuments("Item", itemUpdates as never, options);
    await ensureWritten(
      { name: nameOf(actor) },
      updating.then(([item]) => item),
    );
  }

  #changedLines<T>(schema: v.GenericSchema<unknown, T>, before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>) {
    const update: UpdateData = {};
    for (const id of before.keys()) if (!after.has(id)) Object.assign(update, deletion(id));
    after.forEach((value, id) => {
      const old = before.get(id);
      if (value === old) return;
      // A line that could not be read back would make the whole ledger unreadable.
      const parsed = v.safeParse(schema, value);
      if (!parsed.success) throw new Problem(t("Problem.notSaved", { name: nameOf(this.actor) }));
      const line = JSON.stringify(parsed.output);
      if (line !== JSON.stringify(old)) update[id] = line;
    });
    return update;
  }
}

/** As much of `amount` as there is room for. */
const clamp = (room: number, amount: number) => Math.max(0, Math.min(room, amount));

const isEmpty = (object: object) => Object.keys(object).length === 0;

function changedFields<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(([field, value]) => before[field as keyof T] !== value);
  return Object.fromEntries(changed) as Partial<T>;
}
