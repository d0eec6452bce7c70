// The panel's summary: what an actor's conditions and marks do, by situation.
import { sum } from "../../engine/dice.js";
import { MOMENTS } from "../../engine/effects.js";
import type { Modifier, Moment, OfKind, Ongoing, RollKind, Trigger, Weakness } from "../../engine/effects.js";
import { modifierFit, weaknessHolds, type Situation } from "../../engine/ongoing.js";
import { listOf, t } from "../../foundry/i18n.js";
import { ongoingOf, scenesOf, switchOf, type Borne } from "../../play/effects/ongoing.js";
import type { Button } from "../shared/buttons.js";
import { render } from "../shared/templates.js";
import { triggerButtons } from "../shared/triggers.js";
import { signedText } from "../wording/numbers.js";
import { sceneText, sourceName, triggerText, weaknessText } from "../wording/ongoing.js";
import type { Listing } from "./entries.js";
import { renderSection } from "./folds.js";

interface Item {
  text: string;
  source?: string;
  /** It counts as things stand, whatever the roll or the damage. */
  holds?: boolean;
  buttons?: Button[];
}

/** What a situation lists, and the line that stands for that while it is folded. */
interface Contents {
  items: Item[];
  brief: Item[];
}

const SITUATIONS = ["attack", "save", "check", "reaction", "damage", ...MOMENTS, "sign"] as const;

const isMoment = (situation: string): situation is Moment => MOMENTS.some((moment) => moment === situation);

/** With more effects than this, each situation starts folded. */
const MOST_UNFOLDED = 10;

const MOST_SIGNS_IN_BRIEF = 3;

export function renderSummary({ ledger, folds }: Listing): string {
  const borne = ongoingOf(ledger);
  if (borne.length === 0) return "";
  const scenes = scenesOf(ledger.actor);
  const isShort = borne.filter(({ effect }) => effect.kind !== "sign").length <= MOST_UNFOLDED;
  const situationView = (situation: (typeof SITUATIONS)[number]) => {
    // The key changes as the summary grows past the limit, so that an open panel folds then too.
    const key = `${isShort ? "short" : "long"} summary ${situation}`;
    const title = isMoment(situation) ? t(`Firing.moment.${situation}`) : t(`Summary.situations.${situation}`);
    return { key, title, open: folds.get(key) ?? isShort, ...contentsOf(situation, borne, { scenes }, ledger.actor) };
  };
  return renderSection({ key: "situations", title: t("Summary.title"), open: folds.get("situations") ?? true }, () =>
    render("sheet/summary", {
      situations: SITUATIONS.map(situationView).filter(({ items }) => items.length > 0),
      switches: ledger.actor.isOwner ? switchesFor(borne, scenes) : [],
    }),
  );
}

const ofKind = <Kind extends Ongoing["kind"]>(borne: readonly Borne[], kind: Kind) =>
  borne.filter((each): each is Borne<OfKind<Ongoing, Kind>> => each.effect.kind === kind);

function contentsOf(
  situation: (typeof SITUATIONS)[number],
  borne: readonly Borne[],
  now: Situation,
  actor: Actor.Implementation,
): Contents {
  switch (situation) {
    case "attack":
      return modifierContents(ofKind(borne, "modifier"), ["melee", "missile"], now);
    case "save":
    case "check":
    case "reaction":
      return modifierContents(ofKind(borne, "modifier"), [situation], now);
    case "damage":
      return weaknessContents(ofKind(borne, "weakness"), now);
    case "sign":
      return signContents(ofKind(borne, "sign"));
    default:
      return triggerContents(
        ofKind(borne, "trigger").filter(({ effect }) => effect.at === situation),
        actor,
      );
  }
}

/** The modifiers that hold come first, after their total if there are several. */
function modifierContents(modifiers: readonly Borne<Modifier>[], rolls: RollKind[], now: Situation): Contents {
  const items = modifiers.flatMap((each) => {
    const covered = rolls.filter((roll) => modifierFit(each.effect, roll, now) !== "no");
    if (covered.length === 0) return [];
    const holds = covered.every((roll) => modifierFit(each.effect, roll, now) === "holds");
    const { amount, against, when } = each.effect;
    const words = [
      amountText(amount, covered.length < rolls.length ? covered[0] : undefined),
      against && t("Summary.against", { type: t(`DamageType.${against}`) }),
      when && sceneName(when),
    ];
    return { text: words.filter(Boolean).join(" "), source: sourceName(each), holds, amount, covered };
  });
  const holding = items.filter(({ holds }) => holds);
  const others = items.filter(({ holds }) => !holds);
  if (holding.length < 2) return { items: [...holding, ...others], brief: [...holding, ...others] };

  const sums = rolls.map((roll) => sum(holding.map(({ amount, covered }) => (covered.includes(roll) ? amount : 0))));
  const [first = 0] = sums;
  const amounts = sums.every((each) => each === first)
    ? amountText(first)
    : listOf(sums.flatMap((each, index) => (each === 0 ? [] : amountText(each, rolls[index]))));
  const total = { text: t("Summary.total", { amounts }), holds: true };
  return { items: [total, ...holding, ...others], brief: [total, ...others] };
}

function weaknessContents(weaknesses: readonly Borne<Weakness>[], now: Situation): Contents {
  const items = weaknesses.map((each) => ({
    text: weaknessText(each.effect),
    source: sourceName(each),
    holds: weaknessHolds(each.effect, now),
  }));
  return { items, brief: items };
}

/** Several triggers do not fit on a line, so their sources stand for them. */
function triggerContents(triggers: readonly Borne<Trigger>[], actor: Actor.Implementation): Contents {
  const items = triggers.map((each) => ({
    text: triggerText(each.effect),
    source: sourceName(each),
    buttons: triggerButtons(actor, each),
  }));
  return { items, brief: items.length > 1 ? [{ text: listOf(sourcesOf(triggers)) }] : items };
}

function signContents(signs: readonly Borne[]): Contents {
  const names = sourcesOf(signs);
  const count = names.length - MOST_SIGNS_IN_BRIEF;
  const some = count > 1 ? [...names.slice(0, MOST_SIGNS_IN_BRIEF), t("Summary.more", { count })] : names;
  return { items: names.length > 0 ? [{ text: listOf(names) }] : [], brief: [{ text: listOf(some) }] };
}

const sourcesOf = (borne: readonly Borne[]) => [...new Set(borne.map(sourceName))];

const amountText = (amount: number, only?: RollKind) =>
  only === "melee" || only === "missile" ? t(`Summary.${only}`, { amount: signedText(amount) }) : signedText(amount);

/** The built-in scenes whose own words are too long for the summary, or do not stand by themselves. */
const SHORTENED_SCENES = ["sight", "hearing", "mirror", "lawful", "bell"] as const;

function sceneName(scene: string): string {
  const shortened = SHORTENED_SCENES.find((key) => key === scene);
  return shortened ? t(`Summary.scenes.${shortened}`) : sceneText(scene);
}

function switchesFor(borne: readonly Borne[], scenesOn: readonly string[]) {
  const scenes = borne.flatMap(({ effect }) => switchOf(effect) ?? []);
  return Array.from(new Set(scenes), (scene) => ({ scene, name: sceneName(scene), isOn: scenesOn.includes(scene) }));
}
