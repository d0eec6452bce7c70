// Format 1, and how it becomes format 2. Worlds hold data in this layout, so it is frozen: it must not be derived from
// the current schemas, and must never change.
import { withDicePurposes } from "./format-1-dice.js";

type Fields = Record<string, unknown>;

/** Turns a packed value into a plain one. What does not fit the layout comes out as something that no schema accepts. */
type Unpack = (packed: unknown) => unknown;

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

const plain: Unpack = (packed) => packed;

/** A list of the numbers 0 to 9, such as a hundred dice, was packed as a string of digits. */
const digits: Unpack = (packed) => (typeof packed === "string" ? Array.from(packed, Number) : packed);

const list =
  (item: Unpack): Unpack =>
  (packed) =>
    Array.isArray(packed) ? packed.map(item) : packed;

/** An object was packed as a list of its required fields, in this order, and then an object of its optional ones. */
const object =
  (required: string, nested: Record<string, Unpack> = {}): Unpack =>
  (packed) => {
    if (!Array.isArray(packed)) return packed;
    const names = required.split(" ");
    const fields: Fields = { ...(packed[names.length] as Fields | undefined) };
    for (const [index, name] of names.entries()) fields[name] = packed[index];
    for (const [name, unpack] of Object.entries(nested)) if (name in fields) fields[name] = unpack(fields[name]);
    return fields;
  };

/** The first item of the list says which layout it has. */
const variant =
  (layouts: Record<string, Unpack>): Unpack =>
  (packed) =>
    (Array.isArray(packed) ? (layouts[String(packed[0])] ?? plain) : plain)(packed);

const lasts = object("amount unit");
const ends = object("amount unit at");

const outcome = variant({
  damage: object("kind amount"),
  condition: object("kind key", { lasts }),
  mark: object("kind key"),
  "ability-loss": object("kind ability amount", { lasts }),
  insanity: object("kind amount"),
  check: object("kind ability reward"),
  referee: object("kind matter"),
  figure: object("kind name amount"),
  shift: object("kind levels"),
});

const drawFields = {
  dice: list(object("faces results", { results: digits })),
  outcomes: list((packed) => convertEffect(outcome(packed))),
};

const entry = variant({
  charge: object("kind use day points"),
  condition: object("kind key mode user at", { ends }),
  mark: object("kind key mode user at"),
  "ability-loss": object("kind ability amount took mode user at", { ends }),
  insanity: object("kind amount mode user at"),
  check: object("kind ability spellLevel mode user at"),
  gift: object("kind spellLevel mode user at"),
  sacrifice: object("kind sacrifice mode user at"),
  handover: object("kind from to item name mode user at"),
  matter: object("kind matter spellLevel draw mode user at", {
    draw: object("table roll reach dice outcomes", drawFields),
  }),
});

const receipt = object("at day status mode user spellLevel roll draws", {
  spell: object("name item source"),
  bled: object("max value"),
  roll: variant({
    points: object("rule casterLevel cost risk lostControl"),
    invocation: object("rule bonus faces total success damage corruption", {
      faces: object("base chaos sacrifice", { base: digits, chaos: digits, sacrifice: digits }),
    }),
    table: object("rule"),
    victim: object("rule"),
  }),
  draws: list((packed) => withDicePurposes(object("table roll reach dice outcomes id", drawFields)(packed))),
});

/** Format 2 lines are JSON objects, so they start with a brace. */
export const isPackedLine = (line: unknown): line is string => typeof line === "string" && line.startsWith("[");

/** A line was JSON with its single and double quotes swapped. Throws if it is not. */
const parseLine = (line: string): unknown => JSON.parse(line.replace(/["']/g, (quote) => (quote === '"' ? "'" : '"')));

const ENTRY_CHANGES: Partial<Record<string, (fields: Fields) => Fields>> = {
  check: () => ({ reward: "random-spell" }),
  gift: () => ({ kind: "spell-reward" }),
  matter: ({ matter }) => ({ kind: "pending-ruling", topic: matter }),
};

export function convertEntry(line: string): Fields {
  const fields = entry(parseLine(line)) as Fields;
  const { ends, kind } = fields;
  const timing = isFields(ends) ? { lasts: ends, endsAt: ends.at ?? null } : { lasts: ends };
  return { ...fields, ...timing, ...ENTRY_CHANGES[String(kind)]?.(fields) };
}

export function convertReceipt(line: string): Fields {
  const fields = receipt(parseLine(line)) as Fields;
  return { ...fields, bloodPaid: fields.bled, hostCardWithheld: fields.outputKept };
}

function convertEffect(effect: unknown): unknown {
  if (!isFields(effect)) return effect;
  const { matter, ...rest } = effect;
  if (effect.kind === "referee") return { ...rest, kind: "ruling", topic: matter };
  return effect.kind === "sub-roll" ? { ...effect, variants: list(convertVariant)(effect.variants) } : effect;
}

const convertVariant = (variant: unknown) =>
  isFields(variant) ? { ...variant, effects: list(convertEffect)(variant.effects) } : variant;

/** The flags of an item and of a chat message that have new names. */
const RENAMED_FLAGS = { truth: "realIdentity", hidden: "hiddenContent" };

/** The flags that a conversion replaces. */
export const OLD_FLAGS = [...Object.keys(RENAMED_FLAGS), "actor", "cast"];

/** Returns the flags of an item, a chat message or a table result that format 2 stores differently. */
export function convertFlags(flags: Fields): Fields {
  const converted: Fields = {};
  for (const [old, name] of Object.entries(RENAMED_FLAGS)) {
    if (old in flags && !(name in flags)) converted[name] = flags[old];
  }
  for (const name of ["effects", "added"]) if (name in flags) converted[name] = list(convertEffect)(flags[name]);
  // A card pointed to one cast.
  if ("cast" in flags) converted.casts = [{ actor: flags.actor, id: flags.cast }];
  return converted;
}

/** The clock setting held each running combat as a pair. */
export const convertClock = <Clock extends { combats: unknown }>(clock: Clock): Clock => ({
  ...clock,
  combats: list(object("id start"))(clock.combats),
});
