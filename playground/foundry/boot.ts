/** Start-up, in Foundry's order: scripts, `init`, `i18nInit`, documents, `setup`, the interface, `ready`. */

import { type Generation, generationsOf } from "../shared/generations.js";
import { mapValues } from "../shared/objects.js";
import { type Manifest, type Packages, SEATS, type Seat, type Write } from "../shared/protocol.js";
import { applyWrite } from "../shared/store.js";
import { Connection } from "./connection.js";
import type { Actor } from "./documents/actor.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Collection, DocumentCollection } from "./documents/collection.js";
import type { ClientDocument } from "./documents/document.js";
import { Pack } from "./documents/pack.js";
import type { Scene } from "./documents/scene.js";
import type { User } from "./documents/user.js";
import { receiveWrite } from "./documents/writes.js";
import { element } from "./dom.js";
import { canvas, game, session } from "./game.js";
import { installGlobals } from "./globals.js";
import { Hooks } from "./hooks.js";
import { Localization } from "./i18n.js";
import { installRollModes } from "./roll-modes.js";
import { Settings } from "./settings.js";
import { systemTemplatesLoaded } from "./templates.js";
import { followTargets } from "./token.js";

export interface Client {
  world: string;
  seat: Seat;
  /** Unset: the newest that the system allows. */
  generation?: Generation;
  /** The world's own compendiums. */
  packs(): Packages["packs"];
  /** Runs between `setup` and `ready`. */
  drawInterface(): Promise<void>;
  onRollMode(): void;
  onStartOver(): void;
  onDisconnect(): void;
}

type Package = { manifest: Manifest; root: string; layer: string };

export async function boot(client: Client): Promise<void> {
  const connection = (session.connection = await Connection.open(client.world, client.seat));
  const packages = prepareGame(client);
  installGlobals();
  installRollModes(ChatMessage, client.onRollMode);

  const stylesLoaded = Promise.all(packages.map(loadStyles));
  for (const { manifest, root } of packages) {
    for (const script of manifest.esmodules ?? []) await import(/* @vite-ignore */ `${root}/${script}`);
  }
  Hooks.callAll("init");
  await game.i18n.load(packages.flatMap(languageFiles));
  Hooks.callAll("i18nInit");

  preparePacks(client.packs());
  prepareDocuments();
  followTargets();
  connection.listen({ written, presence, startedOver: client.onStartOver, lost: client.onDisconnect });
  Hooks.callAll("setup");

  await Promise.all([stylesLoaded, systemTemplatesLoaded()]);
  await client.drawInterface();
  game.ready = true;
  Hooks.callAll("ready");
}

/** Sets up what `init` may use, and returns the packages to load. */
function prepareGame({ seat, generation: wanted }: Client): Package[] {
  const { connection } = session;
  const { system, model, module } = connection.packages;
  const generation = chooseGeneration(system, wanted);
  document.body.classList.add(`system-${system.id}`);
  Object.assign(game, {
    system,
    model,
    documentTypes: mapValues(model, (types) => ["base", ...Object.keys(types)]),
    userId: SEATS[seat]._id,
    release: { generation },
    version: `${generation}.999`,
  });
  game.socket = { on: connection.on.bind(connection), emit: connection.emit.bind(connection) };
  game.clipboard = { copyPlainText: (text) => navigator.clipboard.writeText(text) };
  game.i18n = new Localization();
  game.settings = new Settings();
  game.settings.register("core", "moduleConfiguration", { scope: "world", default: { [module.id]: true } });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });

  const active = (game.settings.get("core", "moduleConfiguration") as Record<string, boolean>)[module.id] === true;
  game.modules = new Collection([[module.id, { ...module, active, packs: new Set(module.packs) }]]);
  game.time = worldClock();
  return [
    { manifest: system, root: `/systems/${system.id}`, layer: "system" },
    ...(active ? [{ manifest: module, root: `/modules/${module.id}`, layer: "modules" }] : []),
  ];
}

function chooseGeneration(system: Manifest, wanted: Generation | undefined): Generation {
  const allowed = generationsOf(system);
  const generation = wanted ?? allowed.at(-1);
  if (generation && allowed.includes(generation)) return generation;
  throw new Error(`The manifest of ${system.title} ${system.version} allows v${allowed.join()}, not v${wanted}.`);
}

function worldClock(): typeof game.time {
  const read = () => game.settings.get("core", "time") as number;
  let previous = 0;
  const onChange = (now: number) => {
    Hooks.callAll("updateWorldTime", now, now - previous, {});
    previous = now;
  };
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  previous = read();
  return {
    get worldTime() {
      return read();
    },
    advance: (seconds) => game.settings.set("core", "time", read() + seconds),
  };
}

function preparePacks(worldPacks: Packages["packs"]): void {
  const { module, packs } = session.connection.packages;
  const open = (owner: string, list: Packages["packs"]) =>
    list.map((it) => new Pack(owner, it.manifest, it.documents, it.folders));
  const all = [...open(module.id, game.modules.get(module.id)?.active ? packs : []), ...open("world", worldPacks)];
  game.packs = new Collection(all.map((pack) => [pack.collection, pack]));
}

function prepareDocuments(): void {
  const { world } = session.connection;
  const load = <Loaded extends ClientDocument>(type: keyof typeof world.documents) =>
    new DocumentCollection<Loaded>(type).sync(world.documents[type]);

  game.users = withGetter(load<User>("User"), "activeGM", () => game.users.find((it) => it.isGM && it.active) ?? null);
  game.user = game.users.get(game.userId) as User;
  game.folders = load("Folder");
  game.items = load("Item");
  game.actors = withGetter(load<Actor>("Actor"), "tokens", unlinkedActors);
  const activeScene = () => game.scenes.find((scene) => scene.active);
  game.scenes = withGetter(withGetter(load<Scene>("Scene"), "active", activeScene), "viewed", activeScene);
  game.combats = load("Combat");
  game.combat = game.combats.contents[0] ?? null;
  game.tables = load("RollTable");
  game.journal = load("JournalEntry");
  game.macros = load("Macro");
  game.messages = load("ChatMessage");
}

function withGetter<Target, Name extends string, Value>(target: Target, name: Name, get: () => Value) {
  return Object.defineProperty(target, name, { get }) as Target & Record<Name, Value>;
}

function unlinkedActors(): Record<string, Actor> {
  return Object.fromEntries(canvas.tokens.placeables.flatMap(({ id, actor }) => (actor?.isToken ? [[id, actor]] : [])));
}

function written(write: Write, userId: string): unknown {
  if (write.action !== "set") return receiveWrite(write, userId);
  applyWrite(session.connection.world, write);
  try {
    game.settings.settings.get(write.key)?.onChange?.(write.value);
  } catch (error) {
    console.error(`The onChange of ${write.key} threw.`, error);
  }
  return write.value;
}

function presence(online: string[]): void {
  const changed = game.users.filter((user) => user.active !== online.includes(user.id));
  session.connection.online = online;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

const languageFiles = ({ manifest, root }: Package) =>
  (manifest.languages ?? []).filter(({ lang }) => lang === game.i18n.lang).map(({ path }) => `${root}/${path}`);

function loadStyles({ manifest, root, layer: ownLayer }: Package): Promise<unknown> {
  const imports = (manifest.styles ?? []).map((style) => {
    const { src, layer = ownLayer } = typeof style === "string" ? { src: style } : style;
    return `@import "${root}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  const sheet = document.head.appendChild(element("style", {}, imports.join("\n")));
  return new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
}
