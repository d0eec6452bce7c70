import * as v from "valibot";
import { Outcome } from "../../engine/effects.js";
import { nameOf, newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { saveAffliction } from "../../play/effects/by-hand.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { timeLeft } from "../../play/time/clock.js";
import { fieldIn, formDialog, textIn } from "./dialog.js";
import { effectFormView, fieldReader, OWN, ownKeyOf, readEffect, showFieldsOfKind } from "./effect-fields.js";
import { render } from "./templates.js";

/** Asks the referee for an effect and adds it to the actor or, given an entry's id, replaces that entry. */
export async function editAffliction(actor: Actor.Implementation, id: string): Promise<void> {
  const ledger = visibleLedger(actor);
  const entry = ledger.entries.get(id);
  const old = entry?.kind === "charge" ? undefined : entry;
  const answer = await formDialog({
    title: t(id ? "Editor.edit" : "Editor.add", { name: nameOf(actor) }),
    content: render("shared/affliction-editor", {
      ...effectFormView({ ...old, lasts: old && timeLeft(old, ledger) }, "actor"),
      note: old?.note,
    }),
    submit: "Editor.save",
    onInput(form) {
      const field = fieldReader(form);
      showFieldsOfKind(form, field("kind"));
      // An effect from a referee's table can be named by its row's text.
      fieldIn(form, "note").required = field(field("kind")) === OWN && !old?.text;
    },
  });
  if (!answer) return;
  const effect = readEffect((name) => textIn(answer, name), { key: (old && ownKeyOf(old)) ?? newId() });
  // Without `instead`, the actor gets the very mark that the referee picked.
  const outcome = v.parse(Outcome, { ...effect, instead: undefined });
  await saveAffliction(actor, outcome, textIn(answer, "note"), id || undefined);
}
