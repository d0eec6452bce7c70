// The dialog in which the referee gives a spell, or a scroll, its effects.
import * as v from "valibot";
import { amountText } from "../../engine/amounts.js";
import { editedEffects, linesOf } from "../../engine/effect-lines.js";
import { ABILITIES, type Amount, type Duration, type TimeUnit } from "../../engine/effects.js";
import { hasTargets, MAX_RADIUS_IN_FEET, MAX_SAVE_MODIFIER, SAVE_RESULTS } from "../../engine/spell-effects.js";
import { SpellEffects, type SpellSave } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import { requireReferee } from "../../foundry/permissions.js";
import { host } from "../../hosts/active.js";
import { heldSpell } from "../../play/items/items.js";
import { readSpellEffects, saveSpellEffects } from "../../play/storage/item-magic.js";
import { fieldIn, formDialog } from "../shared/dialog.js";
import { abilityName, unitOptions } from "../shared/effect-field-views.js";
import { amountProblem, durationIn, fieldReader, type FieldReader } from "../shared/effect-fields.js";
import { EffectList } from "../shared/effect-list.js";
import { selectOptions } from "../shared/fields.js";
import { render } from "../shared/templates.js";

const LIST_NAMES = ["onTargets", "eachRound", "onCaster"] as const;

interface NamedList {
  name: (typeof LIST_NAMES)[number];
  list: EffectList;
}

/** Writes nothing unless something was changed. A spell that is left with nothing has no effects. */
export async function editSpellEffects(item: Item.Implementation): Promise<void> {
  requireReferee();
  const before = readSpellEffects(item) ?? {};
  const lists = LIST_NAMES.map((name): NamedList => {
    const additions =
      name === "onCaster" ? [{ label: t("SpellEditor.addCatch"), effects: [{ kind: "debt" as const }] }] : [];
    return { name, list: new EffectList(linesOf(before[name] ?? []), { name, owner: "spell", additions }) };
  });
  let edited = before;
  let opened: string | undefined;

  const answer = await formDialog({
    title: t("SpellEditor.title", { name: (heldSpell(item) ?? item).name }),
    content: render("item-editor/effects", formView(before, lists)),
    width: 600,
    submit: "Editor.save",
    onRender: (form) => lists.forEach(({ list }) => list.attach(form)),
    onInput(form) {
      edited = readForm(fieldReader(form), lists, before);
      opened ??= JSON.stringify(edited);
      updateFields(form, edited, before);
      for (const { list } of lists) list.update();
    },
  });
  if (!answer || JSON.stringify(edited) === opened) return;
  await saveSpellEffects(item, Object.values(edited).some(Boolean) ? v.parse(SpellEffects, edited) : undefined);
}

function formView({ lasts, wait, radius, save }: SpellEffects, lists: readonly NamedList[]) {
  const duration = (given: Duration<Amount> | undefined, unit: TimeUnit) => ({
    amount: given && amountText(given.amount),
    units: unitOptions(given?.unit ?? unit),
  });
  return {
    lasts: duration(lasts, "rounds"),
    wait: duration(wait, "days"),
    radius: { value: radius, max: MAX_RADIUS_IN_FEET },
    save: {
      results: selectOptions(save?.pass, ["none", ...SAVE_RESULTS], (result) => t(`SpellEditor.pass.${result}`)),
      modifier: save?.modifier,
      max: MAX_SAVE_MODIFIER,
      abilities: host.saveAbility && selectOptions(save?.ability ?? host.saveAbility, ABILITIES, abilityName),
    },
    lists: lists.map(({ name, list }) => ({ title: t(`SpellEditor.lists.${name}`), effects: list.view() })),
  };
}

/** The result fits the schema only if the form is valid. */
function readForm(field: FieldReader, lists: readonly NamedList[], before: SpellEffects): SpellEffects {
  const wait = durationIn(field, "wait", "waitUnit");
  const edited: SpellEffects = {
    lasts: durationIn(field, "spellLasts", "spellUnit"),
    wait: wait && { ...wait, amount: Number(field("wait")) },
    radius: Number(field("radius")) || undefined,
    save: saveIn(field, before.save),
  };
  for (const { name, list } of lists) {
    const lines = list.read().map(({ effect, on }) => ({ effect, on }));
    const effects = editedEffects(before[name] ?? [], lines);
    if (effects.length > 0) edited[name] = effects;
  }
  return edited;
}

/** Where the game system needs no ability, the spell keeps the one that it has. */
function saveIn(field: FieldReader, before: SpellSave | undefined): SpellSave | undefined {
  const pass = SAVE_RESULTS.find((result) => result === field("pass"));
  const ability = ABILITIES.find((name) => name === field("saveAbility")) ?? before?.ability;
  return pass && { pass, modifier: Number(field("modifier")) || undefined, ability };
}

/** Hides the details of a save that the spell does not allow, and marks each field that keeps the form from saving. */
function updateFields(form: HTMLFormElement, edited: SpellEffects, before: SpellEffects): void {
  for (const detail of form.querySelectorAll<HTMLInputElement>("[name=modifier], [name=saveAbility]")) {
    detail.disabled = !edited.save;
  }
  // A spell that came with a fault can still be edited: one that strikes only objects may name a save.
  const had = problemsOf(before);
  for (const [name, problem] of Object.entries(problemsOf(edited))) {
    const input = fieldIn(form, name);
    const unreadable = name === "spellLasts" ? amountProblem(input.value) : undefined;
    input.setCustomValidity(unreadable ?? (problem === had[name] ? "" : (problem ?? "")));
  }
}

/** What is wrong with each field, by its name. */
function problemsOf(effects: SpellEffects): Record<string, string | undefined> {
  const { lasts, radius, save, eachRound = [] } = effects;
  const hasLaterRounds = lasts?.unit === "rounds" && (typeof lasts.amount !== "number" || lasts.amount > 1);
  const isEmpty = lasts?.amount === 0 ? t("SpellEditor.problems.zero") : undefined;
  return {
    spellLasts: eachRound.length > 0 && !hasLaterRounds ? t("SpellEditor.problems.rounds") : isEmpty,
    radius: radius && !hasTargets(effects) ? t("SpellEditor.problems.radius") : undefined,
    pass: save && !hasTargets(effects) ? t("SpellEditor.problems.save") : undefined,
  };
}
