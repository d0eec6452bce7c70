import { ChatMessage, foundry, fromUuid, game, Macro, ui } from "./api.js";
import type { SystemItem } from "./item.js";

type Drop = { type?: string; uuid?: string; item?: { name: string; img: string } };

/** Takes every item and macro that is dropped on the hotbar. As in OSE, a compendium's macro is not imported first. */
export function claimHotbarDrop(_hotbar: unknown, drop: Drop, slot: string): boolean {
  if (drop.type !== "Item" && drop.type !== "Macro") return true;
  if (drop.type === "Macro") void assignAsItIs(drop.uuid, slot);
  else if (drop.item) void assignMacro(drop.item, slot);
  else ui.notifications.warn("Only an item from an actor's sheet can go on the hotbar.");
  return false;
}

async function assignAsItIs(uuid: string | undefined, slot: string): Promise<void> {
  await game.user.assignHotbarMacro((await fromUuid(uuid)) as InstanceType<typeof Macro> | null, slot);
}

async function assignMacro({ name, img }: NonNullable<Drop["item"]>, slot: string): Promise<void> {
  const command = `game.ose.rollItemMacro(${JSON.stringify(name)});`;
  const [macro = null] = await Macro.createDocuments([{ name, img, type: "script", command }]);
  await game.user.assignHotbarMacro(macro, slot);
}

/** Finds the item by its name, on whoever is speaking. */
export function rollItemMacro(name: string): unknown {
  const { actor: actorId, token, scene } = ChatMessage.getSpeaker();
  if (!actorId || !scene) return ui.notifications.warn("Select one of your tokens first.");
  const actor = game.actors.tokens[token ?? ""] ?? game.actors.get(actorId);
  const item = actor?.items.getName(name) as SystemItem | undefined;
  return item ? item.roll() : ui.notifications.error(foundry.utils.escapeHTML(`${actor?.name} has no ${name}.`));
}
