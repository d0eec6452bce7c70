// Ongoing effects that a referee has given to a spell, or to a condition or mark by hand.
import { expect, test } from "vitest";
import { modifier } from "../../../src/engine/tables/notation.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { ongoingOf } from "../../../src/play/effects/ongoing.js";
import { resolveStrike } from "../../../src/play/spells/strikes.js";
import { entriesOf, readLedger } from "../../../src/play/storage/ledger.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { monster, sorcerer, withEffects } from "../../support/actors.js";
import { stage } from "../../support/stage.js";

const PENALTY = modifier(-1, ["attack"]);
const WEAKNESS = { kind: "weakness", times: 2, against: "fire" };

function bearer(table = stage(), actor = table.caster) {
  const { referee } = table;
  const ledger = () => referee.run(readLedger, actor);
  return {
    ...table,
    save: (outcome, replaces?) => referee.run(saveAffliction, actor, outcome, "Hex", replaces),
    ids: (kind) => entriesOf(ledger(), kind).map(([id]) => id),
    icons: () => actor.on(referee.client).effects.map((effect) => effect.toObject().description),
    effects: () => referee.run(ongoingOf, ledger()).map(({ effect }) => effect),
  };
}

test("a spell's ongoing effects reach its target and the target's icon, and go with its undo", async () => {
  const curse = { kind: "condition", key: "hex", label: "Hex", text: "−1 on attacks." };
  const hex = withEffects("Hex", 1, { onTargets: [{ ...curse, ongoing: [PENALTY, WEAKNESS] }] });
  const source = sorcerer();
  const table = stage({ ...source, items: [...source.items, hex] });
  const { world, referee, player, caster } = table;
  const goblin = world.addToken(world.addActor(monster("Goblin")), "Snaga");
  const { effects, icons } = bearer(table, goblin);

  const { id } = await player.cast(caster, "Hex", [6, 5], { targets: [goblin] });
  await referee.run(resolveStrike, caster, `${id}-round1`);
  expect(effects()).toEqual([PENALTY, WEAKNESS]);
  expect(icons()).toEqual(["<p>−1 on attacks.</p><p>Effects: double fire damage.</p>"]);
  await referee.run(undoCast, caster, id);
  expect([effects(), icons()]).toEqual([[], []]);
});

test("an edit by hand keeps a condition's ongoing effects unless it gives a list, and its icon follows", async () => {
  const { save, ids, effects, icons } = bearer();
  const hex = { kind: "condition", key: "hex" };
  await save({ ...hex, ongoing: [PENALTY] });
  await save({ ...hex, lasts: { amount: 3, unit: "turns" } }, ids("condition")[0]);
  expect([effects(), icons()]).toEqual([[PENALTY], ["<p>Effects: −1 on attacks.</p>"]]);
  await save({ ...hex, ongoing: [WEAKNESS] }, ids("condition")[0]);
  expect([effects(), icons()]).toEqual([[WEAKNESS], ["<p>Effects: double fire damage.</p>"]]);
  await save({ ...hex, ongoing: [] }, ids("condition")[0]);
  expect(effects()).toEqual([]);
});

test("old conditions are merged only if their ongoing effects are equal", async () => {
  const { save, ids, effects, ageReceipts } = bearer();
  for (const [amount, effect] of [
    [1, PENALTY],
    [2, PENALTY],
    [3, WEAKNESS],
  ]) {
    await save({ kind: "condition", key: "hex", lasts: { amount, unit: "hours" }, ongoing: [effect] });
  }
  await ageReceipts();
  expect(ids("condition")).toHaveLength(2);
  expect(effects()).toEqual([WEAKNESS]);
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
