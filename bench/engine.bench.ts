import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import { report } from "./report.js";

/** The first call in a fresh process, through the package's export. */
function firstCall(prepare, call) {
  const script = `import * as engine from "chaos-magic/engine"; ${prepare};
    performance.now(); const start = performance.now(); engine.${call}; const end = performance.now(); console.log(String(end - start));`;
  return Array.from({ length: 15 }, () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", script])),
  );
}

test("odds", () => {
  for (const dice of [6, 12, 20, 50]) {
    report(
      `Odds for ${dice} dice`,
      firstCall("", `invocationOdds({ spellLevel: 1, bonus: 0, chaosDice: ${dice - 2} })`),
    );
  }
  report(
    "Odds, the costliest case",
    firstCall("", `invocationOdds({ spellLevel: 9, bonus: 0, chaosDice: 4, sacrifice: "human" })`),
  );
});

test("odds under house rules", () => {
  const wild = "rules: { failureDice: Array(9).fill(9) }";
  report("mishapOdds, as published", firstCall("", "mishapOdds({ casterLevel: 5, spellLevel: 3 })"));
  report("mishapOdds, nine dice", firstCall("", `mishapOdds({ casterLevel: 5, spellLevel: 3, ${wild} })`));
  const hard = "rules: { baseTarget: 30, tieSucceeds: false }, safeDice: [{ count: 2, faces: 8 }], unmatchedFaces: [6]";
  report(
    "Odds at the highest target",
    firstCall("", `invocationOdds({ spellLevel: 9, bonus: 0, chaosDice: 12, ${hard} })`),
  );
});

test("pasted tables", () => {
  for (const rows of [100, 1000, 10_000]) {
    const text = `const text = Array.from({ length: ${rows} }, (_, i) => (i + 1) + ". Frogs, 1d6 of them, fall on you.").join("\\n")`;
    report(`Parsing ${rows} rows`, firstCall(text, "parseTable(text)"));
  }
});
