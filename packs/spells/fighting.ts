// Chaos spells for a fight, in anyone's hands. None has a wait, and each catch is a condition that passes, so that a
// room full of cultists leaves the referee no debts to settle.
import type { WrittenSpell } from "./grimoire-spell.js";
import { byD6, condition, d, damage, modifier, span } from "./notation.js";

const STRUGGLING_BONES = damage(d(3, 6), "necrotic");

export const FIGHTING_SPELLS: readonly WrittenSpell[] = [
  {
    key: "sparerib",
    name: "Spare Rib",
    icon: "ribcage",
    level: 1,
    measuredAgainst: "Magic Missile",
    range: "150′",
    rules:
      "You draw one of your ribs out through the skin, and throw it. It goes round shields, corners and loved ones. " +
      "One creature that you have seen this round takes 2d6 damage, with no attack roll and no save.",
    catch: condition(
      "ribless",
      "A rib short",
      "The rib crawls home, which takes it 1 turn, wet and clicking. Anyone who cares to follow it will find you. " +
        "It brings back a little of whoever it was in, and you know what they meant to do next.",
      { lasts: span(1, "turns") },
    ),
    effects: { onTargets: [damage(d(2, 6), "piercing")] },
  },
  {
    key: "light",
    name: "The Light That Answers",
    icon: "sun-radiations",
    level: 1,
    measuredAgainst: "Light",
    range: "120′",
    rules:
      "You call for light, and something answers. It shines like noon for 60′ around, shows whatever is invisible " +
      "there, and goes where you point. Every foe within 10′ of where it kindles must save versus spells or be blind " +
      "while it lasts. If a demon answered, those that it blinds also take 2d6 damage, and their eyes smoke.",
    catch: condition(
      "answered",
      "Answered",
      "You do not choose what comes. [1–4] It is an orb, flawless and brilliant, and it turns to keep you in view. " +
        "[5–6] It is a demon made all of radiance, with too many wings. It obeys, but cannot abide anything hidden, " +
        "and while the spell lasts it now and then sings out a secret of yours.",
    ),
    effects: {
      lasts: span(12, "turns"),
      radius: 10,
      save: { pass: "negates", ability: "con" },
      onTargets: [
        condition("blinded", "Blinded", "Sees nothing but white."),
        byD6([], [], [damage(d(2, 6), "radiant")]),
      ],
    },
  },
  {
    key: "badnews",
    name: "Bad News",
    icon: "screaming",
    level: 1,
    measuredAgainst: "Cause Fear",
    range: "120′",
    rules:
      "You tell every living foe in a circle 20′ across, kindly and in their mothers’ voices, exactly how they are " +
      "going to die. Each must save versus spells or take 1d4 damage, drop whatever they hold and run from you for 2 " +
      "turns. Cornered, they kneel.",
    catch: condition(
      "foretold",
      "Heard it too",
      "One of those deaths was yours. For 1 turn you will not willingly go within 10′ of what does it. [1–2] It is " +
        "a naked flame. [3–4] It is a closed door. [5–6] It is the friend who was standing nearest.",
      { lasts: span(1, "turns") },
    ),
    effects: {
      radius: 10,
      save: { pass: "negates", ability: "wis" },
      onTargets: [
        damage(d(1, 4), "psychic"),
        condition("fleeing", "Fleeing", "Drops everything and runs from the caster. Kneels if cornered.", {
          lasts: span(2, "turns"),
          hindersCasting: true,
        }),
      ],
    },
  },
  {
    key: "manyhands",
    name: "Many Hands",
    icon: "grasping-claws",
    level: 2,
    measuredAgainst: "Web",
    range: "60′",
    rules:
      "Somebody is buried everywhere. Grey hands come up through the floor of a circle 30′ across and tear at every " +
      "foe there for 2d4 damage, with a save versus spells for half. Those who fail are dragged to their knees and " +
      "held, unable to move, fight or cast, until they spend a round and pass a Strength check.",
    catch: condition(
      "handheld",
      "Holding hands",
      "One of them takes yours, and comes away at the wrist. It is a child’s. For 1 turn you have only one hand " +
        "free, and are tugged, shyly, towards something that it wants you to see.",
      { lasts: span(1, "turns") },
    ),
    effects: {
      lasts: span(6, "turns"),
      radius: 15,
      save: { pass: "half", ability: "str" },
      onTargets: [
        damage(d(2, 4), "slashing"),
        condition("held", "Held by the dead", "Cannot move, fight or cast. Each try to break free takes a round.", {
          untilCheck: "str",
          hindersCasting: true,
        }),
      ],
    },
  },
  {
    key: "tithe",
    name: "Tithe of Tongues",
    icon: "sewed-shell",
    level: 2,
    measuredAgainst: "Silence 15′ Radius",
    range: "180′",
    rules:
      "Every foe in a circle 30′ across must save versus spells at −2, or their tongue pulls itself up by the root " +
      "and leaves. They take 1d6 damage, and cannot speak, cast or call for help until it comes back. Meanwhile you " +
      "can speak in any of their voices. Your own side may make all the noise it likes.",
    catch: condition(
      "crowded",
      "A crowded mouth",
      "The tongues have to be kept somewhere. For 1 turn, whatever you say is followed by what one of them would " +
        "have said, at the top of its voice.",
      { lasts: span(1, "turns") },
    ),
    effects: {
      lasts: span(12, "turns"),
      radius: 15,
      save: { pass: "negates", modifier: -2, ability: "con" },
      onTargets: [
        damage(d(1, 6), "necrotic"),
        condition("tongueless", "Tongueless", "Cannot speak, cast or call for help.", { hindersCasting: true }),
      ],
    },
  },
  {
    key: "puppet",
    name: "Glove Puppet",
    icon: "puppet",
    level: 2,
    measuredAgainst: "Hold Person",
    range: "180′",
    rules:
      "You put your hand into the air, and one living creature no larger than an ogre feels it go in under the ribs. " +
      "It must save versus spells at −2 or, for 3 rounds, walk and fight as you please, wide awake, while you act as " +
      "usual. It will not cast or speak, except to scream. Then it drops, and lies limp until the spell ends.",
    catch: condition(
      "gloved",
      "Not your hand",
      "A glove knows the hand. For 3 rounds your other one does whatever the victim would like it to: pointing, " +
        "signalling, feeling about for your knife.",
      { lasts: span(3, "rounds") },
    ),
    effects: {
      lasts: span(9, "turns"),
      save: { pass: "negates", modifier: -2, ability: "cha" },
      onTargets: [
        condition("puppet", "Puppet", "Walks and fights as the caster pleases.", { lasts: span(3, "rounds") }),
        condition("limp", "Limp", "Can do nothing of their own will.", { hindersCasting: true }),
      ],
    },
  },
  {
    key: "hairline",
    name: "Hairline Crack",
    icon: "earth-crack",
    level: 3,
    measuredAgainst: "Lightning Bolt",
    range: "180′",
    rules:
      "You run a fingernail down the world, and it splits. The crack goes from you to the end of its range in a " +
      "straight line 5′ wide, through doors, armour and meat, and never rebounds. Everything on it takes 7d6 damage, " +
      "with a save versus spells for half. The wounds do not bleed. There is a draught from them.",
    catch: condition(
      "cracked",
      "Cracked",
      "It had to start somewhere. For 6 turns a fine black line runs from your brow to your heel, and something " +
        "has its eye to the other side. It whispers offers to whoever stands on your left.",
      { lasts: span(6, "turns") },
    ),
    effects: {
      save: { pass: "half", ability: "dex" },
      onTargets: [damage(d(7, 6), "force")],
    },
  },
  {
    key: "lastlegs",
    name: "Last Legs",
    icon: "shambling-zombie",
    level: 3,
    measuredAgainst: "Haste",
    range: "240′",
    rules:
      "Up to 24 willing creatures spend the far end of their lives now, all at once. They move at twice their speed, " +
      "make twice their attacks, feel no pain and never check morale. One who is killed fights on to the end of the " +
      "next round, and then has it pointed out. Spells come no faster.",
    catch: condition(
      "deathbeds",
      "Keeper of deathbeds",
      "Somebody has to hold their old age for them. While the spell lasts you look a hundred, and your own guards " +
        "would not know you. Any of them who dies says their last words out of your mouth, and there is usually a " +
        "request.",
    ),
    effects: {
      lasts: span(3, "turns"),
      onTargets: [
        condition(
          "lastlegs",
          "On their last legs",
          "Moves and attacks twice as fast, never checks morale, and fights on for a round when killed.",
        ),
      ],
    },
  },
  {
    key: "tallow",
    name: "Tallow",
    icon: "candle-skull",
    level: 4,
    measuredAgainst: "Wall of Fire",
    range: "120′",
    rules:
      "A body is mostly candle. Every foe in a circle 30′ across grows a wick, already lit, and takes 4d6 damage, " +
      "with a save versus spells for half. Those who fail stay alight, for 1d8 damage each round, until the spell " +
      "ends or a friend spends a round pinching them out. Water only makes them spit. They give a lovely steady " +
      "light.",
    catch: condition(
      "waxen",
      "Soft as wax",
      "You stood too close. For 6 turns your flesh is warm wax, and keeps the print of whatever touches it. Anyone " +
        "with clever thumbs could give you a new face, and anyone with a fist will.",
      { lasts: span(6, "turns") },
    ),
    effects: {
      lasts: span(6, "rounds"),
      radius: 15,
      save: { pass: "half", ability: "con" },
      onTargets: [
        damage(d(4, 6), "fire"),
        condition(
          "wick",
          "Lit like a candle",
          "Burns each round, until a friend spends a round pinching out the wick.",
          { burns: 8 },
        ),
      ],
    },
  },
  {
    key: "everybody",
    name: "Everybody Out",
    icon: "skeleton-inside",
    level: 5,
    measuredAgainst: "Animate Dead",
    range: "60′",
    rules:
      "You tell the skeletons of every foe in a circle 30′ across that they are free to go. Each owner takes 3d6 " +
      "damage now and again in every round that the spell lasts, wherever they run, with a save versus spells each " +
      "time for half. From any who die, the skeleton steps clear and serves you until destroyed, with its old Hit " +
      "Dice and weapons.",
    catch: condition(
      "restless",
      "Restless bones",
      "Your own heard that. For 6 turns it moves a moment before you do, and taps out its opinions on your teeth. " +
        "The undead address themselves to it, and take you for its coat.",
      { lasts: span(6, "turns") },
    ),
    effects: {
      lasts: span(3, "rounds"),
      radius: 15,
      save: { pass: "half", ability: "con" },
      onTargets: [STRUGGLING_BONES],
      eachRound: [STRUGGLING_BONES],
    },
  },
  {
    key: "winters",
    name: "Sixty Winters",
    icon: "dead-wood",
    level: 6,
    measuredAgainst: "Death Spell",
    range: "240′",
    rules:
      "Every living foe in a circle 60′ across, however mighty, gets the rest of their life in one breath, with " +
      "nothing in it but weather. Each takes 10d6 damage, with a save versus spells for half. Those who fail and " +
      "live are ancient until the spell ends: half speed, and −4 on attacks. The dead are dust in clean " +
      "clothes.",
    catch: condition(
      "unlived",
      "Unlived years",
      "The good parts have to go somewhere. While the spell lasts, you remember the life that one of them would " +
        "have had: the house, the children’s names, where the money was hidden. You are still in love with the " +
        "widow.",
    ),
    effects: {
      lasts: span(1, "days"),
      radius: 30,
      save: { pass: "half", ability: "con" },
      onTargets: [
        damage(d(10, 6), "necrotic"),
        condition("ancient", "Ancient", "Moves at half speed. −4 on attacks.", { ongoing: [modifier(-4, ["attack"])] }),
      ],
    },
  },
  {
    key: "disclosure",
    name: "Full Disclosure",
    icon: "internal-organ",
    level: 7,
    measuredAgainst: "Finger of Death",
    range: "120′",
    rules:
      "One creature that you can see is turned inside out, living, dead or otherwise. It takes 16d6 damage, with a " +
      "save versus spells for half. If it fails and survives, it is helpless for 2 rounds while it gathers itself. " +
      "Either way, whatever it had swallowed, stolen or hidden about its person is laid out neatly on the floor.",
    catch: condition(
      "confided",
      "Taken into confidence",
      "Its worst secret cannot bear the air, and goes down your throat. For 1 day you know it, feel that it was " +
        "you who did it, and badly want to tell somebody in authority.",
      { lasts: span(1, "days") },
    ),
    effects: {
      save: { pass: "half", ability: "con" },
      onTargets: [
        damage(d(16, 6), "force"),
        condition("everted", "Inside out", "Is helpless.", { lasts: span(2, "rounds"), hindersCasting: true }),
      ],
    },
  },
];
