// Chaos spells of levels 1 to 3.
import type { WrittenSpell } from "./grimoire-spell.js";
import { condition, d, damage, debt, span, UNTIL_DAWN } from "./notation.js";

const FALLING_TEETH = damage(d(4, 6), "piercing");

export const LESSER_SPELLS: readonly WrittenSpell[] = [
  {
    key: "unmaking",
    name: "Unmaking Word",
    icon: "shatter",
    level: 1,
    measuredAgainst: "Hold Portal",
    range: "30′",
    rules:
      "One whole, non-magical made thing, no larger than a door, falls back into what it was made from: a lock into " +
      "ore, a rope into flax, a bow into a green sapling. If it is held or worn, its bearer may save versus spells.",
    catch: debt(
      "Talking in your sleep",
      "The word stays in your mouth, and you talk in your sleep. One morning, something near where you lay has " +
        "gone back to nature: the bed, the ferry, the lock on the cell next door. The referee picks whatever will be " +
        "most interesting to explain.",
    ),
    effects: {
      // It strikes a thing, so it has no targets. The save is on the game system's card.
      save: { pass: "negates", ability: "dex" },
    },
  },
  {
    key: "hoof",
    name: "Gold on the Hoof",
    icon: "sheep",
    level: 1,
    measuredAgainst: "Floating Disc",
    range: "Touch",
    rules:
      "A heap of loose treasure that nobody is holding, up to 20,000 coins in weight, grows small legs and follows " +
      "you at 120′ (40′), bleating softly. It climbs stairs, swims, and files through any gap that its pieces fit. " +
      "It will not fight, carry or go first. It lies down when you say so.",
    catch: debt(
      "The stray coin",
      "Every flock has a stray. One coin slips off in the night, and in 1d6 days it comes trotting back to you " +
        "with somebody following it: its last owner, or the person that it thinks should be the next.",
      span(d(1, 6), "days"),
    ),
    effects: { lasts: UNTIL_DAWN },
  },
  {
    key: "lick",
    name: "Lick the Page",
    icon: "tongue",
    level: 1,
    measuredAgainst: "Read Languages",
    range: "Touch",
    rules:
      "Lick a book, a map or an inscription. You know it by heart for good, whatever the language or cipher, even " +
      "where it was burnt or scraped away, and can speak its language while the spell lasts. Whatever the writer " +
      "knew to be false tastes of soap. Magical writing tells you what it does, without doing it. The page is " +
      "unharmed, if damp.",
    catch: debt(
      "The author calls",
      "The author, living or dead, wants an opinion, and has you in a dream before dawn. Praise the work, and they " +
        "tell you one thing that they left out, then ask a small favour: a correction, a dedication, a word with a " +
        "critic.",
      UNTIL_DAWN,
    ),
    effects: { lasts: UNTIL_DAWN },
  },
  {
    key: "borrowed",
    name: "Borrowed Face",
    icon: "duality-mask",
    level: 2,
    measuredAgainst: "Phantasmal Force",
    range: "Touch",
    rules:
      "You lift the face from a living person of up to 4 Hit Dice, who may save versus spells, and wear it. In a " +
      "fight, roll to hit. You have their looks, voice and languages, and know the name of anyone who knows them. " +
      "They stand blank and breathing. The face snaps back if they are hurt, or you take another.",
    catch: debt(
      "Known in any face",
      "The face has a life of its own. Somebody who loves it, or is owed money by it, catches sight of it on you, " +
        "and ever after knows you in any face, yours included. There is something that they have been meaning to say " +
        "for years.",
    ),
    effects: {
      lasts: span(6, "turns"),
      save: { pass: "negates", ability: "cha" },
      onTargets: [
        condition("faceless", "Faceless", "Stands blank and breathing. The face snaps back if its owner is hurt.", {
          hindersCasting: true,
        }),
      ],
    },
  },
  {
    key: "down",
    name: "Disputed Down",
    icon: "falling",
    level: 2,
    measuredAgainst: "Levitate",
    range: "Self",
    rules:
      "Any wall or ceiling within 30′ becomes your floor. You settle onto it unharmed, with all that you carry and " +
      "anyone holding your hand, and walk, run and fight there. You may change floors once a round. Whatever you let " +
      "go of falls the old way, missiles and friends included. When the spell ends you are lowered, coldly, to the " +
      "ground.",
    catch: debt(
      "Down takes offence",
      "Down takes offence, and waits for company. Once, when you most need to be taken seriously, it lets go of " +
        "you: you drift 10′ into the air and hang there for a turn, revolving. Somebody present will take it for a " +
        "miracle.",
    ),
    effects: { lasts: span(12, "turns") },
  },
  {
    key: "mighthave",
    name: "The Might-Have-Beens",
    icon: "backup",
    level: 2,
    measuredAgainst: "Mirror Image",
    range: "Self",
    rules:
      "Out of you step 1d4+1 other selves, who made better choices. They keep beside you and do nothing but " +
      "disapprove. An attack that hits you, or a spell aimed at you alone, kills one of them instead; misses and " +
      "area effects cost none. They vanish with their belongings when killed.",
    catch: debt(
      "The one who got away",
      "There was one more, who slipped off to make a better job of being you. In 1 week you arrive somewhere to " +
        "find that you have already been, were charming, and promised something. Everyone is a little disappointed " +
        "to get you instead.",
      span(1, "weeks"),
    ),
    effects: {
      lasts: span(6, "turns"),
      wait: span(6, "turns"),
      onCaster: [
        condition("selves", "Other selves", "1d4+1 stepped out. Each dies in place of one hit, or one aimed spell."),
      ],
    },
  },
  {
    key: "teethrain",
    name: "Rain of Teeth",
    icon: "fangs",
    level: 3,
    measuredAgainst: "Fire Ball",
    range: "120′",
    rules:
      "Teeth fall like hail on a circle 40′ across, indoors or out. Everything in it takes 4d6 damage now and again " +
      "next round, with a save versus spells each time for half.",
    catch: debt(
      "The child of teeth",
      "They take root. In 1 day the mightiest creature that the rain killed comes up again as a copy in teeth, " +
        "with its old Hit Dice and attacks, and walks day and night to find its parent. It wants to be named, fed " +
        "and told that it is beautiful. Disappointed, it bites.",
      span(1, "days"),
    ),
    effects: {
      lasts: span(2, "rounds"),
      radius: 20,
      save: { pass: "half", ability: "dex" },
      onTargets: [FALLING_TEETH],
      eachRound: [FALLING_TEETH],
    },
  },
  {
    key: "drowned",
    name: "Guests of the Drowned",
    icon: "drowning",
    level: 3,
    measuredAgainst: "Water Breathing",
    range: "30′",
    rules:
      "Up to eight willing creatures stop needing breath. They walk, talk and fight under water as on land, see 60′ " +
      "there, and are not harmed by its cold or depth. Their gear stays dry.",
    catch: debt(
      "The drowned return the visit",
      "The visit will be returned. In 2d6 days one drowned sailor for each guest calls on you and stays three " +
        "nights, dripping. They go where you go, and must be introduced to everyone as your dear friends. Treated " +
        "well, they tell you where their ship went down, and with what. Snubbed, they fight as wights.",
      span(d(2, 6), "days"),
    ),
    effects: {
      lasts: span(3, "days"),
      onTargets: [
        condition("guest", "Guest of the drowned", "Needs no breath, and walks, talks, sees and fights under water."),
      ],
    },
  },
  {
    key: "gossip",
    name: "Gossiping Walls",
    icon: "human-ear",
    level: 3,
    measuredAgainst: "Clairvoyance",
    range: "Touch",
    rules:
      "Put your ear to a built wall and ask three questions about anything within 240′, as it is now or has been in " +
      "the past week: who is there, what was said, where the key is hidden. It answers each truthfully, in one " +
      "sentence, with relish. Walls know nothing of thoughts.",
    catch: debt(
      "A secret told to a wall",
      "Walls trade; they do not give. Tell this one a secret of your own, true and worth having. It will turn up " +
        "again, somewhat improved, in the mouth of somebody important whom you meet indoors.",
    ),
    effects: { lasts: span(1, "turns"), wait: span(6, "turns") },
  },
];
