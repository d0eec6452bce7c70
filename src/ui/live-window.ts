import { keepLive } from "./live-views.js";
import { Slot } from "./slot.js";
import { ChaosWindow, raiseWindow } from "./window.js";

interface LiveWindow {
  id: string;
  title: string;
  position: { width: number; height?: number };
  /** The kinds of document whose changes redraw it. */
  follows: readonly string[];
  html: () => string;
  wire: (node: HTMLElement, redraw: () => void) => void;
}

/** Opens a window that keeps up with the world, or brings it to the front. */
export async function openLiveWindow({ id, title, position, follows, html, wire }: LiveWindow): Promise<void> {
  if (raiseWindow(id)) return;
  const hooks = ["create", "update", "delete"].flatMap((verb) =>
    follows.map((kind) => `${verb}${kind}` as "updateActor"),
  );
  const slot = new Slot((node) => wire(node, redraw));
  const window = new ChaosWindow(
    { id, window: { title, resizable: true }, position },
    {
      draw: (content) => slot.draw(html(), (node) => content.append(node)),
      onClose: () => hooks.forEach((hook) => Hooks.off(hook, redraw)),
    },
  );

  // One click can write to many documents, and one drawing serves them all.
  let frame = 0;
  function redraw(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => void window.render());
  }
  for (const hook of hooks) Hooks.on(hook, redraw);
  await window.render({ force: true });
  keepLive(window.element, redraw);
}
