// Names the modifiers on the message of a game system's own roll. Each client draws what its user may know.
import { listOf, t } from "../../foundry/i18n.js";
import { totalOf } from "../../play/effects/modifiers.js";
import { isHidden } from "../../play/storage/message-flags.js";
import { STANDINGS, visibleRollNote } from "../../play/storage/roll-note.js";
import type { NotedModifier, RollNote, VisibleModifier } from "../../play/storage/roll-note.js";
import { render } from "../shared/templates.js";
import { signedText } from "../wording/numbers.js";
import { modifierText, sourceName } from "../wording/ongoing.js";

export function drawRollNote(message: ChatMessage.Implementation, html: HTMLElement): void {
  const visible = visibleRollNote(message);
  if (!visible || isHidden(message) || !message.isContentVisible) return;
  const { modifiers = [], party = [], unreadable = [] } = visible;
  const groups = [...byStanding(modifiers), ...party.map(characterGroup)];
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

const byStanding = (modifiers: readonly VisibleModifier[]) =>
  STANDINGS.flatMap((standing) => {
    const members = modifiers.filter((modifier) => modifier.standing === standing);
    if (members.length === 0) return [];
    const total = (standing === "counted" || standing === "byHand") && signedText(totalOf(members));
    return { kind: standing, heading: t(`RollNote.standing.${standing}`), total, lines: members.map(lineOf) };
  });

function characterGroup({ name, modifiers }: NonNullable<RollNote["party"]>[number]) {
  const holds = ({ standing }: NotedModifier) => standing !== "depends";
  const holding = modifiers.filter(holds);
  return {
    kind: "character",
    heading: name,
    total: holding.length > 0 && signedText(totalOf(holding)),
    lines: modifiers.map((modifier) => ({ ...lineOf(modifier), aside: !holds(modifier) && t("RollNote.ifSo") })),
  };
}
