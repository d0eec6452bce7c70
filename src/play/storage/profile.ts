import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { CASTER_KINDS } from "../../hosts/host.js";
import { parseStored, readFlags, saveFlags } from "./flags.js";
import { withWriteLock } from "./locks.js";

/** An actor's switches and overrides. Null means that the sheet decides. Unlinked tokens inherit them. */
const Profile = v.object({
  points: v.nullish(v.boolean(), null),
  level: v.nullish(integer(1), null),
  pool: v.nullish(integer(0), null),
  highestSlot: v.nullish(integer(0, MAX_SPELL_LEVEL), null),
  kind: v.nullish(v.picklist(CASTER_KINDS), null),
  chaotic: v.nullish(v.boolean(), null),
  kin: v.nullish(v.string(), null),
  /** The referee lets the players see this creature's casts. */
  inTheOpen: v.nullish(v.boolean(), null),
  /** The scenes that hold for now, such as being in sunlight. The modifiers that depend on them are in the roll. */
  scenes: v.nullish(v.array(v.string()), null),
});
export type Profile = v.InferOutput<typeof Profile>;

const Flags = v.optional(v.object({ profile: v.optional(Profile, {}) }), {});

export const readProfile = (actor: Actor.Implementation): Profile =>
  parseStored(actor, Flags, readFlags(actor)).profile;

export const castsInTheOpen = (actor: Actor.Implementation): boolean => readProfile(actor).inTheOpen === true;

export const saveProfile = (actor: Actor.Implementation, field: keyof Profile, value: unknown): Promise<void> =>
  withWriteLock(actor, async () => {
    const profile = readProfile(actor);
    parseStored(actor, Profile, { ...profile, [field]: value });
    if (profile[field] !== value) await saveFlags(actor, { profile: { [field]: value } });
  });
