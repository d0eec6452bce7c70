import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { type Generation, generationsOf } from "../shared/generations.js";
import { isSeat } from "../shared/protocol.js";
import { serveFolders } from "./files.js";
import { copyModule, placeSystem, readPackages, SetupError } from "./packages.js";
import { Room } from "./room.js";

const HOST = "127.0.0.1";
const BUILT_MODULE = fileURLToPath(new URL("../../dist/chaos-magic", import.meta.url));

export interface TableOptions {
  /** Fills a folder as `buildClient` does. A checkout builds it; the installed command copies one that is built. */
  writeClient(folder: string): Promise<void>;
  /** The first of these that is free is taken. 0 is any free port. */
  ports?: number[];
  systemDir?: string;
  moduleDir?: string;
  /** The milliseconds that each write and each file takes, as on a distant server. */
  lag?: number;
}

export interface Table {
  url: string;
  systemTitle: string;
  /** The versions of Foundry that the system allows. */
  generations: Generation[];
  stop(): Promise<void>;
}

/** Starts the practice table on loopback. */
export async function serveTable({
  writeClient,
  ports = [0],
  systemDir = process.env.CHAOS_SYSTEM_DIR,
  moduleDir = process.env.CHAOS_MODULE_DIR || BUILT_MODULE,
  lag = Number(process.env.CHAOS_LAG ?? 0),
}: TableOptions): Promise<Table> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const removeScratch = () => rm(scratch, { recursive: true, force: true });
  try {
    await writeClient(scratch);
    const system = await placeSystem(systemDir && resolve(systemDir), join(scratch, "system"));
    const { packages, files } = await assemble(system, resolve(moduleDir), scratch);
    const server = createServer(lag > 0 ? (...exchange) => setTimeout(files, lag, ...exchange) : files);
    const port = await listen(server, ports);
    const sockets = openRooms(server, port, () => new Room(packages, lag));
    return {
      url: `http://${HOST}:${port}/`,
      systemTitle: packages.system.title,
      generations: generationsOf(packages.system),
      async stop() {
        for (const socket of sockets.clients) socket.terminate();
        server.close().closeAllConnections();
        await removeScratch();
      },
    };
  } catch (error) {
    await removeScratch();
    throw error;
  }
}

async function assemble(systemDir: string, moduleDir: string, scratch: string) {
  const moduleCopy = join(scratch, "module");
  await copyModule(moduleDir, moduleCopy);
  const packages = await readPackages(systemDir, moduleCopy);
  const { system, module } = packages;

  const unbuilt = system.esmodules?.find((script) => !existsSync(join(systemDir, script)));
  if (unbuilt) throw new SetupError(`${systemDir} has no ${unbuilt}. Name a release of the system, or build it.`);

  const files = serveFolders([
    [`/modules/${module.id}/`, moduleCopy],
    [`/systems/${system.id}/`, systemDir],
    ["/", join(scratch, "page")],
  ]);
  return { packages, files };
}

async function listen(server: Server, ports: number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
  throw new SetupError(`Port ${ports.join(", ")} is in use. Set PORT to another, or leave it unset.`);
}

/** A world comes into being when its first client names it. */
function openRooms(server: Server, port: number, newRoom: () => Room): WebSocketServer {
  const rooms = new Map<string, Room>();
  // Browsers let any site open a socket to loopback. Only the table's own page may.
  const ownOrigins = [HOST, "localhost"].map((host) => `http://${host}:${port}`);
  const verifyClient = ({ origin }: { origin: string }) => ownOrigins.includes(origin);

  return new WebSocketServer({ server, verifyClient }).on("connection", (socket, request: IncomingMessage) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const [world, seat] = [query.get("world") ?? "", query.get("seat") ?? ""];
    if (!isSeat(seat)) return socket.close(1008, "No such seat.");
    const room = rooms.get(world) ?? newRoom();
    rooms.set(world, room);
    room.admit(socket, seat);
  });
}
