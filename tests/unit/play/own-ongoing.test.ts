// Ongoing effects that a referee has given to a spell, or to a condition or mark by hand.
import { expect, test } from "vitest";
import { modifier } from "../../../src/engine/tables/notation.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { ongoingOf } from "../../../src/play/effects/ongoing.js";
import { resolveStrike } from "../../../src/play/spells/strikes.js";
import { entriesOf, readLedger } from "../../../src/play/storage/ledger.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { stage } from "../../support/stage.js";

const PENALTY = modifier(-1, ["attack"]);

function bearer(table = stage(), actor = table.caster) {
  const { referee } = table;
  const ledger = () => referee.run(readLedger, actor);
  return {
    ...table,
    save: (outcome, replaces?) => referee.run(saveAffliction, actor, outcome, "Hex", replaces),
    ids: (kind) => entriesOf(ledger(), kind).map(([id]) => id),
    effects: () => referee.run(ongoingOf, ledger()).map(({ effect }) => effect),
  };
}

test("an edit by hand keeps a condition's ongoing effects, unless it gives a list", async () => {
  const { save, ids, effects } = bearer();
  const hex = { kind: "condition", key: "hex" };
  await save({ ...hex, ongoing: [PENALTY] });
  await save({ ...hex, lasts: { amount: 3, unit: "turns" } }, ids("condition")[0]);
  expect(effects()).toEqual([PENALTY]);
  await save({ ...hex, ongoing: [] }, ids("condition")[0]);
  expect(effects()).toEqual([]);
});

test.each([0, 1])("an edit of draw %i of a deepened mark holds for both stages", async (draw) => {
  const { save, ids, effects } = bearer();
  const moss = { kind: "mark", key: "moss" };
  for (const ongoing of [[PENALTY], [PENALTY]]) await save({ ...moss, ongoing });
  const ongoing = [modifier(-2, ["save"]), { ...PENALTY, stage: "deepened" }];
  await save({ ...moss, ongoing }, ids("mark")[draw]);
  expect(effects()).toEqual(ongoing);
});

test("when a reworded first draw ends, the second takes over its effects with its text", async () => {
  const { referee, caster, save, ids, effects } = bearer();
  await save({ kind: "mark", key: "tinder", label: "Mine", text: "My own words.", ongoing: [PENALTY] });
  await save({ kind: "mark", key: "tinder" });
  await referee.run(dismissEntry, caster, ids("mark")[0]);
  expect(effects()).toEqual([PENALTY]);
});
