const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
};

/** The value of numbers joined by `+ - * /`, brackets and a few functions. Anything else throws. */
export function calculate(tokens: readonly (string | number)[]): number {
  const rest = [...tokens];
  const take = (token: string) => rest[0] === token && rest.shift() !== undefined;
  const unreadable = () => new Error("The formula cannot be read.");

  function sum(): number {
    for (let value = product(); ;) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }

  function product(): number {
    for (let value = factor(); ;) {
      if (take("*")) value *= factor();
      else if (take("/")) value /= factor();
      else return value;
    }
  }

  function factor(): number {
    const token = rest.shift() ?? "";
    if (typeof token === "number") return token;
    if (token === "+") return factor();
    if (token === "-") return -factor();
    const apply = token === "(" ? Number : take("(") && FUNCTIONS[token];
    if (!apply) throw unreadable();
    const values = [sum()];
    while (take(",")) values.push(sum());
    if (!take(")")) throw unreadable();
    return apply(...values);
  }

  const value = sum();
  if (rest.length > 0) throw unreadable();
  return value;
}
