/** Why the command did nothing, worded for the person who typed it. */
export class Refusal extends Error {}
