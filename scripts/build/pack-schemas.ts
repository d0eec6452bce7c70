// What Foundry requires of each kind of document. Its compiler checks none of it.
import * as v from "valibot";

const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
const words = v.pipe(v.string(), v.nonEmpty());
const whole = v.pipe(v.number(), v.integer(), v.minValue(1));

const placed = { _id: id, range: v.strictTuple([whole, whole]), weight: whole };

const Result = v.pipe(
  v.variant("type", [
    v.object({ ...placed, type: v.literal("text"), description: words }),
    v.object({ ...placed, type: v.literal("document"), name: words, documentUuid: words }),
  ]),
  v.check(({ range: [from, to], weight }) => weight === to - from + 1, "A row's weight is the width of its range."),
);

const distinct = <Schema extends v.GenericSchema<unknown, { _id: string }>>(schema: Schema) =>
  v.pipe(
    v.array(schema),
    v.nonEmpty(),
    v.check((list) => new Set(list.map(({ _id }) => _id)).size === list.length, "Ids must differ."),
  );

/** By document type: the database's name for it, that of its embedded documents, and the shape of a whole pack. */
export const PACK_KINDS: Record<string, { collection: string; embedded?: string; schema: v.GenericSchema }> = {
  Item: {
    collection: "items",
    schema: distinct(v.object({ _id: id, name: words, type: words, img: words, system: v.object({}) })),
  },
  RollTable: {
    collection: "tables",
    embedded: "results",
    schema: distinct(v.object({ _id: id, name: words, formula: words, results: distinct(Result) })),
  },
  JournalEntry: {
    collection: "journal",
    embedded: "pages",
    schema: distinct(
      v.object({
        _id: id,
        name: words,
        pages: distinct(v.object({ _id: id, name: words, text: v.object({ content: words }) })),
      }),
    ),
  },
  Macro: {
    collection: "macros",
    schema: distinct(v.object({ _id: id, name: words, type: v.literal("script"), author: id, command: words })),
  },
};
