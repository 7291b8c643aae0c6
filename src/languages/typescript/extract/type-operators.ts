// The operators of TypeScript's computed types, as the extractor writes them and the rules read them.

export const TypeOperator = {
  /** The checked type, the pattern, both branches, and then the variables that `infer` declares in the pattern. */
  Conditional: 'conditional',
  /** The key variable, the keys, the type of a member, and its name if `as` gives one. */
  Mapped: 'mapped',
  /** The same for `{ [K in Keys]?: T }`. */
  OptionalMapped: 'mapped?',
  KeyOf: 'keyof',
  /** `T[K]` */
  Lookup: 'lookup',
  /** The texts and holes of `get${Name}`, in their order. */
  Template: 'template',
  /** A tuple with a spread, `[A, ...B]`, which is a `binding`. */
  Tuple: 'tuple',
} as const;

/** The members that stand for a type's index signature, call signatures and construct signatures. */
export const INDEX_MEMBER = '__index';
export const CALL_MEMBER = '__call';
export const CONSTRUCT_MEMBER = '__new';
