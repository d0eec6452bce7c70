import { expect, test } from "../tests/browser/fixtures/index.js";
import { button, cards } from "../tests/browser/support/controls.js";
import { createCharacter, createMonster, itemUuid, spell } from "../tests/browser/support/world.js";
import { profile } from "./profile.js";
import { report } from "./report.js";

const HAIL = { kind: "damage", amount: { dice: 4, faces: 6 } };
const EFFECTS = { lasts: { amount: 2, unit: "rounds" }, save: { pass: "half" }, onTargets: [HAIL], eachRound: [HAIL] };
const RUNS = 5;

/** Counts the writes to tokens' actors and to their icons. */
const countWrites = (page) =>
  page.evaluateHandle(() => {
    const counts = { actors: 0, icons: 0 };
    Hooks.on("updateActor", ({ token }) => void (token && counts.actors++));
    for (const hook of ["createActiveEffect", "deleteActiveEffect"])
      Hooks.on(hook, ({ parent }) => void (parent.token && counts.icons++));
    return counts;
  });

for (const count of [6, 20, 200]) {
  test(`a spell on ${count} targets`, async ({ join }) => {
    test.setTimeout(600_000);
    const page = await join("referee");
    const items = [spell("Hail", 1, {}, { effects: JSON.stringify(EFFECTS) })];
    const item = await itemUuid(page, await createCharacter(page, { level: 14, items }), "Hail");
    const targets = await page.evaluate(
      async ([uuid, count]) => {
        const tokens = Array(count).fill({ name: "Goblin", actorId: fromUuidSync(uuid).id, actorLink: false });
        return (await game.scenes.active.createEmbeddedDocuments("Token", tokens)).map(({ uuid }) => uuid);
      },
      [await createMonster(page, { hp: 30, save: 14 }), count],
    );
    const writes = await countWrites(page);
    const times = { Cast: [], Resolve: [], Undo: [] };
    const card = cards(page).last();

    /** Clicks a button, and waits for each token's write and icon, and then for the card. */
    async function click(key) {
      const control = await button(card, key).elementHandle();
      await writes.evaluate((counts) => Object.assign(counts, { actors: 0, icons: 0 }));
      const time = await profile(page, async () => {
        await control.evaluate((element) => element.click());
        const landed = ([{ actors, icons }, count]) => actors >= count && icons >= count;
        await page.waitForFunction(landed, [writes, count], { polling: 100, timeout: 120_000 });
        await page.waitForTimeout(500);
      });
      await expect(button(card, key)).toHaveCount(0);
      expect(await writes.jsonValue()).toEqual({ actors: count, icons: count });
      return time;
    }

    for (let run = 0; run < RUNS; run++) {
      const cast = ([item, targets]) => game.modules.get("chaos-magic").api.cast(item, { targets }).then(Boolean);
      times.Cast.push(await profile(page, () => page.evaluate(cast, [item, targets])));
      times.Resolve.push(await click("Strike.resolve"));
      times.Undo.push(await click("Card.undo"));
    }
    for (const [what, runs] of Object.entries(times)) {
      report(
        `${what}, ${count} targets: the module's own time`,
        runs.map(({ own }) => own),
      );
      report(
        `${what}, ${count} targets: with all that it calls`,
        runs.map(({ all }) => all),
      );
    }
  });
}
