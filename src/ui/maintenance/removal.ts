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
  const { drained, held, rulings, ...counts } = removalSummary();
  const steps = [
    ...(drained.length > 0 ? [t("Removal.drained", { names: listOf(drained.map(nameOf)) })] : []),
    ...(rulings.length > 0 ? [t("Removal.rulings", { names: listOf(rulings.map(nameOf)) })] : []),
    ...(["actors", "bars", "items", "rows", "messages"] as const)
      .filter((kind) => counts[kind] > 0)
      .map((kind) => plural(`Removal.${kind}`, counts[kind])),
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
