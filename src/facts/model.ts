// What one file says about itself, in the same shapes for every language.
// Positions are UTF-16 offsets into the decoded source. A `scope` is the index of the enclosing declaration.

/** The scope of top-level code, and the value of any declaration index that points nowhere. */
export const FILE_SCOPE = -1;

/** What `search_functions` finds. A `property` is a getter or setter: it has code, but is read and not called. */
export const FUNCTION_KINDS = ['function', 'method', 'constructor', 'property', 'macro'] as const;

/** What `search_structs` finds. A `type` is another name for its `type`, unless it is flagged `Distinct`. */
export const TYPE_KINDS = [
  'class',
  'struct',
  'interface',
  'trait',
  'mixin', // gives its members to the types that take it in, and may hold types and have members of its own
  'enum',
  'record',
  'union',
  'delegate',
  'type',
] as const;

export const DECLARATION_KINDS = [
  ...FUNCTION_KINDS,
  ...TYPE_KINDS,
  'variable', // at the top of a file or module; those in functions are locals
  'field',
  'variant',
  'module', // closed: Rust `mod a {}`, TypeScript `namespace A {}`
  'namespace', // open across files, with a dotted name: a Java package, a C# namespace
  'impl', // adds its children to `type`, implementing `supers`
  'object', // nameless: an object literal, an anonymous class or structural type
  'closure', // nameless function
  'test', // a titled block such as `it('adds', ...)`; its name is the title
  'route', // never extracted: an HTTP route that a framework adapter has found
  'block', // nameless: an inner block of a function, as the scope of the types, items and imports in it
] as const;

export type DeclarationKind = (typeof DECLARATION_KINDS)[number];

export const Flag = {
  /** Usable from outside its file, package or class, by the language's own rules. */
  Public: 1 << 0,
  /** Exported by a keyword on the declaration itself. */
  Exported: 1 << 1,
  Private: 1 << 2,
  Protected: 1 << 3,
  Async: 1 << 4,
  Generator: 1 << 5,
  /** Belongs to the type, not to its instances. A Python `classmethod` is static and has a receiver. */
  Static: 1 << 6,
  /** Has no body: an interface, trait or abstract method, an overload signature, an ambient declaration. */
  Bodiless: 1 << 7,
  Override: 1 << 8,
  /** May be one part of a symbol that has others in other files: a `partial` or reopened class, a prototype. */
  Partial: 1 << 9,
  /** A field made by assignment (`self.x = 1`), or a member that the language writes (a record's accessor). */
  Implicit: 1 << 10,
  /** A field whose members are promoted to its owner: Go embedding, an object spread. */
  Embedded: 1 << 11,
  Tuple: 1 << 12,
  Deprecated: 1 << 13,
  /** A test, benchmark or test hook by the language's conventions, or a container that holds only tests. */
  Test: 1 << 14,
  /** Keeps the `this` of the code around it. */
  Arrow: 1 << 15,
  /** Exists only under some `cfg`, `#if` or build tag. */
  Conditional: 1 << 16,
  /** A `type` that is a new type with methods of its own, as Go's `type A B`. */
  Distinct: 1 << 17,
  Setter: 1 << 18,
  /** Reached only through its interface, as C#'s `void IDisposable.Dispose()`. */
  ExplicitImplementation: 1 << 19,
  /** Declared in a block of a function or visible only to itself: no member of its scope. */
  Local: 1 << 20,
  /** Is its whole file and has that file's name, as a component does. No name in the file means it. */
  WholeFile: 1 << 21,
} as const;

export const ParameterFlag = {
  Optional: 1 << 0,
  /** Takes any number of arguments; its `type` is that of one of them. */
  Rest: 1 << 1,
  /** Python's `**kwargs`. */
  KeywordRest: 1 << 2,
  KeywordOnly: 1 << 3,
  Mutable: 1 << 4,
  /** Filled by the receiver: `self`, `cls`, `&self`, TypeScript's `this: T`, C#'s `this T x`. Always first. */
  Receiver: 1 << 5,
  /** C#'s `out` and `ref`. */
  ByReference: 1 << 6,
} as const;

/** A type as written. References, pointers and nullability are left out: `&mut T`, `*T` and `T?` are `T`. */
export type TypeRef =
  /** `a.b.C<D>`. Arrays, maps and primitives go by their names in the language's `standard.stub`. */
  | { kind: 'named'; path: string[]; args: TypeRef[]; scope: number }
  | { kind: 'function'; parameters: TypeRef[]; result: TypeRef }
  /** An intersection is also `impl A + B` and `dyn A + B`. */
  | { kind: 'tuple' | 'union' | 'intersection'; items: TypeRef[] }
  /** The type of a member or an associated type: `T['name']`, `<T as Trait>::Name`. */
  | { kind: 'projection'; of: TypeRef; name: string }
  /** An argument that fixes an associated type: the `Item = T` of `Iterator<Item = T>`. Also a function type's `this`. */
  | { kind: 'binding'; name: string; type: TypeRef }
  /** The result of a type guard: `x is T`, `TypeGuard[T]`. */
  | { kind: 'predicate'; type: TypeRef }
  /** The type of an expression: `typeof x`, or of a `declaration` expression for an inline object type. */
  | { kind: 'typeof'; expr: Expr }
  /** A type that is worked out from others. Its language's rules know the operators: `keyof T`, `T extends A ? B : C`. */
  | { kind: 'computed'; operator: string; operands: TypeRef[]; scope: number }
  /** `Self`, or `this` as a type. */
  | { kind: 'self'; scope: number }
  /** `any`, `dynamic`, and whatever the extractor cannot express. */
  | { kind: 'unknown' };

/** What a language does through a protocol. Its `standardTypes` say which members each one stands for. */
export const OPERATORS = [
  'await',
  'try', // Rust's `?`
  'element', // what a loop over the operand yields; Go's second `range` variable
  'key', // Go's first `range` variable
  'asyncElement',
  'enter', // Python's `with ... as`
  'asyncEnter',
  'dereference', // Rust's `*`
  'slice', // `a[i:j]`, `a[i..j]`
  'spread', // an argument that stands for any number of them
  'reference', // C#'s `out x` and `ref x`
  'instance', // an instance of the class that the operand names, for `instanceof` and `isinstance`
] as const;

export type Operator = (typeof OPERATORS)[number];

export const LITERAL_TYPES = [
  'string',
  'char',
  'bytes',
  'integer',
  'long',
  'float',
  'double',
  'boolean',
  'null',
  'regex',
] as const;
export type LiteralType = (typeof LITERAL_TYPES)[number];

export interface NameExpr {
  kind: 'name';
  name: string;
  scope: number;
  /** Set by the builder when the name means a local. It is packed in the name's place. */
  bound?: Expr | undefined;
}

/** `a.b` and `a::b`. A tuple's fields are named `0`, `1`, ... */
export interface MemberExpr {
  kind: 'member';
  object: Expr;
  name: string;
  /** Set by the builder when a test has narrowed this member. It is packed in the member's place. */
  bound?: Expr | undefined;
}

export interface CallExpr {
  /** The callee of a `new` names a type: a `name` or `member`, or a `type`. */
  kind: 'call' | 'new';
  callee: Expr;
  args: Expr[];
  typeArgs: TypeRef[];
  /** The type that its place expects, if that may decide a closure's parameters or what a conversion makes. */
  expectedType?: TypeRef | undefined;
  /** How many results its place takes, if that is fixed: two in `a, b = f()`. */
  resultCount?: number | undefined;
  /** The scope that it stands in, if that decides what a member means, as it does where a class or a function declares extensions. */
  standsIn?: number;
}

/** As much of an expression as decides its type or matters to a framework. */
export type Expr =
  | NameExpr
  | MemberExpr
  | CallExpr
  | { kind: 'local'; index: number }
  | { kind: 'parameter'; declaration: number; position: number }
  /** A closure, an object literal, a class expression or a function declared in a block. */
  | { kind: 'declaration'; index: number }
  | { kind: 'self' | 'super'; scope: number }
  /** A value of this type: a cast, a struct literal, `default(T)`. */
  | { kind: 'typed'; type: TypeRef }
  /** The type itself, as the start of a path or the callee of `new`: `Vec::<T>`, `<T as Trait>`, `Self`. */
  | { kind: 'type'; type: TypeRef }
  /** `text` is kept for strings of up to 200 characters only. */
  | { kind: 'literal'; type: LiteralType; text: string }
  | { kind: 'operator'; operator: Operator; operand: Expr }
  | { kind: 'index'; object: Expr; index: Expr }
  /** `either` is one of its items (`a ? b : c`, `a || b`); `arithmetic` combines them (`a + b`). */
  | { kind: 'tuple' | 'list' | 'either' | 'arithmetic'; items: Expr[] }
  /** A named argument. */
  | { kind: 'keyword'; name: string; value: Expr }
  /** `operand` where it is known to be (or not to be) of the type of `to`, which may be a call of a type guard. A `keyword` tests a member. */
  | { kind: 'narrowed'; operand: Expr; to: Expr; negated: boolean }
  /** What the callee expects as its argument at `position`. */
  | { kind: 'expected'; call: Expr; position: number }
  /** Field `name` of `operand`, matched against the variant or type that `pattern` names: `Some(x)`, `Point { x }`. */
  | { kind: 'destructure'; operand: Expr; pattern: Expr; name: string }
  /** The module itself: `require('x')`, `await import('x')`. */
  | { kind: 'module'; specifier: string }
  | { kind: 'unknown' };

/** The name of a `keyword` that goes to the last parameter, whatever that is called: a lambda after the parentheses. */
export const LAST_PARAMETER = '{}';

/** Of a list's further items, the facts keep only the literals that hold code or fields. */
export const MAX_ITEMS = 32;

export const UNKNOWN_EXPR: Expr = { kind: 'unknown' };
export const UNKNOWN_TYPE: TypeRef = { kind: 'unknown' };

/** One value of a variable in a function. Each assignment is a local of its own. */
export interface Local {
  type: TypeRef | undefined;
  value: Expr | undefined;
}

export interface Parameter {
  name: string;
  flags: number;
  type: TypeRef | undefined;
  /** The type as written, for display. */
  typeText: string;
  /** The default. */
  value: Expr | undefined;
  /** Decorators, attributes, annotations, and the extras of Python's `Annotated[T, ...]`. */
  decorators: Expr[];
}

export interface Generic {
  name: string;
  /** With those of any `where` clause. */
  bounds: TypeRef[];
  fallback: TypeRef | undefined;
}

/** The part of a declaration that is decoded for the whole file at once. */
export interface DeclarationHeader {
  index: number;
  kind: DeclarationKind;
  /** Empty for `impl`, `object`, `closure` and `block`. */
  name: string;
  flags: number;
  parent: number;
  /** For an overload signature or a redefinition, the declaration that stands for the symbol; else its own index. */
  primary: number;
  /** Where its decorators, attributes and doc comment start. */
  outerStart: number;
  start: number;
  nameAt: number;
  end: number;
}

/** The part of a declaration that is decoded when first read. */
export interface DeclarationDetail {
  /** On one line, without the body. */
  signature: string;
  /** The first sentence of the documentation. */
  summary: string;
  /** Where the whole doc comment or docstring lies; both 0 without one. */
  docStart: number;
  docEnd: number;
  generics: Generic[];
  parameters: Parameter[];
  /** A function's result, a variable's or field's type, an alias's target, the type that an `impl` is for. */
  type: TypeRef | undefined;
  typeText: string;
  /** A variable's initialiser, or what a function without a declared result returns. */
  value: Expr | undefined;
  /** Base class first, then interfaces, traits and embedded interfaces. */
  supers: TypeRef[];
  /** The type that a member declared outside it belongs to: a Go receiver, the `X` of `X.prototype.m`. */
  owner: TypeRef | undefined;
  /** For a closure or object, an expression of the type that its place expects. */
  context: Expr | undefined;
  /** Decorators, attributes and annotations, each a name, member or call. A Go struct tag is a string. */
  decorators: Expr[];
  /** Both leave out formatting, comments and the name. A type's body hash leaves out its members. */
  signatureHash: number;
  bodyHash: number;
}

export type Declaration = DeclarationHeader & DeclarationDetail;

/** The `name` of an import that binds the module itself. */
export const WHOLE_MODULE = '';
/** The `name` of an import that brings in every name. */
export const EVERY_NAME = '*';

export const ImportFlag = {
  /** `export { a } from`, `export * from`, `pub use`. */
  Reexport: 1 << 0,
  /** Binds nothing in this file: a side-effect import, a re-export in JavaScript, a `require` inside an expression. */
  NoBinding: 1 << 1,
  TypeOnly: 1 << 2,
  /** Imports members of a type: `import static`, `using static`. */
  Static: 1 << 3,
  /** Holds for the whole project: `global using`. */
  Global: 1 << 4,
  /** Rust's `mod a;`. Its module is `./a`, or `./` and the value of `#[path]`. */
  Submodule: 1 << 5,
  /** Python's `import a.b`, which binds `a`. */
  BindsRoot: 1 << 6,
  /** Go's import without an alias, which binds the name in the package clause; `local` is only a guess. */
  BindsPackageName: 1 << 7,
  /** `require`, which gives what the module assigned to `module.exports`. */
  CommonJs: 1 << 8,
  /** Under `try`, `cfg` or `#if`, so it may be missing. */
  Conditional: 1 << 9,
  /** Set by the builder: nothing in the file mentions the name that it binds. */
  Unused: 1 << 10,
} as const;

/** One imported name. The names of one statement share `statementAt`. */
export interface Import {
  /** As written: `./a`, `..pkg.mod`, `crate::a::b`, `java.util`. */
  module: string;
  /** The name in that module, `default`, `WHOLE_MODULE` or `EVERY_NAME`. */
  name: string;
  /** The name here, or the name that a re-export gives it. */
  local: string;
  flags: number;
  scope: number;
  at: number;
  /** Where `name` and `local` are written, if they are. Without an alias that is one place. */
  nameAt: number;
  localAt: number;
  statementAt: number;
}

/** The name of the export that replaces the whole module: `module.exports = x`, `export = x`. */
export const MODULE_VALUE = '=';

/** The name of the export that each importer names as it likes: `export default x`. */
export const DEFAULT_EXPORT = 'default';

/** An export apart from its declaration: `export { a as b }`, `export default x`, `exports.a = x`, an entry of `__all__`. */
export interface Export {
  name: string;
  value: Expr;
  at: number;
  /** Where `name` is written, and the name that `value` is, if they are. */
  nameAt: number;
  valueAt: number;
}

export const SITE_KINDS = [
  'call', // `expr` is the call or the construction
  'reference', // a name or member used as a value; `expr` is that name or member, or a call of it if only a function can be meant
  'write', // the same where it is assigned to, or is given a value in a literal whose type is written
  'key', // a key that may fill a member; `expr` is its `declaration` in an object, or a `keyword` whose value is the call
  'qualifier', // a name before the last one in the path of a type or an import; `expr` is a name or member
  'repeat', // a name or member that must match a declaration but is no use of it: a closing tag, the type of a Go receiver
  'type', // a name used as a type; `expr` is a `type`
  'supertype', // the same in a list of bases, or as the trait of an `impl`
  'decorator', // applied without arguments; with them it is a `call`
] as const;

export type SiteKind = (typeof SITE_KINDS)[number];

/** A use of a name. Its `name` is empty for a call whose callee has none, such as `handlers[key]()`. */
export interface Site {
  kind: SiteKind;
  name: string;
  at: number;
  expr: Expr;
}

/** The `order.ship` of `order.ship()`. Anything that is no call stays as it is. */
export const withoutCall = (expr: Expr): Expr => ('callee' in expr ? expr.callee : expr);

/** The `ship` of `order.ship()`, and of a decorator such as `@ship`. Empty for what has no name. */
export function calledNameOf(expr: Expr): string {
  const named = withoutCall(expr);
  return named.kind === 'name' || named.kind === 'member' ? named.name : '';
}

/** A name that is both a key and a variable: the `x` of `{ x }`, and of `Point { ref x }`, which starts at `ref`. */
export interface Shorthand {
  start: number;
  nameAt: number;
}

/** A member that destructuring gives another name: `const { drain: empty } = kettle`. */
export interface Alias {
  name: string;
  local: string;
}

/** The key of a value that is given by its position: `Point{1, 2}`. */
export const POSITIONAL_KEY = '';

/** Braces that must fill every required field of a type. One with a base, as in `Point { x, ..origin }`, is left out. */
export interface Initialiser {
  at: number;
  /** A value of the type. */
  value: Expr;
  keys: string[];
}

/** A value that is handed over as a type which it need not name: `var _ Saver = &Disk{}`. */
export interface Handover {
  at: number;
  value: Expr;
  type: TypeRef;
}

/** Where the words of a file stand. One that is in none of these is a site, a declaration, a local, a keyword or a path. */
export interface WordFacts {
  /** Pairs of offsets: where the first and the last word of each run start. Docstrings count as comments. */
  comments: number[];
  strings: number[];
  /** Where the words of the code start that the extractor did not understand. */
  unexplained: number[];
  /** Of the words that the name table may lack, and by their second hashes of the loose ones: in strings, or unexplained. */
  filter: Uint8Array;
}

export interface SyntaxProblem {
  start: number;
  end: number;
  /** The token that the parser missed, if that is what went wrong. */
  missing: string;
}

export const FileFlag = {
  /** Its header says that a program wrote it. */
  Generated: 1 << 0,
  /** Has `import`, `export` or CommonJS, so that its top-level names are its own. */
  Module: 1 << 1,
  /** Starts a program: a shebang, a `__main__` guard, `package main`, top-level statements. */
  Executable: 1 << 2,
  /** Built only under some build constraint. */
  Conditional: 1 << 3,
  /** It was not parsed, so its facts say nothing. */
  Unread: 1 << 4,
  /** No compiler checks its types, though one does in other files of its language. */
  Unchecked: 1 << 5,
} as const;

/** A file's facts as an extractor hands them over. `FileFacts` reads them back from their packed form. */
export interface ExtractedFacts {
  flags: number;
  /** The name in Go's package clause. */
  packageName: string;
  /** The first sentence of the file's own documentation. */
  summary: string;
  lineStarts: number[];
  declarations: Declaration[];
  locals: Local[];
  imports: Import[];
  exports: Export[];
  sites: Site[];
  shorthands: Shorthand[];
  aliases: Alias[];
  initialisers: Initialiser[];
  handovers: Handover[];
  words: WordFacts;
  problems: SyntaxProblem[];
}

const functionKinds = new Set<DeclarationKind>(FUNCTION_KINDS);
const typeKinds = new Set<DeclarationKind>(TYPE_KINDS);

export const isFunctionKind = (kind: DeclarationKind): boolean => functionKinds.has(kind);
export const isTypeKind = (kind: DeclarationKind): boolean => typeKinds.has(kind);

/** Whether it is a symbol of its own that tools list: named, written by the user, and no repeat of another. */
export function isListed({ name, index, primary, flags, kind }: DeclarationHeader): boolean {
  return name !== '' && primary === index && (kind === 'field' || !(flags & Flag.Implicit));
}

/** The `T` of `...args: T`, which the facts give as the type of one item. A declaration's plain list is only that item's type. */
export function restTypeOf(type: TypeRef | undefined): TypeRef | undefined {
  const expr = type?.kind === 'typeof' ? type.expr : undefined;
  const isElement = expr?.kind === 'operator' && expr.operator === 'element';
  return isElement && expr.operand.kind === 'typed' ? expr.operand.type : undefined;
}
