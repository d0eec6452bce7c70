// Tests the module's assumptions on the user's own Foundry and game system. It writes nothing.
import { plural, t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { formDialog } from "../shared/dialog.js";
import { render } from "../shared/templates.js";
import { checkPacks, checkStored, checkTables } from "./checks/content.js";
import { checkCore } from "./checks/core.js";
import { checkData, checkRoutes } from "./checks/data.js";
import { test, type Finding } from "../shared/finding.js";
import { checkSheets } from "./checks/sheets.js";
import { checkTokens } from "./checks/tokens.js";

const AREAS = {
  core: checkCore,
  routes: checkRoutes,
  data: checkData,
  sheets: checkSheets,
  tokens: checkTokens,
  packs: checkPacks,
  tables: checkTables,
  stored: checkStored,
};

interface Area {
  title: string;
  findings: Finding[];
}

export async function openSelfCheck(): Promise<void> {
  const areas = await runChecks();
  const findings = areas.flatMap((area) => area.findings);
  const count = (verdict: Finding["verdict"]) => findings.filter((finding) => finding.verdict === verdict).length;
  const summary = [
    count("fails") > 0 ? plural("SelfCheck.failed", count("fails")) : t("SelfCheck.passed", { count: count("holds") }),
    ...(count("untested") > 0 ? [plural("SelfCheck.notTried", count("untested"))] : []),
  ];
  const report = [...versions(), "", ...summary, ...areas.flatMap(linesOf)].join("\n");

  const content = render("maintenance/self-check", {
    summary,
    allPassed: count("fails") === 0,
    areas: areas.map(({ title, findings }) => ({
      title,
      tally: t("SelfCheck.tally", {
        held: findings.filter(({ verdict }) => verdict === "holds").length,
        all: findings.length,
      }),
      fails: findings.some(({ verdict }) => verdict === "fails"),
      notPassed: findings.filter(({ verdict }) => verdict !== "holds").map(lineOf),
    })),
    report,
  });
  const title = t("SelfCheck.title");
  if (!(await formDialog({ title, content, submit: "SelfCheck.copy", cancel: "Close", width: 560 }))) return;
  await game.clipboard.copyPlainText(report);
  notify("info", t("SelfCheck.copied"));
}

async function runChecks(): Promise<Area[]> {
  const areas: Area[] = [];
  for (const [key, check] of Object.entries(AREAS)) {
    const title = t(`SelfCheck.area.${key as keyof typeof AREAS}`);
    // A check that throws becomes a finding, so that the rest of the report is still made.
    let findings: Finding[] = [];
    const whole = await test(key, async () => (findings = await check()));
    if (whole.verdict === "fails") findings = [whole];
    if (findings.length > 0) areas.push({ title, findings });
  }
  return areas;
}

const versions = (): string[] => [
  `Foundry VTT ${game.version}`,
  ...[game.system, ...game.modules.filter(({ active }) => active)].map(({ id, version }) => `${id} ${version}`),
  navigator.userAgent,
];

const lineOf = ({ name, verdict, detail }: Finding) =>
  detail ? t("SelfCheck.failsWith", { name, detail }) : t(`SelfCheck.verdict.${verdict}`, { name });

const linesOf = ({ title, findings }: Area) => ["", `## ${title}`, ...findings.map(lineOf)];
