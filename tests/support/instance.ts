// The module keeps state in its files and finds Foundry in globals. Bundled into one function, it can be run once for
// each client, with state and globals of that client's own.
import { fileURLToPath } from "node:url";
import { build } from "vite";

export type Module = typeof import("./entry.js");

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

const GLOBALS = ["game", "ui", "foundry", "CONFIG", "Roll", "Actor", "Item", "fromUuidSync", "Date"];

const run = new Function("globalThis", ...GLOBALS, `"use strict";\n${output[0].code}\nreturn bundled;`);

export const instantiate = (globals): Module => run(globals, ...GLOBALS.map((name) => globals[name]));
