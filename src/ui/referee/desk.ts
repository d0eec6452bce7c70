import type { TimeUnit } from "../../engine/effects.js";
import { everyActor, nameOf } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { adjustSpent, newDay } from "../../play/rest.js";
import { passTime } from "../../play/time.js";
import { runOnce } from "../actions.js";
import { keepLive } from "../live-views.js";
import { Slot } from "../slot.js";
import { ChaosWindow, raiseWindow } from "../window.js";
import { restReport } from "../wording/rest.js";
import { deskView } from "./desk-view.js";
import { rollTable } from "./roll-table.js";
import { render } from "./templates.js";

const ID = "chaos-desk";
const DOCUMENT_HOOKS = ["create", "update", "delete"].flatMap((verb) =>
  ["Actor", "Item", "Token", "Scene"].map((kind) => `${verb}${kind}` as "updateActor"),
);

/** The referee's one window on every caster. */
export async function openDesk(): Promise<void> {
  if (raiseWindow(ID)) return;
  const state: DeskState = { ticked: new Set(), refill: 1, report: [] };
  const slot = new Slot((node) => wire(node, state, redraw));
  const desk = new ChaosWindow(
    { id: ID, window: { title: t("Desk.title"), resizable: true }, position: { width: 920, height: 660 } },
    {
      draw: (content) =>
        slot.draw(render("desk", { ...state, ...deskView(state.ticked) }), (node) => content.append(node)),
      onClose: () => DOCUMENT_HOOKS.forEach((hook) => Hooks.off(hook, redraw)),
    },
  );

  // A new day writes to many actors, and one drawing serves them all.
  let frame = 0;
  function redraw(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => void desk.render());
  }
  for (const hook of DOCUMENT_HOOKS) Hooks.on(hook, redraw);
  await desk.render({ force: true });
  keepLive(desk.element, redraw);
}

interface DeskState {
  ticked: Set<string>;
  refill: number;
  /** What the last button did. */
  report: string[];
}

function wire(node: HTMLElement, state: DeskState, redraw: () => void): void {
  node.addEventListener("change", ({ target }) => {
    const { name, value, checked, validity } = target as HTMLInputElement;
    if (name === "refill") state.refill = validity.valid ? Number(value) : 0;
    else if (checked) state.ticked.add(value);
    else state.ticked.delete(value);
  });
  node.addEventListener("click", ({ target, detail }) => {
    const command = (target as Element).closest<HTMLElement>("[data-chaos-desk]")?.dataset.chaosDesk;
    if (!command || detail > 1) return;
    void runOnce(`desk ${command}`, async () => {
      state.report = await run(command, state);
      redraw();
    });
  });
}

async function run(command: string, { ticked, refill }: DeskState): Promise<string[]> {
  const chosen = () => {
    const actors = everyActor().filter(({ uuid }) => ticked.has(uuid));
    if (actors.length === 0) throw new Problem(t("Desk.noneTicked"));
    return actors;
  };
  const rest = async (actor: Actor.Implementation) => restReport(actor, await newDay(actor)).join(" ");

  switch (command) {
    case "restParty":
      return forEach(
        everyActor().filter((actor) => actor.hasPlayerOwner),
        rest,
      );
    case "restTicked":
      return forEach(chosen(), rest);
    case "refill":
      if (refill < 1) throw new Problem(t("Desk.refillRange"));
      return forEach(chosen(), async (actor) => {
        const returned = Math.abs(await adjustSpent(actor, (spent) => spent - refill));
        return plural("Desk.refilled", returned, { name: nameOf(actor) });
      });
    case "rollTable":
      await rollTable();
      return [];
    default:
      await passTime(command as TimeUnit);
      return [t(`Desk.passed.${command as "rounds" | "turns" | "hours"}`)];
  }
}

/** One actor's failure is reported in its line, and stops nobody else's. */
async function forEach(actors: Actor.Implementation[], task: (actor: Actor.Implementation) => Promise<string>) {
  const asLine = (error: unknown) => {
    if (error instanceof Problem) return error.message;
    throw error;
  };
  return actors.length > 0 ? Promise.all(actors.map((actor) => task(actor).catch(asLine))) : [t("Desk.noParty")];
}
