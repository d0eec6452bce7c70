// The fields in which chaos dice and a sacrifice are picked.
import { SACRIFICES } from "../../engine/rules.js";
import { t } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import { worldRules } from "../../play/rules/world-rules.js";
import { choiceIn, fieldIn, numberIn, textIn } from "../shared/dialog.js";
import { sacrificeDiceText } from "../wording/house-rules.js";

/** With `casters`, each of them has a field for a victim's name. */
export function choicesView({ refusalOfBlood, casters }: { refusalOfBlood?: string; casters?: string[] }) {
  const cap = setting("diceCap");
  const { sacrifices } = worldRules();
  const question = t("Invocation.victim");
  return {
    sacrificeLabel: t("Invocation.sacrifice"),
    victimLabels: casters?.map((name) => t("Group.victim", { name, question })) ?? [question],
    cap,
    chaosDice: Math.min(cap, setting("lastChaosDice")),
    sacrifices: SACRIFICES.filter((value) => sacrifices[value].allowed).map((value) => ({
      value,
      label: t(`Sacrifice.${value}.name`),
      dice: sacrificeDiceText(sacrifices[value]),
      refusal: value === "blood" && refusalOfBlood,
      price: t(`Sacrifice.${value}.price`),
    })),
  };
}

export const choicesIn = (data: FormData) => ({
  chaosDice: numberIn(data, "chaosDice"),
  sacrifice: choiceIn(data, "sacrifice", SACRIFICES),
  victim: textIn(data, "victim"),
});

export const victimFields = (form: HTMLFormElement) => [...form.querySelectorAll<HTMLInputElement>("[name=victim]")];

/** The dialog actions for the stepper's buttons and the chart's columns. */
export const DICE_ACTIONS = {
  stepDice: (_event: Event, button: HTMLElement) => setDice(button, (dice) => dice + Number(button.dataset.step)),
  setDice: (_event: Event, column: HTMLElement) => setDice(column, () => Number(column.dataset.dice)),
};

function setDice(control: HTMLElement, change: (dice: number) => number): void {
  const input = fieldIn(control.closest("form"), "chaosDice");
  input.valueAsNumber = Math.min(Number(input.max), Math.max(0, change(Math.round(Number(input.value)))));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Updates the form's fields for its current choices, and returns those. Returns undefined if the dice are invalid. */
export function followChoices(form: HTMLFormElement): ReturnType<typeof choicesIn> | undefined {
  const dice = fieldIn(form, "chaosDice");
  const { valid } = dice.validity;
  const choices = choicesIn(new FormData(form));
  dice.onfocus = () => dice.select();
  for (const field of victimFields(form)) field.disabled = choices.sacrifice !== "human";
  const problem = form.querySelector(".chaos-dice-problem") as HTMLElement;
  problem.textContent = valid ? "" : t("Invocation.diceRange", { max: dice.max });
  return valid ? choices : undefined;
}
