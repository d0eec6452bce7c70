import { majorCorruption, minorCorruption } from "../src/engine/tables/corruption.js";
import { test } from "../tests/browser/fixtures/index.js";
import { createFighter } from "../tests/browser/referee/support.js";
import { giveEntries } from "../tests/browser/support/rolls.js";
import { report } from "./report.js";

const MARKS = [...minorCorruption.rows, ...majorCorruption.rows].map(({ key }) => ({ kind: "mark", key }));

/**
 * Runs in the page. Times the synchronous part of an attack roll, which has all that the module adds before the dice, and
 * then the hooks of its message. The clock is coarse, so each time is the mean of a batch.
 */
async function timeAttacks(uuid) {
  const [BATCHES, BATCH] = [60, 50];
  const times = [];
  for (let batch = 0; batch < BATCHES; batch++) {
    const data = () => (uuid ? { actor: fromUuidSync(uuid), roll: { type: "melee", thac0: 19 } } : {});
    const rolls = Array.from({ length: BATCH }, () => new Roll("1d20", data()));
    let start = performance.now();
    const rolling = rolls.map((roll) => roll.evaluate());
    const beforeDice = performance.now() - start;

    await Promise.all(rolling);
    const contents = await Promise.all(rolls.map((roll) => roll.render()));
    const messages = contents.map((content) => new ChatMessage.implementation({ content }));
    start = performance.now();
    for (const message of messages) Hooks.call("preCreateChatMessage", message, {}, {}, game.user.id);
    times.push((beforeDice + performance.now() - start) / BATCH);
  }
  return times;
}

test("a system's own rolls", async ({ join }) => {
  const page = await join("referee");
  const [plain, marked] = [await createFighter(page), await createFighter(page)];
  await giveEntries(page, marked, MARKS);
  report("A roll by nobody", await page.evaluate(timeAttacks, undefined));
  report("An attack with no marks", await page.evaluate(timeAttacks, plain));
  report(`An attack with ${MARKS.length} marks`, await page.evaluate(timeAttacks, marked));
});
