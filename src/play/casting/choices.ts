// Which of a caster's choices the rules refuse.
import type { CastChoices } from "../../api.js";
import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { canPayBlood } from "../storage/draft.js";
import type { Plan } from "./plan.js";

/** Why this actor cannot pay in blood. */
export function refusalOfBlood(actor: Actor.Implementation): string | undefined {
  const { hitPoints } = host.readVitals(actor);
  if (!hitPoints) return t("Refusal.bloodUnknown", { name: nameOf(actor), advice: t("Missing.hitPoints") });
  return canPayBlood(hitPoints) ? undefined : t("Refusal.blood", { name: nameOf(actor) });
}

export const refusalOfSacrifice = ({ source, caster }: Plan, { sacrifice }: CastChoices): string | undefined =>
  source !== "points" && sacrifice && !caster.rules.sacrifices[sacrifice].allowed
    ? t("Refusal.sacrificeBarred", { sacrifice: t(`Sacrifice.${sacrifice}.name`) })
    : undefined;

export function refusalOfChoices(plan: Plan, choices: CastChoices): string | undefined {
  const { chaosDice = 0, sacrifice, victim } = choices;
  if (plan.source === "points") return undefined;
  if (chaosDice > setting("diceCap")) return t("Invocation.diceRange", { max: setting("diceCap") });
  const barred = refusalOfSacrifice(plan, choices);
  if (barred) return barred;
  if (sacrifice === "human" && !victim?.trim()) return t("Refusal.unnamed");
  return sacrifice === "blood" ? refusalOfBlood(plan.caster.actor) : undefined;
}
