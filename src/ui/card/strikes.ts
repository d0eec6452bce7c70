// The part of a card that shows a spell's effects: on its caster, and on its targets in each round.
import { listOf, t } from "../../foundry/i18n.js";
import { nextRound } from "../../play/spells/repeats.js";
import { allowsSave } from "../../play/spells/saves.js";
import { resultOf } from "../../play/spells/shares.js";
import { joinId } from "../../play/storage/ids.js";
import type { Cast, Receipt } from "../../play/storage/receipt.js";
import { CASTERS_SHARE, shareId, type Share, type Strike } from "../../play/storage/strikes.js";
import { button, TOOL, type Button } from "../shared/buttons.js";
import { damageLines } from "../wording/citations.js";
import { durationText, rolledText, signedText } from "../wording/numbers.js";
import { outcomeLines } from "../wording/spell-effects.js";
import { causeLines, resultText, targetLine } from "./target-lines.js";

/** What befalls a target, and what a save does about it. */
export function strikeSummary(receipt: Receipt, strike: Strike): string[] {
  const { pass, modifier = 0 } = receipt.rules?.save ?? {};
  const save = pass && allowsSave(receipt, strike) ? [t(`Strike.save.${pass}`)] : [];
  return [
    ...outcomeLines(strike.outcomes),
    ...save.map((text) => (modifier ? t("Strike.at", { text, signed: signedText(modifier) }) : text)),
  ];
}

/** `isLive` adds what the targets' own ledgers hold, and this user's buttons. */
export function strikeView(cast: Cast, strike: Strike, isLive: boolean) {
  const { receipt } = cast;
  const lines = strike.targets.map((target) => targetLine(cast, strike, target, isLive));
  const isOpen = !strike.closed && receipt.status !== "undone";
  const mayResolve = isLive && game.user.isGM && receipt.status === "applied";
  const ref = joinId(cast.id, shareId(strike));
  const pick = (label: "Strike.pick" | "Strike.change", more = {}) => button("pickTargets", ref, label, more);
  const main = lines.length > 0 ? button("resolve", ref, "Strike.resolve", { look: "primary" }) : pick("Strike.pick");
  return {
    heading: receipt.rules?.eachRound ? t("Strike.round", { round: strike.round }) : t("Strike.targets"),
    summary: strikeSummary(receipt, strike),
    dice: strike.dice.map(rolledText),
    lines,
    note: lines.length === 0 && t(isOpen ? "Strike.refereePicks" : "Strike.nobody"),
    buttons: [
      mayResolve && isOpen && main,
      mayResolve && (lines.length > 0 || !isOpen) && pick("Strike.change", TOOL),
      mayResolve && isOpen && button("skipStrike", ref, "Strike.skip", TOOL),
      mayResolve && !isOpen && strike === receipt.strikes?.at(-1) && nextRoundButton(cast),
    ].filter(Boolean),
  };
}

export function spellView(cast: Cast, isLive: boolean) {
  const { rules, shares = [], strikes = [], roll } = cast.receipt;
  const own = shares.find(({ id }) => id === CASTERS_SHARE);
  const ownLines = own ? [...outcomeLines(own.outcomes, Boolean(own.dice?.length)), ...damageLines(own.outcomes)] : [];
  const facts = [
    rules?.lasts && t("Scroll.duration", { duration: durationText(rules.lasts) }),
    rules?.wait && t("Strike.wait", { duration: durationText(rules.wait) }),
  ].filter(Boolean);
  return {
    strikes: strikes.map((strike) => strikeView(cast, strike, isLive)),
    own: ownLines.length > 0 && { lines: ownLines, dice: own?.dice?.map(rolledText) },
    facts: facts.join(" · "),
    // A target's own card has no strikes, only what they did to it.
    taken: roll.rule === "victim" ? shares.flatMap(takenLines) : [],
  };
}

function takenLines(share: Share): string[] {
  const others = outcomeLines(share.outcomes.filter(({ kind }) => kind !== "damage"));
  return [listOf([resultText(resultOf(share)), ...others]), ...causeLines(share)];
}

/** The clock opens each later round by itself. This button serves a table that keeps none. */
function nextRoundButton({ id, receipt }: Cast): Button | undefined {
  const round = nextRound(receipt);
  if (round === undefined) return undefined;
  return { action: "nextRound", id: joinId(id, round), label: t("Strike.next", { round }), ...TOOL };
}
