#!/usr/bin/env node
import { cp } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { findDataFolder, movedDataNotice } from "./data-folder.js";
import { HELP, WHERE_THE_DATA_IS } from "./help.js";
import { installModule } from "./install.js";
import { Refusal } from "./refusal.js";
import { expandPath } from "./typed-path.js";

// The build puts both beside this file.
const MODULE = fileURLToPath(new URL("module", import.meta.url));
const CLIENT = fileURLToPath(new URL("client", import.meta.url));

const OPTIONS = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;

async function main(): Promise<void> {
  const { values, positionals, tokens } = parseArgs({ options: OPTIONS, strict: false, tokens: true });
  const [command, ...words] = positionals;
  const stray = tokens.filter((token) => token.kind === "option").find(({ name }) => !Object.hasOwn(OPTIONS, name));

  if (stray) throw new Refusal(`There is no option ${stray.rawName}.\n\n${HELP}`);
  if (values.help || command === "help") console.log(HELP);
  else if (values.version) console.log(version);
  else if (command === undefined) await serve();
  // The shell splits a path with spaces that is not in quotes, and the default one on macOS has a space.
  else if (command === "install") await install(words.join(" "));
  else throw new Refusal(`There is no command "${command}".\n\n${HELP}`);
}

async function serve(): Promise<void> {
  // Loaded only here, so that `install` works where the table's native addon does not.
  const { runTable } = await import("../playground/server/run.js");
  await runTable({
    writeClient: (folder) => cp(CLIENT, folder, { recursive: true }),
    moduleDir: process.env.CHAOS_MODULE_DIR || MODULE,
  });
}

async function install(typed: string): Promise<void> {
  if (!typed) throw new Refusal(`Name Foundry's user data folder: chaos-magic install <folder>\n${WHERE_THE_DATA_IS}`);
  const data = findDataFolder(expandPath(typed));
  const { folder, replaced } = await installModule(MODULE, data);
  console.log(`Installed Chaos Magic ${version} in ${folder}${replaced ? `, in place of ${replaced}` : ""}.`);
  console.log("Restart Foundry, and enable it in your world under Manage Modules.");
  const notice = movedDataNotice(data);
  if (notice) console.warn(notice);
}

try {
  await main();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
