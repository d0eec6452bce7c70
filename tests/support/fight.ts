// A caster of spells with effects, and creatures to cast them on.
import { resolveStrike } from "../../src/play/spells/strikes.js";
import { fighter, monster, sorcerer, withEffects } from "./actors.js";
import { stage } from "./stage.js";

export const d6 = (dice: number) => ({ kind: "damage", amount: { dice, faces: 6 } });
export const lasting = (amount: number, unit: string) => ({ amount, unit });

/** Each is an ordinary 1st-level spell, which the sorcerer casts on points with no risk and so with no dice. */
export const SPELLS = {
  Hail: {
    lasts: lasting(2, "rounds"),
    save: { pass: "half" },
    onTargets: [d6(4)],
    eachRound: [d6(4)],
    onCaster: [{ kind: "debt", label: "Teeth", lasts: lasting(1, "days") }],
  },
  Bind: {
    lasts: lasting(3, "turns"),
    save: { pass: "negates", modifier: -2 },
    onTargets: [
      { kind: "condition", key: "bound", label: "Bound" },
      { kind: "ability-loss", ability: "str", amount: 2, lasts: lasting(1, "hours") },
    ],
  },
  Curse: { lasts: lasting(1, "dawns"), onTargets: [{ kind: "condition", key: "cursed", label: "Cursed" }] },
  Dart: { onTargets: [d6(1)] },
  Ward: { lasts: lasting(1, "turns"), wait: lasting(2, "hours") },
};

export const fightingSpells = () => Object.entries(SPELLS).map(([name, effects]) => withEffects(name, 1, effects, {}));

/** The sorcerer; the second player's fighter, who saves on 12; and tokens that save on 16, on 10, and on nothing. */
export function fight(options = {}) {
  const table = stage(sorcerer({ items: fightingSpells(), owners: ["player"], save: 11 }), options);
  const { world, referee, caster } = table;
  const token = (name: string, save?: number, stored = {}) =>
    world.addToken(world.addActor(monster(name, { save })), name, stored);
  return {
    ...table,
    token,
    ally: world.addActor(fighter({ owners: ["second player"], save: 12, hp: 30 })),
    goblin: token("Goblin", 16),
    chief: token("Chief", 10),
    ooze: token("Ooze"),
    hp: (...actors) => actors.map((actor) => table.state(actor).hp),

    /** The player casts Hail for 12 damage. */
    hail: (...targets) => table.player.cast(caster, "Hail", [3, 3, 3, 3], { targets }),

    /** The referee resolves a round of a cast, with these saves. */
    resolve: ({ id }, saves: number[], round = 1) =>
      referee.rolling(saves, () => referee.run(resolveStrike, caster, `${id}-round${round}`)),

    /** Names a target's line in the first round. */
    line: ({ id }, { uuid }) => `${id}-round1-${uuid}`,
  };
}
