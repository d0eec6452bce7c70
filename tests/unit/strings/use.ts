/** One place's need of a string. */
export interface Use {
  /** Without `CHAOS.`. */
  key: string;
  /** The placeholders that it fills, where that can be told. */
  values?: string[];
  /** It is read through the veils. Templates and Foundry read past them. */
  isVeiled?: boolean;
}
