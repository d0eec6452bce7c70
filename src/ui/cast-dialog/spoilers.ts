import { t } from "../../foundry/i18n.js";
import { spoilersOf } from "../../play/casting/cast-triggers.js";
import { chanceInSix, sourceName } from "../wording/ongoing.js";

/** A line for each condition or mark that may spoil an actor's cast. */
export const spoilerLines = (actor: Actor.Implementation, inTheOpen: boolean | undefined): string[] =>
  spoilersOf(actor, inTheOpen).map(({ entry, effect: { chance } }) => {
    const name = sourceName({ entry });
    return chance ? t("Cast.maySpoil", { name, chance: chanceInSix(chance) }) : t("Cast.spoils", { name });
  });
