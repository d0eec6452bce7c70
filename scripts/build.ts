// Writes the module folder, chaos-magic, and the engine export, engine, into dist or the folder given.
import { buildEngine } from "./build/exports.js";
import { buildModule } from "./build/module.js";

const OUT = process.argv[2] ?? "dist";
const [MODULE, ENGINE] = [`${OUT}/chaos-magic`, `${OUT}/engine`];

await Promise.all([buildModule(MODULE, { sourcemap: true }), buildEngine(ENGINE)]);
console.log(`Built ${MODULE} and ${ENGINE}.`);
