// Actions whose result is a short note in the chat.
import type { Audience } from "../../foundry/audience.js";
import { post, type Sender } from "../../foundry/chat.js";
import { t } from "../../foundry/i18n.js";
import { creatureOf } from "../../foundry/scene.js";
import { burnTogether, makeCheck, putOut, takeBurnDamage } from "../../play/effects/follow-ups.js";
import type { Burn, CheckResult, Fire } from "../../play/effects/follow-ups.js";
import { disguise } from "../../play/items/scrolls.js";
import { rollNoteFlags } from "../../play/storage/roll-note.js";
import { renderNote } from "../shared/templates.js";
import { damageLine } from "../wording/citations.js";
import { shortList } from "../wording/names.js";

const postNote = (actor: Actor.Implementation, audience: Audience, ...lines: Parameters<typeof renderNote>) =>
  post({ actor, audience, content: renderNote(...lines) });

export async function onCheck(actor: Actor.Implementation, id: string, verdict?: boolean): Promise<void> {
  const result = await makeCheck(actor, id, verdict);
  if (!result || result.hasHostCard) return;
  const { audience, ability, passed, rolled } = result;
  const outcome = t(passed ? "FollowUp.passed" : "FollowUp.failed", { ability: t(`Ability.${ability}`) });
  const content = renderNote(outcome, rolled && rollText(rolled));
  await post({ actor, audience, content, ...rollNoteFlags({ modifiers: rolled?.modifiers }) });
}

function rollText({ roll, check: { faces, bonus, target } }: NonNullable<CheckResult["rolled"]>): string {
  return bonus === undefined
    ? t("FollowUp.rolledUnder", { roll, faces, target })
    : t("FollowUp.rolledOver", { roll, faces, total: roll + bonus, target });
}

export async function onBurn(actor: Actor.Implementation, id: string): Promise<void> {
  const result = await takeBurnDamage(actor, id);
  if (!result) return;
  const { faces, damage } = result;
  await postBurn(actor, result, t("FollowUp.burned", { faces, damage }));
}

export async function onBurnTogether(fires: readonly Fire[]): Promise<void> {
  for (const burn of await burnTogether(fires)) {
    const { faces, damage, burned } = burn;
    const names = shortList(burned.map(({ actor }) => creatureOf(actor).name));
    await postBurn(t("Title"), burn, t("FollowUp.burnedMany", { faces, damage, names }));
  }
}

/** Says who took another amount than was rolled. Their weaknesses are named by each client, to those who may know. */
function postBurn(sender: Sender, { audience, cast, burned }: Burn, rolled: string) {
  const content = renderNote(
    rolled,
    ...burned.map(({ actor, dealt }) => damageLine({ dealt }, creatureOf(actor).name)),
    burned.some(({ byHand }) => byHand) && t("Card.damageByHand"),
  );
  const others = burned.flatMap(({ weaknesses = [] }) => weaknesses);
  return post({ actor: sender, audience, content, ...rollNoteFlags({ others }, { partOf: cast }) });
}

export async function onPutOut(actor: Actor.Implementation, id: string): Promise<void> {
  const audience = await putOut(actor, id);
  if (audience) await postNote(actor, audience, t("FollowUp.doused"));
}

/** Ends a scroll's disguise, and tells the referee. */
export async function readScroll(scroll: Item.Implementation): Promise<void> {
  const { name: falseName, actor } = scroll;
  await disguise(scroll, null);
  const news = t("Loot.revealed", { falseName, name: scroll.name });
  if (actor) await postNote(actor, { mode: "gm", user: game.user.id }, news);
}
