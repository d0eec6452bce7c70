// An entry's id says where it came from: cast-draw-outcome. Two clients that apply the same outcome therefore write the
// same key, and undo finds by prefix all that a cast, a draw or an outcome left behind.

export const joinId = (...parts: (string | number)[]): string => parts.join("-");

export function splitId(id: string): { cast: string; draw?: string; outcome: number } {
  const [cast = id, draw, outcome] = id.split("-");
  return { cast, draw, outcome: Number(outcome) };
}

export const isUnder = (id: string, prefix: string): boolean => id === prefix || id.startsWith(`${prefix}-`);

/** The id for an entry's next state. Foundry would merge the two states under one id; and old buttons go dead. */
export function nextId(id: string): string {
  const [cast = id, draw = "own", outcome = "0", revision = "0"] = id.split("-");
  return joinId(cast, draw, outcome, Number(revision) + 1);
}
