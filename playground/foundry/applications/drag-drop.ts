export interface DragDropOptions {
  dragSelector?: string | null;
  /** Unset: the whole element takes drops. */
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", () => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export class DragDrop {
  constructor(private readonly options: DragDropOptions = {}) {}

  static get implementation(): typeof DragDrop {
    return this;
  }

  /** Binding an element again replaces its handlers. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.options;
    const within = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
    const [mayDrag, mayDrop] = [permissions.dragstart?.() ?? true, permissions.drop?.() ?? true];
    const start = (event: DragEvent) => {
      callbacks.dragstart?.(event);
      if (event.dataTransfer?.items.length) event.stopPropagation();
    };
    const accept = (step: "dragover" | "drop") => (event: DragEvent) => {
      event.preventDefault();
      callbacks[step]?.(event);
    };
    for (const source of dragSelector ? within(dragSelector) : []) {
      source.draggable = mayDrag;
      source.ondragstart = mayDrag ? start : null;
    }
    for (const target of dropSelector && !root.matches(dropSelector) ? within(dropSelector) : [root]) {
      target.ondragover = mayDrop ? accept("dragover") : null;
      target.ondrop = mayDrop ? accept("drop") : null;
    }
    return this;
  }
}
