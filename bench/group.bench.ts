import { expect, test } from "../tests/browser/fixtures/index.js";
import { button, dialog } from "../tests/browser/support/controls.js";
import { text } from "../tests/browser/support/strings.js";
import { countWrites, createMonster, packed, SCROLL } from "../tests/browser/support/world.js";
import { profile } from "./profile.js";
import { report } from "./report.js";

const RUNS = 3;

/** Runs in the page. Clicks a button, and waits until the card has been drawn. */
function clickToCard(control) {
  control.click();
  return new Promise((resolve) => Hooks.once("renderChatMessageHTML", () => void setTimeout(resolve)));
}

for (const count of [50, 200]) {
  test(`a group of ${count}`, async ({ join }) => {
    test.setTimeout(600_000);
    const page = await join("referee");
    const casters = await page.evaluate(
      async ([uuid, count]) => {
        const tokens = Array(count).fill({ name: "Cultist", actorId: fromUuidSync(uuid).id, actorLink: false });
        return (await game.scenes.active.createEmbeddedDocuments("Token", tokens)).map(({ actor }) => actor.uuid);
      },
      [await createMonster(page, { hp: 999, items: [await packed(page, SCROLL)] }), count],
    );
    const counts = await countWrites(page);
    const times = { "Group.cast": [], "Group.all.showAll": [], "Group.all.undo": [] };
    for (let run = 1; run <= RUNS; run++) {
      await page.evaluate((casters) => void game.modules.get("chaos-magic").api.castForTokens(casters), casters);
      for (const [key, runs] of Object.entries(times)) {
        const control = await button(key === "Group.cast" ? dialog(page) : page.locator("#chat"), key).elementHandle();
        runs.push((await profile(page, () => control.evaluate(clickToCard))).own);
      }
      // Each of the three writes each caster once, and the last two also update the card.
      expect(await counts()).toMatchObject({ writes: run * (3 * count + 2), ourMessages: run });
    }
    for (const [key, runs] of Object.entries(times))
      report(`${text(key)}, ${count} casters: the module's own time`, runs);
  });
}
