/** Seeds and reads a world through Foundry's public document API. */

import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { notifications, openCompendium } from "../fixtures/ui.js";
import { has, system } from "../systems/index.js";
import { systemId } from "../systems/manifest.js";
import { button, openPanel } from "./controls.js";
import { slotsOf } from "./slots.js";
import { text } from "./strings.js";

export const SCROLL = "scrollunmaking00";
export const CHAOS_SPELL = "spellunmaking000";

/** A stored document from a system's own content, where that system is played and a copy is at hand. Core's art is not, so the images are dropped. */
export function realDocument(name, from = "ose") {
  const path = `${process.env.CHAOS_ACTORS_DIR ?? `../shared/actors/${from}`}/${name}.json`;
  if (systemId !== from || !existsSync(path)) return undefined;
  return JSON.parse(readFileSync(path, "utf8"), (key, value) =>
    ["img", "folder", "_key", "prototypeToken"].includes(key) ? undefined : value,
  );
}

const withFlags = ({ flags }, magic) => ({
  flags: { ...flags, "chaos-magic": { ...flags?.["chaos-magic"], ...magic } },
});

/** `traits` may say that it is `divine`, and what it `roll`s. */
export function spell(name, level, traits = {}, magic = undefined) {
  const data = system.spell({ level, divine: false, description: `<p>The text of ${name}.</p>`, ...traits });
  return { name, ...data, ...(magic && withFlags(data, magic)) };
}

export const gear = (name) => ({ name, type: system.gearType });

/** OSE's own spell where it is at hand, under its plain name; otherwise one with the same numbers. */
const classic = (file, name, level, traits) => ({ ...(realDocument(file) ?? spell(name, level, traits)), name });

export const SLEEP = classic("spell-sleep", "Sleep", 1, { roll: "4d4" });
export const MAGIC_MISSILE = classic("spell-magic-missile", "Magic Missile", 1, { roll: "1d6+1" });
export const FIRE_BALL = classic("spell-fire-ball", "Fire Ball", 3);
export const TELEPORT = classic("spell-teleport", "Teleport", 5);
export const CURE = classic("spell-cure-light-wounds", "Cure Light Wounds", 1, { divine: true, roll: "1d6+1" });

/** Some systems keep prepared copies on the actor, so `copies` is left for the driver to find. */
export const withCopies = (item, copies) => ({
  ...item,
  system: { ...item.system, ...system.prepared?.(copies) },
  ...(system.preparedFlags && withFlags(item, system.preparedFlags(copies, item.flags["chaos-magic"]))),
  copies,
});

export const packId = (page) => page.evaluate(() => `chaos-magic.grimoire-${game.system.id}`);

/** One of the module's own spells and scrolls. Needs a referee's page. */
export async function packed(page, id) {
  if (has("adapter")) return stored(page, `Compendium.${await packId(page)}.Item.${id}`);
  await openGrimoire(page);
  const data = await stored(page, `Item.${id}`);
  await page.evaluate(async () => void (await Item.deleteDocuments(game.items.map(({ id }) => id))));
  return data;
}

/** The list of the module's spells and scrolls: its compendium, or the Items sidebar once a referee has made them. */
export async function openGrimoire(page) {
  if (has("adapter")) return openCompendium(page, await packId(page));
  const scribe = await createCharacter(page, { name: "Scribe", className: "Fighter", npc: true });
  await button(await openPanel(page, scribe), "Scroll.create").click();
  await notifications(page)
    .filter({ hasText: text("Scroll.created") })
    .click();
  await remove(page, scribe);
  return page.locator("#items");
}

/**
 * Creates a character, owned by Player and observed by Second Player unless `npc`, and gives its UUID. Needs a referee's
 * page. `profile` holds the switches of the Chaos tab. Slots are those of B/X unless given. `save` is the d20 that it needs.
 */
export function createCharacter(page, options = {}) {
  const { name = "Pell", className = "Magic-User", level = 1, alignment = "Chaotic", hp = 6, score = 12 } = options;
  const { slots = has("standInSlots") ? {} : slotsOf(className, level), npc = false, save } = options;
  const items = withIds(options.items);
  const made = system.character({ className, level, alignment, hp, score, slots, items, npc, save });
  const profile = { ...made.profile, ...options.profile };
  const flags = Object.keys(profile).length > 0 ? { "chaos-magic": { profile } } : {};
  const data = { name, type: made.type, system: made.system, items: [...items, ...(made.items ?? [])], flags };
  return createActor(page, data, { npc });
}

export function createMonster(page, { name = "Cultist", hp = 8, items = [], save = undefined } = {}) {
  items = withIds(items);
  return createActor(page, { name, items, ...system.monster({ hp, items, save }) });
}

const withIds = (items = []) => items.map((item) => ({ ...item, _id: randomBytes(8).toString("hex") }));

export function createActor(page, data, { npc = true } = {}) {
  return page.evaluate(
    async ([data, npc]) => {
      const idOf = (name) => game.users.getName(name).id;
      const ownership = npc ? { default: 0 } : { default: 0, [idOf("Player")]: 3, [idOf("Second Player")]: 2 };
      return (await Actor.implementation.create({ ...data, ownership })).uuid;
    },
    [{ ...data, items: (data.items ?? []).map((item) => ({ ...item, copies: undefined })) }, npc],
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

/** The stored value at a path such as `flags.chaos-magic`. */
export const stored = (page, uuid, path = "") =>
  page.evaluate(
    async ([uuid, path]) => {
      const data = (await fromUuid(uuid)).toObject();
      return path ? foundry.utils.getProperty(data, path) : data;
    },
    [uuid, path],
  );

/** The value that the sheet shows: the prepared one at `derivedPath`, if the system has such, or else the stored one. */
const shown = (page, uuid, path, derivedPath) =>
  derivedPath
    ? page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid), path), [uuid, derivedPath])
    : stored(page, uuid, path);

export const hitPoints = async (page, uuid) => ({
  value: await stored(page, uuid, system.paths.hitPoints),
  max: await shown(page, uuid, system.paths.maxHitPoints, system.derivedMaxHitPoints),
});

export const setHitPoints = (page, uuid, value) => update(page, uuid, { [system.paths.hitPoints]: value });

export const score = (page, uuid, ability) =>
  shown(page, uuid, system.paths.score(ability), system.derivedScore?.(ability));

/** The prepared copies that the game system still counts of a spell. */
export async function copiesLeft(page, uuid, name) {
  const actor = await stored(page, uuid);
  return system.copiesLeft(
    actor.items.find((item) => item.name === name && SPELL_TYPES.includes(item.type)),
    actor,
  );
}

const SPELL_TYPES = [SLEEP.type, CURE.type];

/** The names of an actor's spells and gear. */
export const itemNames = async (page, uuid) =>
  (await stored(page, uuid, "items"))
    .filter(({ type }) => [...SPELL_TYPES, system.gearType].includes(type))
    .map(({ name }) => name);

export const update = (page, uuid, data) =>
  page.evaluate(async ([uuid, data]) => void (await (await fromUuid(uuid)).update(data)), [uuid, data]);

export const remove = (page, uuid) => page.evaluate(async (uuid) => void (await (await fromUuid(uuid)).delete()), uuid);

export const itemUuid = (page, uuid, name, type = undefined) =>
  page.evaluate(
    async ([uuid, name, type]) =>
      (await fromUuid(uuid)).items.find((item) => item.name === name && item.type === (type ?? item.type))?.uuid,
    [uuid, name, type],
  );

export const setSetting = (page, key, value) =>
  page.evaluate(async ([key, value]) => void (await game.settings.set("chaos-magic", key, value)), [key, value]);

/** Counts the writes to actors, items and messages that this page sees from now on, and the messages. */
export async function countWrites(page) {
  const counts = await page.evaluateHandle(() => {
    const counts = { writes: 0, ourMessages: 0, otherMessages: 0 };
    for (const hook of ["updateActor", "updateItem", "createItem", "deleteItem", "updateChatMessage"]) {
      Hooks.on(hook, () => void counts.writes++);
    }
    Hooks.on("createChatMessage", ({ flags }) => {
      counts[flags["chaos-magic"]?.casts ? "ourMessages" : "otherMessages"]++;
    });
    return counts;
  });
  return () => counts.jsonValue();
}

/** One of the module's own relics, by its key. */
export const packedRelic = (page, key) => packed(page, `relic${key}`.padEnd(16, "0"));
