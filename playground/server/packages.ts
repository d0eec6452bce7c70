/** Reads the game system and the module from their folders, through their manifests alone. */

import { existsSync } from "node:fs";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
// @ts-expect-error The package ships no types.
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { generationsOf } from "../shared/generations.js";
import { type Data, deepClone, mapValues, mergeObject } from "../shared/objects.js";
import type { Manifest, Model, Packages, PackManifest, Source } from "../shared/protocol.js";

/** A mistake in what the table was pointed at, worded for the person who started it. */
export class SetupError extends Error {}

type TypeTemplate = Data & { templates?: string[] };
type DocumentTemplate = { types: string[]; templates?: Record<string, Data> } & Record<string, TypeTemplate>;

/** Opening a LevelDB pack rewrites its files, so the table works on a copy of the module. */
export async function copyModule(folder: string, copy: string): Promise<void> {
  if (!existsSync(join(folder, "module.json"))) {
    throw new SetupError(`There is no module.json in ${folder}. Run "npm run build" first.`);
  }
  await cp(folder, copy, { recursive: true });
}

/** Returns the folder to serve as the system. The files of one that extends the built-in system are copied over that. */
export async function placeSystem(folder: string | undefined, builtIn: string): Promise<string> {
  if (!folder) return builtIn;
  const { flags } = await readSystem(folder);
  if (!flags?.practiceTable?.extendsBuiltIn) return folder;
  await cp(folder, builtIn, { recursive: true });
  return builtIn;
}

export async function readPackages(systemFolder: string, moduleFolder: string): Promise<Packages> {
  const system = await readSystem(systemFolder);
  const module = await readJson<Manifest>(join(moduleFolder, "module.json"));
  const packs = (module.packs ?? []).filter((pack) =>
    pack.system ? pack.system === system.id : !["Actor", "Item"].includes(pack.type),
  );
  return {
    system,
    model: await readModel(systemFolder, system),
    module,
    packs: await Promise.all(
      packs.map(async (manifest) => ({ manifest, ...(await readPack(moduleFolder, manifest)) })),
    ),
  };
}

async function readSystem(folder: string): Promise<Manifest> {
  const file = join(folder, "system.json");
  if (!existsSync(file)) {
    throw new SetupError(
      `There is no system.json in ${folder}. CHAOS_SYSTEM_DIR should name a system's own folder, such as Data/systems/ose.`,
    );
  }
  const system = await readJson<Manifest>(file);
  if (generationsOf(system).length === 0) throw new SetupError(`${system.title} runs on neither v13 nor v14.`);
  return system;
}

/** A system names its types in its manifest, in a `template.json`, or in both. */
async function readModel(folder: string, { documentTypes = {} }: Manifest): Promise<Model> {
  const declared = mapValues(documentTypes, (types) => mapValues(types, () => ({})));
  const file = join(folder, "template.json");
  return existsSync(file) ? mergeObject(declared, await readTemplate(file)) : declared;
}

async function readTemplate(file: string): Promise<Model> {
  return mapValues(await readJson<Record<string, DocumentTemplate>>(file), (document) => {
    const defaultsOf = (type: string) => {
      const { templates = [], ...own } = document[type] ?? {};
      const layers = [...templates.map((name) => document.templates?.[name]), own];
      return layers.reduce<Data>((merged, layer) => mergeObject(merged, deepClone(layer)), {});
    };
    return Object.fromEntries(document.types.map((type) => [type, defaultsOf(type)]));
  });
}

async function readPack(moduleFolder: string, { name, path }: PackManifest) {
  const folder = join(moduleFolder, path);
  if (!existsSync(folder)) throw new SetupError(`The module's pack "${name}" is missing from ${path}.`);
  const [documents, folders]: [Source[], Source[]] = [[], []];
  const keepInMemory = (entry: Source) => {
    (String(entry._key).startsWith("!folders!") ? folders : documents).push(entry);
    return false;
  };
  await extractPack(folder, `${folder}-extracted`, { transformEntry: keepInMemory });
  return { documents, folders };
}

async function readJson<T>(file: string): Promise<T> {
  try {
    return JSON.parse(await readFile(file, "utf8")) as T;
  } catch (error) {
    throw new SetupError(`${file} cannot be read: ${(error as Error).message}`);
  }
}
