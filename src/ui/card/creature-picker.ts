// The dialog in which the referee ticks whom an area, or a spell, strikes.
import { t } from "../../foundry/i18n.js";
import { creatureOf, distinctCreatures, surroundings, userTargets, type Creature } from "../../foundry/scene.js";
import { fieldIn, formDialog, type FormDialog } from "../shared/dialog.js";
import { render } from "../shared/templates.js";

export interface Candidate extends Creature {
  detail?: string;
  ticked: boolean;
}

interface Picker extends Pick<FormDialog, "title" | "submit"> {
  name: string;
  paragraphs: string[];
  hint: string;
  /** An actor that is listed twice keeps its first place. */
  candidates: Candidate[];
  /** Offers to tick all within this many feet of any candidate. */
  radius?: number;
}

/** The value of the choice that ticks the referee's own targets. */
const TARGETED = "targeted";

/** Returns who was ticked, and which button was pressed, or undefined if the dialog is cancelled. */
export async function pickCreatures({ title, submit, radius, ...picker }: Picker) {
  const candidates = distinctCreatures(picker.candidates);
  const centres = radius === undefined ? [] : candidates;
  const answer = await formDialog({
    title,
    submit,
    content: render("card/victims", {
      ...picker,
      candidates: candidates.map((candidate) => ({ ...candidate, uuid: candidate.actor.uuid })),
      shortcuts: [
        { value: TARGETED, label: t("Area.targeted") },
        ...centres.map(({ actor, name }) => ({
          value: actor.uuid,
          label: t("Area.around", { name, feet: radius ?? 0 }),
        })),
      ],
    }),
    onRender(form) {
      const shortcut = fieldIn(form, "shortcut");
      shortcut.addEventListener("change", () => {
        const centre = centres.find(({ actor }) => actor.uuid === shortcut.value);
        if (centre) tickOnly(form, [centre, ...creaturesWithin(centre, radius ?? 0)]);
        else if (shortcut.value === TARGETED) tickOnly(form, userTargets());
      });
    },
  });
  const ticked = new Set(answer?.getAll("victim"));
  return answer && { picked: candidates.filter(({ actor }) => ticked.has(actor.uuid)), button: answer.get("button") };
}

const creaturesWithin = ({ actor }: Creature, feet: number) =>
  surroundings(actor, feet)?.creatures.filter(({ within }) => within) ?? [];

function tickOnly(form: HTMLFormElement, creatures: readonly Creature[]): void {
  const uuids = new Set(creatures.map(({ actor }) => actor.uuid));
  for (const box of form.querySelectorAll<HTMLInputElement>("[name=victim]")) box.checked = uuids.has(box.value);
}

/** Who is offered when there is no scene to look at. */
export function partyAndCombat(): Candidate[] {
  const fighting = game.combats.contents.flatMap(({ combatants }) =>
    combatants.contents.flatMap(({ actor, hidden }) =>
      actor ? { ...creatureOf(actor), ...(hidden && { hidden }) } : [],
    ),
  );
  const characters = game.actors.filter((actor) => actor.hasPlayerOwner).map((actor) => creatureOf(actor));
  return [...characters, ...fighting, ...userTargets()].map((creature) => ({ ...creature, ticked: false }));
}
