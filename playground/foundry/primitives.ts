/** What Foundry adds to JavaScript's own classes. */

function capitalize(this: string): string {
  return this.charAt(0).toUpperCase() + this.slice(1);
}

function slugify(this: string, { strict = false } = {}): string {
  const slug = this.normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "-");
  return strict ? slug.replace(/[^a-z0-9-]/g, "") : slug;
}

const isNumeric = (value: unknown) =>
  value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(Number(value));

function some<Value>(this: Set<Value>, test: (value: Value) => unknown): boolean {
  return [...this].some((value) => test(value));
}

export function extendPrimitives(): void {
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  Object.assign(Number, { isNumeric });
  Object.defineProperty(Set.prototype, "some", { value: some });
  Object.defineProperties(String.prototype, { capitalize: { value: capitalize }, slugify: { value: slugify } });
}
