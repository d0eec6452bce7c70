// The line of a cast's dialog that says who is targeted.
import { documentHooks, listen } from "../../foundry/hooks.js";
import { listOf, t } from "../../foundry/i18n.js";
import { userTargets, type Creature } from "../../foundry/scene.js";
import { formDialog, type FormDialog } from "../shared/dialog.js";
import { rememberFolds } from "./folds.js";

/** A target can also be hidden, renamed or deleted, or left behind on another scene. */
const HOOKS = ["targetToken", "canvasReady", ...documentHooks("Token")];

/** Shows a dialog that follows the user's targets. Returns its answer with the targets that it showed last. */
export async function dialogWithTargets(dialog: Omit<FormDialog, "onRender">) {
  let targets: Creature[] = [];
  let stopListening: (() => void) | undefined;
  const onRender = (form: HTMLFormElement) => {
    rememberFolds(form);
    const line = form.querySelector(".chaos-targeted");
    if (!line) return;
    const show = () => {
      targets = userTargets();
      const text = targetsText(targets);
      // A screen reader would read the same line again whenever a token moves.
      if (line.textContent !== text) line.textContent = text;
    };
    show();
    stopListening = listen(HOOKS, show);
  };
  const answer = await formDialog({ ...dialog, onRender }).finally(() => stopListening?.());
  return answer && { answer, targets };
}

/** Targets of the same name are counted. */
function targetsText(targets: readonly Creature[]): string {
  if (targets.length === 0) return t(game.user.isGM ? "Targeted.noneForReferee" : "Targeted.none");
  const alike = Map.groupBy(targets, ({ name, hidden }) => (hidden ? t("Targeted.hidden", { name }) : name));
  const names = Array.from(alike, ([name, { length: count }]) =>
    count > 1 ? t("Panel.times", { name, count }) : name,
  );
  return t("Targeted.names", { count: targets.length, names: listOf(names) });
}
