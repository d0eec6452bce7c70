import { describe, expect, test } from "vitest";
import { dismissEntry } from "../../../src/play/effects/by-hand.js";
import { debtsOf } from "../../../src/play/effects/debts.js";
import { visibleLedger } from "../../../src/play/storage/visible.js";
import { newDay } from "../../../src/play/time/rest.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { monster, sorcerer, withEffects } from "../../support/actors.js";
import { stage, WORKS } from "../../support/stage.js";

const catching = (name, lasts?) => withEffects(name, 1, { onCaster: [{ kind: "debt", text: "Sailors come.", lasts }] });

const SPELLS = [catching("Tide", { amount: 3, unit: "days" }), catching("Ebb", { amount: 3, unit: "days" })];

function owing(source = sorcerer({ items: [...SPELLS, catching("Whim")] })) {
  const table = stage(source);
  const { referee, player, caster } = table;
  const folded = (actor = caster, user = referee) => user.run(debtsOf, user.run(visibleLedger, actor));
  return {
    ...table,
    invoke: (name, user = player, actor = caster) => user.cast(actor, name, WORKS, { chaosDice: 1 }),
    owed: (...args) => folded(...args).map(({ debt, count, isDue }) => `${count} ${debt.cause}${isDue ? " due" : ""}`),
    settle: (actor = caster, user = referee) => user.run(dismissEntry, actor, folded(actor)[0].id),
  };
}

describe("a debt", () => {
  test("falls due by the referee's days, is announced once, and stays until the referee settles it", async () => {
    const { referee, player, caster, invoke, owed, settle, partyDay, digests } = owing();
    const told = digests();
    await invoke("Tide");
    await invoke("Whim");
    for (let rest = 0; rest < 10; rest++) await player.run(newDay, caster);
    await referee.run(passTime, "days", 2);
    expect([owed(), told()]).toEqual([["1 Tide", "1 Whim"], []]);
    await partyDay();
    expect(told()[0]).toBe("day, to the referees: debt Sorcerer");
    await referee.run(passTime, "months", 12);
    expect([owed(), told()]).toEqual([["1 Tide due", "1 Whim"], []]);
    await expect(settle(caster, player)).rejects.toThrow("Only the referee");
    await settle();
    expect(owed()).toEqual(["1 Whim"]);
  });

  test("folds with its like, of which the first due is settled first, and goes with its cast's undo", async () => {
    const { referee, caster, invoke, owed, settle } = owing();
    await invoke("Tide");
    await referee.run(passTime, "days", 2);
    const { id } = await invoke("Tide");
    await invoke("Tide");
    await invoke("Ebb");
    expect(owed()).toEqual(["3 Tide", "1 Ebb"]);
    await referee.run(passTime, "days");
    expect(owed()).toEqual(["1 Tide due", "2 Tide", "1 Ebb"]);
    await settle();
    await referee.run(undoCast, caster, id);
    expect(owed()).toEqual(["1 Tide", "1 Ebb"]);
  });

  test("outlives its receipt with its cause and its due date", async () => {
    const { referee, caster, invoke, owed, settle, ageReceipts } = owing();
    for (const name of ["Tide", "Tide", "Ebb"]) await invoke(name);
    await referee.run(passTime, "days");
    await invoke("Tide");
    await ageReceipts();
    const stored = [...referee.run(visibleLedger, caster).entries.values()].filter(({ kind }) => kind === "debt");
    expect(stored).toHaveLength(3);
    await referee.run(passTime, "days", 2);
    expect(owed()).toEqual(["2 Tide due", "1 Ebb due", "1 Tide"]);
    await settle();
    expect(owed()).toEqual(["1 Tide due", "1 Ebb due", "1 Tide"]);
  });

  test("outlives its caster, and falls due on time", async () => {
    const { world, player, caster, invoke, owed, settle, partyDay, digests } = owing();
    await invoke("Tide");
    await player.run(newDay, caster);
    await partyDay();
    world.removeActor(caster);
    await world.settled();
    const told = digests();
    await partyDay();
    expect(owed()).toEqual(["1 Tide"]);
    await partyDay();
    expect([owed(), told()]).toEqual([["1 Tide due"], ["day, to the referees: debt Sorcerer"]]);
    await settle();
    expect(owed()).toEqual([]);
  });

  test("that was settled while its token was linked does not come back with the token", async () => {
    const { world, referee, caster, invoke, owed, settle } = owing(monster("Cultist", { items: SPELLS }));
    const token = world.addToken(caster, "Acolyte");
    await invoke("Tide", referee, token);
    await invoke("Ebb", referee, token);
    world.linkToken(token, true);
    await world.settled();
    await settle(token);
    world.linkToken(token, false);
    await world.settled();
    expect(owed(token)).toEqual(["1 Ebb"]);
  });

  test("is owed once, however often its caster is copied", async () => {
    const { world, caster, invoke, owed } = owing();
    await invoke("Tide");
    const copies = [world.duplicate(caster), world.addToken(caster, "Double")];
    await world.settled();
    expect([caster, ...copies].map((actor) => owed(actor))).toEqual([["1 Tide"], [], []]);
  });

  test("is seen by those who may know of its cast", async () => {
    const { player, secondPlayer, caster, invoke, owed } = owing();
    await invoke("Tide");
    player.client.mode = "gm";
    await invoke("Ebb");
    expect([owed(caster, player), owed(caster, secondPlayer)]).toEqual([["1 Tide", "1 Ebb"], ["1 Tide"]]);
  });
});
