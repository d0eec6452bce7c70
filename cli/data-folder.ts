/** Finds Foundry's Data folder. The user data folder holds Config, Data and Logs; Data holds the packages. */

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { id } from "../module.json";
import { WHERE_THE_DATA_IS } from "./help.js";
import { jsonField } from "./json-field.js";
import { Refusal } from "./refusal.js";

const PACKAGE_FOLDERS = ["modules", "systems", "worlds"];
const OPTIONS_FILE = "Config/options.json";
/** Any one of these marks the application, as it is laid out for Windows and Linux, for macOS and for Node. */
const APPLICATION_MARKS = ["resources/app", "Contents/Resources/app", "main.js", "main.mjs"];

/** `path` may be the user data folder, its Data, Data/modules or this module's place; the last two need not exist. */
export function findDataFolder(path: string): string {
  const data = [join(path, "Data"), path, above(above(path, id), "modules")].find(isDataFolder);
  if (data) return data;
  const advice = movedDataNotice(join(path, "Data")) ?? WHERE_THE_DATA_IS;
  throw new Refusal(`${whyNot(path)} Nothing was installed.\n${advice}`);
}

/** A user data folder that was moved leaves its options behind, and they name the new place. */
export function movedDataNotice(data: string): string | undefined {
  const options = join(dirname(data), OPTIONS_FILE);
  const dataPath = jsonField(options, "dataPath");
  if (!dataPath) return undefined;
  const moved = resolve(dirname(data), dataPath, "Data");
  if (!isDataFolder(moved) || (existsSync(data) && realpathSync(data) === realpathSync(moved))) return undefined;
  return `${options} says that Foundry keeps its data in ${dataPath}. If that is still so, install there.`;
}

const above = (path: string, name: string) => (basename(path) === name ? dirname(path) : path);

function isDataFolder(path: string): boolean {
  const names = list(path);
  if (!Array.isArray(names)) return false;
  const has = (name: string) => names.includes(name);
  // A container's volume, or the far end of a link, may have any name.
  if (basename(path) !== "Data") return has("systems") && has("worlds");
  return PACKAGE_FOLDERS.some(has) || names.length === 0 || existsSync(join(dirname(path), OPTIONS_FILE));
}

function whyNot(path: string): string {
  const names = list(path);
  if (!Array.isArray(names)) return unreadable(path, names);
  if (APPLICATION_MARKS.some((mark) => existsSync(join(path, mark)))) {
    return `${path} looks like an application's folder. Modules go in Foundry's user data folder, which is elsewhere.`;
  }
  if (!names.includes("Data")) return `${path} is not Foundry's user data folder: it has no Data folder.`;
  const data = join(path, "Data");
  const inData = list(data);
  return Array.isArray(inData)
    ? `${data} is not Foundry's Data folder: it has no modules, systems or worlds.`
    : unreadable(data, inData);
}

function unreadable(path: string, { code }: NodeJS.ErrnoException): string {
  if (code === "ENOENT") return `There is no folder ${path}.`;
  if (code === "ENOTDIR") return `${path} is not a folder.`;
  return `${path} cannot be read (${String(code)}).`;
}

function list(path: string): string[] | NodeJS.ErrnoException {
  try {
    return readdirSync(path);
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}
