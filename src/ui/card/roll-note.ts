// Names the modifiers, and other ongoing effects, on a roll's message. Each client draws what its user may know.
import type { Modifier } from "../../engine/effects.js";
import { listOf, t } from "../../foundry/i18n.js";
import { totalOf } from "../../play/effects/modifiers.js";
import { REASONS_LEFT_OUT, type Citation, type Cited } from "../../play/storage/citations.js";
import { isHidden } from "../../play/storage/message-flags.js";
import { visibleRollNote, type RollNote, type VisibleModifier } from "../../play/storage/roll-note.js";
import { render } from "../shared/templates.js";
import { signedText } from "../wording/numbers.js";
import { modifierText, sourceName, textAtAnyStage } from "../wording/ongoing.js";

export function drawRollNote(message: ChatMessage.Implementation, html: HTMLElement): void {
  const visible = visibleRollNote(message);
  if (!visible || isHidden(message) || !message.isContentVisible) return;
  const { modifiers = [], others = [], party = [], unreadable = [] } = visible;
  const groups = [...byStanding(modifiers, others), ...party.map(characterGroup)];
  if (groups.length + unreadable.length === 0) return;
  const note = render("card/roll-note", {
    title: party.length > 0 && t("RollNote.reaction"),
    groups,
    warning: unreadable.length > 0 && t("RollNote.unreadable", { names: listOf(unreadable) }),
  });
  // Some game systems replace the content after this hook, so the note follows it.
  html.querySelector(".message-content")?.insertAdjacentHTML("afterend", note);
}

const lineOf = ({ effect, entry }: VisibleModifier) =>
  entry
    ? { source: sourceName({ entry }), effect: modifierText(effect) }
    : { source: t("RollNote.hiddenSource"), effect: signedText(effect.amount) };

const otherLineOf = ({ effect, entry }: Cited) => ({
  source: sourceName({ entry }),
  effect: textAtAnyStage(effect),
});

/** One roll of damage may find the same weakness on several actors. */
const distinct = <T>(lines: T[]) => new Map(lines.map((line) => [JSON.stringify(line), line])).values();

const byStanding = (modifiers: readonly VisibleModifier[], others: readonly Cited[]) =>
  (["counted", ...REASONS_LEFT_OUT] as const).flatMap((standing) => {
    const isMember = ({ leftOut }: Pick<Citation, "leftOut">) => (leftOut ?? "counted") === standing;
    const members = modifiers.filter(isMember);
    const lines = [...members.map(lineOf), ...distinct(others.filter(isMember).map(otherLineOf))];
    if (lines.length === 0) return [];
    const hasTotal = members.length > 0 && (standing === "counted" || standing === "byHand");
    const total = hasTotal && signedText(totalOf(members));
    return { kind: standing, heading: t(`RollNote.standing.${standing}`), total, lines };
  });

function characterGroup({ name, modifiers }: NonNullable<RollNote["party"]>[number]) {
  const holds = ({ leftOut }: Cited<Modifier>) => leftOut !== "depends";
  const holding = modifiers.filter(holds);
  return {
    kind: "character",
    heading: name,
    total: holding.length > 0 && signedText(totalOf(holding)),
    lines: modifiers.map((modifier) => ({ ...lineOf(modifier), aside: !holds(modifier) && t("RollNote.ifSo") })),
  };
}
