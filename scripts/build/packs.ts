import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { deepStrictEqual } from "node:assert";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import manifest from "../../module.json";
import { contentsOf, foldersOf, type Source } from "./contents.js";
import { speakEnglish } from "./english.js";
import { PACK_KINDS } from "./pack-schemas.js";

/** Foundry migrates a document from the version that it bears, and refuses one from a later version. */
const _stats = { coreVersion: manifest.compatibility.minimum };

/** LevelDB writes these anew whenever a pack is opened. */
const LEVELDB_LITTER = ["LOCK", "LOG", "LOG.old"];

export async function buildPacks(moduleDir: string): Promise<void> {
  speakEnglish();
  for (const pack of manifest.packs) {
    const kind = PACK_KINDS[pack.type];
    if (!kind) throw new Error(`No packs of type ${pack.type} are built.`);
    const sources = await contentsOf(pack);
    const { issues } = v.safeParse(kind.schema, sources);
    if (issues) throw new Error(`The pack ${pack.name} is not valid:\n${v.summarize(issues)}`);
    const folders = foldersOf(pack).map((folder) => keyed(folder, { collection: "folders" }));
    await compile([...folders, ...sources.map((source) => keyed(source, kind))], join(moduleDir, pack.path));
  }
}

function keyed(source: Source, { collection, embedded }: { collection: string; embedded?: string }): Source {
  const child = (data: Source) => ({ ...data, _key: `!${collection}.${embedded}!${source._id}.${data._id}`, _stats });
  const children = embedded && { [embedded]: (source[embedded] as Source[]).map(child) };
  return { ...source, ...children, _key: `!${collection}!${source._id}`, _stats };
}

/** The compiler checks nothing and skips some documents in silence, so the pack is read back and compared. */
async function compile(documents: { _id: string }[], outDir: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "chaos-pack-"));
  const [source, copy, readBack] = [join(scratch, "source"), join(scratch, "copy"), join(scratch, "read-back")];
  try {
    await mkdir(source);
    await Promise.all(documents.map((data) => writeFile(join(source, `${data._id}.json`), JSON.stringify(data))));
    await compilePack(source, outDir);
    await Promise.all(LEVELDB_LITTER.map((file) => rm(join(outDir, file), { force: true })));

    await cp(outDir, copy, { recursive: true });
    await extractPack(copy, readBack);
    const files = await Promise.all((await readdir(readBack)).map((file) => readFile(join(readBack, file), "utf8")));
    const byId = (a: { _id: string }, b: { _id: string }) => a._id.localeCompare(b._id);
    deepStrictEqual(files.map((text) => JSON.parse(text) as { _id: string }).sort(byId), documents.toSorted(byId));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
