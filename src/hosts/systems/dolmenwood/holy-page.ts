// The sheet's holy page lists only items of the holy type. This adds the Chaos spells that borrow its slots to the data
// from which the sheet is drawn, so that the sheet's own controls prepare, forget and cast them.
import { wrapMethodAt } from "../../../foundry/wrap.js";
import { adventurerSheetPath } from "./sheet-class.js";
import { borrowsHolySlot, idsInSlots } from "./slots.js";

interface ListedSpell {
  id: string;
}

interface KnownRank {
  rank: number;
  spells: ListedSpell[];
}

interface SheetContext {
  knownArcaneSpellsByRank?: KnownRank[];
  knownHolySpellsByRank?: KnownRank[];
  memorizedHolySlots?: { rank: number }[];
  hasKnownArcaneSpells?: boolean;
  hasKnownHolySpells?: boolean;
}

export function extendHolyPage(): void {
  const sheetPath = adventurerSheetPath();
  if (!sheetPath) return;
  wrapMethodAt(sheetPath, "_prepareContext", async ({ actor }: { actor: Actor.Implementation }, own) => {
    const context = (await own()) as SheetContext;
    if (actor.items.some(borrowsHolySlot)) moveToHolyPage(context, actor);
    return context;
  });
  // A sheet may have been opened before the adapter loaded.
  for (const actor of game.actors) if (actor.items.some(borrowsHolySlot)) actor.render();
}

function moveToHolyPage(context: SheetContext, actor: Actor.Implementation): void {
  const { knownArcaneSpellsByRank: arcane, knownHolySpellsByRank: holy, memorizedHolySlots: slotRanks } = context;
  if (!arcane || !holy || !slotRanks) return;
  const borrowers = new Set<string | null>(actor.items.filter(borrowsHolySlot).map(({ id }) => id));
  const known = joinRanks([...holy, ...onlySpells(arcane, ({ id }) => borrowers.has(id))]);
  context.knownHolySpellsByRank = known;
  context.knownArcaneSpellsByRank = onlySpells(arcane, ({ id }) => !borrowers.has(id));
  context.hasKnownHolySpells = known.length > 0;
  context.hasKnownArcaneSpells = context.knownArcaneSpellsByRank.length > 0;

  const spells = known.flatMap(({ spells }) => spells);
  for (const slotRank of slotRanks) {
    const prepared = idsInSlots(actor, "holyMagic", slotRank.rank).map((id) => spells.find((spell) => spell.id === id));
    Object.assign(slotRank, slotsContext(prepared));
  }
}

const onlySpells = (ranks: KnownRank[], isWanted: (spell: ListedSpell) => boolean): KnownRank[] =>
  ranks.map((rank) => ({ ...rank, spells: rank.spells.filter(isWanted) })).filter(({ spells }) => spells.length > 0);

function joinRanks(ranks: KnownRank[]): KnownRank[] {
  const joined = new Map<number, KnownRank>();
  for (const { rank, spells, ...rest } of ranks) {
    joined.set(rank, { ...rest, rank, spells: [...(joined.get(rank)?.spells ?? []), ...spells] });
  }
  return [...joined.values()].sort((a, b) => a.rank - b.rank);
}

/** 1.7 draws every one of `slots`. Later versions draw the filled slots, their count and the first empty slot. */
function slotsContext(prepared: (ListedSpell | undefined)[]) {
  const slots = prepared.map((spell, index) => ({ index, spell, filled: spell !== undefined }));
  const filledSlots = slots.filter(({ filled }) => filled);
  const firstEmptyIndex = prepared.indexOf(undefined);
  return { slots, filledSlots, memorized: filledSlots.length, hasEmpty: firstEmptyIndex >= 0, firstEmptyIndex };
}
