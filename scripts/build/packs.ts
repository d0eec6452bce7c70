import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { deepStrictEqual } from "node:assert";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../module.json";
import { GRIMOIRE, SCROLL_ICON, SCROLL_TEXT, type GrimoireSpell } from "../../packs/grimoire.js";
import type { Host } from "../../src/hosts/host.js";
import { listingFor } from "../../src/hosts/index.js";
import { copyOfSpell } from "../../src/play/scrolls.js";
import { flagsUpdate } from "../../src/play/stored/format.js";
import { iconPath } from "./icons.js";

const ID_LENGTH = 16;

export async function buildPacks(moduleDir: string): Promise<void> {
  for (const { system, path } of manifest.packs) {
    const host = (await listingFor(system)?.load())?.default;
    if (!host) throw new Error(`No adapter for the system "${system}".`);
    await compile(
      GRIMOIRE.flatMap((spell) => itemsOf(spell, host)),
      join(moduleDir, path),
    );
  }
}

function itemsOf(source: GrimoireSpell, host: Host) {
  const { key, name, level } = source;
  const description = `<p>${source.rules}</p><p><strong>The catch.</strong> ${source.catch}</p>`;
  const spell = {
    name,
    type: host.itemTypes.spell,
    img: iconPath(source.icon),
    system: host.spellSystem({ ...source, description }),
  };
  const heading = `<p><strong>${name}</strong>, level ${level}. Range: ${source.range}. Duration: ${source.duration}.</p>`;
  const scroll = {
    name: `Scroll of ${name}`,
    type: host.itemTypes.gear,
    img: iconPath(SCROLL_ICON),
    system: host.gearSystem(`<p><em>${SCROLL_TEXT}</em></p>${heading}${description}`),
  };
  const stored = (id: string) => {
    const _id = id.padEnd(ID_LENGTH, "0");
    if (!/^[A-Za-z0-9]{16}$/.test(_id)) throw new Error(`"${_id}" is no document id: change the key of ${name}.`);
    return {
      _id,
      _key: `!items!${_id}`,
      sort: level,
      effects: [],
      _stats: { coreVersion: manifest.compatibility.minimum },
    };
  };
  return [
    { ...stored(`spell${key}`), ...spell, ...flagsUpdate({ role: "chaos" }) },
    { ...stored(`scroll${key}`), ...scroll, ...flagsUpdate({ role: "scroll", spell: copyOfSpell(spell, level) }) },
  ];
}

/** The compiler checks nothing and skips some documents in silence, so the pack is read back and compared. */
async function compile(documents: { _id: string }[], outDir: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "chaos-pack-"));
  const [source, copy, readBack] = [join(scratch, "source"), join(scratch, "copy"), join(scratch, "read-back")];
  try {
    await mkdir(source);
    await Promise.all(documents.map((data) => writeFile(join(source, `${data._id}.json`), JSON.stringify(data))));
    await compilePack(source, outDir);

    await cp(outDir, copy, { recursive: true });
    await extractPack(copy, readBack);
    const files = await Promise.all((await readdir(readBack)).map((file) => readFile(join(readBack, file), "utf8")));
    const byId = (a: { _id: string }, b: { _id: string }) => a._id.localeCompare(b._id);
    deepStrictEqual(files.map((text) => JSON.parse(text) as { _id: string }).sort(byId), documents.toSorted(byId));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
