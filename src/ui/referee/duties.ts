// What a referee's client does unasked.
import { listOf, t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { routeProbes } from "../../hosts/route-probes.js";
import { followCombats } from "../../play/time.js";
import { addToCards } from "../card/live.js";
import { testAll } from "../care/checks/finding.js";
import { addHideButton } from "./hiding.js";
import { welcome } from "./welcome.js";

export { endWhatHasRunOut, followCombats, followWorldTime } from "../../play/time.js";

export async function onArrival(): Promise<void> {
  addToCards(addHideButton);
  await Promise.all([welcome(), followCombats(), warnOfMovedRoutes()]);
}

async function warnOfMovedRoutes(): Promise<void> {
  const moved = (await testAll(routeProbes())).filter(({ verdict }) => verdict === "fails").map(({ name }) => name);
  if (moved.length === 0) return;
  notify("error", t("Problem.routeMoved", { system: game.system.title, routes: listOf(moved) }), { permanent: true });
}
