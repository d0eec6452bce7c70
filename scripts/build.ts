// Writes the module folder, chaos-magic, and the engine export, engine, into dist or the folder given.
import { cp, rm } from "node:fs/promises";
import { buildEngine, buildScripts, buildStyles } from "./build/code.js";
import { buildIcons } from "./build/icons.js";
import { buildPacks } from "./build/packs.js";

const OUT = process.argv[2] ?? "dist";
const [MODULE, ENGINE] = [`${OUT}/chaos-magic`, `${OUT}/engine`];
const COPIED = ["module.json", "LICENSE", "lang", "templates"];

await Promise.all([MODULE, ENGINE].map((folder) => rm(folder, { recursive: true, force: true })));
await Promise.all([
  ...COPIED.map((path) => cp(path, `${MODULE}/${path}`, { recursive: true })),
  buildScripts(`${MODULE}/scripts`),
  buildStyles(`${MODULE}/styles`),
  buildIcons(`${MODULE}/icons`),
  buildPacks(MODULE),
  buildEngine(ENGINE),
]);
console.log(`Built ${MODULE} and ${ENGINE}.`);
