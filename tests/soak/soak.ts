// Plays seeded steps on the module and on the model, and compares the two after each.
import { isDeepStrictEqual } from "node:util";
import { saveSetting } from "../../src/foundry/settings.js";
import { saveHouseRules } from "../../src/play/rules/save-rules.js";
import { NO_HOUSE_RULES } from "../../src/play/rules/world-rules.js";
import { ACTOR_MOVES, seatFounders } from "./actor-moves.js";
import { compare, compareDeleted } from "./compare.js";
import { PUBLISHED, randomRules } from "./house-rules.js";
import { playWithMishap } from "./mishaps.js";
import { DAY } from "./model-time.js";
import { pickMove, play, weighted } from "./play.js";
import { decideAtOnce, race } from "./races.js";
import { canBeEnded, dismiss } from "./referee-moves.js";
import { Table } from "./table.js";
import { TIME_MOVES } from "./time-moves.js";

const FOR_TIME = weighted(TIME_MOVES);
const FOR_ACTORS = weighted(ACTOR_MOVES);

const CROWDED = 60;

/** With more deleted casters than this, the referee settles what they have left before anyone does much else. */
const BACKLOG = 4;

/** The second world is this much older, and has this share of the steps. */
const ABROAD = { age: 90 * DAY, share: 0.15 };

/** The referee ends things faster on a crowded actor, whose corruption would otherwise reach its limit and stay. */
function tidying(table: Table, member) {
  const user = table.world.referee;
  const isCrowded = [...member.model.things].filter(canBeEnded).length > CROWDED;
  const move = isCrowded && table.random.chance(0.5) ? dismiss(table, member, user) : undefined;
  return move && { ...move, member, user };
}

/** Most can go wrong between one write and the next. */
function act(table: Table, member) {
  const move = tidying(table, member) ?? pickMove(table, member);
  // An edit of the sheet is not the module's write.
  if (move.edits) return play(table, move);
  const takesSeveralWrites = !move.oneWrite && (move.repeatable || move.opens);
  return table.random.chance(takesSeveralWrites ? 0.5 : 0.1) ? playWithMishap(table, move) : play(table, move);
}

function actForDeleted(table: Table, member) {
  const deleted = table.random.pick(table.deleted);
  if (deleted) table.count("for a deleted caster");
  return act(table, deleted ?? member);
}

async function changeActors(table: Table) {
  const abroadBefore = table.abroad.party.length;
  let name;
  while (!name) name = table.random.pick(FOR_ACTORS)(table);
  table.count(`actors: ${name}`);
  await table.world.settled();
  await table.abroad.world.settled();
  if (table.abroad.party.length > abroadBefore) checkEveryone(table.abroad, table.abroad.world.referee.client);
  checkEveryone(table, table.random.pick(table.users).client);
}

async function reload(table: Table) {
  table.count("reload");
  table.world.load(table.random.pick(table.users).seat);
  await table.world.settled();
}

async function switchHolding(table: Table) {
  table.count("change a setting");
  table.holdsResults = table.random.chance(0.2);
  await table.world.referee.run(saveSetting, "holdResults", table.holdsResults);
}

async function changeRules(table: Table) {
  table.count("change the rules");
  table.rules = table.random.chance(0.3) ? PUBLISHED : randomRules(table.random);
  await table.world.referee.run(saveHouseRules, { ...NO_HOUSE_RULES, rules: table.rules });
}

/** The kinds of step, each with its weight. */
const STEPS = weighted([
  [388, act],
  [50, async (table, member) => (await race(table, member)) || act(table, member)],
  [15, async (table, member) => (await decideAtOnce(table, member)) || act(table, member)],
  [25, (table) => table.random.pick(FOR_TIME)(table)],
  [10, actForDeleted],
  [10, changeActors],
  [1, reload],
  [1, switchHolding],
  [4, changeRules],
]);

async function step(table: Table) {
  const { random, world } = table;
  world.writes.length = 0;
  const member = random.pick(table.party);
  const isBehind = table.deleted.length > BACKLOG && random.chance(0.5);
  await (isBehind ? actForDeleted : random.pick(STEPS))(table, member);

  const { client } = random.pick(table.users);
  const wasWrittenTo = ({ ref }) => world.writes.some((write) => ref.isTargetOf(write));
  for (const checked of table.party) {
    if (checked !== member && !wasWrittenTo(checked) && !(checked.base && wasWrittenTo(checked.base))) continue;
    if (checked.follows) table.follow(checked);
    compare(checked, client);
  }
  table.forgetWhatIsSettled();
  if (world.writes.some(({ key }) => key === "chaos-magic.deletedCasters")) compareDeleted(table.deleted, client);
  if (world.notifications.length > 0) throw new Error(world.notifications[0]);
}

function checkEveryone(table: Table, client) {
  for (const member of table.party) compare(member, client);
  compareDeleted(table.deleted, client);
}

function checkEveryClient(table: Table) {
  for (const { client } of table.users) {
    if (!isDeepStrictEqual(client.copy, table.world.stored)) throw new Error(`The ${client.seat}'s copy has drifted.`);
    checkEveryone(table, client);
  }
}

/** Gives how often each thing was done. Throws, naming the seed and the step, at the first difference. */
export async function soak(seed: number, steps: number): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  /** The names of the moves in the step that is being played. */
  const playing = new Set<string>();
  function count(name: string) {
    counts[name] = (counts[name] ?? 0) + 1;
    playing.add(name);
  }

  const tables = [new Table(seed, count), new Table(seed + 2 ** 20, count)];
  const [home, abroad] = tables;
  [home.abroad, abroad.abroad] = [abroad, home];
  await abroad.world.advanceTime(ABROAD.age);
  tables.forEach(seatFounders);

  for (let number = 1; number <= steps; number++) {
    try {
      playing.clear();
      await step(home.random.chance(ABROAD.share) ? abroad : home);
      if (number % 1000 === 0 || number === steps) tables.forEach(checkEveryClient);
    } catch (error) {
      throw new Error(`Seed ${seed}, step ${number} (${[...playing].join(", ")}): ${error.message}`, { cause: error });
    }
  }
  return counts;
}
