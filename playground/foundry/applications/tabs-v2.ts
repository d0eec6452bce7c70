/** The tabs of a V2 window. */

export interface TabsConfiguration {
  tabs: { id: string; label?: string; icon?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** What a template needs to draw a group's tabs, by id. */
export function describeTabs({ tabs, labelPrefix }: TabsConfiguration, group: string, activeId: string | null) {
  const described = tabs.map((tab) => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }] as const;
  });
  return Object.fromEntries(described);
}

/** Throws unless the tab has a link inside a `.tabs` element. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  if (!content.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`There is no tab "${tab}" in the group "${group}".`);
  }
  for (const part of content.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
    part.classList.toggle("active", part.dataset.tab === tab);
  }
}
