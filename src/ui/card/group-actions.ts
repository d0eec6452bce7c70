// The buttons of a group's card. Each does what a caster's own button does, for all whose card has that button.
import { showingProblems } from "../../foundry/notify.js";
import { hasHiddenToken } from "../../foundry/scene.js";
import { resolveStrike } from "../../play/spells/strikes.js";
import { joinId, splitId } from "../../play/storage/ids.js";
import { withSharedLock } from "../../play/storage/locks.js";
import { castsOn } from "../../play/storage/message-flags.js";
import { openStrikes, type Receipt } from "../../play/storage/receipt.js";
import { shareId } from "../../play/storage/strikes.js";
import { changeAudience, type CastBy } from "../../play/undo/audience.js";
import { undoCast } from "../../play/undo/undo.js";
import { clickAction } from "../shared/actions.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { refereesActions } from "./controls.js";
import type { CardCast } from "./group-view.js";
import { setHidden } from "./hiding.js";
import { releaseOnHost } from "./host-card.js";
import { updatingCards } from "./message.js";
import { viewOf } from "./visible-casts.js";

interface GroupAction {
  look?: Pick<Button, "look" | "icon">;
  isFor: (cast: CardCast) => boolean;
  run: (casts: CardCast[]) => Promise<void>;
}

type Member = CastBy & { receipt: Receipt };

const membersOf = (casts: readonly CardCast[]): Member[] =>
  casts.flatMap(({ id, receipt, ledger }) => (ledger ? { actor: ledger.actor, id, receipt } : []));

/** A cast that fails is reported, and does not stop the others. The card is updated once, after all of them. */
const forEach = (change: (member: Member) => Promise<void>) => (casts: readonly CardCast[]) => {
  const members = membersOf(casts);
  const changeAll = async () => {
    for (const member of members) await showingProblems(() => change(member));
  };
  return updatingCards(members, changeAll());
};

const release = (options: { reveal: boolean }) => forEach(({ actor, id }) => releaseOnHost(actor, id, options));

const aimedStrikes = (receipt: Receipt) => openStrikes(receipt).filter(({ targets }) => targets.length > 0);

const offers = (action: keyof ReturnType<typeof refereesActions>) => (cast: CardCast) =>
  cast.ledger !== undefined && refereesActions(cast.receipt)[action];

/** A hidden token's cast is made public only from its own card. */
const mayExpose = (action: "reveal" | "showAll") => (cast: CardCast) =>
  offers(action)(cast) && membersOf([cast]).every(({ actor, receipt }) => !receipt.hidden && !hasHiddenToken(actor));

const ACTIONS = {
  reveal: { isFor: mayExpose("reveal"), run: release({ reveal: true }) },
  apply: { isFor: offers("apply"), run: release({ reveal: false }) },
  resolve: {
    look: { look: "primary" },
    isFor: ({ ledger, receipt }) => ledger !== undefined && aimedStrikes(receipt).length > 0,
    run: forEach(async ({ actor, id, receipt }) => {
      for (const strike of aimedStrikes(receipt)) await resolveStrike(actor, joinId(id, shareId(strike)));
    }),
  },
  showAll: {
    look: TOOL,
    isFor: mayExpose("showAll"),
    run: (casts) => updatingCards(membersOf(casts), changeAudience(membersOf(casts), { mode: "public" })),
  },
  undo: {
    look: { ...TOOL, icon: "fa-rotate-left" },
    isFor: offers("undo"),
    // The last goes first, as with any changes to the same victims.
    run: (casts) => forEach(({ actor, id }) => undoCast(actor, id))(casts.toReversed()),
  },
  // A cast whose receipt is gone can still be hidden.
  hide: { look: TOOL, isFor: ({ receipt }) => refereesActions(receipt).hide, run: (casts) => setHidden(casts, true) },
  unhide: {
    look: TOOL,
    isFor: ({ receipt }) => refereesActions(receipt).unhide,
    run: (casts) => setHidden(casts, false),
  },
} satisfies Record<string, GroupAction>;

const actionsByName = Object.entries(ACTIONS) as [keyof typeof ACTIONS, GroupAction][];

export function groupControls(message: ChatMessage.Implementation, casts: readonly CardCast[]) {
  const offered = game.user.isGM ? actionsByName.filter(([, action]) => casts.some(action.isFor)) : [];
  const all = offered.map(([name, { look }]) =>
    button("forAll", joinId(message.id ?? "", name), `Group.all.${name}`, look),
  );
  const { buttons = [], tools = [] } = Object.groupBy(all, ({ look }) => (look === "tool" ? "tools" : "buttons"));
  return { buttons, tools };
}

const busy = new Set<string | null>();

/** Whether one of this card's buttons is at work on this client. A redraw for each caster's write would be wasted. */
export const isBusy = ({ id }: ChatMessage.Implementation): boolean => busy.has(id);

export const GROUP_ACTIONS = {
  "chaos-forAll": clickAction((ref) => {
    const { cast: messageId, draw: name } = splitId(ref);
    // A second button waits for the first, and then acts on what that has left.
    return withSharedLock(`card ${messageId}`, async () => {
      const message = game.messages.get(messageId);
      const action = new Map<string | undefined, GroupAction>(actionsByName).get(name);
      const casts = (message ? castsOn(message) : []).flatMap((posted) => viewOf(posted).cast ?? []);
      if (!action) return;
      const running = action.run(casts.filter(action.isFor));
      busy.add(messageId);
      await running.finally(() => busy.delete(messageId));
    });
  }),
};
