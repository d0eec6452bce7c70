/** What windows of both generations share: a place on the table, a place in the stack, dragging and resizing. */

import { element } from "../dom.js";

export interface Position {
  left?: number | null;
  top?: number | null;
  width?: number | "auto" | null;
  height?: number | "auto" | null;
}

interface Movable {
  position: Position;
  setPosition(position: Position): unknown;
}

/** Wide enough for the tabs that hang off a sheet's side. */
const GAP = 20;
const MARGIN = 4;
const SMALLEST = 160;
let topmost = 100;

export function raise(frame: HTMLElement): void {
  frame.style.zIndex = String(++topmost);
}

/** Sizes the frame and keeps it on the screen. A frame with no place yet takes the emptiest, or as a dialog the centre. */
export function place(frame: HTMLElement, position: Position): void {
  const pixels = (length: Position["width"]) => (typeof length === "number" ? `${length}px` : "");
  Object.assign(frame.style, { width: pixels(position.width), height: pixels(position.height) });
  if (typeof position.left !== "number" || typeof position.top !== "number") {
    Object.assign(position, frame.localName === "dialog" ? centre(frame) : emptiestSpot(frame));
  }
  const within = (value: number, most: number) => Math.max(0, Math.min(value, most));
  position.left = within(position.left ?? 0, innerWidth - frame.offsetWidth);
  position.top = within(position.top ?? 0, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, {
    left: pixels(position.left),
    top: pixels(position.top),
    maxHeight: position.height === "auto" ? `calc(100vh - ${Math.min(position.top, 60)}px)` : "",
  });
}

export function makeMovable(app: Movable, frame: HTMLElement, header: HTMLElement, onResize?: () => void): void {
  frame.addEventListener("pointerdown", () => raise(frame), { capture: true });
  onDrag(header, frame, (from, x, y) => app.setPosition({ left: from.left + x, top: from.top + y }));
  // A window of automatic height may outgrow the screen after it was placed.
  new ResizeObserver(() => frame.isConnected && app.setPosition({})).observe(frame);
  if (!onResize) return;
  onDrag(frame.appendChild(element("div", { class: "window-resize-handle" })), frame, (from, x, y) => {
    app.setPosition({ width: Math.max(SMALLEST, from.width + x), height: Math.max(SMALLEST, from.height + y) });
    onResize();
  });
}

/** Notes the focus and the scroll positions under `root`, and returns a function that restores them. */
export function rememberView(root: HTMLElement, scrolling: string[] = []): (redrawn: HTMLElement) => void {
  const scrollers = (parent: HTMLElement) =>
    scrolling.flatMap((selector) => (selector ? [...parent.querySelectorAll(selector)] : [parent]));
  const offsets = scrollers(root).map((scroller) => scroller.scrollTop);
  // Only a control with a name can be found again.
  const focusedName = root.querySelector(":focus")?.getAttribute("name");
  return (redrawn) => {
    scrollers(redrawn).forEach((scroller, index) => (scroller.scrollTop = offsets[index] ?? 0));
    if (focusedName) redrawn.querySelector<HTMLElement>(`[name="${CSS.escape(focusedName)}"]`)?.focus();
  };
}

function onDrag(handle: HTMLElement, frame: HTMLElement, move: (from: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if ((start.target as Element).closest("a, button")) return;
    const from = frame.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(from, clientX - start.clientX, clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

const centre = ({ offsetWidth, offsetHeight }: HTMLElement) => ({
  left: (innerWidth - offsetWidth) / 2,
  top: (innerHeight - offsetHeight) / 2,
});

function emptiestSpot(frame: HTMLElement): { left: number; top: number } {
  const area = (document.querySelector("#board") ?? document.body).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = frame;
  const others = [...document.querySelectorAll(".window-app, .application")]
    .filter((other) => other !== frame)
    .map((other) => other.getBoundingClientRect());

  const stops = (first: number, last: number, between: number[]) => [
    first,
    ...[...between, last].filter((stop) => stop > first && stop <= last),
  ];
  const besides = others.map(({ right }) => right + GAP);
  const beneath = others.map(({ bottom }) => bottom + GAP);
  const spots = stops(area.top + MARGIN, area.bottom - height, beneath).flatMap((top) =>
    stops(area.left + MARGIN, area.right - width - GAP, besides).map((left) => ({ left, top })),
  );

  const shared = (start: number, length: number, from: number, to: number) =>
    Math.max(0, Math.min(start + length, to) - Math.max(start, from));
  const covered = ({ left, top }: { left: number; top: number }) =>
    others.reduce(
      (sum, it) => sum + shared(left, width, it.left, it.right) * shared(top, height, it.top, it.bottom),
      0,
    );
  return spots.reduce((best, spot) => (covered(spot) < covered(best) ? spot : best));
}
