// Keeps a row's text in step with its effects as they are edited.
import { amountText } from "../../engine/amounts.js";
import type { Effect } from "../../engine/effects.js";
import { matchMentions, mentionsIn, nounAfter, quantitiesOf, replaceMentions } from "../../engine/mentions.js";
import type { Mention, Quantity } from "../../engine/mentions.js";
import { isSameData } from "../../engine/same-data.js";
import { nouns } from "../../play/tables/nouns.js";
import { isCarrier } from "../shared/built-in-effects.js";
import { modifierText } from "../wording/ongoing.js";

/** Returns the text with the changes from one list of effects to the other, whose effects are at the same places. */
export function reword(text: string, before: readonly Effect[], after: readonly Effect[]): string {
  const changes = before.flatMap((effect, index) => {
    const changed = after[index]?.kind === effect.kind ? quantitiesOf(after[index]) : [];
    return quantitiesOf(effect).map((old, place) => ({ old, now: changed[place] ?? old }));
  });
  const olds = changes.map(({ old }) => old);
  const mentions = matchMentions(olds, mentionsIn(text), nouns());

  const replacements = new Map<Mention, string>();
  for (const [index, { old, now }] of changes.entries()) {
    const mention = mentions[index];
    if (mention && !isSameData(old, now)) replacements.set(mention, restated(mention, old, now));
  }
  const reworded = replaceMentions(text, replacements);
  return before.reduce((words, effect, index) => rewordModifiers(words, effect, after[index]), reworded);
}

const modifierTexts = (effect: Effect | undefined) =>
  (effect && isCarrier(effect) ? (effect.ongoing ?? []) : []).filter((it) => it.kind === "modifier").map(modifierText);

/** A modifier is restated only where the text has its very words, once. The editor warns of any other. */
function rewordModifiers(text: string, before: Effect, after: Effect | undefined): string {
  const [olds, news] = [modifierTexts(before), modifierTexts(after)];
  if (olds.length !== news.length) return text;
  return olds.reduce((words, old, index) => {
    const parts = words.split(old);
    return parts.length === 2 ? parts.join(news[index]) : words;
  }, text);
}

function restated(mention: Mention, old: Quantity, { amount, subject }: Quantity): string {
  const oldNoun = nounAfter(mention, old.subject, nouns());
  const noun = subject && nouns()[subject].at(amount === 1 ? 0 : -1);
  const renamed = (word: string) => (word === oldNoun ? (noun ?? word) : word);
  return amountText(amount) + mention.following.replace(/\p{L}+/gu, renamed);
}
