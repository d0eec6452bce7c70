import { SEATS, type Seat, type Source, type World, type Write } from "../shared/protocol.js";
import { byId, parentToken, rootOf, siblings, tokenActor } from "../shared/store.js";

const OWNER = 3;
const OWNED_WITH_PARENT = ["ActiveEffect", "Item", "TableResult", "JournalEntryPage"];

/** A referee writes anything. A player writes what they own, what that holds, and their own messages and macros. */
export function mayWrite(world: World, seat: Seat, write: Write): boolean {
  const user = SEATS[seat];
  if (user.role === SEATS.referee.role) return true;
  if (write.action === "set") return false;

  const { action, type, parentUuid, entries } = write;
  const owns = (source: Source | undefined) => {
    const ownership = (source?.ownership ?? {}) as Record<string, number>;
    return (ownership[user._id] ?? ownership.default) === OWNER;
  };

  return entries.every((entry) => {
    if (action === "update" && ["ownership", "author", "role"].some((key) => key in entry)) return false;
    const token = parentToken(world, write);
    if (token) return owns(tokenActor(world, token));
    if (parentUuid && OWNED_WITH_PARENT.includes(type)) return owns(rootOf(world, parentUuid));

    const target = action === "create" ? entry : byId(siblings(world, write), entry._id);
    if (type === "ChatMessage" || type === "Macro") return target.author === user._id;
    if (action !== "update") return false;
    if (type === "User") return target._id === user._id;
    return owns(type === "Token" ? tokenActor(world, target) : target);
  });
}
