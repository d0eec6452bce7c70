import { ABILITIES, TABLE_KEYS, TIME_UNITS, type Effect } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { nameOf, newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { now, timeLeft } from "../../play/clock.js";
import { EDITABLE_KINDS, saveAffliction, type Editable } from "../../play/referee/editing.js";
import type { Entry } from "../../play/stored/entries.js";
import { readLedger, type Ledger } from "../../play/stored/ledger.js";
import { ask, choiceIn, numberIn, textIn } from "../prompt.js";
import { conditionName, markName } from "../wording/afflictions.js";
import { tableName } from "../wording/rows.js";
import { render } from "./templates.js";

const OWN = "own";

const unfold = (effect: Effect): Effect[] =>
  effect.kind === "sub-roll" ? effect.variants.flatMap(({ effects }) => effects.flatMap(unfold)) : [effect];

/** Every effect in the tables, so that the referee can hand out the same conditions and marks. */
const builtIn = TABLE_KEYS.flatMap((table) =>
  TABLES[table].rows.flatMap(({ effects }) => effects.flatMap(unfold)).map((effect) => ({ table, effect })),
);
const conditions = builtIn.map(({ effect }) => effect).filter((effect) => effect.kind === "condition");

/** Adds a condition, a mark, an ability loss or Insanity; or, given an id, edits one. */
export async function editAffliction(actor: Actor.Implementation, id: string): Promise<void> {
  const ledger = readLedger(actor);
  const answer = await ask({
    title: t(id ? "Editor.edit" : "Editor.add", { name: nameOf(actor) }),
    html: render("affliction-editor", editorView(ledger, ledger.entries.get(id))),
    prepare: showFieldsOfKind,
  });
  if (answer) await saveAffliction(actor, outcomeIn(answer), textIn(answer, "note"), id || undefined);
}

function editorView(ledger: Ledger, entry: Entry | undefined) {
  const old: Partial<{ kind: string; key: string; ability: string; amount: number; note: string }> = entry ?? {};
  const ends = entry && "ends" in entry ? entry.ends : undefined;
  const options = (current: string | undefined, pairs: (readonly [string, string])[]) =>
    pairs.map(([value, label]) => ({ value, label, selected: value === current }));
  const byTable = (kind: "condition" | "mark", name: (effect: { key: string }) => string) =>
    TABLE_KEYS.flatMap((key) => {
      const pairs = builtIn.flatMap(({ table, effect }) =>
        table === key && effect.kind === kind ? [[effect.key, name(effect)] as const] : [],
      );
      return pairs.length > 0 ? { label: tableName(key), options: options(old.key, pairs) } : [];
    });

  return {
    kinds: options(
      old.kind,
      EDITABLE_KINDS.map((kind) => [kind, t(`Editor.kinds.${kind}`)]),
    ),
    own: OWN,
    keyed: { condition: byTable("condition", conditionName), mark: byTable("mark", markName) },
    abilities: options(
      old.ability,
      ABILITIES.map((ability) => [ability, t(`Ability.${ability}`)]),
    ),
    units: options(
      ends?.unit ?? "minutes",
      TIME_UNITS.map((unit) => [unit, t(`Editor.units.${unit}`)]),
    ),
    amount: old.amount ?? 1,
    lasts: ends && timeLeft(ends, now(ledger)),
    note: old.note,
  };
}

/** A disabled fieldset is hidden, unchecked and unsent. */
function showFieldsOfKind(form: HTMLFormElement): void {
  const update = () => {
    const kind = textIn(new FormData(form), "kind");
    for (const group of form.querySelectorAll("fieldset")) {
      group.disabled = !group.dataset.chaosKinds?.split(" ").includes(kind);
    }
    const note = form.elements.namedItem("note") as HTMLInputElement;
    note.required = textIn(new FormData(form), kind) === OWN;
  };
  form.addEventListener("input", update);
  update();
}

function outcomeIn(data: FormData): Editable {
  const kind = choiceIn(data, "kind", EDITABLE_KINDS) ?? "condition";
  const amount = numberIn(data, "amount");
  const unit = choiceIn(data, "unit", TIME_UNITS);
  const lasts = unit && textIn(data, "lasts") ? { amount: numberIn(data, "lasts"), unit } : undefined;
  const key = textIn(data, kind) === OWN ? newId() : textIn(data, kind);

  switch (kind) {
    case "condition":
      return { ...conditions.find((effect) => effect.key === key), kind, key, lasts };
    case "mark":
      return { kind, key };
    case "ability-loss":
      return { kind, ability: choiceIn(data, "ability", ABILITIES) ?? "str", amount, lasts };
    case "insanity":
      return { kind, amount };
  }
}
