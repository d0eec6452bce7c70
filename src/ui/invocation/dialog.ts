import { invocationTarget, sacrificeDice, SACRIFICES } from "../../engine/invocation.js";
import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { refusalOfBlood, type Choices } from "../../play/cast.js";
import type { Plan } from "../../play/plan.js";
import { ask, choiceIn, numberIn, textIn } from "../prompt.js";
import { render } from "../templates.js";
import { oddsView } from "./odds-view.js";

/** Shows the odds while the caster picks dice and a sacrifice. Nothing, if they think better of it. */
export async function askInvocation(plan: Plan, warnings: readonly string[]): Promise<Choices | undefined> {
  const { caster, level, name, source } = plan;
  const cap = setting("diceCap");
  const bonus = caster.highestSlot ?? 0;

  const html = render("invocation", {
    summary: t("Invocation.summary", { level, target: invocationTarget(level), bonus }),
    warnings: [...warnings, ...(caster.highestSlot === undefined ? [t("Gap.highestSlot")] : [])],
    reminder: source === "scroll" && t("Invocation.scrollNeeds"),
    labels: { sacrifice: t("Invocation.sacrifice"), victim: t("Invocation.victim") },
    cap,
    chaosDice: Math.min(cap, setting("lastChaosDice")),
    sacrifices: SACRIFICES.map((value) => {
      const refusal = value === "blood" ? refusalOfBlood(caster.actor) : undefined;
      const { count, faces } = sacrificeDice(value);
      const dice = t("Invocation.adds", { count, faces });
      return { value, label: t(`Sacrifice.${value}.name`), dice, refusal, price: t(`Sacrifice.${value}.price`) };
    }),
  });
  const title = t("Invocation.title", { name: nameOf(caster.actor), spell: name });
  const answer = await ask({ title, html, width: 440, prepare: (form) => followChoices(form, plan, cap) });
  if (!answer) return undefined;

  const choices = choicesIn(answer);
  await saveSetting("lastChaosDice", choices.chaosDice);
  return choices;
}

const choicesIn = (data: FormData) => ({
  chaosDice: numberIn(data, "chaosDice"),
  sacrifice: choiceIn(data, "sacrifice", SACRIFICES),
  victim: textIn(data, "victim"),
});

function followChoices(form: HTMLFormElement, { caster, level, source, copies }: Plan, cap: number): void {
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const [dice, victim] = [field("chaosDice"), field("victim")];
  const odds = form.querySelector(".chaos-odds") as HTMLElement;

  const update = () => {
    const { chaosDice, sacrifice } = choicesIn(new FormData(form));
    victim.disabled = sacrifice !== "human";
    if (!dice.validity.valid) {
      odds.innerHTML = render("note", { lines: [t("Invocation.diceRange", { max: cap })] });
      return;
    }
    const invocation = { spellLevel: level, bonus: caster.highestSlot ?? 0, chaosDice, sacrifice };
    const { hitPoints } = host.readVitals(caster.actor);
    odds.innerHTML = render(
      "odds",
      oddsView(invocation, { cap, hitPoints, forgets: source !== "scroll" && copies > 0 }),
    );
  };

  form.addEventListener("input", update);
  form.addEventListener("click", ({ target }) => {
    const control = (target as Element).closest<HTMLElement>("[data-chaos-step], [data-chaos-dice]");
    if (!control) return;
    const { chaosStep, chaosDice } = control.dataset;
    const wanted = chaosStep ? Math.round(Number(dice.value)) + Number(chaosStep) : Number(chaosDice);
    dice.valueAsNumber = Math.min(cap, Math.max(0, wanted));
    update();
  });
  dice.addEventListener("focus", () => dice.select());
  update();
}
