// What an actor has used since the last rest: a list of uses, in order. Undo takes a cast's uses out of the list, and
// everything is worked out from what is left.

export interface Use {
  use: "cast" | "prepare" | "release" | "forget" | "adjust";
  points: number;
  spell?: string;
  /** Which release of the day this is. Two users who release at once release the same copy. */
  nth?: number;
  record?: object;
}

const losesCopy = ({ use }: Use) => use === "release" || use === "forget";

export const timesOf = (uses: Set<Use>, use: Use["use"], spell: string) =>
  [...uses].filter((other) => other.use === use && other.spell === spell).length;

export const copiesOnPoints = (uses: Set<Use>, spell: string) =>
  timesOf(uses, "prepare", spell) - timesOf(uses, "release", spell) - timesOf(uses, "forget", spell);

/** Takes the copy of a use's price off a list of prices or, if someone else has taken that one, the last. */
const takeCopy = (copies: number[], { points }: Use) => copies.splice(copies.lastIndexOf(points), 1)[0];

/** A refill returns only what is gone by then. Points that are set aside are gone once their copy is forgotten. */
function walk(uses: Set<Use>) {
  const copies = [];
  let gone = 0;
  for (const one of uses) {
    const points = losesCopy(one) && one.points > 0 ? takeCopy(copies, one) : one.points;
    if (one.use === "prepare") copies.push(points);
    else if (one.use !== "release") gone = Math.max(0, gone + points);
  }
  return { gone, copies };
}

export function pointsOf(uses: Set<Use>) {
  const { gone, copies } = walk(uses);
  const setAside = copies.reduce((total, price) => total + price, 0);
  return { spent: gone + setAside, setAside };
}

/** The rules may have changed from one copy to the next. The dearest is the first to go. */
export const dearestCopy = (uses: Set<Use>) => Math.max(...walk(uses).copies);

/** Users who act at once may all lose the same copy. Only the first does. */
export function dropDoubleLosses(uses: Set<Use>) {
  const released = new Set();
  let copies = 0;
  for (const one of uses) {
    if (one.use === "prepare") copies++;
    if (!losesCopy(one) || one.points === 0) continue;
    if (copies === 0 || released.has(one.nth)) uses.delete(one);
    else copies--;
    if (one.use === "release") released.add(one.nth);
  }
}
