// Builds the npm package when it is packed, linked or installed from git. `prepack` would not do: npm skips it for git.
import { execSync } from "node:child_process";
import { existsSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/** @param {string} path */
const isHere = (path) => existsSync(path) && realpathSync(path) === realpathSync(".");

const { env } = process;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";

/** npm also runs `prepare` after it has installed a checkout's own dependencies, when no package is wanted. */
const isOwnInstall =
  !isGlobal && ["ci", "install"].includes(env.npm_command ?? "") && isHere(env.npm_config_local_prefix ?? ".");

/**
 * Given `--global` and a git URL, npm passes the flag on to the install that it runs in its temporary clone. That one
 * replaces the package's global folder with a link to the clone, which is then deleted. So a copy takes the link's place.
 */
const isLinkingClone = isGlobal && "_PACOTE_NO_PREPARE_" in env && env.npm_config_install_links !== "true";

/**
 * Standard output is left to npm, which names the tarball there.
 * @param {string} command
 */
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

if (isLinkingClone) {
  const link = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "chaos-magic");
  if (isHere(link)) unlinkSync(link);
  run("npm install --global --install-links .");
} else if (!isOwnInstall) {
  if (!existsSync("node_modules/tsx")) run("node scripts/install.js");
  run("tsx scripts/build-npm.ts");
}
