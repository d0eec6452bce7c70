import { defineConfig } from "@playwright/test";
import specs from "../../playwright.config.js";

// Each spec starts a table of its own, from the files that it is about. One worker packs and installs once for all.
export default defineConfig({
  ...specs,
  testDir: ".",
  testMatch: "*.spec.ts",
  outputDir: `../../${specs.outputDir}`,
  globalSetup: undefined,
  workers: 1,
  timeout: 300_000,
  projects: [{ name: "package" }],
});
