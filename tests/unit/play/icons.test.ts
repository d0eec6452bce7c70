import { describe, expect, test, vi } from "vitest";
import { setVeils } from "../../../src/foundry/i18n.js";
import { saveSetting } from "../../../src/foundry/settings.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { resolveStrike, restrikeTarget, undoTarget } from "../../../src/play/spells/strikes.js";
import { newDay } from "../../../src/play/time/rest.js";
import { hideCast, showCast } from "../../../src/play/undo/audience.js";
import { releaseCast } from "../../../src/play/undo/overrides.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { checkAllIcons } from "../../../src/ui/tokens/icons.js";
import { fighter, monster, sorcerer, withEffects } from "../../support/actors.js";
import { MISHAPS } from "../../support/client.js";
import { i18n } from "../../support/globals.js";
import { Random } from "../../support/random.js";
import { GENERATIONS, MAJOR, MINOR, SEEDS, stage } from "../../support/stage.js";
import { iconsOf, idOf, standingOn } from "../../support/state.js";

/** The rows of Minor Chaos, and their dice, that leave a condition for 9 and for 54 minutes. */
const GLOW = [2, ...Array(9).fill(1)];
const LONG_GLOW = [2, ...Array(9).fill(6)];
const FIRE = 7;

const MIRE = {
  ...withEffects("Mire", 1, {
    lasts: { amount: 2, unit: "turns" },
    save: { pass: "negates" },
    onTargets: [
      { kind: "condition", key: "stuck", label: "Stuck", text: "Mud <b>holds</b> you." },
      { kind: "condition", key: "burning", burns: 6 },
    ],
  }),
  img: "icons/mire.webp",
};
const WORKS = [6, 5];

const condition = (label: string, minutes = 5) => ({
  ...{ kind: "condition", key: label, label },
  lasts: { amount: minutes, unit: "minutes" },
});

const writesOf = ({ iconWrites }) => iconWrites.splice(0).map(({ seat, action }) => `${seat} ${action}`);

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("a condition's icon is an effect that does nothing, and goes with its undo", async () => {
    const { world, referee, caster, wild } = stage(sorcerer(), { generation });
    const { id } = await wild(MINOR, ...GLOW);
    expect(caster.on(referee.client).effects.map((effect) => effect.toObject())).toEqual([
      {
        _id: expect.any(String),
        name: "Glowing",
        img: "modules/chaos-magic/icons/entries/aura.svg",
        description: "<p>Too faint to see by, and easy to spot in dimness or dark.</p>",
        statuses: ["chaos-magic-glowing"],
        flags: { "chaos-magic": { icon: expect.any(String) } },
        ...(generation === 14 && { showIcon: 2 }),
      },
    ]);
    await referee.run(undoCast, caster, id);
    expect(iconsOf(referee, caster)).toEqual([]);
    expect(writesOf(world)).toEqual(["referee create", "referee delete"]);
  });
});

test("the same condition twice is one icon, written once, which lasts until the later end", async () => {
  const { world, referee, caster, wild } = stage();
  await wild(MINOR, ...GLOW);
  await wild(MINOR, ...LONG_GLOW);
  await world.advanceTime(53 * 60);
  expect(writesOf(world)).toEqual(["referee create"]);
  await world.advanceTime(60);
  expect(iconsOf(referee, caster)).toEqual([]);
});

test.each(["gm", "blind", "self"])("a cast in %s mode has an icon only once it is shown to all", async (mode) => {
  const { world, referee, player, caster, wild } = stage();
  player.client.mode = mode;
  const { id } = await wild(MINOR, ...GLOW);
  if (mode === "blind") await referee.run(releaseCast, caster, id, { reveal: false });
  expect(writesOf(world)).toEqual([]);
  await referee.run(showCast, caster, id);
  expect(iconsOf(player, caster)).toEqual(["Glowing"]);
  await referee.run(hideCast, caster, id, true);
  expect(iconsOf(player, caster)).toEqual([]);
  await referee.run(hideCast, caster, id, false);
  expect(iconsOf(player, caster)).toEqual(["Glowing"]);
});

test("a held result, and one that befalls kin, have no icon", async () => {
  const { world, referee, caster, wild } = stage();
  await wild(MINOR, 10, ...GLOW);
  await referee.run(saveSetting, "holdResults", true);
  const { id } = await wild(MAJOR, FIRE);
  expect(writesOf(world)).toEqual([]);
  await referee.run(releaseCast, caster, id, { reveal: false });
  expect(iconsOf(referee, caster)).toEqual(["On fire"]);
});

test("a longer private condition neither hides nor prolongs the icon of a public one", async () => {
  const { world, referee, player, caster, wild } = stage();
  await wild(MINOR, ...GLOW);
  player.client.mode = "gm";
  await wild(MINOR, ...LONG_GLOW);
  expect(iconsOf(referee, caster)).toEqual(["Glowing"]);
  await world.advanceTime(9 * 60);
  expect(iconsOf(referee, caster)).toEqual([]);
});

test("a spell's icons are one write for each target, and follow its save and its undo", async () => {
  const { world, referee, secondReferee, player, caster } = stage(sorcerer({ items: [MIRE] }));
  const goblin = world.addActor(monster("Goblin", { save: 14 }));
  const targets = [{}, {}, { hidden: true }].map((token, index) => world.addToken(goblin, `Goblin ${index}`, token));
  const icons = () => [caster, goblin, ...targets].map((actor) => iconsOf(player, actor).join());
  const { id } = await player.cast(caster, "Mire", WORKS, { targets });
  await secondReferee.rolling([1, 20, 1], () => secondReferee.run(resolveStrike, caster, `${id}-round1`));
  expect(icons()).toEqual(["Mire", "", "On fire,Stuck", "", ""]);
  expect(writesOf(world)).toEqual(["referee create", "referee create"]);
  expect(targets[0].on(player.client).effects.map((effect) => effect.toObject())).toMatchObject([
    { img: "icons/mire.webp", description: "<p>Mud &lt;b&gt;holds&lt;/b&gt; you.</p>" },
    { img: "modules/chaos-magic/icons/entries/flame.svg" },
  ]);

  await referee.run(restrikeTarget, caster, `${id}-round1-${targets[1].uuid}`, false);
  await referee.run(undoTarget, caster, `${id}-round1-${targets[0].uuid}`);
  expect(icons()).toEqual(["Mire", "", "", "On fire,Stuck", ""]);
  await referee.run(undoCast, caster, id);
  expect(icons()).toEqual(["", "", "", "", ""]);
});

test("an unlinked token has its actor's icons only while it has its actor's conditions", async () => {
  const { world, referee } = stage();
  const base = world.addActor(fighter());
  const [follower, own] = ["Follower", "Own"].map((name) => world.addToken(base, name));
  const icons = () => [base, follower, own].map((actor) => iconsOf(referee, actor).join());
  await referee.run(saveAffliction, base, condition("Wet"), "");
  await referee.run(saveAffliction, own, condition("Cold"), "");
  expect(icons()).toEqual(["Wet", "Wet", "Cold,Wet"]);
  expect(writesOf(world)).toHaveLength(2);
  expect(own.on(referee.client).effects.at(-1)._source.img).toBe("modules/chaos-magic/icons/entries/vortex.svg");

  await referee.run(saveAffliction, base, condition("Lost"), "");
  await referee.run(dismissEntry, base, idOf(referee, base, "Wet"));
  expect(icons()).toEqual(["Lost", "Lost", "Cold,Wet"]);
  await world.advanceTime(5 * 60);
  expect(icons()).toEqual(["", "", ""]);
  expect(world.clashingIconWrites).toEqual([]);
});

test("a duplicate keeps its icons, and an import is given the right ones", async () => {
  const { world, referee, caster, wild } = stage();
  await wild(MINOR, ...GLOW);
  const copy = world.duplicate(caster);
  await world.settled();
  expect(writesOf(world)).toEqual(["referee create"]);

  const source = caster.on(referee.client).toObject();
  const blessed = { _id: "SomebodyElses000", name: "Blessed", flags: {} };
  const bare = world.importActor({ ...source, _id: "ImportedBare0000", effects: [blessed] });
  const cured = world.importActor({ ...source, _id: "ImportedCured000", flags: {} });
  await world.settled();
  expect([copy, bare, cured].map((actor) => iconsOf(referee, actor).join())).toEqual([
    "Glowing",
    "Blessed,Glowing",
    "",
  ]);
});

test("a veil rewords the icons that are there", async () => {
  const { referee, caster, wild } = stage();
  await wild(MINOR, 6);
  await referee.run(saveSetting, "veils", ["body"]);
  referee.run(setVeils, ["body"]);
  await referee.run(checkAllIcons);
  expect(iconsOf(referee, caster)).toEqual([i18n.format("CHAOS.Veil.body.Condition.bleeding.name", {})]);
});

test.each(SEEDS)("with no referee online, one of two owners writes (seed %i)", async (seed) => {
  const { world, player, secondPlayer, caster } = stage(sorcerer(), { seed, seats: ["player", "second player"] });
  await Promise.all([player, secondPlayer].map((user) => user.cast(caster, "Spell 9", [...MINOR, ...GLOW])));
  world.leave("player");
  await secondPlayer.run(newDay, caster);
  expect(writesOf(world)).toEqual(["player create", "second player delete"]);
  expect(world.clashingIconWrites).toEqual([]);
});

test.each(MISHAPS)("an icon's write that is %s fails no cast, and is mended", async (kind) => {
  vi.spyOn(console, "warn").mockReturnValue();
  const { world, referee, player, caster, state, wild } = stage();
  referee.client.iconMishap = { kind, after: 0 };
  await wild(MINOR, ...GLOW);
  expect(state().standing).toEqual(["glowing for 9 minutes"]);
  expect(world.notifications).toEqual([]);
  await player.cast(caster, "Spell 1", []);
  expect(iconsOf(player, caster)).toEqual(["Glowing"]);
  expect(writesOf(world)).toEqual(["referee create"]);
});

test.each(SEEDS)("icons match what a bystander sees, whatever two referees do at once (seed %i)", async (seed) => {
  const { world, referee, secondReferee, secondPlayer } = stage(sorcerer(), { seed, generation: 13 + (seed % 2) });
  const random = new Random(seed);
  const base = world.addActor(fighter({ owners: ["player"] }));
  const actors = [base, world.addToken(base, "First")];
  const add = (user) =>
    user.run(saveAffliction, random.pick(actors), condition(random.pick(["A", "B", "C"]), random.die(4)), "");
  const change = (act) => (user) => {
    const actor = random.pick(actors);
    const [first] = standingOn(user, actor);
    return first && act(user, actor, first.id);
  };
  const moves = [
    ...[add, add, add],
    change((user, actor, id) => user.run(dismissEntry, actor, id)),
    change((user, actor, id) => user.run(hideCast, actor, id.split("-")[0], random.chance(0.6))),
    () => world.advanceTime(60),
    () => actors.length < 5 && actors.push(world.addToken(base, "Another")),
  ];
  for (let step = 0; step < 80; step++) {
    await Promise.all([referee, secondReferee].map((user) => random.pick(moves)(user)));
    await world.settled();
    for (const actor of actors) {
      expect(iconsOf(secondPlayer, actor)).toEqual(
        standingOn(secondPlayer, actor)
          .map(({ entry }) => entry.key)
          .sort(),
      );
    }
  }
  expect(world.iconWrites.length).toBeGreaterThan(40);
  expect(world.clashingIconWrites).toEqual([]);
});
