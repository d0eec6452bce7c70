import { nameOf } from "../../foundry/documents.js";
import { listOf, plural, t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { removalSummary, removeModuleData } from "../../play/storage/removal.js";
import { releaseCast } from "../../play/undo/overrides.js";
import { undoCast } from "../../play/undo/undo.js";
import { updatingCard } from "../card/message.js";
import { verdictOf } from "../card/view.js";
import { formDialog, type FormDialog } from "../shared/dialog.js";
import { render } from "../shared/templates.js";

/** Shows what a removal will do, and does it if the referee confirms. */
export async function openRemoval(): Promise<void> {
  const { held, ...found } = removalSummary();
  const steps = [
    ...(["drained", "rulings", "debts"] as const)
      .filter((kind) => found[kind].length > 0)
      .map((kind) => t(`Removal.${kind}`, { names: listOf(found[kind].map(nameOf)) })),
    ...(["actors", "bars", "items", "rows", "messages"] as const)
      .filter((kind) => found[kind] > 0)
      .map((kind) => plural(`Removal.${kind}`, found[kind])),
    t("Removal.settings"),
  ];
  const casts = held.map(({ actor, receipt }) => t("Removal.cast", { name: nameOf(actor), cast: verdictOf(receipt) }));
  const content = render("maintenance/removal", { steps, casts });
  const submit: FormDialog["submit"] = [{ label: "Removal.remove", class: "chaos-grave" }];
  const answer = await formDialog({ title: t("Removal.title"), content, submit, width: 480 });
  if (!answer) return;

  for (const { actor, id, receipt } of removalSummary().held) {
    const reveal = receipt.mode === "blind";
    await updatingCard(
      actor,
      id,
      answer.get("held") === "undo" ? undoCast(actor, id) : releaseCast(actor, id, { reveal }),
    );
  }

  const problems = await removeModuleData();
  for (const problem of problems) notify("error", problem, { permanent: true });
  if (problems.length === 0) notify("info", t("Removal.done"), { permanent: true });
}
