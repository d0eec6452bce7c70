import { fromUuid } from "../foundry/documents/uuid.js";
import { element, icon, setDragData } from "../foundry/dom.js";

type Entry = { _id: string | null; uuid: string; name: string; img?: string };

/** A document or an index entry, which opens on a click and can be dragged. */
export function drawRow({ _id, uuid, name, img }: Entry): HTMLElement {
  const [title = "", detail] = name.split(/ \((.+)\)$/);
  const label = element("span", {}, title, " ", detail && element("small", {}, detail));
  const picture = img ? element("img", { src: img, alt: "", draggable: "false" }) : icon("fa-solid fa-book-open");
  const button = element("button", { type: "button" }, picture, label);
  const row = element("li", { class: "directory-item", "data-entry-id": _id, draggable: true }, button);
  row.onclick = async () => (await fromUuid(uuid))?.sheet?.render(true);
  row.ondragstart = (event) => setDragData(event, { type: uuid.split(".").at(-2), uuid });
  return row;
}
