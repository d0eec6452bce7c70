import { AREA_RADIUS_IN_FEET } from "../../engine/draws.js";
import { t } from "../../foundry/i18n.js";
import { creatureOf, surroundings } from "../../foundry/scene.js";
import { applyArea, ensureReceipt, requireRuling } from "../../play/effects/rulings.js";
import { isDeleted } from "../../play/storage/deleted-casters.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { rowWords } from "../wording/rows.js";
import { partyAndCombat, pickCreatures } from "./creature-picker.js";
import { updatingCard } from "./message.js";

/** Asks the referee who is in an area, and applies its result to them. */
export async function settleArea(actor: Actor.Implementation, id: string): Promise<void> {
  const { draw } = requireRuling(visibleLedger(actor), id);
  const answer = await pickCreatures({
    title: t("Area.title"),
    submit: "Area.apply",
    ...rowWords(draw),
    ...areaOf(actor),
  });
  if (answer) await strikeArea(actor, id, answer.picked);
}

/** Applies an area's result to those whom the dialog would have ticked. */
export function settleAreaAsTicked(actor: Actor.Implementation, id: string): Promise<void> {
  const ticked = areaOf(actor).candidates.filter((candidate) => candidate.ticked);
  return strikeArea(actor, id, ticked);
}

function areaOf(actor: Actor.Implementation) {
  const scene = surroundings(actor, AREA_RADIUS_IN_FEET);
  const caster = isDeleted(actor) ? [] : [{ ...creatureOf(actor), detail: t("Area.caster"), ticked: true }];
  const near = scene?.creatures.map(({ distance, within, ...creature }) => ({
    ...creature,
    detail: distance,
    ticked: within,
  }));
  return {
    hint: t(!scene ? "Area.noScene" : scene.measured ? "Area.onScene" : "Area.otherUnits"),
    candidates: [...caster, ...(near ?? partyAndCombat()).filter((other) => other.actor.uuid !== actor.uuid)],
  };
}

async function strikeArea(
  actor: Actor.Implementation,
  id: string,
  victims: readonly { actor: Actor.Implementation }[],
) {
  const ref = await ensureReceipt(actor, id);
  const actors = victims.map((victim) => victim.actor);
  await updatingCard(actor, ref, applyArea(actor, ref, actors));
}
