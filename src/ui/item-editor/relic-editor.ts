// The dialog in which the referee gives a relic its traits.
import * as v from "valibot";
import { amountText, isDice, parseAmount } from "../../engine/amounts.js";
import { FACES } from "../../engine/dice.js";
import { editedEffects, linesOf } from "../../engine/effect-lines.js";
import { ABSORBABLE, MAX_RELIC_NUMBER, RelicTraits } from "../../engine/relics.js";
import { RULE_RANGES } from "../../engine/rules.js";
import { t } from "../../foundry/i18n.js";
import { requireReferee } from "../../foundry/permissions.js";
import { contentsOf, saveRelic, type Contents } from "../../play/relics/relics.js";
import { readRelicFlags } from "../../play/storage/relic-state.js";
import { fieldIn, formDialog, numberIn, textIn } from "../shared/dialog.js";
import { amountProblem, fieldReader, type FieldReader } from "../shared/effect-fields.js";
import { EffectList } from "../shared/effect-list.js";
import { selectOptions } from "../shared/fields.js";
import { render } from "../shared/templates.js";
import { tableName } from "../wording/rows.js";

/** Writes nothing unless something was changed. */
export async function editRelic(item: Item.Implementation): Promise<void> {
  requireReferee();
  const [{ traits: before }, contents] = [readRelicFlags(item), contentsOf(item)];
  const list = new EffectList(linesOf(before.onUse ?? []), { name: "onUse", owner: "relic" });
  let edited = before;
  const answer = await formDialog({
    title: t("RelicEditor.title", { name: item.name }),
    content: render("item-editor/relic", { ...formView(before, contents), effects: list.view() }),
    width: 600,
    submit: "Editor.save",
    onRender: (form) => list.attach(form),
    onInput(form) {
      const lines = list.read().map(({ effect, on }) => ({ effect, on }));
      const onUse = editedEffects(before.onUse ?? [], lines);
      edited = { ...readTraits(fieldReader(form)), ...(onUse.length > 0 && { onUse }) };
      updateFields(form, edited);
      list.update();
    },
  });
  if (!answer) return;

  // A player may have used the relic while the dialog was open, so a number that was left alone is not written.
  const charges = textIn(answer, "chargesLeft") ? numberIn(answer, "chargesLeft") : edited.charges;
  const hasOtherCharges = charges !== contents.charges || edited.charges !== before.charges;
  const stored = numberIn(answer, "stored");
  await saveRelic(item, edited, { ...(hasOtherCharges && { charges }), ...(stored !== contents.stored && { stored }) });
}

function formView(traits: RelicTraits, contents: Contents) {
  const { safeDice, unmatchedFace, absorbs = [], restores, charges } = traits;
  const faces = Array.from({ length: FACES }, (_, index) => String(index + 1));
  return {
    ...traits,
    safeDice: safeDice && `${safeDice.count}d${safeDice.faces}`,
    faces: selectOptions(String(unmatchedFace), faces, String),
    absorbs: ABSORBABLE.map((name) => ({
      name,
      label: tableName(`${name}-corruption`),
      isTicked: absorbs.includes(name),
    })),
    restores: restores === undefined ? "" : amountText(restores),
    // A relic that has all of its charges goes on having all, if their number is changed.
    chargesLeft: charges && contents.charges < charges ? contents.charges : "",
    stored: contents.stored || "",
    most: MAX_RELIC_NUMBER,
  };
}

/** Returns undefined for anything but plain dice that a relic can add. */
function safeDiceIn(text: string): RelicTraits["safeDice"] {
  const amount = parseAmount(text);
  if (amount === undefined || !isDice(amount) || amount.times || amount.plus) return undefined;
  const dice = { count: amount.dice, faces: amount.faces };
  return v.is(RelicTraits.entries.safeDice, dice) ? dice : undefined;
}

/** The result fits the schema only if the form is valid. */
function readTraits(field: FieldReader): RelicTraits {
  const number = (name: string) => Number(field(name)) || undefined;
  const absorbs = ABSORBABLE.filter(field);
  return {
    safeDice: safeDiceIn(field("safeDice")),
    unmatchedFace: number("unmatchedFace"),
    absorbs: absorbs.length > 0 ? absorbs : undefined,
    riskChange: number("riskChange"),
    stores: number("stores"),
    restores: parseAmount(field("restores")) || undefined,
    charges: number("charges"),
  };
}

function updateFields(form: HTMLFormElement, { safeDice, stores, charges }: RelicTraits): void {
  const [dice, restores] = [fieldIn(form, "safeDice"), fieldIn(form, "restores")];
  const [[, count], [, faces]] = [RULE_RANGES.count, RULE_RANGES.faces];
  dice.setCustomValidity(dice.value.trim() && !safeDice ? t("RelicEditor.notDice", { count, faces }) : "");
  restores.setCustomValidity(amountProblem(restores.value, "trigger") ?? "");
  Object.assign(fieldIn(form, "stored"), { disabled: !stores, max: stores });
  Object.assign(fieldIn(form, "chargesLeft"), { disabled: !charges, max: charges });
}
