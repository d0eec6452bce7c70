import { CONST } from "../../foundry/constants.js";
import { type Data, mergeObject } from "../../shared/objects.js";
import { SEATS } from "../../shared/protocol.js";
import { arcaneSpell, arcaneSpellsUpTo, preparedPrayer } from "./spells.js";

interface Character {
  name: string;
  art: string;
  details: { class: string; level: number; alignment: string };
  hp: number;
  /** Strength, Intelligence, Wisdom, Dexterity, Constitution, Charisma. */
  scores: number[];
  /** Slots by spell level, from the first. An empty list is a caster who never typed them in. */
  slots?: number[];
  items?: (Data | undefined)[];
}

const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const HIT_DIE: Record<string, number> = { Cleric: 6, Elf: 6, Fighter: 8 };
const SAVES = { death: 13, wand: 14, paralysis: 13, breath: 16, spell: 15 };

/** Only a token's owners see its hit points. */
const HIT_POINT_BAR = { bar1: { attribute: "hp" }, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };

const valued = (entries: [string, number | undefined][]) =>
  Object.fromEntries(entries.map(([key, value]) => [key, { value }]));

function character({ name, art, details, hp, scores, slots, items = [] }: Character): Data {
  const typedSlots = Object.fromEntries((slots ?? []).map((max, index) => [index + 1, { max }]));
  return {
    name,
    type: "character",
    img: `/art/${art}.svg`,
    prototypeToken: { name: name.split(" ")[0], actorLink: true, ...HIT_POINT_BAR },
    items: items.filter((item) => item !== undefined),
    system: {
      details,
      hp: { hd: `${Math.min(details.level || 1, 9)}d${HIT_DIE[details.class] ?? 4}`, value: hp, max: hp },
      saves: valued(Object.entries(SAVES)),
      scores: valued(["str", "int", "wis", "dex", "con", "cha"].map((score, index) => [score, scores[index]])),
      spells: { enabled: slots !== undefined, ...typedSlots },
    },
  };
}

const playerCharacter = (given: Character): Data => ({
  ...character(given),
  ownership: { default: OBSERVER, [SEATS.player._id]: OWNER },
});

/** Items from the module's compendium, which it may not have. */
export interface PackedItems {
  scroll?: Data;
  chaosSpell?: Data;
  rainOfTeeth?: Data;
  spareRib?: Data;
  relics: Data[];
}

/** The party and its foes. */
export function actors({ scroll, chaosSpell, rainOfTeeth, spareRib, relics }: PackedItems): Data[] {
  const preparedChaosSpell =
    chaosSpell && mergeObject(structuredClone(chaosSpell), { system: { cast: 1, memorized: 1 } });
  return [
    playerCharacter({
      name: "Pell Inkthumb (Magic-User 1)",
      art: "225/pointy-hat",
      details: { class: "Magic-User", level: 1, alignment: "Chaotic" },
      hp: 4,
      scores: [7, 16, 10, 12, 9, 11],
      slots: [],
      items: [arcaneSpell("Sleep")],
    }),
    playerCharacter({
      name: "Ilvane Duskwater (Elf 10)",
      art: "160/woman-elf-face",
      details: { class: "Elf", level: 10, alignment: "Neutral" },
      hp: 36,
      scores: [13, 17, 11, 15, 10, 14],
      slots: [3, 3, 3, 3, 2],
      items: [...arcaneSpellsUpTo(5), chaosSpell, ...relics],
    }),
    playerCharacter({
      name: "Morwen the Ashen (Chaotic Cleric 4)",
      art: "300/warlock-hood",
      details: { class: "Cleric", level: 4, alignment: "Chaotic" },
      hp: 16,
      scores: [11, 10, 16, 9, 13, 14],
      slots: [2, 1],
      items: [preparedPrayer("Cause Fear"), preparedPrayer("Hold Person"), preparedChaosSpell, rainOfTeeth],
    }),
    playerCharacter({
      name: "Aldous Dawnward (Lawful Cleric 4)",
      art: "42/sun-priest",
      details: { class: "Cleric", level: 4, alignment: "Lawful" },
      hp: 18,
      scores: [13, 9, 15, 10, 14, 12],
      slots: [2, 1],
      items: [preparedPrayer("Cure Light Wounds"), preparedPrayer("Hold Person")],
    }),
    playerCharacter({
      name: "Brannoc Ironjaw (Fighter 1)",
      art: "200/visored-helm",
      details: { class: "Fighter", level: 1, alignment: "Neutral" },
      hp: 6,
      scores: [16, 8, 9, 12, 13, 10],
      items: [{ name: "Torches", type: "item", img: "/art/30/torch.svg", system: { quantity: { value: 6 } } }],
    }),
    playerCharacter({
      name: "Wat Turnipseed (Commoner)",
      art: "90/farmer",
      details: { class: "Commoner", level: 0, alignment: "Neutral" },
      hp: 3,
      scores: [10, 9, 8, 11, 12, 9],
      items: [scroll],
    }),
    {
      ...character({
        name: "Vhorlax the Pale (Sorcerer 17)",
        art: "270/wizard-face",
        details: { class: "Magic-User", level: 17, alignment: "Chaotic" },
        hp: 38,
        scores: [8, 18, 13, 11, 10, 15],
        slots: [5, 5, 4, 4, 4, 3, 3, 2, 1],
        items: arcaneSpellsUpTo(9),
      }),
      flags: { "chaos-magic": { profile: { points: true } } },
    },
    {
      name: "Cultist",
      type: "monster",
      img: "/art/355/cultist.svg",
      prototypeToken: { actorLink: false, ...HIT_POINT_BAR },
      items: spareRib ? [spareRib] : [],
      system: {
        hp: { hd: "1d8", value: 5, max: 5 },
        saves: valued(Object.entries(SAVES)),
        details: { alignment: "Chaotic" },
        config: { enableInventory: true },
      },
    },
    {
      name: "Goblin",
      type: "monster",
      img: "/art/110/goblin-head.svg",
      prototypeToken: { actorLink: false, ...HIT_POINT_BAR },
      system: {
        // Tough enough to outlast a first fall of teeth, so that the second has someone to strike.
        hp: { hd: "6d8", value: 30, max: 30 },
        saves: valued(Object.entries({ ...SAVES, spell: 16 })),
        details: { alignment: "Chaotic" },
      },
    },
  ];
}
