// What the buttons on a spell's targets do.
import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { creatureAgain, creatureOf, surroundings, userTargets } from "../../foundry/scene.js";
import { requireReceipt } from "../../play/casting/receipts.js";
import { openRound } from "../../play/spells/repeats.js";
import { requireStrike, resolveStrike, resolveTarget, restrikeTarget } from "../../play/spells/strikes.js";
import { setTargets, skipStrike, undoTarget } from "../../play/spells/strikes.js";
import { castOf, isUnder, joinId, splitId } from "../../play/storage/ids.js";
import { entriesOf } from "../../play/storage/ledger.js";
import { openStrikes } from "../../play/storage/receipt.js";
import { shareId, type Strike } from "../../play/storage/strikes.js";
import { visibleLedger } from "../../play/storage/visible.js";
import type { ActorAction } from "../shared/actions.js";
import type { StrikeAction } from "../shared/buttons.js";
import { partyAndCombat, pickCreatures, type Candidate } from "./creature-picker.js";
import { updatingCard } from "./message.js";
import { strikeSummary } from "./strikes.js";
import { settleAreaAsTicked } from "./victims.js";

/** A player can change neither another's cast nor its message. Their line is drawn from their own actor. */
const onCard =
  (change: (caster: Actor.Implementation, ref: string) => Promise<unknown>): ActorAction =>
  (caster, ref) =>
    game.user.isGM ? updatingCard(caster, ref, change(caster, ref)) : change(caster, ref);

export const STRIKE_ACTIONS: Record<StrikeAction, ActorAction> = {
  resolve: onCard(resolveStrike),
  pickTargets,
  skipStrike: onCard(skipStrike),
  nextRound: onCard((caster, ref) => openRound(caster, castOf(ref), Number(splitId(ref).draw))),
  rollSave: onCard(resolveTarget),
  passSave: onCard((caster, ref) => resolveTarget(caster, ref, true)),
  failSave: onCard((caster, ref) => resolveTarget(caster, ref, false)),
  turnToPass: onCard((caster, ref) => restrikeTarget(caster, ref, true)),
  turnToFail: onCard((caster, ref) => restrikeTarget(caster, ref, false)),
  undoTarget: onCard(undoTarget),
  redoTarget: onCard(restrikeTarget),
};

/** Does all that waits on a cast's card without a dialog. Returns whether that left nothing open. */
export async function resolveCast(caster: Actor.Implementation, id: string): Promise<boolean> {
  const ledger = visibleLedger(caster);
  const receipt = requireReceipt(ledger, id);
  if (receipt.status === "held") throw new Problem(t("Strike.held"));
  for (const strike of openStrikes(receipt)) {
    await updatingCard(caster, id, resolveStrike(caster, joinId(id, shareId(strike))));
  }
  for (const [rulingId, { topic }] of entriesOf(ledger, "pending-ruling")) {
    if (topic === "area" && isUnder(rulingId, id)) await settleAreaAsTicked(caster, rulingId);
  }
  return openStrikes(requireReceipt(visibleLedger(caster), id)).length === 0;
}

/** Asks the referee who is struck, and then resolves the spell on them unless they are only to be listed. */
async function pickTargets(caster: Actor.Implementation, ref: string): Promise<void> {
  const receipt = requireReceipt(visibleLedger(caster), castOf(ref));
  const strike = requireStrike(receipt, ref);
  const { candidates, isMeasured } = candidatesFor(caster, strike);
  const answer = await pickCreatures({
    title: t("Strike.pickTitle"),
    name: receipt.spell?.name ?? "",
    paragraphs: strikeSummary(receipt, strike),
    hint: t("Strike.pickHint"),
    candidates,
    radius: isMeasured ? receipt.rules?.radius : undefined,
    submit: [{ label: "Strike.list", action: "list" }, { label: "Strike.resolve" }],
  });
  if (!answer) return;
  const finish = answer.picked.length > 0 ? resolveStrike : skipStrike;
  const change = async () => {
    await setTargets(caster, ref, answer.picked);
    if (answer.button !== "list") await finish(caster, ref);
  };
  await updatingCard(caster, ref, change());
}

/** The present targets or, with none, the referee's own; then everyone else on their scene, nearest first. */
function candidatesFor(caster: Actor.Implementation, { targets }: Strike) {
  const listed = targets.flatMap((target) => {
    const actor = findActor(target.actor);
    return actor ? creatureAgain(actor, target) : [];
  });
  const ticked = listed.length > 0 ? listed : userTargets();
  const scene = surroundings(ticked[0]?.actor ?? caster, 0) ?? surroundings(caster, 0);
  const uuids = new Set(ticked.map(({ actor }) => actor.uuid));
  const others = [...(scene?.creatures ?? partyAndCombat()), ...(findActor(caster.uuid) ? [creatureOf(caster)] : [])];
  const candidates = [...ticked, ...others].map((creature): Candidate => ({
    ...creature,
    detail: creature.actor === caster ? t("Area.caster") : undefined,
    ticked: uuids.has(creature.actor.uuid),
  }));
  return { candidates, isMeasured: scene?.measured };
}
