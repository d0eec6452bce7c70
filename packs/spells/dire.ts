// Chaos spells of levels 7 to 9.
import type { WrittenSpell } from "./grimoire-spell.js";
import { condition, d, damage, debt, span, UNTIL_DAWN } from "./notation.js";

export const DIRE_SPELLS: readonly WrittenSpell[] = [
  {
    key: "presumed",
    name: "Presumed Dead",
    icon: "tombstone",
    level: 7,
    measuredAgainst: "Mass Invisibility",
    range: "240′",
    rules:
      "Up to 500 willing people are known to be dead, and the living refuse to see, hear or smell anything so " +
      "upsetting, even by magic. You notice one another. Traps and the undead are not fooled. The spell ends for " +
      "anyone who attacks or casts, and there is a scene.",
    catch: debt(
      "The funeral",
      "The others are soon forgiven, but the news of your own death travels. In 1 week there is a funeral, with a " +
        "frank eulogy, a will that you never wrote and one mourner whom nobody can place. Attend, and you will be " +
        "thought an impostor in very poor taste. Your creditors keep an open mind.",
      span(1, "weeks"),
    ),
    effects: {
      lasts: span(1, "days"),
      wait: UNTIL_DAWN,
      onTargets: [condition("presumed", "Presumed dead", "Goes unnoticed by the living, until they attack or cast.")],
    },
  },
  {
    key: "later",
    name: "A Problem for Later",
    icon: "hourglass",
    level: 7,
    measuredAgainst: "Power Word Stun",
    range: "120′",
    rules:
      "One hostile creature that you can see is put off until later, with no save. It vanishes with all that it " +
      "carries, and leaves whatever it was guarding. A creature of more than 15 Hit Dice will not be kept waiting: " +
      "it is back where it stood after a turn, and that is the end of the matter.",
    catch: debt(
      "Later comes",
      "Later comes. In 1 week, at the first moment that does not suit you, it appears at your elbow, rested and " +
        "whole. It never arrives to find a trap ready. It has spent the time watching you, knows all that you have " +
        "done, and may by now want something other than a fight.",
      span(1, "weeks"),
    ),
    effects: {
      lasts: span(1, "weeks"),
      wait: UNTIL_DAWN,
      onTargets: [
        condition("later", "Put off until later", "Is nowhere, can do nothing, and watches the caster.", {
          hindersCasting: true,
        }),
      ],
    },
  },
  {
    key: "olddays",
    name: "The Good Old Days",
    icon: "castle-ruins",
    level: 7,
    measuredAgainst: "Lore",
    range: "240′",
    rules:
      "You and up to seven others step into this place as it was on any day you can name or describe, at least a " +
      "year gone. You may explore all that is in range, read its books, try its doors and question its people, who " +
      "react as usual. Wounds are real. You return to where you cast it, bringing nothing but what you learned.",
    catch: debt(
      "The one who was foretold",
      "History changes in one respect: you were always there. A fresco has a good likeness, and a legend promises " +
        "that you will come back to put right the worst thing that ever happened here. Somebody has been brought up " +
        "on it, and will know you on sight.",
    ),
    effects: { lasts: span(6, "turns"), wait: UNTIL_DAWN },
  },
  {
    key: "harvest",
    name: "Harvest King",
    icon: "crown",
    level: 8,
    measuredAgainst: "Mass Charm",
    range: "One settlement",
    rules:
      "Put on a crown of straw. Everyone living in this village, town or city takes you for their sovereign, and " +
      "your companions for the court. Only those above 4 Hit Dice may save versus spells. Your subjects open any " +
      "door, tell any secret and do any work, but will not kill, die or leave home. Whatever they give you crawls " +
      "back afterwards.",
    catch: debt(
      "The bonfire",
      "The custom has an ending. In 3 days the bonfire is lit, and they come for their sovereign, singing. They " +
        "would be just as happy with a volunteer, a really good effigy or a sporting chase to the parish boundary. " +
        "Get away, and they keep your feast for ever.",
      span(3, "days"),
    ),
    effects: {
      lasts: span(3, "days"),
      wait: span(1, "months"),
      save: { pass: "negates", ability: "wis" },
      onTargets: [
        condition("subject", "Loyal subject", "Obeys the caster as sovereign, but will not kill, die or leave home."),
      ],
    },
  },
  {
    key: "strayacre",
    name: "The Stray Acre",
    icon: "hill-fort",
    level: 8,
    measuredAgainst: "Travel",
    range: "Touch",
    rules:
      "A piece of ground up to 300′ across heaves itself up, with its buildings, cellars and everyone in them, and " +
      "carries you 72 miles a day over land or water. It steps over whatever it meets and harms nothing. It settles " +
      "on the nearest empty land when you say so or the spell ends. Ground will not rise against its occupants’ " +
      "wishes.",
    catch: debt(
      "What was underneath",
      "Land is a lid. What was under this piece is now out, and following its roof. In 2 weeks it catches up with " +
        "you. [1–2] It is a purple worm, feeling the cold. [3–4] It is a king and sixty knights, woken early. [5–6] " +
        "It is a god, very polite, and buried for good reasons.",
      span(2, "weeks"),
    ),
    effects: { lasts: span(1, "weeks"), wait: span(1, "weeks") },
  },
  {
    key: "needlework",
    name: "Needlework",
    icon: "sewing-needle",
    level: 8,
    measuredAgainst: "Maze",
    range: "120′",
    rules:
      "Shake out a blanket. Every foe in a circle 60′ across must save versus spells at −4 or be embroidered on it, " +
      "gear and all. Pull a thread to let one out. If the cloth is damaged or taken 10′ from you, or the spell ends, " +
      "everyone tumbles out in the nearest safe place, ready to fight.",
    catch: debt(
      "A night in wool",
      "The design needs a hero, and takes your likeness. Everyone in there is awake, and can move a little. In 1d6 " +
        "days they reach the small stitched you, and you spend that night in wool, unarmed, hearing their terms. Any " +
        "promise that you make there is sewn in, and holds.",
      span(d(1, 6), "days"),
    ),
    effects: {
      lasts: span(1, "weeks"),
      wait: UNTIL_DAWN,
      radius: 30,
      save: { pass: "negates", modifier: -4, ability: "cha" },
      onTargets: [
        condition("embroidered", "Embroidered", "Is stitched on the caster’s blanket, awake, until let out.", {
          hindersCasting: true,
        }),
      ],
    },
  },
  {
    key: "moon",
    name: "Chip the Moon",
    icon: "evil-moon",
    level: 9,
    measuredAgainst: "Meteor Swarm",
    range: "1 mile",
    rules:
      "While the moon is up, point at a spot that you can see. A shadow 600′ across opens there, and a piece of the " +
      "moon lands on it. Everything there takes 20d6 damage, with a save versus spells for half. Walls, ships and " +
      "towers are flattened, and cellars fall in to a depth of 30′.",
    catch: debt(
      "The moon comes down",
      "She saw who it was, and is now at every window. In 1 month she comes down: a tall, pale woman with a " +
        "chipped tooth, and the tide following her up the road. She would like the piece back, and an apology. " +
        "Nobody has asked her to dinner in a very long time.",
      span(1, "months"),
    ),
    effects: {
      wait: span(1, "months"),
      radius: 300,
      save: { pass: "half", ability: "dex" },
      onTargets: [damage(d(20, 6), "bludgeoning")],
    },
  },
  {
    key: "thirteenth",
    name: "The Thirteenth Hour",
    icon: "clock-tower",
    level: 9,
    measuredAgainst: "Time Stop",
    range: "10′",
    rules:
      "A bell strikes thirteen, and the world stops for everyone but you and up to five companions. You may walk, " +
      "search, open doors and take what nobody is holding. Traps stay still. You cannot harm or move a creature or " +
      "its gear, and no magic works. Whatever you are not carrying at the end slides back to where it was.",
    catch: debt(
      "An hour owed",
      "The hour was somebody’s, and they will have one of yours. On a quiet day of the referee’s choosing, you " +
        "come to yourself an hour later and a street away, out of breath and holding something. Witnesses say that " +
        "you were marvellous, and had an accent.",
    ),
    effects: { lasts: span(6, "turns"), wait: UNTIL_DAWN },
  },
  {
    key: "repeal",
    name: "Repeal",
    icon: "broken-tablet",
    level: 9,
    measuredAgainst: "Immunity",
    range: "1 mile",
    rules:
      "Strike out one of these laws: that fire burns; that blades, teeth and claws wound; that falls hurt; that " +
      "poison harms; that other spells work. Within range of where you stood, it holds for nobody and nothing, " +
      "dragons included. Nothing ends a repeal early.",
    catch: debt(
      "Nature’s new law",
      "Nature passes a new law, for you alone. It comes into force in 1 day, and stands until you find a loophole. " +
        "[1] Your lies catch fire. [2] Doors must be persuaded. [3] Whatever you kill may appeal. [4] Water will not " +
        "have you in it. [5] Your promises weigh a pound each until kept. [6] Your shadow arrives an hour before you " +
        "do.",
      span(1, "days"),
    ),
    effects: { lasts: span(1, "days"), wait: span(1, "weeks") },
  },
];
