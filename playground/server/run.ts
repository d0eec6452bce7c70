import { SetupError } from "./packages.js";
import { serveTable, type TableOptions } from "./serve.js";

/** Next to Foundry's 30000, so that both can run. */
const DEFAULT_PORT = 30013;

function wantedPorts(): number[] {
  const { PORT } = process.env;
  if (!PORT) return [DEFAULT_PORT, 0];
  if (!/^\d+$/.test(PORT) || Number(PORT) > 65535) throw new SetupError(`PORT is "${PORT}", which is not a port.`);
  return [Number(PORT)];
}

/** Runs the table in a terminal, until Ctrl+C. */
export async function runTable(options: TableOptions): Promise<void> {
  try {
    const table = await serveTable({ ...options, ports: wantedPorts() });
    console.log(`\nThe practice table is at ${table.url}\nSystem: ${table.systemTitle}. Ctrl+C stops it.`);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.stop());
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
