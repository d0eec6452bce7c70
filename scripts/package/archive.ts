import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import manifest from "../../module.json";
import { buildModule } from "../build/module.js";
import type { Addresses } from "./addresses.js";
import { MANIFEST, ZIP } from "./names.js";

/** Writes the zip of a fresh build, and beside it the manifest that the zip holds. */
export async function writeArchive(outDir: string, addresses?: Addresses): Promise<void> {
  const manifestBytes = Buffer.from(`${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`);
  const files = { ...(await builtFiles()), [MANIFEST]: manifestBytes };
  await mkdir(outDir, { recursive: true });
  await writeFile(join(outDir, ZIP), zipSync(files, { level: 9 }));
  await writeFile(join(outDir, MANIFEST), manifestBytes);
  console.log(`Wrote ${join(outDir, ZIP)} and ${join(outDir, MANIFEST)}.`);
}

/** By their paths in the zip. */
async function builtFiles(): Promise<Record<string, Uint8Array>> {
  const folder = await mkdtemp(join(tmpdir(), "chaos-module-"));
  try {
    await buildModule(folder);
    const files: Record<string, Uint8Array> = {};
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
    }
    return files;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
