// Writes what the npm package holds: the folders under "files" in package.json.
import { buildCli } from "./build/cli.js";
import { buildApi, buildEngine } from "./build/exports.js";

await Promise.all([buildApi("dist/api"), buildCli("dist/cli"), buildEngine("dist/engine")]);
