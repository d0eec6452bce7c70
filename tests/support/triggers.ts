import { fireTrigger, firingIds } from "../../src/play/effects/firing.js";

/** The id of the receipt that a digest's line makes. */
export const receiptIdOf = (user, { moment }, { actor, trigger }) =>
  user.run(firingIds, moment, actor.uuid, trigger)[0];

/** Clicks the button of a digest's line. */
export function fireLine(user, actor, digest, notice) {
  const { key, after } = notice.trigger;
  return user.run(fireTrigger, actor, { key, cause: "A mark", line: { id: receiptIdOf(user, digest, notice), after } });
}
