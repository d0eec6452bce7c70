/** Something that went wrong, in words meant for the user. */
export class Problem extends Error {}

/** Notifications are drawn as HTML, and ours quote names that users typed. */
export function notify(level: "info" | "warn" | "error", text: string, options: { permanent?: true } = {}): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { ...options, console: false });
}

/** Shows a `Problem` to the user. Anything else is a fault, and goes on to the console. */
export function report(error: unknown): void {
  if (!(error instanceof Problem)) throw error;
  notify("error", error.message);
}
