// Rolls the targets' saves, by the game system's rules.
import { rollTerms, sum, type Dice } from "../../engine/dice.js";
import type { Audience } from "../../foundry/audience.js";
import { withDice } from "../../foundry/dice.js";
import { host } from "../../hosts/active.js";
import type { Save } from "../../hosts/host.js";
import { citeModifiers, modifiersTo, type RollModifiers } from "../effects/modifiers.js";
import { ifReadable } from "../storage/flags.js";
import type { Receipt } from "../storage/receipt.js";
import type { Ledger } from "../storage/stored-ledger.js";
import type { Strike } from "../storage/strikes.js";
import type { Verdict } from "./shares.js";

/** Whether a save can change what a strike does. */
export const allowsSave = ({ rules }: Receipt, { outcomes }: Strike): boolean =>
  rules?.save !== undefined && outcomes.some((outcome) => outcome.kind !== "condition" || !outcome.running);

/** Returns undefined if the actor has no save to read. `bonus` is added to the spell's own modifier. */
export function saveOf(actor: Actor.Implementation, { rules, spellLevel }: Receipt, bonus = 0): Save | undefined {
  const { modifier = 0, ability } = rules?.save ?? {};
  return host.readSave?.(actor, { spellLevel, modifier: modifier + bonus, ability, difficulty: rules?.difficulty });
}

/** Returns undefined at once for a target with nothing on it, as most in a crowd are. */
export function saveModifiers(ledger: Ledger, { outcomes }: Strike, audience: Audience): RollModifiers | undefined {
  if (ledger.entries.size === 0) return undefined;
  const against = outcomes.flatMap((outcome) => (outcome.kind === "damage" ? (outcome.type ?? []) : []));
  return modifiersTo(ledger, { roll: "save", against, audience });
}

export interface Saver {
  actor: Actor.Implementation;
  /** Undefined if it cannot be read, which must not stop the other targets' saves. */
  ledger: Ledger | undefined;
  hidden?: boolean;
}

/** Returns the verdict for each actor who has a save to read. The players' dice come first, and only those are shown. */
export function rollSaves(
  receipt: Receipt,
  strike: Strike,
  savers: readonly Saver[],
): Promise<Map<Actor.Implementation, Verdict>> {
  const saves = savers.flatMap(({ actor, ledger, hidden = false }) => {
    const secret = game.user.isGM && (hidden || !actor.hasPlayerOwner);
    const audience: Audience = secret ? { mode: "blind", user: receipt.user } : receipt;
    const modifiers = ledger && ifReadable(() => saveModifiers(ledger, strike, audience));
    const save = saveOf(actor, receipt, modifiers?.total);
    return save ? { actor, save, secret, cited: modifiers ? citeModifiers(modifiers) : [] } : [];
  });
  return withDice(receipt, async (dice) => {
    const verdicts = new Map<Actor.Implementation, Verdict>();
    for (const secret of [false, true]) {
      const group = saves.filter((saver) => saver.secret === secret);
      const take = await rollTogether(
        group.flatMap(({ save }) => save.dice),
        (terms) => dice(terms.map((term) => ({ ...term, secret }))),
      );
      for (const { actor, save, cited } of group) {
        const { passed, ...numbers } = save.judge(save.dice.map(take));
        verdicts.set(actor, { passed, save: { ...numbers, ...(cited.length > 0 && { modifiers: cited }) } });
      }
    }
    return verdicts;
  });
}

/** Rolls one term for each kind of die, since Foundry is slow to parse many. Returns a function that deals them out. */
async function rollTogether(terms: Save["dice"], dice: Dice) {
  const byFaces = Map.groupBy(terms, ({ faces }) => faces);
  const pooled = Array.from(byFaces, ([faces, alike]) => ({ faces, count: sum(alike.map(({ count }) => count)) }));
  const rolled = await rollTerms(dice, pooled);
  const pools = new Map(pooled.map(({ faces }, index) => [faces, rolled[index]]));
  return ({ count, faces }: Save["dice"][number]) => pools.get(faces)?.splice(0, count) ?? [];
}
