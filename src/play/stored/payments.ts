import * as v from "valibot";
import { rawFlags } from "../../foundry/flags.js";
import { integer, parseStored } from "./format.js";

const Flags = v.object({ forgottenBy: v.optional(v.array(v.object({ cast: v.string(), took: integer(0) })), []) });

/** The failed casts that have been settled with a document's prepared copies, and how many each really took. */
export const readPayments = (keeper: Actor.Implementation | Item.Implementation) =>
  parseStored(keeper, Flags, rawFlags(keeper) ?? {}).forgottenBy;
