import { cp, rm } from "node:fs/promises";
import { buildScripts, buildStyles } from "./code.js";
import { buildIcons } from "./icons.js";
import { buildPacks } from "./packs.js";

const COPIED = ["module.json", "LICENSE", "lang", "templates"];

/** Writes the folder that Foundry loads. */
export async function buildModule(outDir: string, { sourcemap = false } = {}): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  await Promise.all([
    ...COPIED.map((path) => cp(path, `${outDir}/${path}`, { recursive: true })),
    buildScripts(`${outDir}/scripts`, sourcemap),
    buildStyles(`${outDir}/styles`),
    buildIcons(`${outDir}/icons`),
    buildPacks(outDir),
  ]);
}
