import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { isSeat, type Packages } from "../shared/protocol.js";
import { bundle } from "./bundle.js";
import { serveFolders } from "./files.js";
import { copyModule, readPackages, SetupError } from "./packages.js";
import { Room } from "./room.js";

const HOST = "127.0.0.1";
const PLAYGROUND = fileURLToPath(new URL("..", import.meta.url));
const BUILT_IN_SYSTEM = join(PLAYGROUND, "system");

export interface TableOptions {
  /** The first of these that is free is taken. 0 is any free port. */
  ports?: number[];
  systemFolder?: string;
  moduleFolder?: string;
}

export interface Table {
  url: string;
  systemTitle: string;
  stop(): Promise<void>;
}

/** Starts the practice table on loopback. */
export async function startTable({
  ports = [0],
  systemFolder = process.env.CHAOS_SYSTEM_DIR || BUILT_IN_SYSTEM,
  moduleFolder = process.env.CHAOS_MODULE_DIR || join(PLAYGROUND, "../dist/chaos-magic"),
}: TableOptions = {}): Promise<Table> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const removeScratch = () => rm(scratch, { recursive: true, force: true });
  try {
    const { packages, server } = await assemble(resolve(systemFolder), resolve(moduleFolder), scratch);
    const port = await listen(server, ports);
    const sockets = openRooms(server, port, packages);
    return {
      url: `http://${HOST}:${port}/`,
      systemTitle: packages.system.title,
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

async function assemble(systemFolder: string, moduleFolder: string, scratch: string) {
  const moduleCopy = join(scratch, "module");
  const bundles = join(scratch, "bundles");
  await copyModule(moduleFolder, moduleCopy);
  const packages = await readPackages(systemFolder, moduleCopy);
  const { system, module } = packages;

  await bundle(join(PLAYGROUND, "shell/main.ts"), bundles, "table");
  if (systemFolder === BUILT_IN_SYSTEM) {
    await bundle(join(systemFolder, "main.ts"), join(bundles, "systems", system.id), "ose");
  } else {
    const unbuilt = system.esmodules?.find((script) => !existsSync(join(systemFolder, script)));
    if (unbuilt) throw new SetupError(`${systemFolder} has no ${unbuilt}. Name a release of the system, or build it.`);
  }

  const files = serveFolders([
    [`/modules/${module.id}/`, moduleCopy],
    [`/systems/${system.id}/`, systemFolder],
    ["/fonts/awesome/", installed("@fortawesome/fontawesome-free")],
    ["/fonts/signika/", installed("@fontsource/signika")],
    ["/", bundles],
    ["/", join(PLAYGROUND, "shell")],
  ]);
  return { packages, server: createServer(files) };
}

const installed = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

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
function openRooms(server: Server, port: number, packages: Packages): WebSocketServer {
  const rooms = new Map<string, Room>();
  // Browsers let any site open a socket to loopback. Only the table's own page may.
  const ownOrigins = [HOST, "localhost"].map((host) => `http://${host}:${port}`);
  const verifyClient = ({ origin }: { origin: string }) => ownOrigins.includes(origin);

  return new WebSocketServer({ server, verifyClient }).on("connection", (socket, request: IncomingMessage) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const [world, seat] = [query.get("world") ?? "", query.get("seat") ?? ""];
    if (!isSeat(seat)) return socket.close(1008, "No such seat.");
    const room = rooms.get(world) ?? new Room(packages);
    rooms.set(world, room);
    room.admit(socket, seat);
  });
}
