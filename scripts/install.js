// Installs what is missing. Plain JavaScript on Node's own modules, because it runs before any package is there.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { findBrowser } from "./browser.js";

const STAMP = "node_modules/.installed-lockfile";

/** @param {string} command */
const run = (command) => execSync(command, { stdio: "inherit" });

function installPackages() {
  const lockfile = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === lockfile) return;
  // An npm command that led here, such as `npm install --global`, passes its own options down.
  run("npm ci --include=dev --no-audit --no-fund --no-global --no-dry-run --location=project");
  writeFileSync(STAMP, lockfile);
}

function installBrowser() {
  if (findBrowser()) return;
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (isDebian && process.getuid?.() === 0) {
    run("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium");
  } else {
    run("npx playwright install chromium");
  }
}

installPackages();
if (process.argv.includes("--browser")) installBrowser();
