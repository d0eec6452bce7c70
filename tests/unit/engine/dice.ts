import fc from "fast-check";

/** Dice that show these faces in order. `asked` lists the terms, as "2d6". */
export function scripted(...faces) {
  const dice = async (terms) =>
    terms.map((term) => {
      dice.asked.push(`${term.count}d${term.faces}${term.secret ? " secret" : ""}`);
      if (faces.length < term.count) throw new Error(`No faces left for ${dice.asked.join(", ")}`);
      return faces.splice(0, term.count);
    });
  dice.asked = [];
  return dice;
}

/** The faces of `count` d6 that add up to `total`. */
export const totalling = (total, count) =>
  Array.from({ length: count }, (_, index) => Math.floor(total / count) + (index < total % count ? 1 : 0));

/** Any dice at all, for property tests. */
export const anyDice = fc
  .infiniteStream(fc.noBias(fc.nat()))
  .map(
    (stream) => async (terms) =>
      terms.map(({ count, faces }) => Array.from({ length: count }, () => (stream.next().value % faces) + 1)),
  );

export const SEEDED = { seed: 20101213, numRuns: 300 };
