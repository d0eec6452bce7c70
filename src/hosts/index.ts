import type { Host, Routes } from "./host.js";

interface Listing {
  systems: readonly string[];
  routes: Routes;
  load: () => Promise<{ default: Host }>;
}

const HOSTS: readonly Listing[] = [
  {
    systems: ["ose", "ose-dev"],
    routes: { castSpell: "spendSpell", useGear: "roll", restControl: "[data-action=reset-spells]" },
    load: () => import("./ose.js"),
  },
];

export const listingFor = (system: string): Listing | undefined =>
  HOSTS.find(({ systems }) => systems.includes(system));
