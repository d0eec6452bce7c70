// A use is saved on its caster's receipt first, and then on the relic, which lists the uses that it has paid for.
import { everyItem } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { rawFlags } from "../../foundry/module.js";
import { Problem } from "../../foundry/notify.js";
import { ifReadable } from "../storage/flags.js";
import { castOf } from "../storage/ids.js";
import { readLedger } from "../storage/ledger.js";
import { Receipt } from "../storage/receipt.js";
import { readRelicFlags, type RelicState } from "../storage/relic-state.js";
import { RelicUse } from "../storage/relic-use.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { chargesLeft, hasPaid, readStock, stockUpdate, takesFromStock, withUseToggled } from "./stock.js";
import type { Stock, StockWithTraits } from "./stock.js";

/** Whether the relic is to count a use. */
type UseTest = (receipt: Receipt, use: RelicUse) => boolean;

export const stands: UseTest = ({ status }) => status !== "undone";

/** A use that only took a corruption would tell how a held cast went, so it is paid when that is applied. */
const isPayable: UseTest = ({ status }, { tookCorruption, safeDice, unmatchedFace }) =>
  status === "applied" || (status === "held" && (!tookCorruption || Boolean(safeDice ?? unmatchedFace)));

interface Taking {
  cast: string;
  receipt: Receipt;
  use: RelicUse;
}

/** These casts' uses that take something from a relic. */
function takingsOf({ receipts }: Ledger, casts: Iterable<string>): Taking[] {
  return [...casts].flatMap((cast) => {
    const receipt = receipts.get(cast);
    return receipt?.relics?.filter(takesFromStock).map((use) => ({ cast, receipt, use })) ?? [];
  });
}

/** Those that the relic has yet to pay for, or to get back. */
const unsettled = (state: RelicState, takings: readonly Taking[], counts: UseTest): Taking[] =>
  takings.filter(({ cast, receipt, use }) => {
    // A duplicate's copy of a cast was paid for by the original.
    const isOwn = use.relic === state.id && !receipt.copied;
    return counts(receipt, use) ? isOwn && !hasPaid(state, cast, use) : hasPaid(state, cast, use);
  });

/** Reads relics' stocks with the uses in this ledger counted, whether or not they have been written to them. */
export function stockReader(ledger: Ledger, counts: UseTest): (item: Item.Implementation) => StockWithTraits {
  const takings = takingsOf(ledger, ledger.receipts.keys());
  return (item) => {
    const { traits, stock: written } = readStock(item);
    const stock = unsettled(written, takings, counts).reduce(
      (stock, { cast, use }) => withUseToggled(stock, traits, use, cast, ledger.actor.uuid),
      written,
    );
    return { traits, stock };
  };
}

/** The stock to write: it counts what is payable, and forgets the casts that can no longer be undone. */
export function settledStock(item: Item.Implementation, ledger: Ledger): Stock {
  const [{ stock }, { uuid }] = [stockReader(ledger, isPayable)(item), ledger.actor];
  const own = stock.paid[uuid]?.filter((id) => ledger.receipts.has(castOf(id))) ?? [];
  const paid = Object.entries({ ...stock.paid, [uuid]: own }).filter(([, ids]) => ids.length > 0);
  return { ...stock, paid: Object.fromEntries(paid) };
}

/** The charges that a relic's owners may know of. A blind cast's count only once they are payable. */
export function knownCharges(item: Item.Implementation, ledger: Ledger): number | undefined {
  const isKnown: UseTest = (receipt, use) => (receipt.mode === "blind" ? isPayable : stands)(receipt, use);
  const { traits, stock } = stockReader(ledger, isKnown)(item);
  return chargesLeft(traits, stock);
}

export const isRelic = (item: Item.Implementation): boolean => rawFlags(item)?.role === "relic";

/** A relic whose flags are damaged must not stop the undo of a cast. */
const stateOf = (item: Item.Implementation) =>
  isRelic(item) ? ifReadable(() => readRelicFlags(item).state) : undefined;

/** The caster's relics that these casts have yet to change, once for each cast. It reads each relic once. */
export function owedToRelics(ledger: Ledger, casts: readonly string[]): { cast: string; item: Item.Implementation }[] {
  const takings = takingsOf(ledger, casts);
  if (takings.length === 0) return [];
  return ledger.actor.items.contents.flatMap((item) => {
    const state = stateOf(item);
    const owing = state ? unsettled(state, takings, isPayable).map(({ cast }) => cast) : [];
    return Array.from(new Set(owing), (cast) => ({ cast, item }));
  });
}

/** The relic that has paid for a use: the caster's own or, if that has been given away, whichever has. */
function payerOf({ items }: Actor.Implementation, cast: string, use: RelicUse): Item.Implementation | undefined {
  const isPayer = (item: Item.Implementation) => {
    const state = stateOf(item);
    return state !== undefined && hasPaid(state, cast, use);
  };
  const own = items.find((item) => stateOf(item)?.id === use.relic) ?? items.find(isPayer);
  return own ?? everyItem().find(isPayer);
}

/** The relics that paid for an undone cast, and have since been given away. */
function relicsElsewhere({ actor, receipts }: Ledger, cast: string): Item.Implementation[] {
  const { status, copied, relics = [] } = receipts.get(cast) ?? {};
  if (status !== "undone" || copied || !game.user.isGM) return [];
  const payers = relics.filter(takesFromStock).flatMap((use) => payerOf(actor, cast, use) ?? []);
  return payers.filter((item) => item.actor?.uuid !== actor.uuid);
}

/** Throws if points that this receipt stored have been spent, since to undo it would then make points from nothing. */
export function requireStoredPoints(ledger: Ledger, cast: string): void {
  for (const use of ledger.receipts.get(cast)?.relics ?? []) {
    const stored = -(use.points ?? 0);
    const item = stored > 0 && payerOf(ledger.actor, cast, use);
    if (item && stockReader(ledger, stands)(item).stock.stored < stored) {
      throw new Problem(t("Relic.refusal.pointsSpent", { relic: item.name }));
    }
  }
}

/** Throws if a held cast may yet take a charge from this item. It does not depend on how the cast went. */
export function requireNoHeldCharge(item: Item.Implementation): void {
  const traits = stateOf(item) && readRelicFlags(item).traits;
  if (!item.actor || !traits?.charges || !traits.absorbs?.length) return;
  const receipts = [...readLedger(item.actor).receipts.values()];
  if (receipts.some(({ status, roll }) => status === "held" && roll.rule === "invocation")) {
    throw new Problem(t("Relic.refusal.castWaits", { relic: item.name }));
  }
}

/** The update of each relic that a cast has yet to change. */
export const relicUpdates = (ledger: Ledger, cast: string) =>
  [...owedToRelics(ledger, [cast]).map(({ item }) => item), ...relicsElsewhere(ledger, cast)].map((item) => ({
    document: item,
    update: stockUpdate(item, settledStock(item, ledger)),
  }));
