import { currentChatMode, type ChatMode } from "./compat.js";
import { hasHiddenToken } from "./scene.js";

/** Who may know of a cast: one decision for its card, its dice and all that follows from it. */
export interface Audience {
  mode: ChatMode;
  /** The id of the user who cast. */
  user: string;
  /** The ids of other users who may know, such as a victim's owners. */
  also?: string[];
  /** The referee has hidden the cast from every player, whatever its mode. */
  hidden?: boolean;
}

/** Copies the audience out of a receipt or an entry. */
export const audienceOf = ({ mode, user, also, hidden }: Audience): Audience => ({ mode, user, also, hidden });

/**
 * The audience of a cast: the user's roll mode, except that "public" becomes "gm" for a non-player caster, unless it
 * casts in the open and has no hidden token.
 */
export function audienceFor(actor: Actor.Implementation, inTheOpen = false): Audience {
  // A mode that another module added may be private, so it is treated as private.
  const mode = currentChatMode() ?? "gm";
  const mayBePublic = actor.hasPlayerOwner || (inTheOpen && !hasHiddenToken(actor));
  return { mode: mode === "public" && !mayBePublic ? "gm" : mode, user: game.user.id };
}

/** The audience of an effect that the referee applies: everyone for a player's actor, else the referees. */
export const defaultAudience = (actor: Actor.Implementation): Audience => ({
  mode: actor.hasPlayerOwner ? "public" : "gm",
  user: game.user.id,
});

/** The audience of what a cast does to another actor: the cast's own, and that actor's owners. */
export function victimAudience(cast: Audience, victim: Actor.Implementation): Audience {
  const also = cast.mode === "public" ? undefined : ownerIds(victim);
  return { ...audienceOf(cast), also, ...(!victim.hasPlayerOwner && defaultAudience(victim)) };
}

/** Who will see a message that this user is about to create. */
export function audienceOfMessage({ whisper, blind }: ChatMessage.Implementation): Audience {
  const user = game.user.id;
  if (whisper.length === 0) return { mode: "public", user };
  const also = whisper.flatMap((id) => id ?? []);
  return blind ? { mode: "blind", user } : { mode: "gm", user, also };
}

export const ownerIds = (...actors: Actor.Implementation[]): string[] =>
  idsOf((user) => !user.isGM && actors.some((actor) => actor.testUserPermission(user, "OWNER")));

function includes({ mode, user, also, hidden }: Audience, { id, isGM }: User.Stored): boolean {
  if (isGM || hidden) return isGM;
  return mode === "public" || (mode !== "blind" && (user === id || also?.includes(id) === true));
}

/** Whether this user may see a result. A referee sees all results. */
export const maySee = (audience: Audience): boolean => includes(audience, game.user);

/** Whether everyone in `audience` may also see a result that has the audience `result`. */
export const mayAllSee = (audience: Audience, result: Audience): boolean =>
  (result.mode === "public" && !result.hidden) ||
  idsOf((user) => includes(audience, user) && !includes(result, user)).length === 0;

/** Who may know of something that tells of two results. If neither audience is within the other, only the referees. */
export function knownToBoth(a: Audience, b: Audience): Audience {
  if (mayAllSee(a, b)) return a;
  return mayAllSee(b, a) ? audienceOf(b) : { ...audienceOf(a), hidden: true };
}

export const isForRefereesOnly = (audience: Audience): boolean =>
  idsOf((user) => !user.isGM && includes(audience, user)).length === 0;

const idsOf = (test: (user: User.Stored) => boolean) => game.users.filter(test).map((user) => user.id);

export const refereeIds = (): string[] => idsOf((user) => user.isGM);

/** The ids of the users to whisper to. Empty if the message is public. */
export function recipients({ mode, user, also = [], hidden }: Audience): string[] {
  if (hidden || mode === "blind") return refereeIds();
  return mode === "public" ? [] : [...new Set([...(mode === "gm" ? refereeIds() : []), user, ...also])];
}
