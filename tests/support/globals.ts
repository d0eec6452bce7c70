// The globals that the module finds on one client.
import english from "../../lang/en.json" with { type: "json" };
import { ForcedDeletion } from "../../playground/foundry/data/operators.js";
import { expandObject, flattenObject, getProperty, mergeObject } from "../../playground/shared/objects.js";
import { SEATS } from "../../playground/shared/protocol.js";
import type { Client } from "./client.js";
import { actorClassOf, collection, Item, User } from "./documents.js";

export const i18n = {
  lang: "en",
  getListFormatter: (options) => new Intl.ListFormat("en", options),
  has: (key) => typeof getProperty(english, key) === "string",
  format(key, values) {
    if (!i18n.has(key)) throw new Error(`There is no string ${key}.`);
    return getProperty(english, key).replace(/{(\w+)}/g, (_, name) => {
      if (values[name] === undefined) throw new Error(`${key} was given no {${name}}.`);
      return values[name];
    });
  },
};

function settingsOf(client: Client) {
  const v14 = client.world.generation >= 14;
  const registered = new Map();
  return {
    registered,
    register: (scope, key, config) => registered.set(`${scope}.${key}`, config),
    get(scope, key) {
      const name = `${scope}.${key}`;
      if (name === (v14 ? "core.messageMode" : "core.rollMode")) return v14 ? client.mode : `${client.mode}roll`;
      if (!registered.has(name)) throw new Error(`The setting ${name} is not registered.`);
      return client.copy.settings[name] ?? registered.get(name).default;
    },
    set: (scope, key, value) => client.send({ action: "set", key: `${scope}.${key}`, value }),
  };
}

function gameOf(client: Client) {
  const { world, seat } = client;
  const users = collection(client.copy.documents.User.map((source) => new User(client, source)));
  return {
    documentTypes: { Actor: ["base", "character", "monster"] },
    messages: [],
    release: { generation: world.generation },
    i18n,
    users,
    user: users.get(SEATS[seat]._id),
    settings: settingsOf(client),
    time: {
      get worldTime() {
        return client.copy.settings["core.time"];
      },
    },
    get combats() {
      const combatantsOf = ({ uuids = [] }) => collection(uuids.map((uuid) => ({ actor: client.actors.get(uuid) })));
      const combats = client.copy.settings["core.combats"];
      return collection(combats.map((combat) => ({ ...combat, combatants: combatantsOf(combat) })));
    },
    items: [],
    get actors() {
      return [...client.actors.values()].filter(({ token }) => !token);
    },
    get scenes() {
      return collection([{ tokens: collection([...client.tokens.values()]) }]);
    },
  };
}

const rollOf = (client: Client) =>
  class Roll {
    constructor(readonly formula: string) {}

    async evaluate() {
      await client.whileRolling?.();
      this.dice = this.formula.split(" + ").map((term) => {
        const [count, faces] = term.split("d").map(Number);
        return { results: Array.from({ length: count }, () => ({ result: client.rollDie(faces) })) };
      });
      return this;
    }
  };

export function globalsOf(client: Client) {
  const { world } = client;
  const notify = (text) => world.notifications.push(text);
  return {
    game: gameOf(client),
    ui: { notifications: { info: notify, warn: notify, error: notify } },
    foundry: {
      utils: {
        expandObject,
        flattenObject,
        getProperty,
        mergeObject,
        randomID: (length) => world.random.id(length),
        escapeHTML: (text) => text,
      },
    },
    CONFIG: { time: { roundTime: world.roundTime }, specialStatusEffects: { DEFEATED: "dead" } },
    Roll: rollOf(client),
    Hooks: {
      on: (hook, listener) => client.listeners.push([hook, listener]),
      off: (hook, listener) =>
        client.listeners.splice(
          client.listeners.findIndex(([a, b]) => a === hook && b === listener),
          1,
        ),
    },
    Actor: actorClassOf(client),
    Item,
    fromUuidSync: (uuid) => client.actors.get(uuid) ?? null,
    Date: Object.assign(class extends Date {}, { now: () => world.date++ }),
    ...(world.generation >= 14 && { _del: new ForcedDeletion() }),
  };
}
