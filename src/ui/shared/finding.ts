/** The result of checking one assumption. `name` is code or a path, never a name from the user's world. */
export interface Finding {
  name: string;
  /** "untested" means that the world has nothing to run the check on. */
  verdict: "holds" | "fails" | "untested";
  /** The reason for a failure. */
  detail?: string;
}

/** Runs one check. `probe` returns whether the assumption holds, or undefined if it cannot be tested. */
export async function test(name: string, probe: () => unknown): Promise<Finding> {
  try {
    const result = await probe();
    if (result === undefined) return { name, verdict: "untested" };
    return { name, verdict: result ? "holds" : "fails" };
  } catch (error) {
    return { name, verdict: "fails", detail: String(error) };
  }
}

/** Fails if there are any documents. It lists them by UUID and not by name, because the report may be shared in public. */
export const faultsIn = (name: string, documents: readonly { uuid: string }[]): Finding =>
  documents.length > 0
    ? { name, verdict: "fails", detail: documents.map(({ uuid }) => uuid).join(", ") }
    : { name, verdict: "holds" };

export const testAll = (probes: Record<string, () => unknown>): Promise<Finding[]> =>
  Promise.all(Object.entries(probes).map(([name, probe]) => test(name, probe)));
