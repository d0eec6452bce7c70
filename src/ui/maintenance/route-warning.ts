// Tells the referees when the game system's own clicks can no longer be caught, once for each of its versions.
import { refereeIds } from "../../foundry/audience.js";
import { listen } from "../../foundry/hooks.js";
import { listOf, t } from "../../foundry/i18n.js";
import { withLock } from "../../foundry/locks.js";
import { rawFlags } from "../../foundry/module.js";
import { showProblem } from "../../foundry/notify.js";
import { rootOf, type ActorSheet } from "../../foundry/sheets.js";
import { listingFor } from "../../hosts/index.js";
import {
  controlProbes,
  methodProbes,
  ROUTE_KINDS,
  type RouteKind,
  type RouteProbes,
} from "../../hosts/route-probes.js";
import { saveFlags } from "../../play/storage/flags.js";
import { testAll } from "../shared/finding.js";
import { renderNote } from "../shared/templates.js";

export const warnOfMissingMethods = (): Promise<void> => warnOfFailed(methodProbes());

/** Runs on every client, because only its player may ever open a caster's sheet. */
export async function warnOfMissingControls(sheet: ActorSheet): Promise<void> {
  const root = rootOf(sheet);
  if (root && sheet.isEditable) await warnOfFailed(controlProbes(sheet.document, root));
}

/** Tests the cast control each time that the game system draws its `castWindow` for an owner. */
export function watchCastWindow(): void {
  const { castWindow } = listingFor(game.system.id).routes;
  if (!castWindow) return;
  listen([`render${castWindow}`], ({ actor }: { actor: Actor.Implementation }, root: HTMLElement) => {
    if (actor.isOwner) warnOfFailed({ ...controlProbes(actor, root), rest: {} }).catch(showProblem);
  });
}

async function warnOfFailed(probes: RouteProbes): Promise<void> {
  const failedIn = async (kind: RouteKind) =>
    (await testAll(probes[kind] ?? {})).flatMap(({ verdict, name }) => (verdict === "fails" ? { kind, name } : []));
  const failed = (await Promise.all(ROUTE_KINDS.map(failedIn))).flat();
  if (failed.length > 0) await withLock("route warning", () => warnOnce(failed));
}

async function warnOnce(failed: { kind: RouteKind; name: string }[]): Promise<void> {
  const { title: system, version } = game.system;
  const reported = game.users.contents.flatMap(routesReportedBy);
  const news = failed.filter(({ name }) => !reported.includes(name));
  if (news.length === 0) return;
  const [routes, kinds] = [news.map(({ name }) => name), new Set(news.map(({ kind }) => kind))];
  const posted = await ChatMessage.implementation.create({
    speaker: { alias: t("Title") },
    whisper: refereeIds(),
    content: renderNote(
      ...[...kinds].map((kind) => t(`Route.${kind}`, { system, version })),
      t("Route.report", { routes: listOf(routes) }),
    ),
  });
  const missingRoutes = { version, routes: [...routesReportedBy(game.user), ...routes] };
  if (posted) await saveFlags(game.user, { missingRoutes });
}

/** What has been reported is kept on the User who reported it, since a player cannot write a world setting. */
function routesReportedBy(user: User.Stored): string[] {
  const { version, routes } = (rawFlags(user)?.missingRoutes ?? {}) as { version?: unknown; routes?: unknown };
  return version === game.system.version && Array.isArray(routes) ? routes.map(String) : [];
}
