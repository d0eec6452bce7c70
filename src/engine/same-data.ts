/** Whether two values would be stored alike. The order of an object's keys counts. */
export const isSameData = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
