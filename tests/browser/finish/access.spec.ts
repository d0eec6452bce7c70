// Every view with names of 80 letters: nothing spills, the keyboard reaches it all, and axe is content.
import axe from "axe-core";
import { expect, test } from "../fixtures/index.js";
import { furnish, KINDS, tourDesk, tourSheet } from "./tour.js";

const names = Object.fromEntries(KINDS.map((kind) => [kind, kind.padEnd(80, "W")]));

/** The module's own markup in a view. A sheet's and a message's frame are the game system's and Foundry's. */
const partsOf = (view) =>
  view.evaluateHandle((view) => (view.matches(".chaos") ? [view] : [...view.querySelectorAll(".chaos:not(.chaos *)")]));

/** Only colours differ between the themes, so the second is checked for contrast alone. */
const axeFindings = (parts) =>
  parts.evaluate(async (parts) => {
    const findings = [];
    for (const [theme, other, runOnly] of [
      ["light", "dark"],
      ["dark", "light", ["color-contrast"]],
    ]) {
      document.body.classList.replace(`theme-${other}`, `theme-${theme}`);
      const { violations } = await axe.run(parts, { runOnly, resultTypes: ["violations"] });
      for (const { id, impact, nodes } of violations) {
        if (impact === "serious" || impact === "critical") findings.push(`${theme}, ${id}: ${nodes[0].html}`);
      }
    }
    return findings;
  });

const spills = (parts) =>
  parts.evaluate((parts) =>
    parts.flatMap((part) => {
      // A tooltip, which is open if the pointer happens to rest on a chip, may reach to the edge of the page.
      const frame = part.popover ? document.documentElement : part.parentElement;
      const edge = Math.min(...[part, frame].map((box) => box.getBoundingClientRect().right));
      const inside = [part, ...part.querySelectorAll("*")];
      const isWide = (box) => !box.matches("input, select, header") && box.scrollWidth > box.clientWidth + 1;
      return inside
        .filter((box) => box.getBoundingClientRect().right > edge + 1 || isWide(box))
        .map((box) => box.outerHTML.slice(0, 120));
    }),
  );

/** Controls that Tab passes over, or that show no ring. The chart's columns only repeat the number of dice. */
async function unreached(parts) {
  return parts.evaluate((parts) =>
    parts
      .flatMap((part) => [
        ...part.querySelectorAll("button, input, select, textarea, summary, [data-action]:not(.chaos-column)"),
      ])
      .filter((control) => control.checkVisibility() && !control.matches(":disabled"))
      .filter((control) => {
        control.blur();
        control.focus({ preventScroll: true, focusVisible: true });
        return control.tabIndex < 0 || !control.matches(":focus") || getComputedStyle(control).outlineStyle === "none";
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
}

async function expectAccess(title, view) {
  const parts = await partsOf(view);
  expect.soft(await parts.evaluate(({ length }) => length), `parts of ${title}`).toBeGreaterThan(0);
  expect.soft(await spills(parts), `spills from ${title}`).toEqual([]);
  expect.soft(await unreached(parts), `keyboard in ${title}`).toEqual([]);
  expect.soft(await axeFindings(parts), `axe on ${title}`).toEqual([]);
}

test("every window and card fits long names, works by keyboard, and has no serious axe finding", async ({ join }) => {
  test.slow();
  const referee = await join("referee");
  const world = await furnish(referee, names);
  await referee.evaluate(axe.source);
  await tourSheet(referee, world, expectAccess);
  await tourDesk(referee, world, expectAccess);
});
