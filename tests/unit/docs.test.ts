import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePages } from "../../scripts/docs/reference.js";

test("the manual lists the spells and tables as their source has them (`npm run docs` rewrites it)", async () => {
  for (const [path, text] of await referencePages()) expect(readFileSync(path, "utf8")).toBe(text);
});
