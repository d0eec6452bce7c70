import { nameOf } from "../../foundry/documents.js";
import { listOf, plural, t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { findOldCopies, upgradeOldCopies, type Finding } from "../../play/items/grimoire-upgrade.js";
import { formDialog, type FormDialog } from "../shared/dialog.js";
import { render } from "../shared/templates.js";

/** Lists the grimoire's old spells and scrolls, and brings the unedited ones up to date if the referee confirms. */
export async function openGrimoireUpgrade(): Promise<void> {
  const findings = findOldCopies();
  const ready = findings.filter(isReady);
  const leftOut = findings.flatMap((finding) =>
    finding.leftOut
      ? { owner: ownerOf(finding), text: t(`GrimoireUpgrade.reason.${finding.leftOut}`, { item: labelOf(finding) }) }
      : [],
  );
  const content = render("maintenance/grimoire-upgrade", {
    isReady: ready.length > 0,
    hasLeftOut: leftOut.length > 0,
    lists: [
      { heading: t("GrimoireUpgrade.leftOut", { count: leftOut.length }), lines: leftOut },
      { heading: t("GrimoireUpgrade.ready", { count: ready.length }), lines: linesByOwner(ready) },
    ].filter(({ lines }) => lines.length > 0),
  });
  const buttons: Pick<FormDialog, "submit" | "cancel"> =
    ready.length > 0 ? { submit: "GrimoireUpgrade.submit" } : { submit: [], cancel: "Close" };
  if (!(await formDialog({ title: t("GrimoireUpgrade.title"), content, width: 560, ...buttons }))) return;

  const count = await upgradeOldCopies();
  if (count > 0) notify("info", plural("GrimoireUpgrade.done", count));
  const unsaved = new Set(findOldCopies().filter(isReady).map(ownerOf));
  if (unsaved.size > 0)
    notify("error", t("GrimoireUpgrade.notSaved", { owners: listOf([...unsaved]) }), { permanent: true });
}

const isReady = ({ leftOut }: Finding) => !leftOut;

const linesByOwner = (findings: readonly Finding[]) =>
  Array.from(Map.groupBy(findings, ({ item }) => item.actor).values(), (owned) => ({
    owner: owned[0] && ownerOf(owned[0]),
    text: listOf(owned.map(labelOf)),
  }));

function ownerOf({ item: { actor } }: Finding): string {
  if (!actor) return t("GrimoireUpgrade.sidebar");
  const scene = actor.token?.parent?.name;
  return scene ? t("GrimoireUpgrade.token", { name: nameOf(actor), scene }) : actor.name;
}

/** An item that is renamed or disguised is followed by its spell. */
const labelOf = ({ item: { name }, spell }: Finding) =>
  spell && !name.includes(spell) ? t("GrimoireUpgrade.renamed", { name, spell }) : name;
