import type { Ability, Amount, Table } from "../effects.js";
import { closingRows, condition, d, damage, figure, insanity, L, mark, row, ruling, span } from "./notation.js";

const minutes = span(d(L, 6), "minutes");

const insight = (amount: Amount) =>
  row("insight", insanity(amount), { kind: "check", ability: "int", reward: "random-spell" });

const drain = (ability: Ability) =>
  row(ability, { kind: "ability-loss", ability, amount: d(1, 6), lasts: span(d(1, 6), "hours") });

const blight = (part: string, ...next: string[]) =>
  row(part, { kind: "mark", key: `lost-${part}`, instead: next.map((other) => `lost-${other}`) });

export const minorChaos: Table = {
  roll: [d(1, 10)],
  rows: [
    row("spoilage"),
    row("glow", condition("glowing", { lasts: minutes })),
    row("backlash", damage(1)),
    row("indignity"),
    row("wailing"),
    row("bleeding", condition("bleeding", { untilCheck: "con" })),
    row("needles", condition("tingling", { lasts: minutes })),
    row("film", {
      kind: "sub-roll",
      variants: [
        row("eyes", condition("sealed-eyes", { lasts: minutes })),
        row("ears", condition("sealed-ears", { lasts: minutes })),
        row("mouth", condition("sealed-mouth", { lasts: minutes, hindersCasting: true })),
      ],
    }),
    ...closingRows("minor-chaos"),
  ],
};

export const majorChaos: Table = {
  roll: [d(1, 10)],
  rows: [
    row("backlash", damage(d(L, 4))),
    insight(1),
    row("flood", condition("vomiting", { lasts: span(d(L, 6), "rounds"), hindersCasting: true })),
    row("hurled", figure("feet", { perLevel: 5 }), damage(d({ perLevel: 0.5 }, 6), "bludgeoning")),
    row("blight", {
      kind: "sub-roll",
      variants: [blight("hair", "nails", "teeth"), blight("nails", "teeth", "hair"), blight("teeth", "hair", "nails")],
      exhausted: row("nothing-left", { kind: "draw", table: "major-chaos" }),
    }),
    row("possession", condition("possessed", { lasts: span(L, "rounds"), hindersCasting: true })),
    row("fire", condition("burning", { burns: 6 })),
    row("spread", { kind: "draw", table: "minor-chaos", on: "area" }),
    ...closingRows("major-chaos"),
  ],
};

export const extremeChaos: Table = {
  roll: [d(1, 10)],
  rows: [
    row("attackers", figure("count", L), ruling("attackers")),
    { ...row("blast", damage(d(L, 6))), area: true },
    row("servants", figure("count", L), condition("served", { lasts: span(L, "rounds") }), ruling("servants")),
    row("skin", {
      kind: "sub-roll",
      variants: [
        row("chalk", mark("chalk-skin")),
        row("char", mark("char-skin")),
        row("alien", mark("alien-skin"), ruling("skin")),
      ],
    }),
    row("drain", { kind: "sub-roll", variants: [drain("con"), drain("int"), drain("wis")] }),
    insight(d(1, 6)),
    row("maw", ruling("maw")),
    row("spread", { kind: "draw", table: "major-chaos", on: "area" }),
    ...closingRows("extreme-chaos"),
  ],
};
