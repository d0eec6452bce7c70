import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";

/** Compiled with no DOM or Foundry types at hand, which also proves that the engine needs none. */
export const buildEngine = (outDir: string) => compile("tsconfig.engine.json", outDir);

/** Declarations alone, unchecked: `npm run typecheck` does that, and it is slow with Foundry's types. */
export const buildApi = (outDir: string) => compile("tsconfig.api.json", outDir);

async function compile(project: string, outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  const args = ["node_modules/typescript/bin/tsc", "--project", project, "--outDir", outDir];
  await promisify(execFile)(process.execPath, args);
}
