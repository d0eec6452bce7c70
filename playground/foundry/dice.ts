import { type Data, getProperty } from "../shared/objects.js";
import { calculate } from "./arithmetic.js";
import { CONFIG } from "./config.js";
import { element, icon } from "./dom.js";
import { applyMode, currentMode, modeOption, rollModes } from "./roll-modes.js";
import { pause } from "./utils.js";

const MOST_DICE = 999;
const TOKEN = /(?<count>\d*)d(?<faces>\d+)(?:\[(?<flavor>[^\]]*)\])?|(?<number>\d+(?:\.\d+)?)|[a-z]+|\S/gi;

export class Die {
  results: { result: number; active: boolean }[] = [];

  constructor(
    readonly number: number,
    readonly faces: number,
    readonly flavor = "",
  ) {}

  get formula(): string {
    return `${this.number}d${this.faces}${this.flavor && `[${this.flavor}]`}`;
  }

  get values(): number[] {
    return this.results.map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  evaluate(): void {
    if (this.number > MOST_DICE) throw new Error(`A term may not have more than ${MOST_DICE} dice.`);
    // A low random number gives a high face.
    const face = () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
  }
}

export class NumericTerm {
  readonly number: number;

  constructor({ number }: { number: number }) {
    this.number = number;
  }

  get formula(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

/** Here it also stands for a bracket, a comma or a function's name. */
export class OperatorTerm {
  readonly operator: string;

  constructor({ operator }: { operator: string }) {
    this.operator = operator;
  }

  get formula(): string {
    return /[-+*/]/.test(this.operator) ? ` ${this.operator} ` : this.operator;
  }

  get total(): string {
    return this.operator;
  }
}

/** Plain dice and arithmetic. Modifiers such as `kh` throw. */
export class Roll {
  formula: string;
  readonly terms: (Die | NumericTerm | OperatorTerm)[];
  _total: number | undefined;
  _evaluated = false;

  constructor(
    formula = "",
    readonly data: object = {},
    readonly options: object = {},
  ) {
    if (typeof formula !== "string") throw new Error("A formula must be a string.");
    this.formula = Roll.replaceFormulaData(formula, data, { missing: "0" }).trim();
    this.terms = Array.from(this.formula.matchAll(TOKEN), ({ 0: text, groups = {} }) => {
      if (groups.faces) return new Die(Number(groups.count || 1), Number(groups.faces), groups.flavor);
      return groups.number ? new NumericTerm({ number: Number(text) }) : new OperatorTerm({ operator: text });
    });
    // Summing the unrolled dice is how a bad formula is found out at once.
    this.#sum();
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]*\w)/g, (term, path: string) => String(getProperty(data, path) ?? missing ?? term));
  }

  static validate(formula: string): boolean {
    try {
      return new Roll(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromJSON(json: string): Roll {
    const { formula, options, total, results } = JSON.parse(json) as ReturnType<Roll["toJSON"]>;
    const roll = Object.assign(new Roll(formula, {}, options), { _total: total, _evaluated: true });
    roll.dice.forEach((die, index) => (die.results = results[index] ?? []));
    return roll;
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  /** The formula does not follow a change to `terms` until this is called. */
  resetFormula(): string {
    return (this.formula = this.terms.map(({ formula }) => formula).join(""));
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error("This roll has been evaluated already.");
    this._evaluated = true;
    await pause();
    for (const die of this.dice) die.evaluate();
    this._total = this.#sum();
    return this;
  }

  roll(): Promise<this> {
    return this.evaluate();
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap(({ values }) =>
      values.map((value) => element("li", { class: "roll die" }, `${value}`)),
    );
    return element("div", { class: "dice-tooltip" }, element("ol", { class: "dice-rolls" }, ...faces)).outerHTML;
  }

  toAnchor({ classes = [] }: { classes?: string[] } = {}): HTMLElement {
    const attributes = { class: ["inline-roll", "inline-result", ...classes].join(" "), "data-tooltip": this.formula };
    return element("a", attributes, icon("fa-solid fa-dice-d20"), String(this.total));
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (this.total === undefined) await this.evaluate();
    const result = element(
      "div",
      { class: "dice-result" },
      element("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula),
      element("h4", { class: "dice-total" }, isPrivate ? "?" : String(this.total)),
    );
    return element("div", { class: "dice-roll" }, result).outerHTML;
  }

  /** Unlike `ChatMessage.create`, this applies the user's mode unasked. */
  async toMessage(data: Data = {}, options: Data = {}) {
    const mode = modeOption(options) ?? currentMode();
    if (this.total === undefined) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    const { documentClass } = CONFIG.ChatMessage;
    if (options.create === false) return new documentClass(applyMode(message, mode)).toObject();
    return documentClass.create(message, { [rollModes().setting]: mode });
  }

  toJSON() {
    const { formula, options, total } = this;
    return { formula, options, total, results: this.dice.map((die) => die.results) };
  }

  #sum(): number {
    if (this.terms.length === 0) return 0;
    return calculate(this.terms.map(({ total }) => total));
  }
}
