// Rolls the targets' saves, by the game system's rules.
import { rollTerms, sum, type Dice } from "../../engine/dice.js";
import { withDice } from "../../foundry/dice.js";
import { host } from "../../hosts/active.js";
import type { Save } from "../../hosts/host.js";
import type { Receipt } from "../storage/receipt.js";
import type { Strike } from "../storage/strikes.js";
import type { Verdict } from "./shares.js";

/** Whether a save can change what a strike does. */
export const allowsSave = ({ rules }: Receipt, { outcomes }: Strike): boolean =>
  rules?.save !== undefined && outcomes.some((outcome) => outcome.kind !== "condition" || !outcome.running);

/** Returns undefined if the actor has no save to read. */
export function saveOf(actor: Actor.Implementation, { rules, spellLevel }: Receipt): Save | undefined {
  const { modifier = 0, ability } = rules?.save ?? {};
  return host.readSave?.(actor, { spellLevel, modifier, ability, difficulty: rules?.difficulty });
}

export interface Saver {
  actor: Actor.Implementation;
  hidden?: boolean;
}

/** Returns the verdict for each actor who has a save to read. The players' dice come first, and only those are shown. */
export function rollSaves(receipt: Receipt, savers: readonly Saver[]): Promise<Map<Actor.Implementation, Verdict>> {
  const saves = savers.flatMap(({ actor, hidden = false }) => {
    const save = saveOf(actor, receipt);
    return save ? { actor, save, secret: game.user.isGM && (hidden || !actor.hasPlayerOwner) } : [];
  });
  return withDice(receipt, async (dice) => {
    const verdicts = new Map<Actor.Implementation, Verdict>();
    for (const secret of [false, true]) {
      const group = saves.filter((saver) => saver.secret === secret);
      const take = await rollTogether(
        group.flatMap(({ save }) => save.dice),
        (terms) => dice(terms.map((term) => ({ ...term, secret }))),
      );
      for (const { actor, save } of group) {
        const { passed, ...numbers } = save.judge(save.dice.map(take));
        verdicts.set(actor, { passed, save: numbers });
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
