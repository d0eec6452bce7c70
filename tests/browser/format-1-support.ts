/** Loads the worlds in tests/format-1, and reads what the module shows of them. */

import { readFileSync } from "node:fs";
import { callApi } from "./api/support.js";
import { reload, test } from "./fixtures/index.js";
import { closeWindows } from "./fixtures/ui.js";
import { deskRow, entry, openDesk } from "./referee/support.js";
import { cards, openPanel } from "./support/controls.js";
import { hitPoints, score } from "./support/world.js";
import { has } from "./systems/index.js";
import { systemId } from "./systems/manifest.js";
import { ABILITIES } from "./systems/shapes.js";

const readJson = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));

const { Card, Row } = readJson("lang/en.json").CHAOS;
const CORRUPTIONS = ["minor-corruption", "major-corruption"].flatMap((table) => Object.values(Row[table]));

/**
 * A built-in mark stores its key and not its text, so a tab must show today's text between the recorded name and the
 * recorded date. Nor is the name of a missing row stored. All else stays as it was recorded.
 */
function withCurrentText(entry) {
  const mark = CORRUPTIONS.find(({ name }) => entry.startsWith(`*${name}* `));
  if (mark) return entry.replace(/(?<=\* ).*(?= \w+ \d+, \d{4})/, () => mark.text);
  return entry.replace("Between the Lines*", `${Card.noRow.name}*`);
}

export function sample(name) {
  const world = readJson(`tests/format-1/${name}.json`);
  const views = Object.values(world.seen ?? {}).flatMap(({ tabs, desk = {} }) => [...Object.values(tabs), desk]);
  for (const view of [...views, ...Object.values(world.left ?? {})]) view.entries &&= view.entries.map(withCurrentText);
  return world;
}

/** Skips the running test unless it is played where the sample was recorded. */
export function needsSystemOf({ system = "ose" }) {
  test.skip(Boolean(process.env.FOUNDRY_URL), "The samples name the practice table's users.");
  test.skip(systemId !== system, `This sample was recorded on the game system "${system}".`);
}

/**
 * Gives a referee's page on a world that this release opens for the first time. While the sample is written, a script
 * that only registers the settings stands in for the module.
 */
export async function openSample(join, world) {
  needsSystemOf(world);
  const script = `**/modules/chaos-magic/${readJson("module.json").esmodules[0]}`;
  const body = `(${registerSettings})(${JSON.stringify(world.settings)});`;
  const page = await join("referee", {
    before: (page) => page.route(script, (route) => route.fulfill({ contentType: "text/javascript", body })),
  });
  await page.evaluate(writeWorld, world);
  await page.unroute(script);
  await reload(page);
  return page;
}

function registerSettings(settings) {
  Hooks.once("init", () => {
    for (const [key, { constructor: type }] of Object.entries(settings)) {
      game.settings.register("chaos-magic", key, { scope: "world", config: false, type, default: type() });
    }
  });
}

async function writeWorld({ folders, items, tables, actors, scene, combats, messages, settings, worldTime }) {
  await Scene.implementation.deleteDocuments(game.scenes.map(({ id }) => id));
  for (const [type, documents = []] of [
    [Folder, folders],
    [Item, items],
    [RollTable, tables],
    [Actor, actors],
    [Scene, [scene]],
    [Combat, combats],
    [ChatMessage, messages],
  ]) {
    await type.implementation.createDocuments(documents, { keepId: true });
  }
  for (const [key, value] of Object.entries(settings)) await game.settings.set("chaos-magic", key, value);
  if (worldTime) await game.time.advance(worldTime);
}

export const uuidOf = ({ actors }, name) => `Actor.${actors.find((actor) => actor.name.startsWith(name))._id}`;

export const tokenUuid = ({ scene }, name) => {
  const { _id, actorId } = scene.tokens.find((token) => token.name === name);
  return `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`;
};

/** Gives an object with the result of `read` for each of the UUIDs. */
export async function byUuid(uuids, read) {
  const results = {};
  for (const uuid of uuids) results[uuid] = await read(uuid);
  return results;
}

/** Hit points, scores and spell points, for the actors and in the shape of a sample's `shown`. */
export const numbers = (page, shown) =>
  byUuid(Object.keys(shown), async (uuid) => {
    const [{ value, max }, pool, ...scores] = await Promise.all([
      hitPoints(page, uuid),
      callApi(page, "pool", uuid),
      ...ABILITIES.slice(0, shown[uuid].scores.length).map((ability) => score(page, uuid, ability)),
    ]);
    return { hp: [value, max], scores, pool: pool ?? null };
  });

/** Undoes the casts, last first, and gives those that were refused. */
export const undoAll = (page, casts) =>
  page.evaluate(async (casts) => {
    const refused = [];
    for (const cast of casts.toReversed()) {
      if (!(await game.modules.get("chaos-magic").api.undo(cast))) refused.push(cast);
    }
    return refused;
  }, casts);

/** The text of each element without its controls, with what is bold between stars. */
const texts = (locator) =>
  locator.evaluateAll((elements) => {
    const read = (node) => {
      if (node instanceof Text) return node.data;
      if (!(node instanceof Element) || node.matches("button:not(.chaos-link), label")) return "";
      const inner = [...node.childNodes].map(read).join(" ");
      return node.matches("strong") ? `*${inner.trim()}*` : inner;
    };
    return elements.map((element) => read(element).replace(/\s+/g, " ").trim());
  });

/** With an adapter, format 1's panel listed neither ordinary spells nor unread scrolls. */
const SPELLS_OF_FORMAT_1 = has("adapter")
  ? ".chaos-invocations .chaos-spell:not(:has([data-action=chaos-read]))"
  : ".chaos-spell";

/** Reads an actor's Chaos tab with every section open, and closes it. */
export async function readTab(page, uuid) {
  const panel = await openPanel(page, uuid);
  await panel.waitFor();
  for (const summary of await panel.locator("> details > summary").all()) {
    if (await summary.evaluate(({ parentElement }) => parentElement.open)) continue;
    // A section is drawn as it opens.
    await summary.dispatchEvent("click");
    await summary.locator("+ *").waitFor({ state: "attached" });
  }
  const tab = {
    pool: await texts(panel.locator(".chaos-pool strong")),
    spells: await texts(panel.locator(SPELLS_OF_FORMAT_1)),
    entries: await texts(entry(panel, "")),
    log: await texts(panel.locator(".chaos-log > details > summary")),
  };
  await closeWindows(page);
  return tab;
}

export async function readDesk(page) {
  const desk = await openDesk(page);
  await deskRow(desk, "").first().waitFor();
  const read = {
    rows: await texts(deskRow(desk, "")),
    // The recordings have the sacrifices first.
    entries: [
      ...(await texts(entry(desk.locator(".chaos-overview"), ""))),
      ...(await texts(entry(desk.locator(".chaos-agenda"), ""))),
    ],
    cards: await texts(desk.locator(".chaos-card")),
    alarms: await texts(desk.locator(".chaos-alarm")),
  };
  await closeWindows(page);
  return read;
}

export const readCards = (page) => texts(cards(page));

/**
 * What of a text must never change: its names in bold, its numbers and dates, and those of the users' own `words` that
 * it has. The sentences around them may be reworded. Takes lists and objects of texts too.
 */
export function facts(seen, words) {
  if (Array.isArray(seen)) return seen.map((each) => facts(each, words));
  if (typeof seen === "object") {
    return Object.fromEntries(Object.entries(seen).map(([key, value]) => [key, facts(value, words)]));
  }
  return [...(seen.match(/\*[^*]+\*|\d+/g) ?? []), ...words.filter((word) => seen.includes(word))].join(" ");
}
