import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import type { Draft } from "../draft.js";
import { requireReceipt } from "../receipts.js";
import type { RecordedDraw } from "../stored/draws.js";
import type { Receipt } from "../stored/receipt.js";

export function requireDraw(receipt: Receipt, id: string | undefined): RecordedDraw {
  const draw = receipt.draws.find((candidate) => candidate.id === id);
  if (!draw) throw new Problem(t("Problem.stale"));
  return draw;
}

/** Changes a live receipt in place. */
export function amendReceipt<T>(draft: Draft, cast: string, change: (receipt: Receipt) => T): T {
  const receipt = requireReceipt(draft, cast);
  const result = change(receipt);
  draft.receipts.set(cast, receipt);
  return result;
}
