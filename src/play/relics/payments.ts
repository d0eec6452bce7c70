// A use is saved on its caster's receipt first, and then on the relic, which lists the casts that it has paid for.
import { everyItem } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/module.js";
import { ifReadable } from "../storage/flags.js";
import { Receipt } from "../storage/receipt.js";
import { readRelicFlags, type RelicState } from "../storage/relic-state.js";
import { RelicUse } from "../storage/relic-use.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { hasPaid, readStock, stockUpdate, takesFromStock, withUseToggled, type Stock } from "./stock.js";

/** Whether the relic is to count a use. */
type UseTest = (receipt: Receipt, use: RelicUse) => boolean;

export const stands: UseTest = ({ status }) => status !== "undone";

/** A use that only took a corruption would tell how a held cast went, so it is paid when that is applied. */
const isPayable: UseTest = ({ status }, { tookCorruption, safeDice, unmatchedFace }) =>
  status === "applied" || (status === "held" && (!tookCorruption || Boolean(safeDice ?? unmatchedFace)));

/** The uses that the relic has yet to pay for, or to get back. */
function unsettledUses(state: RelicState, { receipts }: Ledger, counts: UseTest): [string, RelicUse][] {
  const uses: [string, RelicUse][] = [];
  receipts.forEach((receipt, cast) => {
    const use = receipt.relics?.find(({ relic }) => relic === state.id);
    if (!use || !takesFromStock(use)) return;
    // A duplicate's copy of a cast was paid for by the original, and may since have got another id.
    const isUnsettled = counts(receipt, use) ? !receipt.copied && !hasPaid(state, cast) : hasPaid(state, cast);
    if (isUnsettled) uses.push([cast, use]);
  });
  return uses;
}

/** A relic's stock with the uses in this ledger counted, whether or not they have been written to it. */
export function stockAfter(item: Item.Implementation, ledger: Ledger, counts: UseTest): Stock {
  const { traits, state } = readRelicFlags(item);
  return unsettledUses(state, ledger, counts).reduce(
    (stock, [cast, use]) => withUseToggled(stock, traits, use, cast, ledger.actor.uuid),
    readStock(item),
  );
}

/** The stock to write: it counts what is payable, and forgets the casts that can no longer be undone. */
export function settledStock(item: Item.Implementation, ledger: Ledger): Stock {
  const [stock, { uuid }] = [stockAfter(item, ledger, isPayable), ledger.actor];
  const own = stock.paid[uuid]?.filter((cast) => ledger.receipts.has(cast)) ?? [];
  const paid = Object.entries({ ...stock.paid, [uuid]: own }).filter(([, casts]) => casts.length > 0);
  return { ...stock, paid: Object.fromEntries(paid) };
}

export const isRelic = (item: Item.Implementation): boolean => rawFlags(item)?.role === "relic";

/** A relic whose flags are damaged must not stop the undo of a cast. */
const stateOf = (item: Item.Implementation) =>
  isRelic(item) ? ifReadable(() => readRelicFlags(item).state) : undefined;

/** The caster's relics that a cast has yet to change. */
export function relicsAwaitingSync(ledger: Ledger, cast: string): Item.Implementation[] {
  if (!ledger.receipts.get(cast)?.relics?.some(takesFromStock)) return [];
  return ledger.actor.items.filter((item) => {
    const state = stateOf(item);
    return state !== undefined && unsettledUses(state, ledger, isPayable).some(([id]) => id === cast);
  });
}

/** The relics that paid for an undone cast, and have since been given away. */
function relicsElsewhere({ actor, receipts }: Ledger, cast: string): Item.Implementation[] {
  const { status, copied, relics = [] } = receipts.get(cast) ?? {};
  if (status !== "undone" || copied || !game.user.isGM) return [];
  const gone = relics.filter(
    (use) => takesFromStock(use) && !actor.items.some((item) => stateOf(item)?.id === use.relic),
  );
  const hasPaidFor = (use: RelicUse, state?: RelicState) => state?.id === use.relic && hasPaid(state, cast);
  return gone.flatMap((use) => everyItem().find((item) => hasPaidFor(use, stateOf(item))) ?? []);
}

/** The update of each relic that a cast has yet to change. */
export const relicUpdates = (ledger: Ledger, cast: string) =>
  [...relicsAwaitingSync(ledger, cast), ...relicsElsewhere(ledger, cast)].map((item) => ({
    document: item,
    update: stockUpdate(item, settledStock(item, ledger)),
  }));
