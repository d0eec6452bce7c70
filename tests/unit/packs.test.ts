import * as v from "valibot";
import { expect, test } from "vitest";
import manifest from "../../module.json";
import { contentsOf } from "../../scripts/build/contents.js";
import { PACK_KINDS } from "../../scripts/build/pack-schemas.js";

test("the macros are packed only if each has an id for its author", async () => {
  const macros = await contentsOf({ name: "macros", type: "Macro" });
  const isValid = (change) =>
    v.is(
      PACK_KINDS.Macro.schema,
      macros.map((macro) => ({ ...macro, ...change })),
    );
  expect([{}, { author: undefined }, { author: null }, { author: "Chaos Magic" }].map(isValid)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("every pack is in the module's one folder, and each system has both of its packs", () => {
  const names = manifest.packs.map(({ name }) => name);
  expect(manifest.packFolders.map(({ packs }) => packs)).toEqual([names]);
  const systemsOf = (type) => manifest.packs.flatMap((pack) => (pack.type === type && pack.system) || []);
  expect(systemsOf("RollTable")).toEqual(systemsOf("Item"));
});
