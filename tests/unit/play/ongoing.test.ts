import { expect, test } from "vitest";
import { SEATS } from "../../../playground/shared/protocol.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { modifiersTo } from "../../../src/play/effects/modifiers.js";
import { ongoingOf, scenesOf, switchOf, switchScene } from "../../../src/play/effects/ongoing.js";
import { readLedger } from "../../../src/play/storage/ledger.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { d6Totalling, MINOR, stage } from "../../support/stage.js";

function bearer() {
  const table = stage();
  const { referee, caster } = table;
  const borne = () => referee.run(ongoingOf, referee.run(readLedger, caster));
  return {
    ...table,
    borne,
    give: (outcome) => referee.run(saveAffliction, caster, outcome, ""),
    effects: () => borne().map(({ effect }) => effect),
  };
}

test("a mark has its key's effects, and a deepened one those of its second stage", async () => {
  const { referee, caster, give, effects, borne } = bearer();
  await give({ kind: "mark", key: "lodger" });
  expect(effects()).toMatchObject([{ at: "fight", chance: 1 }]);
  await give({ kind: "mark", key: "lodger" });
  expect(effects()).toMatchObject([{ at: "fight", chance: 2 }]);
  await referee.run(dismissEntry, caster, borne()[0].id);
  expect(effects()).toMatchObject([{ at: "fight", chance: 1 }]);
});

test("a reworded mark gains nothing from its key, and takes nothing from the first stage", async () => {
  const { give, effects } = bearer();
  const reworded = (key) => ({ kind: "mark", key, label: "Mine", text: "My own words." });
  await give(reworded("tinder"));
  expect(effects()).toEqual([]);
  await give({ kind: "mark", key: "lodger" });
  await give(reworded("lodger"));
  expect(effects()).toMatchObject([{ at: "fight", chance: 1 }]);
});

test("the same condition twice counts once, until the later end", async () => {
  const { referee, give, effects } = bearer();
  for (const amount of [1, 3]) await give({ kind: "condition", key: "tingling", lasts: { amount, unit: "minutes" } });
  expect(effects()).toMatchObject([{ amount: -1, rolls: ["check"] }]);
  await referee.run(passTime, "minutes", 2);
  expect(effects()).toHaveLength(1);
  await referee.run(passTime, "minutes", 1);
  expect(effects()).toEqual([]);
});

test("a referee's own condition keeps its effects, with their dice unrolled", async () => {
  const { give, effects } = bearer();
  const ongoing = [{ kind: "trigger", at: "day", effects: [{ kind: "damage", amount: { dice: 1, faces: 4 } }] }];
  await give({ kind: "condition", key: "mine", ongoing });
  expect(effects()).toEqual(ongoing);
});

test("only an owner or the referee switches a scene", async () => {
  const { player, referee, caster, bystanders } = bearer();
  await player.run(switchScene, caster, "sunlight", true);
  await referee.run(switchScene, caster, "roof", true);
  await expect(player.run(switchScene, bystanders()[1], "roof", true)).rejects.toThrow();
  await player.run(switchScene, caster, "sunlight", false);
  expect(referee.run(scenesOf, caster)).toEqual(["roof"]);
});

test("a scene has a switch if that decides a roll, damage or a cast, and not if it describes one blow", async () => {
  const { give, effects } = bearer();
  for (const key of ["iron-burns", "sun-shy"]) await give({ kind: "mark", key });
  const ongoing = [
    { kind: "weakness", plus: 1, when: "rain" },
    { kind: "trigger", at: "cast", spoils: true, when: "bell" },
  ];
  await give({ kind: "mark", key: "own", label: "Own", ongoing });
  expect(effects().flatMap((effect) => switchOf(effect) ?? [])).toEqual(["sunlight", "rain", "bell"]);
});

test("a scene goes off with the last effect that depends on it, and is not on for the next", async () => {
  const { referee, caster, give } = bearer();
  await give({ kind: "mark", key: "sun-shy" });
  await give({ kind: "condition", key: "sealed-eyes", lasts: { amount: 1, unit: "minutes" } });
  for (const scene of ["sight", "sunlight"]) await referee.run(switchScene, caster, scene, true);
  await referee.run(passTime, "minutes");
  expect(referee.run(scenesOf, caster)).toEqual(["sunlight"]);
});

test("a roll counts what always holds, names what depends on the scene, and leaves out what is secret", async () => {
  const { referee, player, caster, give, wild } = bearer();
  for (const key of ["sixth-finger", "sixth-finger", "sun-shy"]) await give({ kind: "mark", key });
  const keys = (borne) => borne.map(({ entry }) => entry.key);
  function sorted(roll, mode = "public") {
    const request = { roll, audience: { mode, user: SEATS.player._id } };
    const { total, counted, uncounted, secret } = player.run(modifiersTo, player.run(readLedger, caster), request);
    return [total, ...[counted, uncounted, secret].map(keys)];
  }
  expect(sorted("missile")).toEqual([-1, ["sixth-finger"], ["sun-shy"], []]);
  await player.run(switchScene, caster, "sunlight", true);
  expect(sorted("melee")).toEqual([-2, ["sun-shy"], [], []]);

  const { id } = await wild(MINOR, 7, ...d6Totalling(9, 30));
  expect(sorted("check")).toEqual([-1, ["tingling"], [], []]);
  await referee.run(hideCast, caster, id, true);
  expect(sorted("check")).toEqual([0, [], [], ["tingling"]]);
  expect(sorted("check", "blind")).toEqual([-1, ["tingling"], [], []]);
});
