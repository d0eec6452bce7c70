import { buildClient } from "./client.js";
import { serveTable, type Table, type TableOptions } from "./serve.js";

/** Starts the practice table from a checkout. Any number may run side by side. */
export const startTable = (options: Partial<TableOptions> = {}): Promise<Table> =>
  serveTable({ writeClient: buildClient, ...options });
