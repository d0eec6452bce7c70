// Effects as a flat list of lines, for editors and summaries. A sub-roll becomes lines that apply on some faces of a d6.
import { facesOf } from "./draws.js";
import type { Effect } from "./effects.js";
import { isSameData } from "./same-data.js";

export interface Line {
  effect: Exclude<Effect, { kind: "sub-roll" }>;
  /** Faces of a d6 as digits, such as "12", or the name of another occasion. Empty if the effect always applies. */
  on: string;
}

/** The faces that an editor offers. */
export const FACE_SETS = ["12", "34", "56", "123", "456", "135", "246"];

export const facesText = (on: string): string => Array.from(on).join(", ");

export const linesOf = (effects: readonly Effect[], on = ""): Line[] =>
  effects.flatMap((effect) => {
    if (effect.kind !== "sub-roll") return { effect, on };
    // The engine also runs on Node 20, which has no `Map.groupBy`.
    const alike = new Map<string, Line[]>();
    for (const variant of new Set(effect.variants)) {
      for (const line of linesOf(variant.effects, facesOf(variant, effect.variants).join(""))) {
        const key = JSON.stringify(line.effect);
        alike.set(key, [...(alike.get(key) ?? []), line]);
      }
    }
    return Array.from(alike.values()).flatMap((lines) => {
      const faces = lines
        .flatMap((line) => Array.from(line.on))
        .sort()
        .join("");
      return FACE_SETS.includes(faces) && lines[0] ? { ...lines[0], on: faces } : lines;
    });
  });

export const effectsOn = (lines: readonly Line[], test: (on: string) => boolean): Effect[] =>
  lines.filter(({ on }) => test(on)).map(({ effect }) => effect);

/** Like `effectsOf`, for lines that were made from `before`. A sub-roll stays as it was, unless its lines changed. */
export function editedEffects(before: readonly Effect[], lines: readonly Line[]): Effect[] {
  const opened = linesOf(before);
  if (isSameData(opened, lines)) return [...before];
  const onFaces = (some: readonly Line[]) => some.filter(({ on }) => on !== "");
  if (!isSameData(onFaces(opened), onFaces(lines))) return effectsOf(lines);
  return [...effectsOn(lines, (on) => on === ""), ...before.filter(({ kind }) => kind === "sub-roll")];
}

/** The effects of the lines that apply always, or on faces of the d6. */
export function effectsOf(lines: readonly Line[]): Effect[] {
  const when = (test: (on: string) => boolean) => effectsOn(lines, test);
  const variants = Array.from("123456", (face) => ({ key: "", effects: when((on) => on.includes(face)) }));
  const hasSubRoll = variants.some(({ effects }) => effects.length > 0);
  return [...when((on) => on === ""), ...(hasSubRoll ? [{ kind: "sub-roll" as const, variants }] : [])];
}
