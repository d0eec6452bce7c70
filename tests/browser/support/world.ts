/** Seeds and reads a world through Foundry's public document API. */

import { existsSync, readFileSync } from "node:fs";

export const SCROLL = "scrollunmaking00";
export const CHAOS_SPELL = "spellunmaking000";

const REAL_DATA = process.env.CHAOS_ACTORS_DIR ?? "../shared/actors/ose";

/** A stored document from OSE's own content, where a copy is at hand. Core's art is not, so the images are dropped. */
export function realDocument(name) {
  const path = `${REAL_DATA}/${name}.json`;
  if (!existsSync(path)) return undefined;
  return JSON.parse(readFileSync(path, "utf8"), (key, value) =>
    ["img", "folder", "_key", "prototypeToken"].includes(key) ? undefined : value,
  );
}

export const spell = (name, lvl, system = {}, magic = undefined) => ({
  name,
  type: "spell",
  system: { lvl, class: "Magic-User", description: `<p>The text of ${name}.</p>`, ...system },
  ...(magic && { flags: { "chaos-magic": magic } }),
});

/** OSE's own spell where it is at hand, under its plain name; otherwise one with the same numbers. */
const classic = (file, name, lvl, system) => ({ ...(realDocument(file) ?? spell(name, lvl, system)), name });

export const SLEEP = classic("spell-sleep", "Sleep", 1, { roll: "4d4" });
export const MAGIC_MISSILE = classic("spell-magic-missile", "Magic Missile", 1, { roll: "1d6+1" });
export const FIRE_BALL = classic("spell-fire-ball", "Fire Ball", 3, { save: "spell" });
export const TELEPORT = classic("spell-teleport", "Teleport", 5, {});
export const CURE = classic("spell-cure-light-wounds", "Cure Light Wounds", 1, { class: "Cleric", roll: "1d6+1" });

export const withCopies = (item, copies) => ({ ...item, system: { ...item.system, cast: copies, memorized: copies } });

/** An item from the module's compendium. Needs a referee's page. */
export const packed = (page, id) =>
  page.evaluate(
    async (id) => (await game.packs.get(`chaos-magic.grimoire-${game.system.id}`).getDocument(id)).toObject(),
    id,
  );

export const packId = (page) => page.evaluate(() => `chaos-magic.grimoire-${game.system.id}`);

/**
 * Creates a character, owned by Player and observed by Second Player unless `npc`, and gives its UUID. Needs a referee's
 * page. `profile` holds the switches of the Chaos tab.
 */
export function createCharacter(page, options = {}) {
  const { name = "Pell", className = "Magic-User", level = 1, alignment = "Chaotic", hp = 6, score = 12 } = options;
  const { items = [], slots = {}, profile, npc = false } = options;
  const abilities = ["str", "int", "wis", "dex", "con", "cha"];
  const system = {
    details: { class: className, level, alignment },
    hp: { value: hp, max: hp },
    scores: Object.fromEntries(abilities.map((ability) => [ability, { value: score }])),
    spells: {
      enabled: items.some(({ type }) => type === "spell"),
      ...Object.fromEntries(Object.entries(slots).map(([slotLevel, max]) => [slotLevel, { max }])),
    },
  };
  const flags = profile ? { "chaos-magic": { profile } } : {};
  return createActor(page, { name, type: "character", system, items, flags }, { npc });
}

export function createActor(page, data, { npc = true } = {}) {
  return page.evaluate(
    async ([data, npc]) => {
      const idOf = (name) => game.users.getName(name).id;
      const ownership = npc ? { default: 0 } : { default: 0, [idOf("Player")]: 3, [idOf("Second Player")]: 2 };
      return (await Actor.implementation.create({ ...data, ownership })).uuid;
    },
    [data, npc],
  );
}

/** Puts a token on the active scene, and gives its id and the UUID of its actor. */
export function placeToken(page, uuid, token = {}) {
  return page.evaluate(
    async ([uuid, token]) => {
      const { id: actorId, name } = await fromUuid(uuid);
      const data = { name, actorId, actorLink: true, ...token };
      const [placed] = await game.scenes.active.createEmbeddedDocuments("Token", [data]);
      return { id: placed.id, uuid: placed.actor.uuid };
    },
    [uuid, token],
  );
}

/** The stored value at a path such as `system.hp.value`. */
export const stored = (page, uuid, path = "") =>
  page.evaluate(
    async ([uuid, path]) => {
      const data = (await fromUuid(uuid)).toObject();
      return path ? foundry.utils.getProperty(data, path) : data;
    },
    [uuid, path],
  );

export const update = (page, uuid, data) =>
  page.evaluate(async ([uuid, data]) => void (await (await fromUuid(uuid)).update(data)), [uuid, data]);

export const itemUuid = (page, uuid, name) =>
  page.evaluate(async ([uuid, name]) => (await fromUuid(uuid)).items.getName(name)?.uuid, [uuid, name]);

export const setSetting = (page, key, value) =>
  page.evaluate(async ([key, value]) => void (await game.settings.set("chaos-magic", key, value)), [key, value]);

/** Counts the document writes and the messages that this page sees from now on. */
export async function countWrites(page) {
  const counts = await page.evaluateHandle(() => {
    const counts = { writes: 0, ourMessages: 0, otherMessages: 0 };
    for (const hook of ["updateActor", "updateItem", "createItem", "deleteItem", "updateChatMessage", "updateUser"]) {
      Hooks.on(hook, () => void counts.writes++);
    }
    Hooks.on("createChatMessage", ({ flags }) => void counts[flags["chaos-magic"] ? "ourMessages" : "otherMessages"]++);
    return counts;
  });
  return () => counts.jsonValue();
}
