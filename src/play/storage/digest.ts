// The stored form of a digest: the one message that tells an audience what a moment has brought.
import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { newFlags, readFlags } from "./flags.js";

/** The moments that can have a digest. */
const Occasion = v.picklist(["fight", "joining", "round", "time", "day"]);
export type Occasion = v.InferOutput<typeof Occasion>;

/** What a digest can tell, in the order in which it does. */
export const NOTICE_KINDS = ["round", "trigger", "burn", "debt", "ended"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

const DueTrigger = v.object({
  key: v.string(),
  /** How many of its moments have passed at once. */
  times: integer(1),
  /** The date of the actor's latest receipt before the moment. */
  after: v.number(),
});
export type DueTrigger = v.InferOutput<typeof DueTrigger>;

/** Points to an entry or a strike. Buttons are drawn from the actor's ledger, and act on that alone. */
const Subject = v.object({ actor: v.string(), name: v.string(), id: v.string(), trigger: v.optional(DueTrigger) });
export type Subject = v.InferOutput<typeof Subject>;

const Line = v.object({ kind: v.picklist(NOTICE_KINDS), label: v.string(), subjects: v.array(Subject) });
export type DigestLine = v.InferOutput<typeof Line>;

const Digest = v.object({
  moment: v.optional(v.string(), ""),
  occasion: Occasion,
  isForReferees: v.boolean(),
  lines: v.array(Line),
});
export type Digest = v.InferOutput<typeof Digest>;

const StoredDigest = v.pipe(v.string(), v.parseJson(), Digest);

export const digestFlags = (digest: Digest) => newFlags({ digest: JSON.stringify(digest) });

export function digestOf(message: ChatMessage.Implementation): Digest | undefined {
  const { success, output } = v.safeParse(StoredDigest, readFlags(message)?.digest);
  return success ? output : undefined;
}
