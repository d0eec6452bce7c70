import { existsSync, lstatSync, readdirSync } from "node:fs";
import { cp, lchown, mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { id } from "../module.json";
import { jsonField } from "./json-field.js";
import { Refusal } from "./refusal.js";

const NO_PERMISSION = "You may not write there. Run this as the user that runs Foundry.";
const IN_USE = "Its files are in use, or are not yours. Stop Foundry and try again.";
const CAUSES: Record<string, string> = {
  EACCES: NO_PERMISSION,
  EPERM: IN_USE,
  EBUSY: IN_USE,
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
};

interface Installed {
  folder: string;
  /** The version that was there before. */
  replaced: string | undefined;
}

/** Puts a copy of `source` in Data/modules. */
export async function installModule(source: string, data: string): Promise<Installed> {
  const modules = join(data, "modules");
  const folder = join(modules, id);
  try {
    const objection = whyKeep(folder);
    if (objection) throw new Refusal(`${folder} ${objection}, so it was left alone. Move it away and try again.`);
    const replaced = jsonField(join(folder, "module.json"), "version");
    if (await mkdir(modules, { recursive: true })) await matchOwner(modules, data);
    await replaceWhole(folder, source);
    return { folder, replaced };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Refusal(`Nothing was installed in ${modules}. ${CAUSES[code] ?? message}`);
  }
}

/** Only an earlier install of this module, or an empty folder, is ours to delete. */
function whyKeep(folder: string): string | undefined {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isSymbolicLink()) return "is a symbolic link";
  if (!found.isDirectory()) return "is a file";
  const names = readdirSync(folder);
  if (names.includes(".git")) return "is a git checkout";
  if (names.length > 0 && jsonField(join(folder, "module.json"), "id") !== id) return "is not this module";
  if (names.includes("package.json")) return "is a copy of the module's source";
  return undefined;
}

/** The copy is made beside its place, on the same disk, and only then swapped in by renaming. */
async function replaceWhole(folder: string, source: string): Promise<void> {
  const staging = await mkdtemp(join(dirname(folder), `.${id}-`));
  const [fresh, old] = [join(staging, "fresh"), join(staging, "old")];
  try {
    await cp(source, fresh, { recursive: true });
    await matchOwner(fresh, dirname(folder));
    if (existsSync(folder)) await rename(folder, old);
    await rename(fresh, folder);
  } finally {
    if (existsSync(old) && !existsSync(folder)) await rename(old, folder);
    await discard(staging);
  }
}

/** Foundry writes to a compendium in order to open it, so what `sudo` installs must not stay root's. */
async function matchOwner(folder: string, model: string): Promise<void> {
  const { uid, gid } = await stat(model);
  if (process.getuid?.() !== 0 || uid === 0) return;
  for (const path of [...(await readdir(folder, { recursive: true })), "."]) {
    await lchown(join(folder, path), uid, gid);
  }
}

async function discard(staging: string): Promise<void> {
  try {
    await rm(staging, { recursive: true });
  } catch {
    console.warn(`${staging} could not be deleted. Nothing in it is needed.`);
  }
}
