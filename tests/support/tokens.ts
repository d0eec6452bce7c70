// The practice table's rules for unlinked tokens, without its copying of the whole ledger for every write.
import { applyChanges } from "../../playground/shared/changes.js";
import { isPlain } from "../../playground/shared/objects.js";
import { applyWrite, parentToken, tokenActor } from "../../playground/shared/store.js";

function overlay(base, delta) {
  if (!isPlain(base) || !isPlain(delta)) return delta;
  return { ...base, ...Object.fromEntries(Object.keys(delta).map((key) => [key, overlay(base[key], delta[key])])) };
}

/** The delta lies over the base actor, so a key that is deleted from it shows the inherited value again. */
export function actorOfToken(world, token) {
  const { items, effects, ...overrides } = token.delta;
  return overlay(tokenActor(world, { ...token, delta: { items, effects } }), overrides);
}

export function landWrite(world, write) {
  const token = write.type === "Actor" && parentToken(world, write);
  if (token) for (const changes of write.entries) applyChanges(token.delta, changes);
  else applyWrite(world, write);
}
