// npm run soak -- --seed 7 --steps 100000
import { parseArgs } from "node:util";
import { fightSoak } from "./fight/soak.js";
import { soak } from "./soak.js";

/** A fight follows the campaign, with this many steps for each of its steps. */
const FIGHT_SHARE = 0.2;

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, steps: { type: "string", default: "100000" } },
});
const [seed, steps] = [Number(values.seed), Number(values.steps)];

try {
  if (!Number.isInteger(seed) || !Number.isInteger(steps) || steps < 1) {
    throw new Error("--seed must be a whole number, and --steps one of 1 or more.");
  }
  const started = performance.now();
  const counts = { ...(await soak(seed, steps)), ...(await fightSoak(seed, Math.ceil(steps * FIGHT_SHARE))) };
  for (const name of Object.keys(counts).sort()) console.log(`${String(counts[name]).padStart(7)}  ${name}`);
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`Seed ${seed}: ${steps} steps in ${seconds} s, with no change lost or doubled.`);
} catch (error) {
  console.error(error.message);
  if (error.cause) console.error(error.cause.stack);
  process.exitCode = 1;
}
