// Each role that the module can give to an item of the game system's, with the traits that other code tests.
import { rawFlags } from "../foundry/module.js";
import type { ItemKind } from "./host.js";

interface RoleTraits {
  /** The kind of item that can have the role. Gear can be given away. */
  itemKind: ItemKind;
  /** It is a Chaos spell, or has one on it. */
  isInvoked: boolean;
  /** The item carries its own copy of the spell that it casts. */
  holdsSpell: boolean;
  /** No game system makes a working hotbar macro for it, so the module does. */
  needsMacro: boolean;
  /** Only a caster can have it, so it helps to tell what an actor of unknown class is. */
  impliesCaster: boolean;
}

/** In the order in which the panel lists them. */
export const ITEM_ROLES = {
  scroll: { itemKind: "gear", isInvoked: true, holdsSpell: true, needsMacro: true, impliesCaster: false },
  chaos: { itemKind: "spell", isInvoked: true, holdsSpell: false, needsMacro: false, impliesCaster: true },
  tradition: { itemKind: "spell", isInvoked: true, holdsSpell: false, needsMacro: true, impliesCaster: false },
  relic: { itemKind: "gear", isInvoked: false, holdsSpell: false, needsMacro: false, impliesCaster: false },
} as const satisfies Record<string, RoleTraits>;

export type ItemRole = keyof typeof ITEM_ROLES;

export const ROLE_NAMES = Object.keys(ITEM_ROLES) as ItemRole[];

export type InvokedRole = {
  [Role in ItemRole]: (typeof ITEM_ROLES)[Role]["isInvoked"] extends true ? Role : never;
}[ItemRole];
export const isInvokedRole = (role: ItemRole): role is InvokedRole => ITEM_ROLES[role].isInvoked;

/** Returns undefined for an ordinary item. It reads the flag unchecked, so that it works during start-up. */
export const roleTraits = (item: { flags: object }): RoleTraits | undefined =>
  (ITEM_ROLES as Partial<Record<string, RoleTraits>>)[rawFlags(item)?.role as string];

export const isScroll = (item: { flags: object }): boolean => roleTraits(item)?.holdsSpell === true;

export const isChaosGear = (item: { flags: object }): boolean => roleTraits(item)?.itemKind === "gear";
