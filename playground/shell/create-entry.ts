import { inputs } from "../foundry/applications/inputs.js";
import { CONFIG } from "../foundry/config.js";
import { CONST } from "../foundry/constants.js";
import { Actor } from "../foundry/documents/actor.js";
import type { ClientDocument } from "../foundry/documents/document.js";
import { element, icon } from "../foundry/dom.js";
import { canvas, game } from "../foundry/game.js";
import { mapValues } from "../shared/objects.js";
import { DEFAULT_GRID, SEATS } from "../shared/protocol.js";
import { ask } from "./ask.js";

type Creatable = "Actor" | "Item";
type Answers = { name: string; type: string; owned: boolean };

/** The referee's way to make an actor or an item of one of the system's types. */
export function createButton(documentName: Creatable): HTMLElement {
  const title = `Create an ${documentName.toLowerCase()}`;
  const button = element(
    "button",
    { type: "button", class: "create-entry", title, "aria-label": title },
    icon("fa-solid fa-plus"),
  );
  button.onclick = async () => {
    const answers = await ask({
      window: { title },
      content: questions(documentName),
      ok: { label: "Create" },
    });
    if (answers) await create(documentName, answers as Answers);
  };
  return button;
}

function questions(documentName: Creatable): HTMLElement {
  const options = mapValues(game.model[documentName] ?? {}, (_, type) => {
    const key = `TYPES.${documentName}.${type}`;
    return game.i18n.has(key) ? game.i18n.localize(key) : type;
  });
  const row = (label: string, input: HTMLElement) => inputs.createFormGroup({ label, input, rootId: "create-entry" });
  return element(
    "div",
    {},
    row("Name", inputs.createTextInput({ name: "name", required: true, autofocus: true })),
    row("Type", inputs.createSelectInput({ name: "type", options })),
    row("The player owns it", inputs.createCheckboxInput({ name: "owned" })),
  );
}

/** New tokens fill rows of seven, with a square between each two. */
function nextSquare(): { x: number; y: number } {
  const count = canvas.tokens.placeables.length;
  const at = (place: number) => (2 * place + 1) * DEFAULT_GRID.size;
  return { x: at(count % 7), y: at(Math.floor(count / 7)) };
}

async function create(documentName: Creatable, { name, type, owned }: Answers): Promise<void> {
  const ownership = { default: 0, ...(owned && { [SEATS.player._id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }) };
  const created = (await CONFIG[documentName].documentClass.create({ name, type, ownership })) as
    ClientDocument | undefined;
  if (created instanceof Actor) {
    // A player's token is linked, as their character's would be.
    const token = await created.getTokenDocument({ ...nextSquare(), ...(owned && { actorLink: true }) });
    await canvas.scene?.createEmbeddedDocuments("Token", [token]);
  }
  created?.sheet?.render(true);
}
