import { setTimeout as wait } from "node:timers/promises";
import type { WebSocket } from "ws";
import { randomID } from "../shared/objects.js";
import {
  type ClientMessage,
  DEFAULT_GRID,
  type Packages,
  SEATS,
  TARGETING,
  type Seat,
  type ServerMessage,
  type World,
  type Write,
} from "../shared/protocol.js";
import { applyWrite } from "../shared/store.js";
import { mayWrite } from "./permissions.js";

/** One world, held in memory, and the clients that are connected to it. */
export class Room {
  readonly #packages: Packages;
  readonly #clients = new Map<WebSocket, Seat>();
  readonly #lag: number;
  #world: World;
  /** Resolves when every message so far has been dealt with. */
  #queue: Promise<void> = Promise.resolve();

  /** Each message waits `lag` milliseconds, and the other clients hear of a write that much later than its author. */
  constructor(packages: Packages, lag: number) {
    this.#packages = packages;
    this.#lag = lag;
    this.#world = emptyWorld(packages.system.id);
  }

  admit(socket: WebSocket, seat: Seat): void {
    this.#clients.set(socket, seat);
    send(socket, { kind: "welcome", packages: this.#packages, world: this.#world, online: this.#online });
    this.#announcePresence();
    socket.on("message", (text) => {
      this.#queue = this.#queue
        .then(() => this.#waitForLag())
        .then(() => this.#receive(socket, seat, JSON.parse(String(text)) as ClientMessage))
        .catch(() => socket.close(1007, "Not a message of the practice table."));
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#clients.delete(socket);
      this.#announcePresence();
    });
  }

  get #online(): string[] {
    return [...this.#clients.values()].map((seat) => SEATS[seat]._id);
  }

  async #waitForLag(): Promise<void> {
    if (this.#lag > 0) await wait(this.#lag);
  }

  async #receive(socket: WebSocket, seat: Seat, message: ClientMessage): Promise<void> {
    if (message.kind === "start-over") {
      this.#world = emptyWorld(this.#packages.system.id);
      this.#broadcast({ kind: "started-over" });
      return;
    }
    if (message.kind === "emit") {
      this.#relay(socket, { ...message, kind: "emitted", userId: SEATS[seat]._id });
      return;
    }
    const { request, write } = message;
    try {
      if (!mayWrite(this.#world, seat, write)) throw new Error(`${SEATS[seat].name} may not ${describe(write)}.`);
      applyWrite(this.#world, write);
    } catch (error) {
      return send(socket, { kind: "refused", request, reason: (error as Error).message });
    }
    const written: ServerMessage = { kind: "written", request, userId: SEATS[seat]._id, write };
    // A client that joins during the wait has the write in its welcome.
    const others = this.#othersThan(socket);
    send(socket, written);
    await this.#waitForLag();
    for (const other of others) send(other, written);
  }

  /** A package's own event goes to everyone but its sender, if its manifest asks for a socket. */
  #relay(sender: WebSocket, message: ServerMessage & { kind: "emitted" }): void {
    const { system, module } = this.#packages;
    const allowed = { [`system.${system.id}`]: system.socket, [`module.${module.id}`]: module.socket };
    if (message.event !== TARGETING && !allowed[message.event]) return;
    for (const socket of this.#othersThan(sender)) send(socket, message);
  }

  #othersThan(sender: WebSocket): WebSocket[] {
    return [...this.#clients.keys()].filter((socket) => socket !== sender);
  }

  #announcePresence(): void {
    this.#broadcast({ kind: "presence", online: this.#online });
  }

  #broadcast(message: ServerMessage): void {
    for (const socket of this.#clients.keys()) send(socket, message);
  }
}

const send = (socket: WebSocket, message: ServerMessage) => socket.send(JSON.stringify(message));

const describe = (write: Write) => (write.action === "set" ? `set ${write.key}` : `${write.action} this ${write.type}`);

function emptyWorld(systemId: string): World {
  return {
    id: randomID(),
    documents: {
      User: Object.values(SEATS).map((user) => ({ ...user })),
      Scene: [{ _id: randomID(), name: "The Sunken Shrine", active: true, grid: { ...DEFAULT_GRID }, tokens: [] }],
      Actor: [],
      Item: [],
      ChatMessage: [],
      Macro: [],
      Combat: [],
      Folder: [],
      RollTable: [],
      JournalEntry: [],
    },
    // Old-School Essentials would ask about token rings, and there is no canvas to draw them on.
    settings: { [`${systemId}.hasPromptedDefaultOSETokenRing`]: true },
  };
}
