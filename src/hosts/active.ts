import type { Host } from "./host.js";

/** The adapter for the world's game system; set before any code that uses it runs. */
export let host: Host;

export function useHost(adapter: Host): void {
  host = adapter;
}
