// The module's own Chaos spells. The build makes a spell and a scroll of each, for every game system that has a pack.
import type { PlainSpell } from "../src/hosts/host.js";

export interface GrimoireSpell extends Omit<PlainSpell, "description"> {
  /** Letters only. Compendium ids are made from it, so it never changes. */
  key: string;
  name: string;
  /** A name in the game-icons.net set. */
  icon: string;
  rules: string;
  catch: string;
}

export const SCROLL_ICON = "scroll-unfurled";

export const SCROLL_TEXT =
  "Plain instructions, in the common tongue. Anyone can invoke the spell from this scroll, with light and a free hand, " +
  "and it is never used up. To own it is heresy in most places, and a crime in many.";

export const GRIMOIRE: readonly GrimoireSpell[] = [
  {
    key: "unmaking",
    name: "Unmaking Word",
    icon: "shatter",
    level: 1,
    range: "30′",
    duration: "Instant",
    allowsSave: true,
    rules:
      "One non-magical made thing, no larger than a door, falls back into what it was made from: a lock into ore, " +
      "a rope into flax, a bow into a green sapling. If it is held or worn, its bearer may save versus spells to keep it.",
    catch:
      "Chaos keeps accounts. One made thing of yours, worth at least 5 gp, is unmade as well. The referee picks which, " +
      "and need not say until you reach for it. If you carry none, the spell does nothing.",
  },
  {
    key: "borrowed",
    name: "Borrowed Face",
    icon: "duality-mask",
    level: 2,
    range: "Touch",
    duration: "6 turns",
    allowsSave: true,
    rules:
      "You lift the face from a living person, who may save versus spells, and wear it. You have their looks, voice " +
      "and languages, and know the name of anyone who knows them. They stand blank, breathing and biddable until it " +
      "returns, which it does at once if they are hurt. You can wear one face at a time.",
    catch:
      "The face has loyalties. The first time you meet someone its owner loves, you must tell them one true thing " +
      "about why you are there.",
  },
  {
    key: "teethrain",
    name: "Rain of Teeth",
    icon: "fangs",
    level: 3,
    range: "120′",
    duration: "2 rounds",
    allowsSave: true,
    roll: "4d6",
    rules:
      "Teeth fall like hail on a circle 40′ across, indoors or out. Everything in it takes 4d6 damage now and again " +
      "next round, with a save versus spells each time for half. Only one such rain can fall on a place in a day.",
    catch:
      "They take root. At the next dusk, a skeleton climbs out of that ground for each creature that the rain " +
      "killed, and sets off to find its parent. It is not affectionate.",
  },
];
