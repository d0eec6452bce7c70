// The dialog in which the referee picks the fields of a system with no adapter, from those of a real actor.
import { ABILITIES } from "../../engine/effects.js";
import { itemTypes } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { saveSetting, setting, type Fields } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { wholeNumber } from "../../hosts/shared/fields.js";
import { fieldIn, formDialog, textIn } from "../shared/dialog.js";
import type { Option } from "../shared/fields.js";
import { render } from "../shared/templates.js";

const NAMED_NUMBERS = ["hitPoints", "maxHitPoints", "level", "save"] as const;
const NUMBERS = [...NAMED_NUMBERS, ...ABILITIES] as const;
type NumberField = (typeof NUMBERS)[number];

const isNamed = (field: NumberField): field is (typeof NAMED_NUMBERS)[number] =>
  NAMED_NUMBERS.some((named) => named === field);

const labelOf = (field: NumberField) => (isNamed(field) ? t(`Fields.${field}`) : t(`Ability.${field}`));

export async function openFields(): Promise<void> {
  const actors = game.actors.contents.toSorted(
    (a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name),
  );
  const [first] = actors;
  if (!first) throw new Problem(t("Fields.noActors"));

  const content = render("generic-system/fields", {
    actors: actors.map(({ id, name }) => ({ value: id, label: name })),
    fields: NUMBERS.map((field) => ({
      field,
      label: labelOf(field),
      options: pathOptions(first, field, setting("fields")[field]),
    })),
    types: itemTypes().map((type) => ({ value: type, label: type, selected: type === host.itemTypes.gear })),
  });
  const title = t("Fields.title");
  const answer = await formDialog({ title, content, submit: "Editor.save", width: 520, onRender: addFieldListeners });
  if (!answer) return;
  const picked = [...NUMBERS, "itemType"].map((field) => [field, textIn(answer, field)]);
  await saveSetting("fields", Object.fromEntries(picked) as Fields);
}

/** The level and the save are only read, so they may be derived. The others are written, so they must be stored. */
function pathOptions(actor: Actor.Implementation, field: NumberField, picked = ""): Option[] {
  const numbers = numbersIn((field === "level" || field === "save" ? actor : actor._source).system as object);
  const options = [...numbers].map(([path, value]) => ({ value: path, label: t("Fields.option", { path, value }) }));
  if (picked && !numbers.has(picked)) options.unshift({ value: picked, label: t("Fields.absent", { path: picked }) });
  options.unshift({ value: "", label: t("Fields.unset") });
  return options.map((option) => ({ ...option, selected: option.value === picked }));
}

function addFieldListeners(form: HTMLFormElement): void {
  const select = (name: string) => fieldIn(form, name);
  form.addEventListener("change", ({ target }) => {
    const actor = target === select("actor") ? game.actors.get(select("actor").value) : undefined;
    for (const field of NUMBERS) {
      if (actor) select(field).innerHTML = render("shared/options", pathOptions(actor, field, select(field).value));
      select(field).setCustomValidity(validationMessage(field, (name) => select(name).value));
    }
  });
}

function validationMessage(field: NumberField, pathOf: (field: NumberField) => string): string {
  const duplicate = NUMBERS.find((other) => other !== field && pathOf(field) && pathOf(other) === pathOf(field));
  if (duplicate) return t("Fields.twice", { other: labelOf(duplicate) });
  const isHalfOfPair = field === "hitPoints" || field === "maxHitPoints";
  return isHalfOfPair && !pathOf(field) && pathOf("hitPoints") + pathOf("maxHitPoints") ? t("Fields.both") : "";
}

/** No game system nests a score deeper than this. */
const MAX_DEPTH = 6;

/** Every number in an actor's system data, by its path. It skips the cycles, lists and documents in prepared data. */
function numbersIn(system: object): Map<string, number> {
  const found = new Map<string, number>();
  const seen = new Set<unknown>();
  const walk = (value: unknown, path: string, depth: number) => {
    const number = wholeNumber(value);
    if (number !== undefined) found.set(path, number);
    const isData = typeof value === "object" && value && !(Symbol.iterator in value) && !("documentName" in value);
    if (!isData || seen.has(value) || depth > MAX_DEPTH) return;
    seen.add(value);
    for (const [key, inner] of Object.entries(value)) if (!/^_|\./.test(key)) walk(inner, `${path}.${key}`, depth + 1);
  };
  walk(system, "system", 0);
  return found;
}
