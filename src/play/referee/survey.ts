// For the tools that go through a whole world.
import { everyActor } from "../../foundry/documents.js";
import { messageOf } from "../../foundry/notify.js";

/** A world's actors come before its tokens, which inherit from them. */
export const everyItem = (): Item.Implementation[] => [
  ...game.items,
  ...everyActor().flatMap((actor) => actor.items.contents),
];

/** Whether a reading of stored data gets through. */
export function isReadable(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    return !messageOf(error);
  }
}
