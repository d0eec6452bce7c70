// The window in which the referee changes the rules, and sees what that would mean.
import { SPELL_LEVELS } from "../../engine/limits.js";
import { SACRIFICES, SIX_LEVEL_FAILURE_DICE } from "../../engine/rules.js";
import { findActor, nameOf } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import { orProblem } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { readCaster } from "../../play/casting/caster.js";
import { saveHouseRules } from "../../play/rules/save-rules.js";
import { houseRules, NO_HOUSE_RULES, usableRules, worldRules, type HouseRules } from "../../play/rules/world-rules.js";
import { ifReadable, readEach } from "../../play/storage/flags.js";
import { formDialog } from "../shared/dialog.js";
import { fillSlots } from "../shared/slots.js";
import { render, renderNote } from "../shared/templates.js";
import { shortList } from "../wording/names.js";
import { fieldsView, fillByLevel, fillFields, markProblems, readFields } from "./fields.js";
import { exampleAtLevel, exampleOf, hasOwnFailureTable, invocationView, mishapCells, type Example } from "./meaning.js";

const TYPICAL_LEVEL = 9;

export async function openRules(): Promise<void> {
  requireReferee();
  const opened = houseRules(usableRules());
  const actors = readEach(game.actors.contents, (actor) => readCaster(actor, opened))
    .filter(({ actor, level, points }) => level !== undefined && (actor.hasPlayerOwner || points))
    .sort((a, b) => Number(b.wantsPoints) - Number(a.wantsPoints) || a.actor.name.localeCompare(b.actor.name))
    .map(({ actor }) => actor);

  const answer = await formDialog({
    title: t("Rules.title"),
    content: render("rules-window/window", {
      ...fieldsView(),
      problem: orProblem(() => void worldRules(), String),
      casters: [
        ...actors.map(({ uuid, name }) => ({ value: uuid, label: name })),
        { value: "", label: t("Rules.anyone") },
      ],
      typicalLevel: TYPICAL_LEVEL,
      spellLevels: SPELL_LEVELS.map((level) => ({ value: level, label: t("Known.ofLevel", { level }) })),
      hasOwnFailureTable: hasOwnFailureTable(),
    }),
    width: 880,
    submit: "Editor.save",
    actions: {
      publishedRules: changing((form) => fillFields(form, NO_HOUSE_RULES)),
      sixLevels: changing((form) => fillByLevel(form, "failureDice", SIX_LEVEL_FAILURE_DICE)),
    },
    onRender: (form) => fillFields(form, opened),
    onInput: (form) => showMeaning(form, actors),
  });
  if (answer) await saveHouseRules(readFields(answer));
}

/** Makes the action of a button that fills in fields. Nothing is saved until the referee says so. */
const changing = (change: (form: HTMLFormElement) => void) => (_event: Event, button: HTMLElement) => {
  const form = button.closest("form") as HTMLFormElement;
  change(form);
  form.dispatchEvent(new Event("input"));
};

/** The fields that choose the example belong to no form, so that they never keep the rules from being saved. */
const choiceField = (form: HTMLFormElement, name: string) =>
  form.querySelector(`[data-chaos-choice=${name}]`) as HTMLInputElement;

function showMeaning(form: HTMLFormElement, actors: readonly Actor.Implementation[]): void {
  const problems = markProblems(form);
  const house = problems.length === 0 ? readFields(new FormData(form)) : undefined;
  const example = house && chosenExample(form, house);
  for (const [index, row] of form.querySelectorAll(".chaos-by-level tbody tr").entries()) {
    const cells = example ? mishapCells(example, index + 1, house.rules) : [];
    for (const [place, cell] of row.querySelectorAll(".chaos-figure-cell").entries())
      cell.textContent = cells[place] ?? "";
  }
  const spellLevel = Number(choiceField(form, "spellLevel").value);
  const sacrifice = SACRIFICES.find((key) => key === choiceField(form, "sacrifice").value);
  fillSlots(form, {
    problems: render("rules-window/problems", problems),
    example: renderNote(...(example ? exampleLines(example) : [])),
    party: renderNote(house && partyLine(actors, house)),
    invocation: example ? render("rules-window/invocation", invocationView(example, house, spellLevel, sacrifice)) : "",
  });
}

/** Returns undefined while the typed level is no level. */
function chosenExample(form: HTMLFormElement, house: HouseRules): Example | undefined {
  const [actor, level] = [findActor(choiceField(form, "caster").value), choiceField(form, "level")];
  level.disabled = actor !== undefined;
  if (actor) return ifReadable(() => exampleOf(actor, house));
  return level.validity.valid ? exampleAtLevel(level.valueAsNumber) : undefined;
}

const exampleLines = ({ level, pool, relics }: Example) => [
  pool === undefined ? t("Rules.example", { level }) : plural("Rules.exampleOnPoints", pool, { level }),
  relics.length > 0 && t("Rules.withRelics"),
];

function partyLine(actors: readonly Actor.Implementation[], house: HouseRules): string {
  const onPoints = actors.filter((actor) => actor.hasPlayerOwner && readCaster(actor, house).points);
  return onPoints.length > 0 ? t("Rules.party", { names: shortList(onPoints.map(nameOf)) }) : t("Rules.noParty");
}
