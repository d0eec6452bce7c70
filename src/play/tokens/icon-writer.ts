// Keeps icons up to date. One client writes each actor's, whoever changed its ledger, so that none is written twice.
// Nothing waits for these writes. One that fails is made again when the actor next changes, or a user joins or leaves.
import { everyActor, findActor } from "../../foundry/documents.js";
import { hasOwnEffects } from "../../foundry/token-icons.js";
import { ledgersOfToken } from "../storage/ledger.js";
import { iconChanges, saveIcons, withIconLock, type ConditionWording } from "./icons.js";

type Token = TokenDocument.Implementation;

const isLeftToReferee = () => !game.user.isActiveGM && game.users.some(({ isGM, active }) => isGM && active);

/** The writer is the active referee or, with no referee online, the connected owner who has the lowest id. */
function isWriterFor(actor: Actor.Implementation): boolean {
  if (game.user.isActiveGM) return true;
  const goesFirst = (user: User.Stored) =>
    user.active && user.id < game.user.id && actor.testUserPermission(user, "OWNER");
  return !isLeftToReferee() && actor.isOwner && !game.users.some(goesFirst);
}

/** Any other token has both its actor's ledger and its actor's icons. */
const mayDiffer = (token: Token) => !token.actorLink && (ledgersOfToken(token) !== undefined || hasOwnEffects(token));

const actorsOf = (tokens: readonly Token[]) => tokens.filter(mayDiffer).flatMap(({ actor }) => actor ?? []);

/** The actors of the unlinked tokens that inherit these actors' icons, though they may have ledgers of their own. */
function heirsOf(actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  const ids = new Set(actors.flatMap(({ token, id }) => (token ? [] : [id])));
  if (ids.size === 0) return [];
  return actorsOf(game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => ids.has(actorId))));
}

/** Returns a function that checks every actor's icons, and what to do on each of Foundry's hooks. */
export function iconWriter(wordsOf: ConditionWording) {
  /** The UUIDs of the actors to check. Those that change while a batch is being written make up the next. */
  const due = new Set<string>();

  /** Returns the actors that it wrote to. */
  async function write(actors: Iterable<Actor.Implementation>): Promise<Actor.Implementation[]> {
    const changes = [...actors].filter(isWriterFor).flatMap((actor) => iconChanges(actor) ?? []);
    await Promise.all(changes.map((change) => saveIcons(change, wordsOf).catch(console.warn)));
    return changes.map(({ actor }) => actor);
  }

  async function writeDue(): Promise<void> {
    const uuids = [...due];
    due.clear();
    const stillThere = () => uuids.flatMap((uuid) => findActor(uuid) ?? []);
    // Tokens go last, because what they need depends on the icons that they inherit.
    const written = await write(stillThere().filter(({ token }) => !token));
    await write(new Set([...stillThere().filter(({ token }) => token), ...heirsOf(written)]));
  }

  function check(actors: readonly Actor.Implementation[]): Promise<void> {
    for (const { uuid, pack } of actors) if (!pack) due.add(uuid);
    return withIconLock(writeDue);
  }

  const checkWithHeirs = (actor: Actor.Implementation) => check([actor, ...heirsOf([actor])]);
  const checkAll = () => check(isLeftToReferee() ? [] : everyActor(mayDiffer));

  const hooks = {
    createActor: checkWithHeirs,
    // An import into an existing actor replaces its effects.
    updateActor: (actor: Actor.Implementation, changed: object) =>
      "effects" in changed ? checkWithHeirs(actor) : check([actor]),
    createToken: (token: Token) => check(actorsOf([token])),
    updateToken: (token: Token, changed: object) =>
      check(["actorLink", "actorId", "delta"].some((key) => key in changed) ? actorsOf([token]) : []),
    createScene: (scene: Scene.Implementation) => check(actorsOf(scene.tokens.contents)),
    userConnected: checkAll,
  };
  return { checkAll, hooks };
}
