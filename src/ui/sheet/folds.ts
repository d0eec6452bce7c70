// The sections and lines of the panel that unfold.
import { keyOf } from "../shared/focus.js";
import type { Part } from "../shared/parts.js";
import { render } from "../shared/templates.js";

/** Whether each fold is open, by its key. One that has not been drawn yet is absent. */
export type Folds = ReadonlyMap<string, boolean>;

export function foldsIn(panel: HTMLElement | undefined): Folds {
  const folds = new Map<string, boolean>();
  for (const fold of panel?.querySelectorAll("details") ?? []) folds.set(keyOf(fold), fold.open);
  return folds;
}

interface Section {
  key: string;
  title: string;
  open: boolean | undefined;
}

/** A section's content is worked out only while it is open. */
export const renderSection = (section: Section, content: () => string): string =>
  render("sheet/fold", { ...section, content: section.open && content() });

export function sectionPart(section: Section, content: () => Part): Part {
  const inner = section.open ? content() : undefined;
  return {
    inputs: [section.key, ...(inner?.inputs ?? [])],
    html: () => renderSection(section, () => inner?.html() ?? ""),
  };
}
