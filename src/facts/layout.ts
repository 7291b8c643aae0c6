// The packed form of a file's facts: a header of 32-bit words, the sorted name keys, the offset of each
// key's sites, a heap of records, and the filter of its words. Records are varints and refer to each other by heap
// offset, so any one of them can be decoded alone. Offset 0 means "none".

export const Header = {
  NameCount: 0,
  Flags: 1,
  FunctionCount: 2,
  TypeCount: 3,
  CallCount: 4,
  PackageName: 5,
  Summary: 6,
  Lines: 7,
  Declarations: 8,
  Locals: 9,
  Imports: 10,
  Exports: 11,
  Problems: 12,
  Shorthands: 13,
  Aliases: 14,
  Comments: 15,
  Strings: 16,
  Unexplained: 17,
  Initialisers: 18,
  Handovers: 19,
} as const;

export const HEADER_WORDS = 20;

/** The heap offset that stands for an unknown expression or type. */
export const UNKNOWN_OFFSET = 1;

export const EXPR_TAGS = [
  'name',
  'member',
  'call',
  'new',
  'local',
  'parameter',
  'declaration',
  'self',
  'super',
  'typed',
  'type',
  'literal',
  'operator',
  'index',
  'tuple',
  'list',
  'either',
  'arithmetic',
  'keyword',
  'narrowed',
  'expected',
  'destructure',
  'module',
] as const;

export const TYPE_TAGS = [
  'named',
  'function',
  'tuple',
  'union',
  'intersection',
  'projection',
  'binding',
  'predicate',
  'typeof',
  'self',
  'computed',
] as const;

/** Which of a declaration's details are present, in the order in which they follow the mask. */
export const Detail = {
  Signature: 1 << 0,
  Hashes: 1 << 1,
  Value: 1 << 2,
  Parameters: 1 << 3,
  Type: 1 << 4,
  Doc: 1 << 5,
  Context: 1 << 6,
  Owner: 1 << 7,
  Supers: 1 << 8,
  Generics: 1 << 9,
  Decorators: 1 << 10,
} as const;

export function codesOf<T extends string>(values: readonly T[]): (value: T) => number {
  const codes = new Map(values.map((value, code) => [value, code]));
  return (value) => codes.get(value) ?? 0;
}
