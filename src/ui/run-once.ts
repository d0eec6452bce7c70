import { report } from "../foundry/notify.js";

const running = new Set<string>();

/** Runs a task unless the same one is still running, and shows the user any `Problem`. */
export async function runOnce(key: string, task: () => unknown): Promise<void> {
  if (running.has(key)) return;
  running.add(key);
  try {
    await task();
  } catch (error) {
    report(error);
  } finally {
    running.delete(key);
  }
}
