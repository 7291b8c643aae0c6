/** `{ ...base, ...changes }` for hot code: in Node 20, each spread that adds keys makes an object of a new shape. */
export function merged<Base extends object, const Changes extends object>(base: Base | undefined, changes: Changes) {
  return Object.assign({}, base, changes);
}
