import { chmod, rm } from "node:fs/promises";
import { build } from "vite";
import { dependencies } from "../../package.json";
import { buildClient } from "../../playground/server/client.js";
import { quietly } from "./code.js";
import { buildModule } from "./module.js";

/** Writes the `chaos-magic` command, and beside it the module that it installs and the table that it serves. */
export async function buildCli(outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  await Promise.all([buildCommand(outDir), buildModule(`${outDir}/module`), buildClient(`${outDir}/client`)]);
}

async function buildCommand(outDir: string): Promise<void> {
  await build({
    ...quietly,
    // Whatever is not installed with the package is bundled.
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      outDir,
      emptyOutDir: false,
      target: "node20",
      ssr: "cli/main.ts",
      license: { fileName: "licences.md" },
      rolldownOptions: { output: { chunkFileNames: "[name].js" } },
    },
  });
  await chmod(`${outDir}/main.js`, 0o755);
}
