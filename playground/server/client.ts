/** Builds the table's own files for the browser. It alone needs build tools, so the rest of the server can ship. */

import { cp } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";

const source = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const installed = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const FONTS = [
  { name: "awesome", from: "@fortawesome/fontawesome-free", paths: ["LICENSE.txt", "css/all.min.css", "webfonts"] },
  { name: "signika", from: "@fontsource/signika", paths: ["LICENSE", "latin-400.css", "latin-700.css", "files"] },
];

/** Writes `page`, which is served at the root, and `system`, the built-in system, into `folder`. */
export async function buildClient(folder: string): Promise<void> {
  const [page, system] = [join(folder, "page"), join(folder, "system")];
  await buildFolder(source("shell"), page, "table");
  await buildFolder(source("system"), system, "ose");
  for (const { name, from, paths } of FONTS) {
    for (const path of paths) {
      await cp(join(installed(from), path), join(page, "fonts", name, path), { recursive: true });
    }
  }
}

async function buildFolder(from: string, to: string, script: string): Promise<void> {
  await cp(from, to, { recursive: true, filter: (path) => !path.endsWith(".ts") });
  await bundle(join(from, "main.ts"), to, script);
}
