import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { game } from "../game.js";
import { ClientDocument } from "./document.js";

export class Macro extends ClientDocument {
  static override documentName: DocumentType = "Macro";

  declare img: string;
  declare command: string;

  static override defaults(): Data {
    const script = { type: "script", command: "", img: "icons/svg/dice-target.svg" };
    return { ...super.defaults(), ...script, author: game.userId, ownership: { default: 0 } };
  }

  async execute(): Promise<unknown> {
    return new Function(`return (async () => {${this.command}\n})();`).call(this) as unknown;
  }
}
