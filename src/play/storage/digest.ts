// The stored form of a digest: the one message that tells an audience what a moment has brought.
import * as v from "valibot";
import { newFlags, readFlags } from "./flags.js";

/** The moments that can have a digest. */
const Occasion = v.picklist(["round", "time", "day"]);
export type Occasion = v.InferOutput<typeof Occasion>;

/** What a digest can tell, in the order in which it does. */
export const NOTICE_KINDS = ["round", "burn", "debt", "ended"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** Points to an entry or a strike. Buttons are drawn from the actor's ledger, and act on that alone. */
const Subject = v.object({ actor: v.string(), name: v.string(), id: v.string() });
export type Subject = v.InferOutput<typeof Subject>;

const Line = v.object({ kind: v.picklist(NOTICE_KINDS), label: v.string(), subjects: v.array(Subject) });
export type DigestLine = v.InferOutput<typeof Line>;

const Digest = v.object({ occasion: Occasion, isForReferees: v.boolean(), lines: v.array(Line) });
export type Digest = v.InferOutput<typeof Digest>;

const StoredDigest = v.pipe(v.string(), v.parseJson(), Digest);

export const digestFlags = (digest: Digest) => newFlags({ digest: JSON.stringify(digest) });

export function digestOf(message: ChatMessage.Implementation): Digest | undefined {
  const { success, output } = v.safeParse(StoredDigest, readFlags(message)?.digest);
  return success ? output : undefined;
}
