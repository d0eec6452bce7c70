import { created } from "../foundry/documents.js";
import { runOnce } from "./run-once.js";

/** Puts one of the module's macros on the hotbar, importing it unless this user has done so before. */
export const assignMacro = (uuid: string, slot: number | string): Promise<void> =>
  runOnce(`assign ${uuid}`, async () => {
    const { name, type, img, command } = (await fromUuid(uuid)) as Macro.Implementation;
    const macro =
      game.macros.find((own) => own.command === command && own.isOwner) ??
      (await created({ name }, Macro.implementation.createDocuments([{ name, type, img, command }])));
    await game.user.assignHotbarMacro(macro, Number(slot));
  });
