/** `chaos-magic install`, as the packed command does it. */

import { chmodSync, chownSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, MANIFEST, readTree, run, test as base, writeTree } from "./support.js";

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

const USER_DATA = {
  "Foundry VTT/Config/options.json": "{}",
  "Foundry VTT/Data/systems/": "",
  "Foundry VTT/Data/worlds/": "",
};
const MODULES = "Foundry VTT/Data/modules";
const PLACE = `${MODULES}/chaos-magic`;
const OLD_MANIFEST = '{ "id": "chaos-magic", "version": "0.0.1" }';
const OLD_INSTALL = { [`${PLACE}/module.json`]: OLD_MANIFEST, [`${PLACE}/scripts/chunks/stale.js`]: "stale" };

const test = base.extend({
  /** Runs in `folder`, which is also the home folder. */
  install: ({ consumer, folder }, use) =>
    use((words, options = {}) =>
      run(consumer.command, ["install", ...words], {
        cwd: folder,
        env: { HOME: folder, LOCALAPPDATA: folder },
        ...options,
      }),
    ),

  shipped: ({ consumer }, use) => use(readTree(join(consumer.project, "node_modules/chaos-magic/dist/cli/module"))),

  /** Expects a message with no stack trace, a failing exit code, and no change to any file. */
  expectRefusal: ({ install, folder }, use) =>
    use(async (words, message, options = {}) => {
      const before = readTree(folder);
      const { code, stdout, stderr } = await install(words, options);
      expect(stderr).toContain(message);
      expect(stderr).not.toMatch(/^\s+at /m);
      expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
      expect(readTree(folder)).toEqual(before);
    }),
});

test.describe("finds Data/modules, or makes it,", () => {
  const typings = [
    ["Foundry VTT"],
    ["Foundry VTT/"],
    ["Foundry VTT/Data"],
    [`${MODULES}/`],
    [PLACE],
    ["~/Foundry VTT"],
    ["%localappdata%/Foundry VTT"],
    ["Foundry", "VTT"],
  ];
  for (const words of typings) {
    test(`from ${JSON.stringify(words)}`, async ({ folder, install, shipped }) => {
      writeTree(folder, USER_DATA);
      const { code, stdout, stderr } = await install(words);
      expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
      expect(stdout).toContain(`Installed Chaos Magic ${MANIFEST.version} in ${join(folder, PLACE)}.`);
      expect(readTree(join(folder, PLACE))).toEqual(shipped);
      expect(readdirSync(join(folder, MODULES))).toEqual(["chaos-magic"]);
    });
  }

  for (const [what, tree, typed, data] of [
    ["an empty Data", { "new/Data/": "" }, "new", "new/Data"],
    ["a volume with another name", { "volume/systems/": "", "volume/worlds/": "" }, "volume", "volume"],
    ["an empty place", { [`${PLACE}/`]: "" }, "Foundry VTT", "Foundry VTT/Data"],
  ]) {
    test(`in ${what}`, async ({ folder, install, shipped }) => {
      writeTree(folder, tree);
      expect(await install([join(folder, typed)])).toMatchObject({ code: 0 });
      expect(readTree(join(folder, data, "modules/chaos-magic"))).toEqual(shipped);
    });
  }
});

test.describe("refuses", () => {
  for (const [what, tree, message] of [
    ["a folder that is not there", {}, "There is no folder"],
    ["a file", { place: "" }, "place is not a folder"],
    ["an empty folder", { "place/": "" }, "it has no Data folder"],
    ["another program's modules", { "place/modules/": "", "place/systems/": "" }, "it has no Data folder"],
    ["another program's Data", { "place/Data/figures.csv": "" }, "it has no modules, systems or worlds"],
    ["the desktop application", { "place/resources/app/main.js": "" }, "looks like an application's folder"],
    ["the Node application", { "place/main.js": "" }, "looks like an application's folder"],
  ]) {
    test(what, async ({ folder, expectRefusal }) => {
      writeTree(folder, tree);
      await expectRefusal(["place"], message);
    });
  }

  test("no folder at all, even within a user data folder", async ({ folder, expectRefusal }) => {
    writeTree(folder, USER_DATA);
    await expectRefusal([], "Name Foundry's user data folder", { cwd: join(folder, "Foundry VTT") });
  });

  for (const [what, tree] of [
    ["is a file", { [PLACE]: "" }],
    ["is not this module", { [`${PLACE}/module.json`]: '{ "id": "another" }' }],
    ["is not this module", { [`${PLACE}/notes.txt`]: "Mine" }],
    ["is a git checkout", { ...OLD_INSTALL, [`${PLACE}/.git/HEAD`]: "" }],
    ["is a copy of the module's source", { ...OLD_INSTALL, [`${PLACE}/package.json`]: "{}" }],
  ]) {
    test(`to replace what ${what}: ${Object.keys(tree).at(-1)}`, async ({ folder, expectRefusal }) => {
      writeTree(folder, { ...USER_DATA, ...tree });
      await expectRefusal(["Foundry VTT"], `chaos-magic ${what}, so it was left alone`);
    });
  }

  test("to replace a link", async ({ folder, expectRefusal }) => {
    writeTree(folder, { ...USER_DATA, [`${MODULES}/`]: "", "build/module.json": OLD_MANIFEST });
    symlinkSync(join(folder, "build"), join(folder, PLACE));
    await expectRefusal(["Foundry VTT"], "is a symbolic link");
  });

  // A folder that may not be written cannot be moved to another parent either, so the second fails after the copy.
  for (const locked of [MODULES, PLACE]) {
    test(`when ${locked} may not be written, and keeps the old install`, async ({ folder, expectRefusal }) => {
      writeTree(folder, { ...USER_DATA, ...OLD_INSTALL });
      chmodSync(join(folder, MODULES), 0o777);
      chmodSync(join(folder, locked), 0o555);
      await expectRefusal(["Foundry VTT"], "You may not write there", isRoot ? { uid: NOBODY, gid: NOBODY } : {});
      chmodSync(join(folder, locked), 0o755);
    });
  }
});

test("replaces an older install whole, and no other module", async ({ folder, install, shipped }) => {
  writeTree(folder, { ...USER_DATA, ...OLD_INSTALL, [`${MODULES}/other/module.json`]: "{}" });
  expect((await install(["Foundry VTT"])).stdout).toContain("in place of 0.0.1");
  expect(readTree(join(folder, PLACE))).toEqual(shipped);
  expect(readdirSync(join(folder, MODULES)).sort()).toEqual(["chaos-magic", "other"]);
});

test("says where a moved user data folder has gone", async ({ folder, install, expectRefusal }) => {
  const dataPath = join(folder, "Foundry VTT");
  const options = JSON.stringify({ dataPath });
  writeTree(folder, { ...USER_DATA, "Foundry VTT/Config/options.json": options, "old/Config/options.json": options });
  await expectRefusal(["old"], `keeps its data in ${dataPath}`);

  writeTree(folder, { "old/Data/": "" });
  expect(await install(["old"])).toMatchObject({ code: 0, stderr: expect.stringContaining(dataPath) });
  expect(await install([dataPath])).toMatchObject({ code: 0, stderr: "" });
});

test("run as root, gives the files to the owner of Data", async ({ folder, install }) => {
  test.skip(!isRoot, "Only root can give files away.");
  writeTree(folder, USER_DATA);
  chownSync(join(folder, "Foundry VTT/Data"), NOBODY, NOBODY);
  await install(["Foundry VTT"]);
  const paths = ["", ...Object.keys(readTree(join(folder, MODULES)))];
  expect(paths).toContain("chaos-magic/module.json");
  expect(paths.filter((path) => statSync(join(folder, MODULES, path)).uid !== NOBODY)).toEqual([]);
});
