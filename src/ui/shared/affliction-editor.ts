import * as v from "valibot";
import { Outcome } from "../../engine/effects.js";
import { nameOf, newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { saveAffliction } from "../../play/effects/by-hand.js";
import { ongoingOn, type Carrier } from "../../play/effects/ongoing.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { timeLeft } from "../../play/time/clock.js";
import { builtInEffect, isCarrier } from "./built-in-effects.js";
import { fieldIn, formDialog, textIn } from "./dialog.js";
import { defaultName } from "./effect-additions.js";
import type { EditedEffect } from "./effect-fields.js";
import { EffectEditor } from "./effect-list.js";
import { render } from "./templates.js";

/** A mark from a reworded row has a built-in key, and is the referee's own all the same. */
const isOwn = ({ kind, key, text, ongoing }: Carrier) =>
  !builtInEffect(kind, key) || ongoing !== undefined || (kind === "mark" && text !== undefined);

/** Asks the referee for an effect and adds it to the actor or, given an entry's id, replaces that entry. */
export async function editAffliction(actor: Actor.Implementation, id: string): Promise<void> {
  const ledger = visibleLedger(actor);
  const entry = ledger.entries.get(id);
  const old = entry?.kind === "charge" ? undefined : entry;
  const own = (old?.kind === "condition" || old?.kind === "mark") && isOwn(old) ? old : undefined;
  const opened = old
    ? ({ ...old, lasts: timeLeft(old, ledger), label: own && "" } as Outcome)
    : ({ kind: "condition", key: "", label: "" } as const);
  const editor = new EffectEditor(opened, {
    owner: "actor",
    ownKey: own?.key ?? newId(),
    // Only a mark from a table has a text, and can be drawn again.
    deepeningKey: own?.text === undefined ? undefined : own.key,
  });
  let effect: EditedEffect = opened;
  // An effect from a referee's table can be named by its row's text.
  const fallbackName = () => (isCarrier(effect) && !old?.text ? effect.label : undefined);

  const answer = await formDialog({
    title: t(id ? "Editor.edit" : "Editor.add", { name: nameOf(actor) }),
    content: render("shared/affliction-editor", {
      ...editor.view(),
      // A default name is shown as none, so that it follows the effects.
      note: own?.kind === "condition" && !own.text && own.note === defaultName(own.ongoing) ? "" : old?.note,
    }),
    width: 520,
    submit: "Editor.save",
    onRender: (form) => editor.attach(form.querySelector("[data-chaos-effect]") as Element),
    onInput(form) {
      editor.update();
      effect = editor.read();
      Object.assign(fieldIn(form, "note"), { required: fallbackName() === "", placeholder: fallbackName() ?? "" });
    },
  });
  if (!answer) return;
  const note = textIn(answer, "note") || (fallbackName() ?? "");
  await saveAffliction(actor, asOutcome(effect, own), note, id || undefined);
}

function asOutcome(effect: EditedEffect, replaced: Carrier | undefined): Outcome {
  // A reworded mark that is set to its built-in one keeps its words, and gets the effects that the dialog showed.
  const isReset = isCarrier(effect) && effect.label === undefined && effect.key === replaced?.key;
  // Without `instead`, the actor gets the very mark that the referee picked. The note is its name.
  return v.parse(Outcome, {
    ...effect,
    ...(isReset && { ongoing: ongoingOn(effect) }),
    instead: undefined,
    label: undefined,
  });
}
