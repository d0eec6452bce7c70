// The buttons that add to a list of effects, and what each new line starts as.
import type { Modifier, Ongoing } from "../../engine/effects.js";
import { t } from "../../foundry/i18n.js";
import type { EffectOwner } from "./effect-field-views.js";
import type { EditedEffect } from "./effect-fields.js";

export interface Addition {
  label: string;
  effects: readonly EditedEffect[];
  /** The button goes once it is used. */
  isOnce?: boolean;
}

const DAMAGE: EditedEffect = { kind: "damage", amount: 1 };
const PENALTY: Modifier = { kind: "modifier", rolls: ["attack"], amount: -1 };

const ONGOING: readonly Ongoing[] = [
  PENALTY,
  { kind: "weakness", times: 2 },
  { kind: "trigger", at: "fight" },
  { kind: "sign" },
];

export function additionsFor(owner: EffectOwner): Addition[] {
  if (owner === "carrier") return ONGOING.map((it) => ({ label: t(`Editor.adds.${it.kind}`), effects: [it] }));
  if (owner === "trigger") return [{ label: t("Editor.adds.result"), effects: [DAMAGE] }];
  return [
    { label: t("Panel.add"), effects: [DAMAGE] },
    // A modifier needs a condition to carry it, which the referee should not have to know.
    { label: t("Editor.adds.penalty"), effects: [{ kind: "condition", key: "", label: "", ongoing: [PENALTY] }] },
  ];
}

/** The name of a condition that was given none. It is empty unless the condition has a modifier or a weakness. */
export function defaultName(ongoing: readonly Ongoing[] = []): string {
  const first = ongoing.find(({ kind }) => kind === "modifier" || kind === "weakness");
  if (first?.kind === "modifier") return t(first.amount > 0 ? "Editor.bonusName" : "Editor.penaltyName");
  return first ? t("Editor.kinds.weakness") : "";
}
