// The module's compendiums, the referee's tables, and what is stored in the world.
import { TABLE_KEYS } from "../../../engine/effects.js";
import { everyActor } from "../../../foundry/documents.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { isReadable } from "../../../play/stored/format.js";
import { readItemMagic } from "../../../play/stored/item-magic.js";
import { readLedger } from "../../../play/stored/ledger.js";
import { readProfile } from "../../../play/stored/profile.js";
import { grimoire } from "../../grimoire.js";
import { faultLines } from "../../wording/faults.js";
import { testAll, type Finding } from "./finding.js";

const PACKS = ["tables", "rules", "handout", "macros"];

export function checkPacks(): Promise<Finding[]> {
  const loads = async (pack: ReturnType<typeof grimoire>) => ((await pack?.getDocuments())?.length ?? 0) > 0;
  const isShipped = game.modules.get(MODULE_ID)?.packs.some(({ system }) => system === game.system.id);
  return testAll({
    ...(isShipped && { [`${MODULE_ID}.grimoire-${game.system.id}`]: () => loads(grimoire()) }),
    ...Object.fromEntries(
      PACKS.map((name) => `${MODULE_ID}.${name}`).map((id) => [id, () => loads(game.packs.get(id))]),
    ),
  });
}

export const checkTables = (): Finding[] =>
  TABLE_KEYS.map((name) => {
    const detail = faultLines(name).join(" ");
    return detail ? { name, verdict: "fails", detail } : { name, verdict: "holds" };
  });

export function checkStored(): Finding[] {
  const actors = everyActor();
  const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)];
  return [
    unreadable("Actor.flags", actors, (actor) => [readLedger(actor), readProfile(actor)]),
    unreadable("Item.flags", items, readItemMagic),
  ];
}

/** By UUID, since the report is for strangers to read. */
function unreadable<T extends { uuid: string }>(name: string, documents: T[], read: (document: T) => unknown): Finding {
  const damaged = documents.filter((document) => !isReadable(() => read(document)));
  return damaged.length > 0
    ? { name, verdict: "fails", detail: damaged.map(({ uuid }) => uuid).join(", ") }
    : { name, verdict: "holds" };
}
