// The spells as version 0.1.0 shipped them. Worlds hold copies of those, so this file must never change.
import type { PlainSpell } from "../../src/hosts/host.js";

export interface OldSpell extends Omit<PlainSpell, "description"> {
  /** The `derivedId` of the paragraphs of its text. */
  fingerprint: string;
}

type Row = [fingerprint: string, level: number, range: string, duration: string, allowsSave: boolean, roll?: string];

const ROWS: Record<string, Row> = {
  unmaking: ["eb8ded7f32180173", 1, "30′", "Instant", true],
  hoof: ["d55de58a286cc3d8", 1, "Touch", "Until dawn", false],
  lick: ["aa858c0dd0ad0b33", 1, "Touch", "Permanent", false],
  borrowed: ["df1436d93ad52e03", 2, "Touch", "6 turns", true],
  down: ["e3a4bf17cf889f0f", 2, "Self", "12 turns", false],
  mighthave: ["74524b9e3f78817b", 2, "Self", "6 turns", false, "1d4+1"],
  teethrain: ["b0411dfebd67c38d", 3, "120′", "2 rounds", true, "4d6"],
  drowned: ["03b326c802b06630", 3, "30′", "3 days", false],
  gossip: ["c368f98e8b62d0f5", 3, "Touch", "1 turn", false],
  cuckoo: ["343fe74ec5d79ec8", 4, "60′", "3 days", true],
  allchange: ["637943c8087797e3", 4, "720′", "Instant", false],
  rooks: ["739068dd1edb4451", 4, "Self", "12 turns", false],
  inquest: ["2c730137238feb9b", 5, "10′", "1 turn", false, "1d6"],
  onlyinn: ["8cde97761d12fad6", 5, "Touch", "1 turn", false, "2d6"],
  mutiny: ["523a80c4bc3214b2", 5, "240′", "6 rounds", true],
  season: ["5741c4cb4b3f8966", 6, "3 miles", "7 days", false],
  forfeits: ["c655604834cfea61", 6, "30′", "Until done", true],
  scapegoat: ["77adf585be1e51d6", 6, "30′", "12 turns", false],
  presumed: ["f9201047f04c2ba2", 7, "240′", "1 day", false],
  later: ["12bce8aeaef919e2", 7, "120′", "Up to a month", true],
  olddays: ["8e8fee96e0aa7edd", 7, "240′", "6 turns", false],
  harvest: ["396d13b873e34137", 8, "One settlement", "3 days", true],
  strayacre: ["e933fa92262cd54a", 8, "Touch", "7 days", false],
  needlework: ["6412c6bd540ed6a5", 8, "120′", "7 days", true],
  moon: ["43d1d284dad47236", 9, "1 mile", "Until midnight", true, "20d6"],
  thirteenth: ["b229d97351b4a51b", 9, "10′", "6 turns", false],
  repeal: ["674e433cfb680dd1", 9, "1 mile", "1 day", false, "1d4"],
};

/** By the spell's key. */
export const OLD_SPELLS: ReadonlyMap<string, OldSpell> = new Map(
  Object.entries(ROWS).map(([key, [fingerprint, level, range, duration, allowsSave, roll]]) => [
    key,
    { fingerprint, level, range, duration, allowsSave, roll },
  ]),
);

/** The fingerprint of the paragraph with which every scroll began. */
export const OLD_SCROLL_OPENING = "d5f32034e885b23c";
