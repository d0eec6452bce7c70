// An entry's id says where it came from: cast-draw-outcome. Two clients that apply the same outcome therefore write the
// same key, and undo finds the entries of a cast, a draw or an outcome by their prefix.

export const joinId = (...parts: (string | number)[]): string => parts.join("-");

export function splitId(id: string): { cast: string; draw?: string; outcome: number } {
  const [cast = id, draw, outcome] = id.split("-");
  return { cast, draw, outcome: Number(outcome) };
}

/** The cast's id alone. It is faster than `splitId`, for loops over every entry. */
export const castOf = (id: string): string => (id.includes("-") ? id.slice(0, id.indexOf("-")) : id);

export const isUnder = (id: string, prefix: string): boolean => id === prefix || id.startsWith(`${prefix}-`);

/** A new id for an entry that has changed, so that buttons with the old id no longer act. */
export function nextId(id: string): string {
  const [cast = id, draw = "own", outcome = "0", revision = "0"] = id.split("-");
  return joinId(cast, draw, outcome, Number(revision) + 1);
}

/** The part of an entry's id that `nextId` keeps. */
export const withoutRevision = (id: string): string => joinId(...id.split("-", 3));

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** Hashes the parts into a valid Foundry id, which is the same on every client and belongs to no cast. */
export function derivedId(...parts: (string | number)[]): string {
  let hash = FNV_OFFSET;
  for (const letter of joinId(...parts)) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * FNV_PRIME);
  return hash.toString(16).padStart(16, "0");
}

/** The new id of a merged entry, after its count is lowered by one. */
export const remainderId = (id: string): string => derivedId("remainder", id);
