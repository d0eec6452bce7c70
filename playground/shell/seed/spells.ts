import type { Data } from "../../shared/objects.js";
import type { Packages } from "../../shared/protocol.js";

type Spell = [level: number, icon: string, description: string, roll?: string];

const ARCANE = {
  Sleep: [1, "night-sleep", "Lesser creatures nod off where they stand."],
  "Magic Missile": [1, "missile-swarm", "A dart of light finds its mark.", "1d6+1"],
  Web: [2, "spider-web", "Sticky ropes fill a doorway and whoever is in it."],
  "Fire Ball": [3, "fireball", "A spark drifts across the room and becomes a furnace.", "10d6"],
  Fly: [3, "feathered-wing", "The ground loses its hold on one creature."],
  "Dimension Door": [4, "magic-portal", "One step here ends somewhere else."],
  Teleport: [5, "teleport", "Go at once to a place you remember, if you remember it well."],
  Disintegrate: [6, "disintegrate", "One thing becomes dust."],
  "Reverse Gravity": [7, "falling", "Everything nearby falls upward."],
  Maze: [8, "maze", "A foe is lost in corridors that are not there."],
  "Meteor Swarm": [9, "meteor-impact", "The sky comes down in burning pieces.", "8d6"],
} satisfies Record<string, Spell>;

/** Nobody starts with these, so there is always something left to learn. */
const UNLEARNED = {
  Light: [1, "lantern-flame", "One thing shines like a torch."],
  Shield: [1, "magic-shield", "Blows and arrows meet something that is not there."],
  Knock: [2, "key", "A lock thinks better of it."],
  Invisibility: [2, "invisible", "One creature goes unseen until it strikes."],
  Haste: [3, "sprint", "Everyone else seems to dawdle."],
  "Wall of Fire": [4, "fire-zone", "A curtain of flame stands where you point."],
} satisfies Record<string, Spell>;

const DIVINE = {
  "Cure Light Wounds": [1, "healing", "A touch closes a wound.", "1d6+1"],
  "Cause Fear": [1, "screaming", "One creature wants only to be elsewhere."],
  "Hold Person": [2, "manacles", "A person's limbs stop taking orders."],
} satisfies Record<string, Spell>;

const spellItem = (name: string, [lvl, icon, description, roll = ""]: Spell, hue: number, system: Data): Data => ({
  name,
  type: "spell",
  img: `/art/${hue}/${icon}.svg`,
  system: { lvl, roll, description: `<p>${description}</p>`, ...system },
});

export const arcaneSpell = (name: keyof typeof ARCANE) => spellItem(name, ARCANE[name], 225, { class: "Magic-User" });

export const arcaneSpellsUpTo = (level: number) =>
  (Object.keys(ARCANE) as (keyof typeof ARCANE)[]).filter((name) => ARCANE[name][0] <= level).map(arcaneSpell);

export const preparedPrayer = (name: keyof typeof DIVINE) =>
  spellItem(name, DIVINE[name], 42, { class: "Cleric", memorized: 1, cast: 1 });

/** Ordinary spells, to drag onto a sheet or to draw from at random. */
export const spellCompendium: Packages["packs"][number] = {
  manifest: { name: "spells", label: "Spells of Law", type: "Item", path: "packs/spells", ownership: {} },
  documents: Object.entries<Spell>({ ...ARCANE, ...UNLEARNED }).map(([name, spell]) => ({
    ...spellItem(name, spell, 225, { class: "Magic-User" }),
    _id: name.replaceAll(" ", "").padEnd(16, "0"),
  })),
};
