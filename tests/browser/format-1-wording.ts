/** Puts the cards that were recorded in format 1 into the present words, and keeps every value that they had. */

import { text } from "./support/strings.js";

/** By the present key, each sentence that the recordings have in bold or with a number. `{name}` is a stored value. */
const SENTENCES = [
  ["Card.goesWild", "*{spell} goes off, out of control*"],
  ["Card.goesOff", "*{spell} goes off*"],
  ["Card.works", "*{spell} works*"],
  ["Card.fails", "*{spell} fails*"],
  ["Card.undone", "*Undone by the referee*"],
  ["Card.refereesWord", "*The Referee’s Word*"],
  ["Card.levelShifted", "*If this spell scales with level, treat the caster as level {level}.*"],
  ["Card.failureDamage", "*The failure deals {damage} damage.*"],
  ["Card.forgotten", "*The spell is forgotten.*"],
  ["Card.totalWithBonus", "Total {total} (the dice, +{bonus} for the highest slot), against {target}."],
  ["Sacrifice.animal.made", "*An animal was sacrificed.*"],
  ["Sacrifice.blood.made", "*Own blood: maximum hit points fall by 1.*"],
  ["Sacrifice.human.made", "*{victim} was sacrificed.*"],
  // A corruption's text is the module's, and no part of what was stored.
  ["Row.minor-corruption.crow.text", "A one-eyed crow follows you{}back by dawn."],
  ["Row.minor-corruption.wrong-reflection.text", "Your reflection stands with its back to you.{}still water."],
  ["Row.major-corruption.hollow.text", "Knock on your chest{}Lose 2 Constitution."],
  // The one shift in a referee's row, in own-tables.json, is stored as −2 levels.
  ["Effect.shift", "the shift", { signed: "−2" }],
];

const REWORDINGS = SENTENCES.map(([key, old, unshown]) => {
  const source = old
    .replace(/[.*+()]/g, "\\$&")
    .replace("{}", "[^*]+?")
    .replace(/{(\w+)}/g, "(?<$1>[^* ][^*]*?)");
  const bold = old.startsWith("*") ? "*" : "";
  const present = (...match) => bold + text(key, old.match(/{\w/) ? match.at(-1) : unshown) + bold;
  return [new RegExp(source, "g"), present];
});

/** Two parts that have since changed places: a row's reach and its name, and its dice and its caster level. */
const SWAPS = [
  /(Befalls every creature within 25 ft, the caster too\.) (\*[^*]+\*)/g,
  /(d4: 2 [^*]+) (\*If this [^*]+\*)/g,
];

/** The name of a draw that found no row is on the desk and on tabs too. Takes any part of a recording. */
export const withPresentNames = (seen) =>
  JSON.parse(JSON.stringify(seen).replaceAll("Between the Lines", text("Card.noRow.name")));

export const inPresentWords = (cards) =>
  cards
    .map((card) => SWAPS.reduce((words, pair) => words.replace(pair, "$2 $1"), card))
    .map((card) => REWORDINGS.reduce((words, [old, present]) => words.replace(old, present), card));
