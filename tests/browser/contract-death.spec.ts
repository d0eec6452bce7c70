// Who counts as dead on the desk.
import { expect, test } from "./fixtures/index.js";
import { createFighter, deskRow, openDesk } from "./referee/support.js";
import { button } from "./support/controls.js";
import { setHitPoints, update } from "./support/world.js";
import { systemId } from "./systems/manifest.js";

const DIES_AT_ZERO = ["ose", "basicfantasyrpg", "dolmenwood"];

test("a player's character is folded away when the game system or the Dead status says so", async ({ join }) => {
  const referee = await join("referee");
  const [fallen, marked] = [await createFighter(referee), await createFighter(referee, { name: "Wat" })];
  const desk = await openDesk(referee);
  const living = desk.locator(".chaos-casters tbody th");
  await expect(living).toHaveText(["Brannoc", "Wat"]);

  await setHitPoints(referee, fallen, 0);
  await referee.evaluate(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Dead", statuses: ["dead"] }]);
  }, marked);
  await expect(living).toHaveText(DIES_AT_ZERO.includes(systemId) ? [] : ["Brannoc"]);

  if (systemId === "dnd5e") {
    await update(referee, fallen, { "system.attributes.death.failure": 3 });
    await expect(button(desk, "Desk.dead", { count: 2 })).toBeVisible();
  }
  await setHitPoints(referee, fallen, 1);
  await expect(living).toHaveText(["Brannoc"]);
  await button(desk, "Desk.dead", { count: 1 }).click();
  await expect(deskRow(desk.locator(".chaos-dead"), "Wat")).toBeVisible();
});
