import { refereeIds } from "../foundry/audience.js";
import { defuse } from "../foundry/text.js";
import { listOf, t } from "../foundry/i18n.js";
import { saveSetting, setting } from "../foundry/settings.js";
import { readCaster } from "../play/caster.js";
import { readItemMagic } from "../play/stored/item-magic.js";
import { grimoire } from "./grimoire.js";
import { render } from "./templates.js";

/** Tells the referees, once, who is now on spell points, and offers a first scroll. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed")) return;
  const names = game.actors.filter((actor) => readCaster(actor).points !== undefined).map(({ name }) => defuse(name));
  const items = ((await grimoire()?.getDocuments()) ?? []) as Item.Implementation[];
  const [scroll] = items.filter(isScroll).sort((a, b) => a.sort - b.sort);

  const posted = await ChatMessage.implementation.create({
    speaker: { alias: t("Title") },
    whisper: refereeIds(),
    content: render("welcome", {
      casters: names.length > 0 ? t("Welcome.casters", { names: listOf(names) }) : t("Welcome.noCasters"),
      scroll: scroll && `@UUID[${scroll.uuid}]{${scroll.name}}`,
    }),
  });
  if (posted) await saveSetting("welcomed", true);
}

const isScroll = (item: Item.Implementation) => readItemMagic(item).role === "scroll";
