import { Actor } from "../../foundry/documents/actor.js";
import { canvas, game, ui } from "../../foundry/game.js";
import { type Data, getProperty } from "../../shared/objects.js";
import { DEFAULT_GRID } from "../../shared/protocol.js";
import { actors } from "./actors.js";

const CULTISTS = 3;
/** Tokens stand in a row, two squares apart, so that 25 ft reaches two neighbours on each side. */
const SPACING = 2 * DEFAULT_GRID.size;

/** Seats the party in a new world, through the API that any script would use. */
export async function seedWorld(): Promise<void> {
  const { scene } = canvas;
  if (!scene || scene.getFlag("world", "seeded")) return;
  if (!game.user.isGM) {
    if (!game.users.activeGM) ui.notifications.info("Take the referee's seat first, and the party will arrive.");
    return;
  }
  if (!game.user.isActiveGM) return;
  await scene.setFlag("world", "seeded", true);

  const cast = actors(...(await fromTheModulesPack()));
  const created = (await Actor.implementation.createDocuments(cast)) as Actor[];
  const tokens = await Promise.all(created.flatMap(tokensFor));
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token, index) => ({ ...token, x: index * SPACING })),
  );
}

/** The first-level spell that sorts first, and its scroll. */
async function fromTheModulesPack(): Promise<[Data?, Data?]> {
  const documents = (await game.packs.get(`chaos-magic.grimoire-${game.system.id}`)?.getDocuments()) ?? [];
  const items = documents.map((item): Data => ({ ...item.toObject(), _stats: { compendiumSource: item.uuid } }));
  items.sort((first, second) => Number(first.sort) - Number(second.sort));
  const spell = items.find((item) => item.type === "spell" && getProperty(item, "system.lvl") === 1);
  const scrolls = items.filter((item) => item.type === "item");
  return [scrolls.find(({ name }) => String(name).includes(String(spell?.name))) ?? scrolls[0], spell];
}

function tokensFor(actor: Actor): Promise<Data>[] {
  if (actor.type === "character") return [actor.getTokenDocument()];
  return Array.from({ length: CULTISTS }, (_, index) => actor.getTokenDocument({ name: `${actor.name} ${index + 1}` }));
}
