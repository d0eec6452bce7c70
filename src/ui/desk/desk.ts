import { TIME_UNITS, type Duration, type TimeUnit } from "../../engine/effects.js";
import { everyActor, findActor, nameOf, openSheet, party } from "../../foundry/documents.js";
import { documentHooks } from "../../foundry/hooks.js";
import { plural, t } from "../../foundry/i18n.js";
import { Problem, problemMessage, showingProblems } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import type { Menu } from "../../foundry/settings.js";
import { switchScene } from "../../play/effects/ongoing.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { adjustSpent } from "../../play/time/rest.js";
import { beginFight, MAX_TIME_AMOUNT, passDay, passTime } from "../../play/time/timekeeping.js";
import { CARD_ACTIONS } from "../card/actions.js";
import { castForGroup } from "../cast-dialog/group.js";
import { openMenu } from "../menus.js";
import { clickAction, requireActor } from "../shared/actions.js";
import { ChaosApplication } from "../shared/application.js";
import { selectOptions } from "../shared/fields.js";
import { carryFocus, focusedIn } from "../shared/focus.js";
import { PartList } from "../shared/parts.js";
import { restAndReport } from "../shared/rest.js";
import { templatePath } from "../shared/templates.js";
import { Tooltip } from "../shared/tooltip.js";
import { durationText } from "../wording/numbers.js";
import { chipTip } from "./chips.js";
import { askAndRollTable } from "./roll-table.js";
import { deskView, type DeskState, type DeskView } from "./view.js";

/** The desk reads every actor, so it waits for the end of a run of writes, even one with a round trip between them. */
const RENDER_DELAY_MS = 200;

/** A dawn is no length of time. The party's new day passes one. */
const PASSABLE_UNITS = TIME_UNITS.filter((unit) => unit !== "dawns");

/** The referee's one window on every caster. */
class Desk extends ChaosApplication {
  static override DEFAULT_OPTIONS = {
    id: "chaos-desk",
    window: { title: "CHAOS.Desk.title" },
    position: { width: 980, height: 660 },
    actions: {
      ...CARD_ACTIONS,
      openActor: clickAction((_id, uuid) => openSheet(requireActor(uuid))),
      switchOff: clickAction((scene, uuid) => switchScene(requireActor(uuid), scene, false)),
      toggleFold: Desk.#toggleFold,
      openMenu: Desk.#reported((_desk, menu) => openMenu(menu as Menu).then(() => [])),
      rollTable: Desk.#reported(() => askAndRollTable().then(() => [])),
      groupCast: Desk.#reported(() => castForGroup().then(() => [])),
      beginFight: Desk.#reported(async () => [t((await beginFight()) ? "Desk.fightBegun" : "Desk.fightQuiet")]),
      passTime: Desk.#passTime,
      passTyped: Desk.#reported((desk) => desk.#passTyped()),
      restParty: Desk.#reported(restParty),
      restTicked: Desk.#reported((desk) => restAndReport(desk.#tickedActors())),
      refill: Desk.#reported((desk) => desk.#refillTicked()),
    },
  };

  static override PARTS = { body: { template: templatePath("desk/desk") } };

  // `updateToken` is left out, or every step on the map would render the desk. The Dead status is an ActiveEffect.
  protected readonly hooks = [
    ...documentHooks("Actor", "Item", "ActiveEffect", "RollTable", "TableResult"),
    ...["createToken", "deleteToken", "deleteScene"],
  ];

  protected override readonly renderDelay = RENDER_DELAY_MS;

  readonly #state: DeskState = { ticked: new Set(), unfolded: new Set() };
  #rows: DeskView["rows"] = { living: [], dead: [] };
  readonly #drawnRows = { living: new PartList(), dead: new PartList() };
  readonly #tooltip = new Tooltip(".chaos-chip", (chip) => {
    const actor = findActor(chip.closest("tr")?.dataset.chaosActor ?? "");
    return actor && chipTip(visibleLedger(actor), chip.dataset.chaosId ?? "");
  });
  /** What the referee has entered, by the field's name. It must survive a render. */
  readonly #fields = { refill: "1", amount: "1", unit: "days" };
  /** What the last button did. */
  #report: string[] = [];
  /** The time that the latest run of clicks on one button has passed. */
  #passed: Duration | undefined;

  /** Makes an action whose result is shown as the desk's report. */
  static #reported(task: (desk: Desk, id: string) => Promise<string[]>) {
    return clickAction(async function (this: Desk, id) {
      this.#show(await task(this, id));
    });
  }

  /** Every click counts, however quick, since three clicks are how a referee passes three hours. */
  static #passTime(this: Desk, _event: MouseEvent, button: HTMLElement): void {
    const unit = button.dataset.chaosId as TimeUnit;
    void showingProblems(async () => {
      await passTime(unit);
      const passed = { unit, amount: (this.#passed?.unit === unit ? this.#passed.amount : 0) + 1 };
      this.#show([passedText(passed)], passed);
    });
  }

  static #toggleFold(this: Desk, _event: MouseEvent, button: HTMLElement): void {
    const [{ unfolded }, fold] = [this.#state, button.dataset.chaosId ?? ""];
    if (!unfolded.delete(fold)) unfolded.add(fold);
    this.renderSoon(0);
  }

  async #passTyped(): Promise<string[]> {
    const passed = { amount: Number(this.#fields.amount), unit: this.#fields.unit as TimeUnit };
    await passTime(passed.unit, passed.amount);
    return [passedText(passed)];
  }

  #show(report: string[], passed?: Duration): void {
    [this.#report, this.#passed] = [report, passed];
    this.renderSoon(0);
  }

  protected override prepareView(): object {
    const units = selectOptions(this.#fields.unit, PASSABLE_UNITS, (unit) => t(`Editor.units.${unit}`));
    const view = deskView(this.#state);
    this.#rows = view.rows;
    return { ...view, ...this.#fields, units, maxAmount: MAX_TIME_AMOUNT, report: this.#report };
  }

  /** The rows are drawn apart from the rest, so that a change to one actor leaves the others' in place. */
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const [scrollTop, focused] = [this.parts.body?.scrollTop ?? 0, focusedIn(content)];
    super._replaceHTML(result, content, options);
    const body = this.parts.body as HTMLElement;
    for (const group of ["living", "dead"] as const) {
      const parent = body.querySelector<HTMLElement>(`.chaos-${group} tbody`);
      if (parent) this.#drawnRows[group].fill(parent, this.#rows[group]);
    }
    // New markup can be scrolled to where the old was only once it has its rows.
    if (body === result.body && scrollTop > 0) body.scrollTop = scrollTop;
    if (focused && !focused.isConnected) carryFocus(focused, body);
    this.#tooltip.hideIfStale();
  }

  protected override addListeners(root: HTMLElement): void {
    this.#tooltip.attach(root);
    root.addEventListener("change", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name in this.#fields) Object.assign(this.#fields, { [name]: value });
      else if (checked) this.#state.ticked.add(value);
      else this.#state.ticked.delete(value);
    });
  }

  #tickedActors(): Actor.Implementation[] {
    const actors = everyActor().filter(({ uuid }) => this.#state.ticked.has(uuid));
    if (actors.length === 0) throw new Problem(t("Desk.noneTicked"));
    return actors;
  }

  #refillTicked(): Promise<string[]> {
    const points = Number(this.#fields.refill);
    if (!Number.isInteger(points) || points < 1) throw new Problem(t("Desk.refillRange"));
    const refill = async (actor: Actor.Implementation) => {
      const returned = Math.abs(await adjustSpent(actor, (spent) => spent - points));
      return plural("Desk.refilled", returned, { name: nameOf(actor) });
    };
    // One actor's failure is reported in its line, and does not stop the others.
    return Promise.all(this.#tickedActors().map((actor) => refill(actor).catch(problemMessage)));
  }
}

const passedText = (passed: Duration) => plural("Desk.passed", passed.amount, { duration: durationText(passed) });

async function restParty(): Promise<string[]> {
  const report = await passDay(() => restAndReport(party()));
  return report.length > 0 ? report : [t("Desk.dawn"), t("Desk.noParty")];
}

export const openDesk = (): Promise<void> =>
  showingProblems(() => {
    requireReferee();
    return new Desk().open();
  });
