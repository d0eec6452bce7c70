// The module's own relics. Each is a temptation with a price. The numbers are in the traits alone, so no text can drift.
import type { RelicTraits } from "../src/engine/relics.js";
import { d, damage, insanity, modifier } from "../src/engine/tables/notation.js";
import type { GearForm } from "../src/hosts/host.js";
import { byD6, condition, debt, span, UNTIL_DAWN } from "./spells/notation.js";

export interface WrittenRelic {
  /** At most eleven lower-case letters. Compendium ids are made from it, so it never changes. */
  key: string;
  name: string;
  /** A name in the game-icons.net set. */
  icon: string;
  form: Exclude<GearForm, "scroll">;
  /** On the black market, in gold pieces. */
  price: number;
  /** Plain text. */
  text: string;
  traits: RelicTraits;
}

export const RELICS: readonly WrittenRelic[] = [
  {
    key: "jaw",
    name: "The Hanged Man’s Jaw",
    icon: "jawbone",
    form: "trinket",
    price: 2000,
    text:
      "A yellow bone on a length of frayed rope. It says the hard words with you when you invoke. Its " +
      "first owner had all the luck in the world, until the one morning when he needed some.",
    traits: {
      safeDice: { count: 1, faces: 6 },
      onUse: [
        condition("luckless", "Out of luck", "The jaw has spent your luck.", {
          lasts: UNTIL_DAWN,
          ongoing: [modifier(-2, ["save"])],
        }),
      ],
    },
  },
  {
    key: "blinddie",
    name: "The Blind Die",
    icon: "perspective-dice-six-faces-six",
    form: "trinket",
    price: 3500,
    text:
      "An ivory die whose best face has been scratched out. Chaos cannot see what it hides. Now and then it gets " +
      "curious about the world, and borrows your eyes to have a look.",
    traits: {
      unmatchedFace: 6,
      onUse: [
        byD6(
          [
            condition("borrowed-eyes", "Eyes on loan", "You are blind, and see only the inside of your own pocket.", {
              lasts: span(1, "turns"),
              hindersCasting: true,
              ongoing: [modifier(-4, ["attack"])],
            }),
          ],
          [],
          [],
        ),
      ],
    },
  },
  {
    key: "shell",
    name: "The Shell That Sings",
    icon: "nautilus-shell",
    form: "trinket",
    price: 5000,
    text:
      "Hold it to your ear and you hear a ship’s crew, still drowning. Each is worth as much to Chaos as anyone you " +
      "could bring to an altar, and nobody need know. Each one that you spend had a family, and they all know.",
    traits: {
      safeDice: { count: 2, faces: 8 },
      charges: 7,
      onUse: [
        debt(
          "A sailor’s widow",
          "Someone in wet black clothes finds you, knows the name of the voice that you spent, and asks a favour in it.",
          span(1, "weeks"),
        ),
      ],
    },
  },
  {
    key: "poppet",
    name: "The Friendly Poppet",
    icon: "gingerbread-man",
    form: "trinket",
    price: 1500,
    text:
      "A little wax figure, always warm, that flinches so that you need not. Its face is never quite yours. By " +
      "morning you will have remembered whose it is.",
    traits: {
      absorbs: ["minor"],
      charges: 3,
      onUse: [
        debt(
          "The poppet’s face",
          "Someone who trusts you wakes with the mark that was meant for you. The referee says who, and rolls which.",
          UNTIL_DAWN,
        ),
      ],
    },
  },
  {
    key: "portrait",
    name: "The Unfinished Portrait",
    icon: "portrait",
    form: "trinket",
    price: 9000,
    text:
      "A miniature in a locket, of someone with no features yet. Reach as far as you like: the worst of it goes into " +
      "the paint. Then the picture is finished, and it is a very good likeness, and it does not care for lockets.",
    traits: {
      absorbs: ["major"],
      charges: 1,
      onUse: [
        insanity(1),
        debt(
          "The sitter",
          "The locket is empty. Your double is abroad, with the corruption that you escaped and all that you know.",
          span(1, "months"),
        ),
      ],
    },
  },
  {
    key: "bridle",
    name: "The Magister’s Bridle",
    icon: "iron-mask",
    form: "trinket",
    price: 4000,
    text:
      "An iron cage for the jaw, with a barbed bit. No syllable slips while you wear it. The school that issued " +
      "these had very few accidents, and served only soup.",
    traits: { riskChange: -25, onUse: [damage(1)] },
  },
  {
    key: "leech",
    name: "The Scholar’s Leech",
    icon: "leeching-worm",
    form: "trinket",
    price: 2500,
    text:
      "It lives in a jar, and will keep whatever magic you have left at bedtime. It gives that back the moment you " +
      "run dry, by the only route that it knows, and takes a little for its trouble.",
    traits: { stores: 5, onUse: [damage(d(1, 3))] },
  },
  {
    key: "storm",
    name: "The Storm in a Bottle",
    icon: "bottled-bolt",
    form: "trinket",
    price: 6000,
    text:
      "There is room in it for a week of idle evenings, and it asks nothing for their keep. But you must draw the " +
      "cork to get at them, and while the cork is out, every spell that you cast has weather in it.",
    traits: { stores: 15, riskChange: 25 },
  },
  {
    key: "draught",
    name: "Draught of Tomorrow’s Sleep",
    icon: "potion-of-madness",
    form: "draught",
    price: 400,
    text:
      "It tastes of a warm pillow, and you feel as if you had slept for hours. You will have, one day soon: the " +
      "brewer takes it out of a night of your own, and does not say which.",
    traits: {
      restores: d(2, 4),
      charges: 1,
      onUse: [
        debt(
          "A night short",
          "You fall asleep where you stand, and nothing wakes you for an hour. The referee picks the moment.",
          span(d(1, 6), "days"),
        ),
      ],
    },
  },
  {
    key: "cup",
    name: "The Cup That Drinks",
    icon: "chalice-drops",
    form: "trinket",
    price: 7500,
    text:
      "Put your lips to the empty cup, and power runs into you as often as you like. Afterwards there is something " +
      "red at the bottom, and you need a new hole in your belt.",
    traits: {
      restores: d(1, 6),
      onUse: [damage(d(1, 4)), { kind: "ability-loss", ability: "con", amount: 1, lasts: span(1, "weeks") }],
    },
  },
];
