// The folds of a cast's dialog. Those that a user leaves open are open in their next dialog, until the page reloads.
const opened = new Set<string>();

/** Which folds are open, by their `data-chaos-fold`, for a template. */
export const openFolds = (): Record<string, boolean> => Object.fromEntries([...opened].map((fold) => [fold, true]));

export function rememberFolds(form: HTMLFormElement): void {
  const onToggle = ({ target }: Event) => {
    const { open, dataset } = target as HTMLDetailsElement;
    if (dataset.chaosFold) opened[open ? "add" : "delete"](dataset.chaosFold);
  };
  form.addEventListener("toggle", onToggle, { capture: true });
}
