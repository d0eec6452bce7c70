// Who may know of an ongoing effect, when its mark's two draws have different audiences or its entry has changed.
import { describe, expect, test } from "vitest";
import { SEATS } from "../../../playground/shared/protocol.js";
import { rollTableFor } from "../../../src/play/casting/cast.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { fireTrigger } from "../../../src/play/effects/firing.js";
import { citeModifiers, modifiersTo } from "../../../src/play/effects/modifiers.js";
import { ongoingOf } from "../../../src/play/effects/ongoing.js";
import { readLedger } from "../../../src/play/storage/ledger.js";
import { castToPost, visibleLedger, visibleTriggers } from "../../../src/play/storage/visible.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { releaseCast } from "../../../src/play/undo/overrides.js";
import { sorcerer } from "../../support/actors.js";
import { corruptionRows } from "../../support/corruption.js";
import { MAJOR, stage } from "../../support/stage.js";

function bearer() {
  const table = stage(sorcerer({ owners: ["player"], hp: 50 }));
  const { referee, player, caster } = table;
  const ledger = () => referee.run(readLedger, caster);
  const rowOf = (key) => corruptionRows("major-corruption").findIndex((row) => row.key === key) + 1;
  return {
    ...table,
    ledger,
    draw: async (key) =>
      (await referee.rolling([rowOf(key)], () => referee.run(rollTableFor, caster, "major-corruption", 1))).id,
    hide: (cast, hidden = true) => referee.run(hideCast, caster, cast, hidden),
    /** Adds an effect by hand or replaces one, and returns its id. */
    async give(outcome, replaces?) {
      const before = ledger().entries;
      await referee.run(saveAffliction, caster, outcome, "", replaces);
      return [...ledger().entries.keys()].find((id) => !before.has(id));
    },
    fire: () => referee.run(fireTrigger, caster, { key: referee.run(visibleTriggers, caster)[0].key, cause: "It" }),
    playerSees: (id) => player.run(visibleLedger, caster).receipts.has(id),
    modifiers: (mode) =>
      referee.run(modifiersTo, ledger(), { roll: "save", audience: { mode, user: SEATS.player._id } }),
  };
}

const castOf = (id) => id.split("-")[0];

/** The weaknesses that a cast's damage names, to the player and on its stored card. */
const weaknessesTold = ({ referee, player, caster }, id) =>
  [player.run(visibleLedger, caster).receipts.get(id), referee.run(castToPost, caster, id).receipt].map(({ draws }) =>
    draws.flatMap(({ outcomes }) => outcomes.flatMap(({ weaknesses = [] }) => weaknesses)).map(({ effect }) => effect),
  );

describe("a mark that was drawn twice", () => {
  test("has its first stage from the draw that was applied first, and not from a held one before it", async () => {
    const { referee, caster, ledger, draw } = bearer();
    referee.client.mode = "blind";
    const held = await draw("sun-shy");
    referee.client.mode = "public";
    const open = await draw("sun-shy");
    await referee.rolling([], () => referee.run(releaseCast, caster, held, { reveal: false }));
    const sources = referee.run(ongoingOf, ledger()).map(({ id, effect }) => [castOf(id), effect.stage]);
    expect(sources).toEqual([
      [open, undefined],
      [held, "deepened"],
    ]);
  });

  test("tells the player of a trigger that the second draw's text states, though the first is hidden", async () => {
    const { player, caster, draw, hide } = bearer();
    await hide(await draw("glass-bones"));
    await hide(await draw("iron-burns"));
    await draw("iron-burns");
    expect(player.run(visibleTriggers, caster).map(({ entry }) => entry.key)).toEqual(["iron-burns"]);
  });

  test("names no deepened modifier on a blind roll that is revealed, if its first draw is hidden", async () => {
    const { referee, draw, hide, modifiers } = bearer();
    await hide(await draw("threshold"));
    await draw("threshold");
    const cited = referee.run(citeModifiers, modifiers("blind"));
    expect(cited.map(({ effect, entry }) => [effect.stage, entry.hidden])).toEqual([["deepened", true]]);
  });

  test("names a deepened weakness only while both draws are known", async () => {
    const table = bearer();
    const { give, hide, wild } = table;
    const weakness = { kind: "weakness", plus: 1, stage: "deepened" };
    const mark = { kind: "mark", key: "brittle", label: "Brittle", ongoing: [weakness] };
    const first = castOf(await give(mark));
    await give(mark);
    const { id } = await wild(MAJOR, 4, 1, 1, 2, 2);
    await hide(first);
    expect(weaknessesTold(table, id)).toEqual([[], []]);
    await hide(first, false);
    expect(weaknessesTold(table, id)).toEqual([[weakness], [weakness]]);
  });
});

describe("hiding a cast", () => {
  test("takes its mark's name off older damage, though the mark has since been lifted", async () => {
    const table = bearer();
    const { referee, caster, ledger, draw, hide, wild } = table;
    const cast = await draw("glass-bones");
    const { id } = await wild(MAJOR, 4, 1, 1, 2, 2);
    const [markId] = [...ledger().entries].find(([, { kind }]) => kind === "mark");
    await referee.run(dismissEntry, caster, markId);
    await hide(cast);
    expect(weaknessesTold(table, id)).toEqual([[], []]);
  });

  test("hides what its mark's trigger did, though the mark has since been edited", async () => {
    const { give, hide, fire, playerSees } = bearer();
    const ongoing = [{ kind: "trigger", at: "event", effects: [{ kind: "damage", amount: 1 }] }];
    const mark = { kind: "mark", key: "thorns", ongoing };
    const id = await give(mark);
    const firing = await fire();
    await give(mark, id);
    await hide(castOf(id));
    expect(playerSees(firing)).toBe(false);
  });
});

test("a secret modifier is named to the referee, though a known one has its key and its place", async () => {
  const { give, hide, modifiers } = bearer();
  const cursed = (kind, amount) => ({ kind, key: "cursed", ongoing: [{ kind: "modifier", rolls: ["save"], amount }] });
  await give(cursed("condition", -1));
  await hide(castOf(await give(cursed("mark", -1))));
  await hide(castOf(await give(cursed("condition", -3))));
  const { total, secret } = modifiers("public");
  expect([total, secret.map(({ effect }) => effect.amount)]).toEqual([-1, [-3, -1]]);
});
