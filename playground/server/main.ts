import { buildClient } from "./client.js";
import { runTable } from "./run.js";

await runTable({ writeClient: buildClient });
