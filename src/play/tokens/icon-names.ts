// Which icon stands for what, as names in the game-icons.net set. The build makes a folder of pictures from each group.
import type { TableKey } from "../../engine/effects.js";
import type { Veil } from "../../foundry/i18n.js";
import type { Affliction } from "../storage/entries.js";

export type IconNames = Readonly<Record<string, string>>;

/** Each table's emblem. It also stands for a referee's own rows on that table. */
export const TABLE_ICONS: Record<TableKey, string> = {
  "control-failure": "unstable-orb",
  "minor-chaos": "magic-swirl",
  "major-chaos": "tornado",
  "extreme-chaos": "pentarrows-tornado",
  "minor-corruption": "curled-tentacle",
  "major-corruption": "interlaced-tentacles",
};

/** By the row's key, or by `row.variant`. A corruption's mark has its row's icon. */
export const ROW_ICONS: Record<TableKey, IconNames> = {
  "control-failure": {
    shift: "unbalanced", "shift.up": "fire-spell-cast", "shift.down": "smoking-finger",
    "minor-chaos": TABLE_ICONS["minor-chaos"], "major-chaos": TABLE_ICONS["major-chaos"],
    "extreme-chaos": TABLE_ICONS["extreme-chaos"],
  },
  "minor-chaos": {
    spoilage: "apple-maggot", glow: "aura", backlash: "snake-bite", indignity: "trousers", wailing: "haunting",
    bleeding: "bleeding-eye", needles: "pin", film: "blindfold", choice: "uncertainty", kin: "family-tree",
  },
  "major-chaos": {
    backlash: "claw-slashes", insight: "semi-closed-eye", flood: "vomiting", hurled: "voodoo-doll",
    blight: "leaf-skeleton", possession: "inner-self", fire: "flame", spread: "spill", choice: "choice",
    kin: "family-house",
  },
  "extreme-chaos": {
    attackers: "minions", blast: "bright-explosion", servants: "imp", skin: "dorsal-scales", drain: "life-tap",
    insight: "all-seeing-eye", maw: "lamprey-mouth", spread: "big-wave", choice: "crossroad", kin: "three-friends",
  },
  "minor-corruption": {
    "late-shadow": "two-shadows", "goat-eyes": "beast-eye", "inky-tongue": "ink-swirl", "dogs-know": "sniffing-dog",
    "leaning-flames": "candle-flame", "sixth-finger": "hand", "second-voice": "double-face-mask",
    hoofprints: "deer-track", "grave-cold": "cold-heart", crow: "crow-dive", "green-coin": "crown-coin",
    "wrong-reflection": "mirror-mirror", "horn-buds": "bull-horns", "ashen-taste": "apple-core",
    "bell-ache": "ringing-bell", moths: "butterfly", "sleep-talker": "sleepy", "drowned-hair": "bubbles",
    "slippery-name": "invisible-face", "written-skin": "quill-ink",
  },
  "major-corruption": {
    "sun-shy": "barbed-sun", threshold: "closed-doors", "iron-burns": "anvil-impact", "no-lies": "open-book",
    spurned: "heart-minus", "traitor-hand": "evil-hand", "gold-hunger": "gold-stack", "glass-bones": "broken-bone",
    "running-water": "river", lodger: "brain-tentacle", "stolen-years": "empty-hourglass", beacon: "lighthouse",
    faceless: "cracked-mask", rooted: "tree-roots", tinder: "burning-embers", "eaten-memory": "brain-leak",
    tithe: "hooded-figure", "far-sight": "third-eye", "shared-wounds": "opposite-hearts", hollow: "matryoshka-dolls",
  },
}; // prettier-ignore

/** By key. A condition that is all that its row does looks like that row. */
export const CONDITION_ICONS: IconNames = {
  glowing: "aura", bleeding: "bleeding-eye", tingling: "pin", "sealed-eyes": "sight-disabled",
  "sealed-ears": "hearing-disabled", "sealed-mouth": "silenced", vomiting: "vomiting", possessed: "inner-self",
  burning: "flame", served: "imp", "moth-blind": "butterfly-warning", "gold-starved": "two-coins",
  "in-arrears": "pay-money",

  "grimoire-ancient": "old-king", "grimoire-answered": "concentration-orb", "grimoire-blinded": "sunken-eye",
  "grimoire-broody": "nest-birds", "grimoire-confided": "secret-book", "grimoire-cracked": "cracked-glass",
  "grimoire-crowded": "conversation", "grimoire-deathbeds": "person-in-bed", "grimoire-embroidered": "sewing-string",
  "grimoire-everted": "anatomy", "grimoire-faceless": "domino-mask", "grimoire-fleeing": "run",
  "grimoire-foretold": "death-note", "grimoire-forewarned": "dodging", "grimoire-forfeit": "manacles",
  "grimoire-gloved": "gauntlet", "grimoire-guest": "diving-helmet", "grimoire-handheld": "skeletal-hand",
  "grimoire-held": "shadow-grasp", "grimoire-lastlegs": "sprint", "grimoire-later": "time-trap",
  "grimoire-limp": "knockout", "grimoire-mutiny": "sword-clash", "grimoire-presumed": "invisible",
  "grimoire-puppet": "overmind", "grimoire-restless": "skeleton", "grimoire-ribless": "crossed-bones",
  "grimoire-rooks": "two-feathers", "grimoire-selves": "dark-squad", "grimoire-subject": "kneeling",
  "grimoire-tongueless": "mute", "grimoire-unlived": "backward-time", "grimoire-waxen": "wax-seal",
  "grimoire-wick": "candle-light",
}; // prettier-ignore

/** The marks that are no corruption, by key. */
export const MARK_ICONS: IconNames = {
  "lost-hair": "comb", "lost-nails": "fingernail", "lost-teeth": "tooth",
  "chalk-skin": "stone-bust", "char-skin": "thrown-charcoal", "alien-skin": "fish-scales",
}; // prettier-ignore

/** For an entry that has no icon of its own. */
export const KIND_ICONS: Record<Affliction["kind"], string> = {
  condition: "vortex", mark: "cursed-star", "ability-loss": "health-decrease", insanity: "brainstorm", check: "think",
  "spell-reward": "spell-book", debt: "stabbed-note", wait: "sundial", sacrifice: "candles", handover: "trade",
  "pending-ruling": "gavel", "insanity-limit": "mad-scientist",
}; // prettier-ignore

/** The icons that would show what a veil rewords, and what is shown in their place. */
export const VEILED_ICONS: Record<Veil, IconNames> = {
  sacrifice: {},
  body: {
    "bleeding-eye": "dust-cloud", "claw-slashes": "punch-blast", vomiting: "knocked-out-stars",
    "dorsal-scales": "palette", "fish-scales": "prism", fingernail: "fog", tooth: "steam", "beast-eye": "gaze",
    hand: "gloves", "bull-horns": "crenel-crown", "broken-bone": "broken-pottery", "brain-leak": "sands-of-time",
    "brain-tentacle": "thought-bubble",
  },
  family: { "family-tree": "village", "family-house": "huts-village", "three-friends": "direction-signs" },
  possession: {
    "inner-self": "night-sleep", "double-face-mask": "echo-ripples", "evil-hand": "drop-weapon",
    "brain-leak": "sands-of-time", "brain-tentacle": "thought-bubble",
  },
}; // prettier-ignore
