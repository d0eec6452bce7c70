// The module keeps state in its files and finds Foundry in globals. Bundled into one function, it can be run once for
// each client, with state and globals of that client's own.
import { fileURLToPath } from "node:url";
import { build } from "vite";

// Every browser that Foundry supports has this, and Node 20 does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};

const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  build: {
    write: false,
    minify: false,
    target: "es2023",
    lib: { entry: fileURLToPath(new URL("entry.ts", import.meta.url)), formats: ["iife"], name: "bundled" },
  },
});

const GLOBALS = ["game", "ui", "foundry", "CONFIG", "Hooks", "Roll", "Actor", "Item", "fromUuidSync", "Date"];

const run = new Function("globalThis", ...GLOBALS, `"use strict";\n${output[0].code}\nreturn bundled;`);

/** The file and name of everything that a test can import from the bundled files. */
const origins = new Map<unknown, [file: string, name: string]>();
for (const file of Object.keys(run({}))) {
  const exported = await import(fileURLToPath(new URL(file, import.meta.url)));
  for (const name of Object.keys(exported)) origins.set(exported[name], [file, name]);
}

/** Gives one client's own copy of something that a test has imported. */
export type Instance = <T>(imported: T) => T;

export function instantiate(globals): Instance {
  const files = run(globals, ...GLOBALS.map((name) => globals[name]));
  return (imported) => {
    if (!origins.has(imported)) throw new Error(`${imported} is not exported by a file that entry.ts bundles.`);
    const [file, name] = origins.get(imported);
    return files[file][name];
  };
}
