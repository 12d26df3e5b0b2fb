/** The same as `{ ...object, ...keys }`, which takes ten times as long where it adds a key. */
export function withKeys<T extends object, K extends object>(object: T, keys: K): T & K {
  return Object.assign({}, object, keys);
}
