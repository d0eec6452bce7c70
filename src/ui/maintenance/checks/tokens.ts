// Checks the module's assumptions about tokens: their icons, their bars, and targeting them.
import { isDrawnOnTokens } from "../../../foundry/compat.js";
import { everyActor } from "../../../foundry/documents.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { userTargets } from "../../../foundry/scene.js";
import { effectDataOf } from "../../../foundry/token-icons.js";
import { hasMethod } from "../../../foundry/wrap.js";
import { visiblePool } from "../../../play/casting/pool.js";
import { ifReadable } from "../../../play/storage/flags.js";
import { derivedId } from "../../../play/storage/ids.js";
import { POOL_ATTRIBUTE } from "../../../play/tokens/bar.js";
import { iconChanges, withIconLock } from "../../../play/tokens/icons.js";
import { kindPicture } from "../../../play/tokens/pictures.js";
import { faultsIn, testAll, type Finding } from "../../shared/finding.js";

const poolOf = (actor: Actor.Implementation | null) => (actor && ifReadable(() => visiblePool(actor))) ?? undefined;

export async function checkTokens(): Promise<Finding[]> {
  const wrongIcons = await withIconLock(() => Promise.resolve(everyActor().filter(iconChanges)));
  const findings = await testAll({ ...iconProbes(), ...barProbes(), ...targetProbes() });
  return [...findings, faultsIn("Actor.effects", wrongIcons)];
}

function iconProbes() {
  const img = kindPicture("condition");
  const icon = { id: derivedId("sample"), signature: "", key: "sample", img, name: MODULE_ID, paragraphs: [] };
  return {
    "ActiveEffect: statuses, showIcon": () => isDrawnOnTokens(new ActiveEffect.implementation(effectDataOf(icon))),
    [img]: async () => (await fetch(img)).ok,
  };
}

function barProbes() {
  const caster = game.actors.find((actor) => poolOf(actor) !== undefined);
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find(({ actor }) => poolOf(actor));
  const readsPool = (
    token: Pick<TokenDocument.Implementation, "getBarAttribute">,
    actor: Actor.Implementation | null,
  ) => token.getBarAttribute("bar2", { alternative: POOL_ATTRIBUTE })?.value === poolOf(actor)?.left;
  const isOffered = ({ system }: Actor.Implementation) =>
    TokenDocument.implementation.getTrackedAttributes(system).bar.some((path) => path.join(".") === POOL_ATTRIBUTE);
  const drawn = canvas.tokens?.placeables[0];
  return {
    "TokenDocument#getBarAttribute": () => placed && readsPool(placed, placed.actor),
    "PrototypeToken#getBarAttribute": () => caster && readsPool(caster.prototypeToken, caster),
    "TokenDocument.getTrackedAttributes": () => caster && isOffered(caster),
    "Actor#modifyTokenAttribute": () => hasMethod("Actor", "modifyTokenAttribute"),
    "Token#renderFlags": () => drawn && typeof drawn.renderFlags.set === "function",
  };
}

const targetProbes = () => ({
  "game.user.targets": () => game.user.targets instanceof Set,
  "game.user.targets: actors": () => (game.user.targets.size > 0 ? userTargets().length > 0 : undefined),
});
