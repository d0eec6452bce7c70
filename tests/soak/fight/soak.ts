// Plays a seeded fight on the module and on its model, and compares every creature after each step.
import { deepStrictEqual, rejects } from "node:assert";
import { adjustSpent } from "../../../src/play/time/rest.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { fighter, monster, SCORES, sorcerer } from "../../support/actors.js";
import { MISHAPS } from "../../support/client.js";
import { fightingSpells } from "../../support/fight.js";
import { iconsOf, standingOn } from "../../support/state.js";
import { World } from "../../support/world.js";
import { Fight, HOUR } from "./model.js";
import { MOVES } from "./moves.js";
import { addBearer, checkBearer } from "./triggers.js";

/** So large that no loss is ever cut short. */
const PLENTY = 10 ** 7;
/** Fewer casts than a ledger keeps receipts for. */
const CASTS_IN_PLAY = 60;

const WEIGHTED = Object.entries(MOVES).flatMap(([name, [weight]]) => Array(weight).fill(name));

async function seat(seed: number) {
  const world = new World({ seed, generation: seed % 2 === 1 ? 13 : 14 });
  const sturdy = { hp: PLENTY, scores: { ...SCORES, str: PLENTY } };
  const caster = world.addActor(sorcerer({ ...sturdy, items: fightingSpells(), owners: ["player"], save: 11 }));
  const ally = world.addActor(fighter({ ...sturdy, owners: ["second player"], save: 12 }));
  const [goblin, ooze] = [14, undefined].map((save) => world.addActor(monster("Monster", { ...sturdy, save })));
  const creatures = [
    { ref: caster, save: 11, owner: world.player, isCaster: true },
    { ref: ally, save: 12, owner: world.secondPlayer },
    { ref: world.addToken(goblin, "Goblin"), save: 14 },
    { ref: world.addToken(goblin, "Lurker", { hidden: true }), save: 14, hidden: true },
    { ref: world.addToken(ooze, "Ooze") },
  ];
  return { world, random: world.random, model: new Fight(), caster, creatures, bearer: await addBearer(world, PLENTY) };
}

function observed(user, ref) {
  const { hp, scores } = ref.on(user.client).system;
  const standing = standingOn(user, ref).map(({ entry }) => entry);
  const ofKind = (wanted) => standing.filter(({ kind }) => kind === wanted);
  return {
    wounds: PLENTY - hp.value,
    weakness: PLENTY - scores.str.value,
    conditions: [...new Set(ofKind("condition").map(({ note }) => note))].sort(),
    icons: iconsOf(user, ref),
    debts: ofKind("debt").length,
    waits: ofKind("wait").length > 0,
  };
}

/** Every d6 and every d20 of a step shows one face, so the model need not know the order in which they are rolled. */
function loadDice({ clients }: World, { face, d20 }) {
  for (const client of clients.values()) client.rollDie = (faces) => (faces === 20 ? d20 : face);
}

async function play(table, count) {
  const { world, random } = table;
  const turn = { referee: random.pick([world.referee, world.secondReferee]), face: random.die(6), d20: random.die(20) };
  let name, move;
  while (!move) move = MOVES[(name = random.pick(WEIGHTED))][1](table, turn);
  count(name);
  loadDice(world, turn);
  if (move.isRefused) return rejects(move.act(), /again/).then(() => count("refused by a wait"));

  if (move.repeatable && random.chance(0.3)) {
    const kind = random.pick(MISHAPS);
    count(`mishap: ${kind}`);
    turn.referee.client.mishap = { kind, after: random.die(4) - 1 };
    await move.act().catch(() => world.settled());
    turn.referee.client.mishap = undefined;
    loadDice(world, turn);
  }
  move.expect(await move.act());
}

/** Plays a step in which the first write of an icon fails. That is only logged, and a reload mends it. */
async function playLosingIcon(table, count) {
  const { world, random } = table;
  const { warn } = console;
  console.warn = () => count("failed icon");
  world.activeReferee.iconMishap = { kind: random.pick(["refused", "cancelled"]), after: 0 };
  await play(table, count).finally(() => (console.warn = warn));
  world.load("referee");
  await world.settled();
}

/** Lets all that is running end, so that the older casts need no more thought, and refills the pool. */
async function regroup({ world, model, bearer, caster, creatures }) {
  loadDice(world, { face: 1 });
  await world.referee.run(passTime, "hours", 2);
  model.pass(2 * HOUR, 1);
  bearer.pass(2 * HOUR, false);
  model.retire(CASTS_IN_PLAY / 2, creatures);
  await world.referee.run(adjustSpent, caster, () => 0);
}

/** Gives how often each thing was done. Throws, naming the seed and the step, at the first difference. */
export async function fightSoak(seed: number, steps: number): Promise<Record<string, number>> {
  const table = await seat(seed);
  const { world, random, model, creatures } = table;
  const counts: Record<string, number> = {};
  for (let number = 1; number <= steps; number++) {
    const playing = [];
    try {
      world.writes.length = world.iconWrites.length = 0;
      await (random.chance(0.05) ? playLosingIcon : play)(table, (name) => playing.push(name));
      if (model.casts.length >= CASTS_IN_PLAY) await regroup(table);
      const user = random.pick([world.referee, world.secondReferee]);
      const each = (read) => Object.fromEntries(creatures.map((it) => [it.ref.on(user.client).uuid, read(it)]));
      deepStrictEqual(
        each(({ ref }) => observed(user, ref)),
        each((creature) => model.expected(creature)),
      );
      checkBearer(table, user, PLENTY);
      deepStrictEqual(world.notifications, []);
    } catch (error) {
      throw new Error(`Seed ${seed}, fight step ${number} (${playing.join(", ")}): ${error.message}`, { cause: error });
    }
    for (const name of playing) counts[`fight: ${name}`] = (counts[`fight: ${name}`] ?? 0) + 1;
  }
  return counts;
}
