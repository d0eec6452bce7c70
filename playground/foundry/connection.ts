import { randomID } from "../shared/objects.js";
import type { ClientMessage, Packages, Seat, ServerMessage, World, Write } from "../shared/protocol.js";

type Welcome = Extract<ServerMessage, { kind: "welcome" }>;

interface Listener {
  /** Applies anyone's write. What it returns is the answer to the client that asked for the write. */
  written(write: Write, userId: string): unknown;
  presence(online: string[]): void;
  startedOver(): void;
  lost(): void;
}

export type SocketListener = (data: unknown, senderId: string) => unknown;

/** A client's line to its world. */
export class Connection {
  readonly packages: Packages;
  readonly world: World;
  online: string[];
  readonly #socket: WebSocket;
  readonly #requests = new Map<string, { resolve(result: unknown): void; reject(error: Error): void }>();
  readonly #backlog: ServerMessage[] = [];
  readonly #socketListeners: [event: string, listener: SocketListener][] = [];

  static open(world: string, seat: Seat): Promise<Connection> {
    const socket = new WebSocket(`ws://${location.host}/?${new URLSearchParams({ world, seat })}`);
    return new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => resolve(new Connection(socket, JSON.parse(data) as Welcome));
      socket.onclose = () => reject(new Error("The practice table's server does not answer."));
    });
  }

  constructor(socket: WebSocket, { packages, world, online }: Welcome) {
    this.#socket = socket;
    this.packages = packages;
    this.world = world;
    this.online = online;
    socket.onmessage = ({ data }) => this.#backlog.push(JSON.parse(data) as ServerMessage);
  }

  /** Starts to deliver messages, first those that came while the client was starting up. */
  listen(listener: Listener): void {
    for (const message of this.#backlog.splice(0)) this.#receive(message, listener);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data) as ServerMessage, listener);
    this.#socket.onclose = () => {
      for (const { reject } of this.#requests.values()) reject(new Error("The connection was lost."));
      listener.lost();
    };
  }

  write(write: Write): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#socket.readyState !== WebSocket.OPEN) throw new Error("The connection was lost.");
      const request = randomID();
      this.#requests.set(request, { resolve, reject });
      this.#send({ kind: "write", request, write });
    });
  }

  on(event: string, listener: SocketListener): void {
    this.#socketListeners.push([event, listener]);
  }

  emit(event: string, data: unknown): void {
    this.#send({ kind: "emit", event, data });
  }

  startOver(): void {
    this.#send({ kind: "start-over" });
  }

  #send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message: ServerMessage, listener: Listener): void {
    if (message.kind === "started-over") {
      listener.startedOver();
    } else if (message.kind === "presence") {
      listener.presence(message.online);
    } else if (message.kind === "emitted") {
      for (const [event, hear] of this.#socketListeners)
        if (event === message.event) hear(message.data, message.userId);
    } else if (message.kind !== "welcome") {
      const request = this.#requests.get(message.request);
      this.#requests.delete(message.request);
      if (message.kind === "refused") return request?.reject(new Error(message.reason));
      const result = listener.written(message.write, message.userId);
      request?.resolve(result);
    }
  }
}
