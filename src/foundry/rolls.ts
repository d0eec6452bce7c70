// Ways into a Roll that a game system has made: before its dice are rolled, and on to its chat message.
import { newId, type UpdateData } from "./documents.js";
import { wrapMethodAt } from "./wrap.js";

/** Calls `use` for every Roll just before it is evaluated. An error in `use` does not stop the roll. */
export function beforeEachRoll(use: (roll: Roll) => void): void {
  wrapMethodAt("foundry.dice.Roll", "evaluate", (roll: Roll, own) => {
    try {
      use(roll);
    } catch (error) {
      console.error(error);
    }
    return own();
  });
}

/** Adds a number to the formula of a Roll that is not yet evaluated. */
export function addToRoll(roll: Roll, amount: number): void {
  if (amount === 0) return;
  const { OperatorTerm, NumericTerm } = foundry.dice.terms;
  roll.terms.push(
    new OperatorTerm({ operator: amount < 0 ? "-" : "+" }),
    new NumericTerm({ number: Math.abs(amount) }),
  );
  roll.resetFormula();
}

/** A Roll's options are stored with it. */
interface Tagged {
  chaosRoll?: string;
}

const tagMarkup = (id: string) => `<span data-chaos-roll="${id}"></span>`;

/** The changes that wait for a Roll's message, by the Roll's tag. */
const waiting = new Map<string, UpdateData>();

/** Runs a Roll's `render`, and adds the tag if changes wait for its message. */
async function renderWithTag(roll: Roll, render: () => unknown): Promise<string> {
  // Some game systems post the message in `render`, and return nothing.
  const html = await render();
  const id = (roll.options as Tagged).chaosRoll;
  return (typeof html === "string" && id && waiting.has(id) ? html + tagMarkup(id) : html) as string;
}

/**
 * Keeps changes for the message that has this Roll in its `rolls`, or its rendered HTML or its link in its content.
 * The Roll is tagged, because other rolls may be posted while its 3D dice land.
 */
export function keepForMessageOf(roll: Roll, changes: UpdateData): void {
  const id = newId();
  waiting.set(id, changes);
  (roll.options as Tagged).chaosRoll = id;
  const [render, toAnchor] = [roll.render.bind(roll), roll.toAnchor.bind(roll)];
  roll.render = (...args) => renderWithTag(roll, () => render(...args));
  roll.toAnchor = (...args) => {
    const anchor = toAnchor(...args);
    if (waiting.has(id)) anchor.insertAdjacentHTML("beforeend", tagMarkup(id));
    return anchor;
  };
}

/** For a game system whose Roll classes call `super.render`, which passes over what `keepForMessageOf` adds. */
export const tagRollsOfSubclasses = (): void => wrapMethodAt("foundry.dice.Roll", "render", renderWithTag);

/** Returns what was kept for a message that is about to be created, once, with its content freed of the tag. */
export function takeKeptChanges({ rolls, content }: ChatMessage.Implementation): UpdateData | undefined {
  for (const [id, changes] of waiting) {
    const isInContent = content.includes(tagMarkup(id));
    if (!isInContent && !rolls.some(({ options }) => (options as Tagged).chaosRoll === id)) continue;
    waiting.delete(id);
    return isInContent ? { ...changes, content: content.replaceAll(tagMarkup(id), "") } : changes;
  }
  return undefined;
}
