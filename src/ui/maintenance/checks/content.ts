// Checks the module's compendiums, the referee's tables, and the module's data in the world.
import { TABLE_KEYS } from "../../../engine/effects.js";
import { everyActor, everyItem } from "../../../foundry/documents.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { ifReadable } from "../../../play/storage/flags.js";
import { readSpellEffects } from "../../../play/storage/item-magic.js";
import { readProfile } from "../../../play/storage/profile.js";
import { readRelicFlags } from "../../../play/storage/relic-state.js";
import { visibleLedger } from "../../../play/storage/visible.js";
import { faultsIn, testAll, type Finding } from "../../shared/finding.js";
import { faultLines } from "../../wording/faults.js";

export function checkPacks(): Promise<Finding[]> {
  const modulePacks = [...(game.modules.get(MODULE_ID)?.packs ?? [])];
  const ids = modulePacks
    .filter(({ system }) => !system || system === game.system.id)
    .map(({ name }) => `${MODULE_ID}.${name}`);
  const hasDocuments = async (id: string) => ((await game.packs.get(id)?.getDocuments())?.length ?? 0) > 0;
  return testAll(Object.fromEntries(ids.map((id) => [id, () => hasDocuments(id)])));
}

export const checkTables = (): Finding[] =>
  TABLE_KEYS.map((name) => {
    const detail = faultLines(name).join(" ");
    return detail ? { name, verdict: "fails", detail } : { name, verdict: "holds" };
  });

export function checkStored(): Finding[] {
  return [
    checkFlags("Actor.flags", everyActor(), (actor) => [visibleLedger(actor), readProfile(actor)]),
    checkFlags("Item.flags", everyItem(), (item) => [readSpellEffects(item), readRelicFlags(item)]),
  ];
}

function checkFlags<T extends { uuid: string }>(name: string, documents: T[], read: (document: T) => object): Finding {
  const damaged = documents.filter((document) => !ifReadable(() => read(document)));
  return faultsIn(name, damaged);
}
