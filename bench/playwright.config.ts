import { defineConfig } from "@playwright/test";
import specs from "../playwright.config.js";

// The specs' table and fixtures, one page at a time.
export default defineConfig({
  ...specs,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results/bench",
  globalSetup: "../tests/browser/fixtures/start-table.ts",
  workers: 1,
  timeout: 300_000,
  reporter: "line",
  projects: specs.projects?.slice(-1),
});
