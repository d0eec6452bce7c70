import { existsSync } from "node:fs";
import { test } from "@playwright/test";
import type { Driver, Feature } from "./driver.js";
import { systemId } from "./manifest.js";

if (!existsSync(new URL(`${systemId}.ts`, import.meta.url))) {
  throw new Error(`The specs need a driver for this game system: tests/browser/systems/${systemId}.ts.`);
}

/** The driver of this run's game system. */
export const system: Driver = (await import(`./${systemId}.js`)).default;

export const has = (feature: Feature) => !system.lacks[feature];

/** Skips the running test on a system that lacks any of these, with the driver's reason. */
export function needs(...features: Feature[]): void {
  for (const feature of features) test.skip(!has(feature), system.lacks[feature]);
}
