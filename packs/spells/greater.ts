// Chaos spells of levels 4 to 6.
import type { WrittenSpell } from "./grimoire-spell.js";
import { condition, d, damage, debt, span, UNTIL_DAWN } from "./notation.js";

const MUTINY = [
  damage(d(2, 6), "slashing"),
  condition("mutiny", "Fending off a weapon", "Cannot attack with any weapon.", { lasts: span(1, "rounds") }),
];

export const GREATER_SPELLS: readonly WrittenSpell[] = [
  {
    key: "cuckoo",
    name: "Cuckoo’s Welcome",
    icon: "nest-eggs",
    level: 4,
    measuredAgainst: "Charm Monster",
    range: "60′",
    rules:
      "One living creature, of any size, must save versus spells at −4 or take you for its young, and your " +
      "companions for your little friends. It feeds you all, shows you round its lair and defends you to the death. " +
      "It takes no orders, but can be wheedled. The spell ends if any of you harms it.",
    catch: debt(
      "A worried parent",
      "A parent never stops worrying. In 1d4 weeks it tracks you down, wherever you are and whoever you are trying " +
        "to impress, to see that you are eating. It has brought something dead. It does not care for the company " +
        "that you keep.",
      span(d(1, 4), "weeks"),
    ),
    effects: {
      lasts: span(3, "days"),
      wait: span(6, "turns"),
      save: { pass: "negates", modifier: -4, ability: "wis" },
      onTargets: [
        condition("broody", "Broody", "Takes the caster for its young: feeds them, and defends them to the death."),
      ],
    },
  },
  {
    key: "allchange",
    name: "All Change",
    icon: "body-swapping",
    level: 4,
    measuredAgainst: "Dimension Door",
    range: "720′",
    rules:
      "You and up to seven willing people, holding hands, vanish with all that you carry and arrive at a spot in " +
      "range that you can see, or name by distance and direction. If it is solid, you land in the nearest space with " +
      "room and a floor.",
    catch: debt(
      "The jostled stranger",
      "You jostled a stranger on the way, and each came off with something of the other’s. Theirs works perfectly " +
        "well, but has habits. In 2 weeks they come to change back, having got yours into trouble. [1–2] You have " +
        "their shadow. [3–4] You have their voice. [5–6] You have their left hand, and its ring.",
      span(2, "weeks"),
    ),
    effects: { wait: span(1, "turns") },
  },
  {
    key: "rooks",
    name: "Parliament of Rooks",
    icon: "raven",
    level: 4,
    measuredAgainst: "Polymorph Self",
    range: "Self",
    rules:
      "You and your gear become two hundred rooks, sharing your hit points. The flock flies at 360′ (120′) and pours " +
      "through any fist-sized gap. Weapons, teeth and claws deal it only 1 damage. Each round it can mob one " +
      "creature for 2d4 damage, without an attack roll. It cannot cast or pick things up. Adjourn when you like.",
    catch: debt(
      "The rooks’ committee",
      "The rooks pass a motion. In 1 week a committee calls: with stolen jewellery if you have abided by it, and " +
        "otherwise to heckle. [1–2] You are to tip everybody. [3–4] You are to let every enemy finish speaking. " +
        "[5–6] You are to leave the dead out for the birds.",
      span(1, "weeks"),
    ),
    effects: {
      lasts: span(12, "turns"),
      onCaster: [
        condition(
          "rooks",
          "Two hundred rooks",
          "Flies, mobs for [2d4] damage, and takes only 1 from weapons, teeth and claws. Cannot cast or hold things.",
          { hindersCasting: true },
        ),
      ],
    },
  },
  {
    key: "inquest",
    name: "Early Inquest",
    icon: "coffin",
    level: 5,
    measuredAgainst: "Contact Higher Plane",
    range: "10′",
    rules:
      "Name a venture that you mean to join. Your own corpse arrives from a future where it went badly, and answers " +
      "five questions about it, truthfully and with hindsight, in a sentence each. Then it shows you the wound. Once " +
      "while the spell lasts, when anything would kill you, you recognise it and are standing somewhere else.",
    catch: debt(
      "The verdict",
      "An inquest must return a verdict. The corpse names who was to blame: somebody that you know and trust, " +
        "picked by the referee from outside your party. They have not done anything yet. In 1 week they get the " +
        "summons.",
      span(1, "weeks"),
    ),
    effects: {
      lasts: span(1, "weeks"),
      wait: span(1, "weeks"),
      onCaster: [
        condition("forewarned", "Forewarned", "Steps aside from the next thing that would kill them. That ends it."),
      ],
    },
  },
  {
    key: "onlyinn",
    name: "The Only Inn",
    icon: "tavern-sign",
    level: 5,
    measuredAgainst: "Teleport",
    range: "Touch",
    rules:
      "There is only one inn, with a great many front doors. Knock at any inn’s cellar, and you and up to eleven " +
      "others may walk through it, without error, into any other inn in the world that one of you can name. You take " +
      "only what you can carry.",
    catch: debt(
      "The landlord’s parcel",
      "The landlord does not take money. He hands you a warm parcel, addressed to somebody alarming 2d6 × 10 miles " +
        "from where you come out. It cries at night. Opened, lost or destroyed, it is back by morning, wrapped. " +
        "Whoever signs for it tips well. If you still have it in 1 month, it hatches.",
      span(1, "months"),
    ),
    effects: { lasts: span(1, "turns"), wait: UNTIL_DAWN },
  },
  {
    key: "mutiny",
    name: "Mutiny of Swords",
    icon: "sword-spin",
    level: 5,
    measuredAgainst: "Cloudkill",
    range: "240′",
    rules:
      "You address the enemy’s weapons on the subject of who does all the work. In a circle 120′ across, every armed " +
      "foe must save versus spells or be set upon by their own weapon, take 2d6 damage, and for 1 round be unable to " +
      "attack with any. They save again in every round that the spell lasts. Dropping it does not help, and nor " +
      "does running.",
    catch: debt(
      "A weapon’s demands",
      "Your own weapon was listening. At the start of some later fight it presents its demands: a name, a better " +
        "scabbard, first go at somebody in particular. Meet them, and it is loyal for life. Until then it works to " +
        "rule. If you carry no weapon, it is your boots.",
    ),
    effects: {
      lasts: span(6, "rounds"),
      radius: 60,
      save: { pass: "negates", ability: "cha" },
      onTargets: MUTINY,
      eachRound: MUTINY,
    },
  },
  {
    key: "season",
    name: "Steal a Season",
    icon: "falling-leaf",
    level: 6,
    measuredAgainst: "Control Weather",
    range: "3 miles",
    rules:
      "Within a turn, the season you name settles on all the land in range, and stays without you. Winter freezes " +
      "water hard enough for carts; spring floods every ford; summer dries marsh and river to a road; autumn’s fog " +
      "cuts sight to 30′. Winter and spring halve travel. Crops and livestock are not fooled, and neither ripen nor " +
      "die.",
    catch: debt(
      "The valley’s bailiff",
      "It has to come from somewhere, and a far-off valley had plans for it. In 1 month their bailiff finds you, " +
        "with an empty jar and a list of what was spoiled. She will accept a season of equal value, and knows of one " +
        "that is poorly guarded.",
      span(1, "months"),
    ),
    effects: { lasts: span(1, "weeks"), wait: span(1, "weeks") },
  },
  {
    key: "forfeits",
    name: "Forfeits",
    icon: "shaking-hands",
    level: 6,
    measuredAgainst: "Geas",
    range: "30′",
    duration: "Until done",
    rules:
      "Give one task, in twenty words or fewer, to a creature that understands you. It must save versus spells at −4 " +
      "or set about it at once, in good faith and with all its wits. Harm from your side frees it. The task cannot " +
      "demand death or self-harm, or touch on whose turn it is next.",
    catch: debt(
      "The other player’s turn",
      "Whether or not it saved, it is the creature’s turn. It may set you one task on the same terms, no greater " +
        "than yours, and you get no save. It need not go at once. It can keep its turn for years, lose it at cards, " +
        "or leave it to a niece.",
    ),
    effects: {
      wait: UNTIL_DAWN,
      save: { pass: "negates", modifier: -4, ability: "wis" },
      onTargets: [
        condition(
          "forfeit",
          "Paying a forfeit",
          "Works at the caster’s task in good faith, until it is done or the caster’s side does them harm.",
        ),
      ],
    },
  },
  {
    key: "scapegoat",
    name: "Scapegoat",
    icon: "goat",
    level: 6,
    measuredAgainst: "Anti-Magic Shell",
    range: "30′",
    rules:
      "A goat appears, and keeps to your heel. It eats the next five hostile spells, breaths or gazes that would " +
      "affect you or any ally in range, whole, before saves are rolled. Your own side’s magic works as usual. It " +
      "cannot be harmed, held or lost.",
    catch: debt(
      "The goat brings it up",
      "It is a ruminant. It stays on after the spell ends, chewing, and in 1d6 days brings up the worst thing that " +
        "it ate, at full strength, on whatever it is facing. You get one round’s warning, and may try to aim the " +
        "goat. It likes an audience.",
      span(d(1, 6), "days"),
    ),
    effects: { lasts: span(12, "turns"), wait: UNTIL_DAWN },
  },
];
