/** Selecting, targeting, moving and hiding tokens, by pointer and by keyboard. */

import { isTyping } from "../foundry/applications/keyboard.js";
import { delegate } from "../foundry/dom.js";
import { canvas, game } from "../foundry/game.js";
import type { Token } from "../foundry/token.js";

const DOUBLE_CLICK_MS = 500;
/** A pointer that moves fewer pixels than this has clicked. */
const DRAG_THRESHOLD = 5;
const STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const tokenAt = (part: Element | null) =>
  canvas.tokens.get(part?.closest<HTMLElement>("[data-token]")?.dataset.token ?? "");

export function listenToTokens(grid: HTMLElement): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    part: string,
    act: (token: Token, event: HTMLElementEventMap[Type], target: HTMLElement) => unknown,
  ) => delegate(grid, type, `.token-${part}`, (event, target) => act(tokenAt(target) as Token, event, target));

  on("click", "face", (token, { shiftKey }) =>
    shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey }),
  );
  on("dblclick", "face", openSheet);
  on("pointerdown", "face", startDrag);
  on("keydown", "face", (token, event) => {
    const step = STEPS[event.key];
    if (step || event.key === "Enter") event.preventDefault();
    if (step) void move(token, ...step);
    else if (event.key === "Enter") openSheet(token);
  });
  on("click", "target", (token) => toggleTarget(token, true));
  on("click", "hide", ({ document }) => document.update({ hidden: !document.hidden }));

  let last: { token: Token; time: number } | undefined;
  on("contextmenu", "face", (token, event) => {
    event.preventDefault();
    const isDouble = last?.token === token && event.timeStamp - last.time < DOUBLE_CLICK_MS;
    last = isDouble ? undefined : { token, time: event.timeStamp };
    if (isDouble) toggleTarget(token, event.shiftKey);
  });

  grid.addEventListener("click", ({ target }) => {
    if (target === grid) for (const token of canvas.tokens.controlled) token.release();
  });
  window.addEventListener("keydown", ({ code, shiftKey, ctrlKey, metaKey, altKey, repeat }) => {
    if (code !== "KeyT" || ctrlKey || metaKey || altKey || repeat || isTyping()) return;
    const token = tokenAt(grid.querySelector("li:hover")) ?? tokenAt(document.activeElement);
    if (token) toggleTarget(token, shiftKey);
    else for (const target of [...game.user.targets]) target.setTarget(false);
  });
}

const openSheet = (token: Token) => token.control() && token.actor?.sheet?.render(true);

const toggleTarget = (token: Token, keepOthers: boolean) =>
  token.setTarget(!token.isTargeted, { releaseOthers: !keepOthers });

/** Snaps to a square, and stops at the top and left edges. */
async function move({ document }: Token, columns: number, rows: number): Promise<void> {
  if (!document.isOwner || !canvas.scene) return;
  const { size } = canvas.scene.grid;
  const moved = (from: number, squares: number) => Math.max(0, Math.round(from / size + squares)) * size;
  await document.update({ x: moved(document.x, columns), y: moved(document.y, rows) });
}

function startDrag(token: Token, start: PointerEvent, face: HTMLElement): void {
  if (start.button !== 0 || !token.document.isOwner) return;
  const drawn = face.parentElement as HTMLElement;
  const square = drawn.getBoundingClientRect().width / token.document.width;
  let [right, down] = [0, 0];
  face.setPointerCapture(start.pointerId);
  face.onpointermove = ({ clientX, clientY }) => {
    [right, down] = [clientX - start.clientX, clientY - start.clientY];
    drawn.style.translate = `${right}px ${down}px`;
  };
  face.onlostpointercapture = () => {
    face.onpointermove = null;
    const moving = Math.hypot(right, down) < DRAG_THRESHOLD ? undefined : move(token, right / square, down / square);
    void Promise.resolve(moving).finally(() => (drawn.style.translate = ""));
  };
}
