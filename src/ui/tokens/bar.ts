// Draws the pool as a token's bar. Foundry reads bars only from the game system's data, so its methods are wrapped.
import { redrawBars } from "../../foundry/compat.js";
import { documentHooks, listen } from "../../foundry/hooks.js";
import { t } from "../../foundry/i18n.js";
import { Problem, showingProblems } from "../../foundry/notify.js";
import { wrapAt, wrapMethod, wrapMethodAt } from "../../foundry/wrap.js";
import { changePool, visiblePool } from "../../play/casting/pool.js";
import { ifReadable } from "../../play/storage/flags.js";
import { BAR_NAMES, hasPoolBar, POOL_ATTRIBUTE } from "../../play/tokens/bar.js";

/** Other modules give tokens further bars, and ask for an attribute with no bar's name. */
type WithBars = { actor: Actor.Implementation | null } & Partial<Record<string, { attribute?: string | null }>>;
type BarArguments = [name?: string | null, options?: { alternative?: string }];

const TOKEN_CLASS = "CONFIG.Token.documentClass";

/** Until this is called, Foundry finds nothing at the attribute and draws no bar. */
export function drawPoolBars(): void {
  for (const classPath of [TOKEN_CLASS, "foundry.data.PrototypeToken"]) {
    wrapMethodAt(classPath, "getBarAttribute", (token: WithBars, own, [name, options]: BarArguments) =>
      (options?.alternative ?? (name && token[name]?.attribute)) === POOL_ATTRIBUTE ? poolBar(token.actor) : own(),
    );
  }
  wrapMethod("Actor", "modifyTokenAttribute", (actor, own, [attribute, value, isDelta]) =>
    attribute === POOL_ATTRIBUTE ? editPool(actor, Number(value), Boolean(isDelta)) : own(),
  );
  // A token's settings would drop an attribute that they do not offer. Foundry passes a path when it calls itself.
  wrapAt(TOKEN_CLASS, "getTrackedAttributes", (_class, own, [, path]: [unknown?, string[]?]) =>
    path?.length ? own() : withPoolOffered(own() as TokenDocument.TrackedAttributesDescription),
  );

  listen(["updateActor", ...documentHooks("Item"), "canvasReady"], redrawPoolBarsSoon);
  Hooks.on("updateToken", (token, changed) => {
    if (token.object && BAR_NAMES.some((name) => name in changed)) redrawBars(token.object);
  });
  redrawPoolBarsSoon();
}

/** The bar tells a user what the Chaos tab would, so it needs Observer permission. */
function poolBar(actor: Actor.Implementation | null) {
  if (!actor?.testUserPermission(game.user, "OBSERVER")) return null;
  const pool = ifReadable(() => visiblePool(actor));
  return pool
    ? { type: "bar", attribute: POOL_ATTRIBUTE, value: pool.left, max: pool.max, editable: actor.isOwner }
    : null;
}

async function editPool(actor: Actor.Implementation, value: number, isDelta: boolean): Promise<Actor.Implementation> {
  await showingProblems(() => {
    if (!Number.isInteger(value)) throw new Problem(t("Pool.notWhole"));
    return changePool(actor, (left) => (isDelta ? left + value : value));
  });
  return actor;
}

function withPoolOffered(tracked: TokenDocument.TrackedAttributesDescription) {
  const others = tracked.bar.filter((path) => path.join(".") !== POOL_ATTRIBUTE);
  return { ...tracked, bar: [...others, POOL_ATTRIBUTE.split(".")] };
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Redraws after the current run of changes, so that one redraw serves a write to many actors. */
export function redrawPoolBarsSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const token of canvas.tokens?.placeables ?? []) if (hasPoolBar(token.document)) redrawBars(token);
  });
}
