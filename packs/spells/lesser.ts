// Chaos spells of levels 1 to 3.
import { d, span } from "../../src/engine/tables/notation.js";
import type { GrimoireSpell } from "./grimoire-spell.js";

const TEETH = { kind: "damage", amount: d(4, 6), type: "piercing" } as const;
const TEETH_CATCH =
  "They take root. In 1 day the mightiest creature that the rain killed comes up again as a copy in teeth, with " +
  "its old Hit Dice and attacks, and walks day and night to find its parent. It wants to be named, fed and told " +
  "that it is beautiful. Disappointed, it bites.";

export const LESSER_SPELLS: readonly GrimoireSpell[] = [
  {
    key: "unmaking",
    name: "Unmaking Word",
    icon: "shatter",
    level: 1,
    measuredAgainst: "Hold Portal",
    range: "30′",
    duration: "Instant",
    allowsSave: true,
    rules:
      "One whole, non-magical made thing, no larger than a door, falls back into what it was made from: a lock into " +
      "ore, a rope into flax, a bow into a green sapling. If it is held or worn, its bearer may save versus spells; " +
      "one success guards all they carry for a day.",
    catch:
      "Chaos keeps accounts. One non-magical made thing of your party’s, worth at least 10 gp, is unmade as well, " +
      "wherever it is kept. The referee picks which, and need not say until someone reaches for it. If the party " +
      "owns none, the spell does nothing.",
  },
  {
    key: "hoof",
    name: "Gold on the Hoof",
    icon: "sheep",
    level: 1,
    measuredAgainst: "Floating Disc",
    range: "Touch",
    duration: "Until dawn",
    allowsSave: false,
    rules:
      "A heap of loose treasure that nobody is holding, up to 20,000 coins in weight, grows small legs and follows " +
      "you at 120′ (40′). It climbs stairs, swims, and files through any gap that its pieces fit. It will not " +
      "fight, carry or go first. It lies down, ending the spell, if you say so or get 60′ ahead. You can drive one " +
      "herd at a time.",
    catch:
      "It bleats, so your party surprises nobody. When the spell ends, a tenth of the herd by value (one piece at " +
      "least) bolts, through any bag or lock, and earns no experience. Nobody can follow it. Within a day it leads " +
      "the nearest monsters to you.",
  },
  {
    key: "lick",
    name: "Lick the Page",
    icon: "tongue",
    level: 1,
    measuredAgainst: "Read Languages",
    range: "Touch",
    duration: "Permanent",
    allowsSave: false,
    rules:
      "Spend a turn licking up to ten pages, a map or one inscription. You know it by heart, whatever the language " +
      "or cipher, even where it had faded or been scraped away. Whatever the writer knew to be false tastes of " +
      "soap. The surface is left blank. Writing that is magical, or under a week old, only numbs the tongue.",
    catch:
      "The author, living or dead, wants an opinion. You, and everyone who learns or profits by what it said, are " +
      "lectured in your dreams, one night per casting, and regain neither hit points nor spells. The author waits " +
      "for nights when you need them. A living one wakes knowing your names.",
  },
  {
    key: "borrowed",
    name: "Borrowed Face",
    icon: "duality-mask",
    level: 2,
    measuredAgainst: "Phantasmal Force",
    range: "Touch",
    duration: "6 turns",
    allowsSave: true,
    rules:
      "You lift the face from a living person of up to 4 Hit Dice, and wear it. In a fight, roll to hit. They may " +
      "save versus spells; success protects them for a month. You have their looks, voice and languages, and know " +
      "the name of anyone who knows them. They stand blank and breathing. The face snaps back if they are " +
      "threatened, bound or robbed, or you take another.",
    catch:
      "The face has loyalties. To the first person who greets it by name, it blurts one true thing about your " +
      "party’s plans, of the referee’s choosing. Its owner remembers all that it saw and heard.",
  },
  {
    key: "down",
    name: "Disputed Down",
    icon: "falling",
    level: 2,
    measuredAgainst: "Levitate",
    range: "Self",
    duration: "12 turns",
    allowsSave: false,
    rules:
      "Any wall or ceiling within 30′ becomes your floor. You settle onto it unharmed, with all you carry, and " +
      "walk, run and fight there. You may change floors once a round. Whatever leaves your hands drops the old way, " +
      "missiles included, and so do you when the spell ends.",
    catch:
      "Down takes offence, at you and at anyone you carried or fixed a rope for. It lets go of you all for your " +
      "next three days spent under open sky. Unless held on a string by someone it still likes, you rise 10′ a " +
      "round, whatever your knots and ballast. At 100′ it drops you. Until forgiven, none of you can cast this.",
  },
  {
    key: "mighthave",
    name: "The Might-Have-Beens",
    icon: "backup",
    level: 2,
    measuredAgainst: "Mirror Image",
    range: "Self",
    duration: "6 turns",
    allowsSave: false,
    roll: "1d4+1",
    rules:
      "Out of you step 1d4+1 other selves, who made better choices. They keep beside you and do nothing but " +
      "disapprove. An attack that hits you, or a spell aimed at you alone, kills one of them instead; misses and " +
      "area effects cost none. They vanish with their belongings when killed. Word gets round: once you have cast " +
      "this, none will come again for a week.",
    catch:
      "Each was the you that somebody knew. For each one killed, a person who values you or your party, picked by " +
      "the referee, has now never met any of you. Patrons and sweethearts go first. With nobody left to lose, the " +
      "selves step aside.",
  },
  {
    key: "teethrain",
    name: "Rain of Teeth",
    icon: "fangs",
    level: 3,
    measuredAgainst: "Fire Ball",
    range: "120′",
    duration: "2 rounds",
    allowsSave: true,
    roll: "4d6",
    rules:
      "Teeth fall like hail on a circle 40′ across, indoors or out. Everything in it takes 4d6 damage now and again " +
      "next round, with a save versus spells each time for half.",
    catch: TEETH_CATCH,
    effects: {
      lasts: span(2, "rounds"),
      radius: 20,
      save: { pass: "half", ability: "dex" },
      onTargets: [TEETH],
      eachRound: [TEETH],
      onCaster: [{ kind: "debt", label: "Rain of Teeth", text: TEETH_CATCH, lasts: span(1, "days") }],
    },
  },
  {
    key: "drowned",
    name: "Guests of the Drowned",
    icon: "drowning",
    level: 3,
    measuredAgainst: "Water Breathing",
    range: "30′",
    duration: "3 days",
    allowsSave: false,
    rules:
      "Up to eight willing creatures stop needing breath. They walk, talk and fight under water as on land, see 60′ " +
      "there, and are not harmed by its cold or depth. Their gear stays dry. Nobody can be a guest again until the " +
      "visit has been returned.",
    catch:
      "It will be. Within the month, at an hour of the referee’s choosing, one drowned sailor per guest calls on " +
      "your party and stays three days, dripping. They go where you go, help with nothing, and must be introduced " +
      "to everyone as your dear friends. Hidden, denied or attacked, they fight you as wights that cannot be turned " +
      "and are worth no experience.",
  },
  {
    key: "gossip",
    name: "Gossiping Walls",
    icon: "human-ear",
    level: 3,
    measuredAgainst: "Clairvoyance",
    range: "Touch",
    duration: "1 turn",
    allowsSave: false,
    rules:
      "Put your ear to a built wall and ask three questions about anything within 240′, as it is now or has been in " +
      "the past week: who is there, what was said, where the key is hidden. It answers each truthfully, in one " +
      "sentence, with relish. Walls know nothing of thoughts. A building, or one level of a dungeon, has three " +
      "answers in it each week, whoever asks.",
    catch:
      "Walls do not take sides. For each answer, they tell the place’s most dangerous occupant one thing that your " +
      "party would least like known. The first is always where you are, and they keep it up to date for a day.",
  },
];
