import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";
import type { Options } from "./tests/browser/fixtures/index.js";
import { ADAPTED_SYSTEMS, generations, isModel, systemId } from "./tests/browser/systems/manifest.js";

const onFoundry = Boolean(process.env.FOUNDRY_URL);

// Workers load this file again and inherit the variable, so each run has one folder that no other run clears.
process.env.CHAOS_RUN ??= String(process.pid);

// Chromium builds its address bar anew for every page, which doubles the cost of a seat. The switch that stops it
// takes the place of Playwright's own, so the rest of this list repeats what matters from that one.
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** The specs that are about one system alone are in a folder named for it. */
const specsOf = (id: string) => (ADAPTED_SYSTEMS.includes(id) ? `**/browser/${id}/*.spec.ts` : "**/fallback.spec.ts");
const otherSpecs = ADAPTED_SYSTEMS.filter((id) => id !== systemId).map(specsOf);

/** On the built-in system, only the specs tagged `@v13` can differ by version. A real system may differ anywhere. */
const needsAllOnV13 = Boolean(process.env.CHAOS_SYSTEM_DIR || process.env.CHAOS_ALL_ON_V13);

export default defineConfig<Options>({
  testDir: "tests/browser",
  testMatch: isModel ? ["**/contract*.spec.ts", "**/format-1.spec.ts", specsOf(systemId)] : "**/*.spec.ts",
  testIgnore: systemId === "ose" ? otherSpecs : [...otherSpecs, "**/practice-table*.spec.ts"],
  outputDir: `test-results/${process.env.CHAOS_RUN}`,
  globalSetup: onFoundry ? undefined : "./tests/browser/fixtures/start-table.ts",
  fullyParallel: !onFoundry,
  // A licensed Foundry has one world.
  workers: onFoundry ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
  projects: onFoundry
    ? [{ name: "foundry", use: { generation: process.env.FOUNDRY_GENERATION === "13" ? 13 : 14 } }]
    : generations.map((generation) => ({
        name: `v${generation}`,
        use: { generation },
        grep: generation === 13 && !needsAllOnV13 ? /@v13/ : undefined,
      })),
});
