import { Actor } from "../../foundry/documents/actor.js";
import { canvas, game, ui } from "../../foundry/game.js";
import { type Data, getProperty } from "../../shared/objects.js";
import { DEFAULT_GRID } from "../../shared/protocol.js";
import { actors, type PackedItems } from "./actors.js";

/** Each actor's tokens as "column,row", by the first word of its name. No two goblins are over 20 ft apart. */
const SQUARES: Record<string, string> = {
  Pell: "3,2",
  Ilvane: "4,1",
  Morwen: "5,2",
  Aldous: "4,3",
  Brannoc: "6,1",
  Wat: "2,3",
  Vhorlax: "3,7",
  Cultist: "2,6 4,6 5,7",
  Goblin: "11,1 13,1 12,2 14,2 11,3 13,3",
};
/** These two save against spells on 10, and the other goblins on 16. */
const LUCKY_GOBLINS = ["Goblin 5", "Goblin 6"];
const RAIN_OF_TEETH = "scrollteethrain0";
const SPARE_RIB = "scrollsparerib00";
const RELICS = ["relicleech000000", "relicdraught0000"];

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

  const cast = actors(await fromTheModulesPack());
  const created = (await Actor.implementation.createDocuments(cast)) as Actor[];
  const tokens = await Promise.all(created.flatMap(tokensFor));
  await scene.createEmbeddedDocuments("Token", tokens);
}

/** The first-level spell that sorts first, its scroll, two scrolls for a fight, and two relics. */
async function fromTheModulesPack(): Promise<PackedItems> {
  const documents = (await game.packs.get(`chaos-magic.grimoire-${game.system.id}`)?.getDocuments()) ?? [];
  const items = documents.map((item): Data => ({ ...item.toObject(), _stats: { compendiumSource: item.uuid } }));
  items.sort((first, second) => Number(first.sort) - Number(second.sort));
  const spell = items.find((item) => item.type === "spell" && getProperty(item, "system.lvl") === 1);
  const scrolls = items.filter((item) => item.type === "item");
  const scroll = scrolls.find(({ name }) => String(name).includes(String(spell?.name))) ?? scrolls[0];
  const relics = items.filter(({ _id }) => RELICS.includes(String(_id)));
  const [rainOfTeeth, spareRib] = [RAIN_OF_TEETH, SPARE_RIB].map((id) => scrolls.find(({ _id }) => _id === id));
  return { scroll, chaosSpell: spell, rainOfTeeth, spareRib, relics };
}

function tokensFor(actor: Actor): Promise<Data>[] {
  const squares = SQUARES[actor.name.split(" ")[0] ?? ""]?.split(" ") ?? [];
  return squares.map((square, index) => {
    const [x, y] = square.split(",").map((place) => Number(place) * DEFAULT_GRID.size);
    const name = squares.length > 1 ? `${actor.name} ${index + 1}` : undefined;
    const delta = LUCKY_GOBLINS.includes(name ?? "") ? { system: { saves: { spell: { value: 10 } } } } : {};
    return actor.getTokenDocument({ x, y, delta, ...(name && { name }) });
  });
}
