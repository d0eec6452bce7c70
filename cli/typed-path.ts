import { homedir } from "node:os";
import { resolve } from "node:path";

/** Does what the shell may not have: it leaves `~` alone in quotes, and PowerShell leaves `%localappdata%`. */
export function expandPath(typed: string): string {
  return resolve(
    typed
      .replace(/^~(?=$|[\\/])/, () => homedir())
      .replace(/^%(\w+)%/, (asTyped, name: string) => process.env[name.toUpperCase()] ?? asTyped),
  );
}
