import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/**
 * The path of an installed Chromium or Chrome, if there is one.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const { CHAOS_BROWSER, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHAOS_BROWSER) return CHAOS_BROWSER;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((root) => (root ? join(root, "Google/Chrome/Application/chrome.exe") : [])),
  ].find(existsSync);
}
