// Where each kind of entry is listed, and with which buttons.
import type { Ability } from "../../engine/effects.js";
import { t } from "../../foundry/i18n.js";
import { host } from "../../hosts/active.js";
import { isRunningSpell } from "../../play/effects/afflictions.js";
import { debtsOf } from "../../play/effects/debts.js";
import { mayMove } from "../../play/items/transfer.js";
import { countOf, type Affliction, type EntryOf } from "../../play/storage/entries.js";
import { withoutRevision } from "../../play/storage/ids.js";
import { readProfile } from "../../play/storage/profile.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { isUntilDawn, timeLeft } from "../../play/time/clock.js";
import { afflictionWords, dueText } from "../wording/effects.js";
import { dateText, durationText } from "../wording/numbers.js";
import { ownRulesText } from "../wording/ongoing.js";
import { button, type Button } from "./buttons.js";
import { isSummoning } from "./creatures.js";
import { canAddDirectly } from "./effect-fields.js";

export type Section = "conditions" | "spells" | "losses" | "marks" | "insanity" | "sacrifice" | "debts" | "pending";

interface EntryView<E> {
  section: Section;
  /** The buttons that the actor's owner gets. */
  buttons?(entry: E, id: string, actor: Actor.Implementation): Button[];
}

const forReferee = (...args: Parameters<typeof button>) => (game.user.isGM ? [button(...args)] : []);

const ENTRY_VIEWS: { [Kind in Affliction["kind"]]: EntryView<EntryOf<Kind>> } = {
  condition: {
    section: "conditions",
    buttons({ untilCheck, burns }, id, actor) {
      if (untilCheck) return checkButtons(untilCheck, id, actor);
      if (!burns) return [];
      return [button("burn", id, "FollowUp.burn"), button("putOut", withoutRevision(id), "FollowUp.putOut")];
    },
  },
  mark: { section: "marks" },
  "ability-loss": { section: "losses" },
  insanity: { section: "insanity" },
  check: { section: "pending", buttons: ({ ability }, id, actor) => checkButtons(ability, id, actor) },
  "spell-reward": { section: "pending", buttons: (_, id) => forReferee("pickRewardSpell", id, "SpellReward.draw") },
  sacrifice: { section: "sacrifice" },
  debt: {
    section: "debts",
    buttons: (debt, id) => forReferee("dismiss", id, countOf(debt) > 1 ? "Debt.settleOne" : "Debt.settle"),
  },
  wait: { section: "spells" },
  handover: {
    section: "pending",
    buttons(request, id) {
      if (request.begun) return mayMove(request) ? [button("approve", id, "Card.finish")] : [];
      const cancel = button("cancelHandover", id, game.user.isGM ? "Loot.decline" : "Loot.withdraw");
      return [...forReferee("approve", id, "Loot.approve"), cancel];
    },
  },
  "pending-ruling": {
    section: "pending",
    buttons({ topic }, id) {
      if (topic === "choice") return forReferee("settleChoice", id, "Choice.open");
      if (topic === "area") return forReferee("settleArea", id, "Area.open");
      const link = isSummoning(topic)
        ? forReferee("openCreatures", id, "Ruling.creatures", { icon: "fa-book-open" })
        : [];
      return [...link, ...forReferee("dismiss", id, "Ruling.done")];
    },
  },
  "insanity-limit": { section: "pending", buttons: (_, id) => forReferee("dismiss", id, "Ruling.done") },
};

const viewOf = ({ kind }: Affliction): EntryView<Affliction> => ENTRY_VIEWS[kind];

const sectionOf = (pair: [string, Affliction]): Section => (isRunningSpell(pair) ? "spells" : viewOf(pair[1]).section);

export const inSections = (afflictions: readonly [string, Affliction][], ...sections: Section[]) =>
  afflictions.filter((pair) => sections.includes(sectionOf(pair)));

/** What this user can do about an entry. */
export const entryButtons = (actor: Actor.Implementation, id: string, entry: Affliction): Button[] =>
  actor.isOwner ? (viewOf(entry).buttons?.(entry, id, actor) ?? []) : [];

/** A button that rolls the check or, if the sheet has no such score, buttons to pass and to fail it. */
function checkButtons(ability: Ability, id: string, actor: Actor.Implementation): Button[] {
  const label = (key: "roll" | "pass" | "fail") => t(`FollowUp.${key}`, { ability: t(`Ability.${ability}`) });
  if (host.readVitals(actor).scores[ability] !== undefined) return [{ action: "check", id, label: label("roll") }];
  return (["pass", "fail"] as const).map((action) => ({ action, id, label: label(action) }));
}

function refereeTools(id: string, entry: Affliction, buttons: readonly Button[]): Button[] {
  if (!game.user.isGM || entry.kind === "handover" || buttons.some(({ action }) => action === "dismiss")) return [];
  const end = button("dismiss", id, "Panel.end", { icon: "fa-xmark", look: "icon" });
  // A running spell's duration is its cast's, and is shared with its targets.
  const isEditable = canAddDirectly(entry.kind) && !(entry.kind === "condition" && entry.running);
  return isEditable ? [button("edit", id, "Panel.edit", { icon: "fa-pen", look: "icon" }), end] : [end];
}

export function timeLeftText(entry: Affliction, ledger: Ledger): string | undefined {
  const left = timeLeft(entry, ledger);
  if (!left) return undefined;
  return isUntilDawn(left) ? durationText(left) : t("Panel.left", { duration: durationText(left) });
}

/** Whether an entry's words or buttons depend on a sheet's scores, or on other actors, which the panel must then watch. */
export const readsDocuments = (entry: Affliction): boolean =>
  entry.kind === "handover" || entry.kind === "check" || (entry.kind === "condition" && entry.untilCheck !== undefined);

/** Entries as the `afflictions` template lists them. */
export function afflictionViews(ledger: Ledger, entries: readonly [string, Affliction][]) {
  const marks = new Set<string>();
  const kin = () => readProfile(ledger.actor).kin;
  return entries.map(([id, entry]) => {
    const deepens = entry.kind === "mark" && marks.has(entry.key);
    if (entry.kind === "mark") marks.add(entry.key);
    const { name, paragraphs } = afflictionWords(entry, { deepens, kin });
    const date = dateText(entry.at);
    const buttons = entryButtons(ledger.actor, id, entry);
    return {
      id,
      // A mark that has no second stage keeps its name when it is drawn again.
      isDeepened: deepens && name !== afflictionWords(entry).name,
      name: countOf(entry) > 1 ? t("Panel.times", { name, count: countOf(entry) }) : name,
      paragraphs: [...paragraphs, "ongoing" in entry ? ownRulesText({ ...entry, deepened: deepens }) : ""].filter(
        Boolean,
      ),
      left: timeLeftText(entry, ledger),
      origin: entry.cause ? t("Panel.origin", { date, cause: entry.cause }) : date,
      buttons,
      tools: refereeTools(id, entry, buttons),
    };
  });
}

/** An actor's debts as the `afflictions` template lists them. Like debts are one line, with a count. */
export const debtViews = (ledger: Ledger) =>
  debtsOf(ledger).flatMap(({ id, debt, count, isDue }) => {
    const left = timeLeft(debt, ledger);
    const due = left && (count > 1 ? t("Debt.first", { due: dueText(left) }) : dueText(left));
    const views = afflictionViews(ledger, [[id, { ...debt, count }]]);
    return views.map((view) => ({ ...view, isDue, left: isDue ? t("Debt.due") : due }));
  });
