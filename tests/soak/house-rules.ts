// The rules that a table plays by, as the model reads them.
import { Random } from "../support/random.js";

export const PUBLISHED = {
  riskStart: 50,
  riskStep: 5,
  riskFloor: 0,
  costs: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  failureDice: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  baseTarget: 11,
  tieSucceeds: true,
  failureDamage: 1,
  sacrifices: {
    animal: { count: 1, faces: 6, allowed: true },
    blood: { count: 2, faces: 6, allowed: true },
    human: { count: 2, faces: 8, allowed: true },
  },
};

/** Each rule is as published half of the time. */
export function randomRules(random: Random) {
  const sacrifice = () => ({ count: random.die(3), faces: 1 + random.die(11), allowed: random.chance(0.8) });
  const changed = {
    riskStart: random.die(101) - 1,
    riskStep: random.die(11) - 1,
    riskFloor: random.die(30),
    costs: PUBLISHED.costs.map((level) => random.die(2 * level + 1)),
    failureDice: PUBLISHED.failureDice.map(() => random.die(9)),
    baseTarget: 5 + random.die(10),
    tieSucceeds: false,
    failureDamage: random.die(4) - 1,
    sacrifices: { animal: sacrifice(), blood: sacrifice(), human: sacrifice() },
  };
  return { ...PUBLISHED, ...Object.fromEntries(Object.entries(changed).filter(() => random.chance(0.5))) };
}
