// What the buttons on a cast or on an entry do.
import { syncItems } from "../../play/casting/item-sync.js";
import { dismissEntry } from "../../play/effects/by-hand.js";
import { showCast } from "../../play/undo/audience.js";
import { replaceDraw, skipOutcome } from "../../play/undo/overrides.js";
import { overruleSpoil } from "../../play/undo/spoils.js";
import { undoCast } from "../../play/undo/undo.js";
import { actorActions, type ActorAction } from "../shared/actions.js";
import { editAffliction } from "../shared/affliction-editor.js";
import type { CardAction } from "../shared/buttons.js";
import { openCreatures } from "../shared/creatures.js";
import { chooseRow, settleChoice } from "./choose-row.js";
import { fireByHand } from "./firing.js";
import { approveHandover, dropHandover } from "./handovers.js";
import { setHidden } from "./hiding.js";
import { beginOnHost, releaseOnHost, showWithheldCard } from "./host-card.js";
import { asPartOfCast, updatingCard } from "./message.js";
import { onBurn, onCheck, onPutOut } from "./notes.js";
import { pickRewardSpell } from "./spell-reward.js";
import { STRIKE_ACTIONS } from "./strike-actions.js";
import { settleArea } from "./victims.js";

const followUp =
  (action: ActorAction): ActorAction =>
  (actor, id) =>
    asPartOfCast(actor, id, () => action(actor, id));

export const CARD_ACTIONS = actorActions<CardAction>({
  undo: (actor, id) => updatingCard(actor, id, undoCast(actor, id)),
  apply: (actor, id) => updatingCard(actor, id, releaseOnHost(actor, id, { reveal: false })),
  reveal: (actor, id) => updatingCard(actor, id, releaseOnHost(actor, id, { reveal: true })),
  showAll: (actor, id) => updatingCard(actor, id, showCast(actor, id)),
  reroll: (actor, id) => updatingCard(actor, id, replaceDraw(actor, id, {})),
  choose: chooseRow,
  skip: (actor, id) => updatingCard(actor, id, skipOutcome(actor, id)),
  overrule: (actor, id) =>
    updatingCard(
      actor,
      id,
      overruleSpoil(actor, id).then(() => beginOnHost(actor, id)),
    ),
  hide: (actor, id) => setHidden([{ actor: actor.uuid, id }], true),
  unhide: (actor, id) => setHidden([{ actor: actor.uuid, id }], false),
  finish: syncItems,
  showSpell: showWithheldCard,

  ...STRIKE_ACTIONS,

  check: followUp(onCheck),
  pass: followUp((actor, id) => onCheck(actor, id, true)),
  fail: followUp((actor, id) => onCheck(actor, id, false)),
  burn: followUp(onBurn),
  putOut: followUp(onPutOut),
  fireTrigger: fireByHand,

  settleChoice,
  settleArea,
  openCreatures,
  pickRewardSpell,
  approve: approveHandover,
  cancelHandover: dropHandover,
  edit: editAffliction,
  dismiss: dismissEntry,
});
