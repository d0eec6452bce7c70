import * as v from "valibot";
import type { UpdateData } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/flags.js";
import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { Problem } from "../../foundry/notify.js";

export const FORMAT_VERSION = 1;

export const integer = (min = -Infinity, max = Infinity) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

interface Owner {
  name: string;
  flags: object;
}

/** Checks stored data. What fails is reported and left as it is: every write starts with a read. */
export function parseStored<Schema extends v.GenericSchema>(
  owner: Owner,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const version = rawFlags(owner)?.version;
  if (typeof version === "number" && version > FORMAT_VERSION)
    throw new Problem(t("Problem.newer", { name: owner.name }));
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Problem(t("Problem.damaged", { name: owner.name, path: v.getDotPath(result.issues[0]) ?? MODULE_ID }));
}

/** Update data that merges into the module's flags. */
export const flagsUpdate = (data: UpdateData): UpdateData => ({
  flags: { [MODULE_ID]: { version: FORMAT_VERSION, ...data } },
});
