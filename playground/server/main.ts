import { SetupError } from "./packages.js";
import { startTable } from "./table.js";

/** Next to Foundry's 30000, so that both can run. */
const DEFAULT_PORT = 30013;

function wantedPorts(): number[] {
  const { PORT } = process.env;
  if (!PORT) return [DEFAULT_PORT, 0];
  if (!/^\d+$/.test(PORT) || Number(PORT) > 65535) throw new SetupError(`PORT is "${PORT}", which is not a port.`);
  return [Number(PORT)];
}

try {
  const table = await startTable({ ports: wantedPorts() });
  console.log(`\nThe practice table is at ${table.url}\nSystem: ${table.systemTitle}. Ctrl+C stops it.`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.stop());
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
