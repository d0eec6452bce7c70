// What the desk shows, gathered from every actor in one pass.
import { TABLE_KEYS } from "../../engine/effects.js";
import { everyActor, nameOf } from "../../foundry/documents.js";
import { listOf, t } from "../../foundry/i18n.js";
import { orProblem } from "../../foundry/notify.js";
import { isChaosGear } from "../../hosts/item-roles.js";
import { readCaster } from "../../play/casting/caster.js";
import { pointsLeft, today } from "../../play/casting/charges.js";
import { afflictionsOf, insanityOf } from "../../play/effects/afflictions.js";
import { isDead } from "../../play/effects/death.js";
import { readItemMagic } from "../../play/storage/item-magic.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { afflictionViews, inSections } from "../shared/afflictions.js";
import { part } from "../shared/parts.js";
import { faultLines } from "../wording/faults.js";
import { conditionChips, markChips } from "./chips.js";
import { nameWithFate, ownerView } from "./owner.js";
import { pendingView } from "./pending.js";
import { reactionsView, scenesView } from "./situations.js";

/** What the referee has chosen on the desk. */
export interface DeskState {
  /** The UUIDs of the actors that are ticked. */
  ticked: Set<string>;
  /** What is unfolded: `DEAD`, and the UUIDs of the actors whose marks are all shown. */
  unfolded: Set<string>;
}

const DEAD = "dead";

export function deskView(state: DeskState) {
  const problems = TABLE_KEYS.flatMap(faultLines);
  const report = (problem: string) => void problems.push(problem);
  const actors = everyActor()
    .flatMap((actor) => orProblem(() => readActor(actor), report) ?? [])
    .sort((a, b) => Number(b.inParty) - Number(a.inParty) || a.name.localeCompare(b.name));
  const listed = actors.filter(({ isListed }) => isListed);
  const { living = [], dead = [] } = Object.groupBy(listed, (each) => (each.isDead ? "dead" : "living"));
  const ledgers = (some: readonly DeskActor[]) => some.map(({ ledger }) => ledger);
  const rows = (some: readonly DeskActor[]) => some.map((each) => part("desk/row", rowOf(each, state)));
  const showsDead = state.unfolded.has(DEAD);

  return {
    problems,
    ...pendingView(ledgers(actors)),
    scenes: scenesView(ledgers(living)),
    reactions: reactionsView(ledgers(living.filter(({ inParty }) => inParty))),
    hasCasters: listed.length > 0,
    // The dead can be hundreds, so their rows are made only while they are shown.
    rows: { living: rows(living), dead: showsDead ? rows(dead) : [] },
    dead: dead.length > 0 && { id: DEAD, title: t("Desk.dead", { count: dead.length }), isOpen: showsDead },
    scrolls: byScroll(actors),
    sacrificesTitle: t("Desk.sacrifices"),
    sacrificers: actors.flatMap(({ ledger, afflictions }) => {
      const entries = afflictionViews(ledger, inSections(afflictions, "sacrifice"));
      return entries.length > 0 ? { ...ownerView(ledger.actor), entries } : [];
    }),
  };
}
export type DeskView = ReturnType<typeof deskView>;

/** Returns undefined for an actor that no player owns and that has nothing of the module's. */
function readActor(actor: Actor.Implementation) {
  const { points } = readCaster(actor);
  const ledger = visibleLedger(actor);
  const invocations = actor.items.filter((item) => readItemMagic(item).role !== null);
  const inParty = actor.hasPlayerOwner;
  const scrolls = invocations.filter(isChaosGear).map((item) => readItemMagic(item).realIdentity?.name ?? item.name);
  const isCaster = points !== undefined || invocations.length > scrolls.length;
  // Actors that only carry scrolls are not listed, or a horde of them would hide the casters.
  // Nor is a spell's target on whom nothing has stayed.
  const hasCast = () => [...ledger.receipts.values()].some(({ roll }) => roll.rule !== "victim");
  const isListed = inParty || isCaster || ledger.entries.size > 0 || hasCast();
  if (!isListed && scrolls.length === 0) return undefined;
  const afflictions = afflictionsOf(ledger);
  return { name: nameOf(actor), inParty, isListed, isDead: isDead(actor), points, scrolls, ledger, afflictions };
}
type DeskActor = NonNullable<ReturnType<typeof readActor>>;

function rowOf({ name, points, ledger, afflictions }: DeskActor, { ticked, unfolded }: DeskState) {
  const { uuid, img } = ledger.actor;
  return {
    uuid,
    name,
    portrait: img,
    ticked: ticked.has(uuid),
    pool: points && { left: pointsLeft(points.pool, today(ledger)), max: points.pool },
    conditions: conditionChips(ledger, afflictions),
    marks: markChips(afflictions, unfolded.has(uuid)),
    insanity: insanityOf(afflictions) || undefined,
  };
}

function byScroll(actors: readonly DeskActor[]) {
  const carried = actors.flatMap(({ ledger, scrolls }) =>
    [...new Set(scrolls)].map((scroll) => ({ scroll, name: nameWithFate(ledger.actor) })),
  );
  return Array.from(
    Map.groupBy(carried, ({ scroll }) => scroll),
    ([scroll, carriers]) => ({ name: scroll, carriers: listOf(carriers.map(({ name }) => name)) }),
  );
}
