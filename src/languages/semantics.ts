import type { LiteralType, Operator } from '../facts/model.js';
import type { ModuleLookup } from '../resolve/rules.js';
import type { Project } from '../workspace/view.js';

export type StandardRole =
  /** Stands for the class of its argument. */
  | 'class'
  /** Its argument or null; for a reference type, the same as its argument. */
  | 'nullable'
  /** Made from a function of its argument's type. */
  | 'quotation'
  /** A base that adds no members. */
  | 'marker'
  /** A base whose subclasses come apart into their fields. */
  | 'record';

/** How the one resolver must behave for a language. Type names are those of its `standard.stub`. */
export interface Semantics {
  // Modules and scopes

  /** Set where an import names a path of modules and types that is followed segment by segment. */
  pathSeparator?: string;
  /** Whether a module offers only what it exports, and not all that it declares or imports. */
  explicitExports?: boolean;
  /** The name by which a module's code refers to its own exports, alone or as a member of `module`. */
  ownExports?: string;
  /** Whether the files of one folder and package name share their top-level names. */
  folderPackages?: boolean;
  /** Whether files that are not modules share their top-level names with everyone. */
  sharedScripts?: boolean;
  /** Whether a module sees nothing of the modules around it, except through `super` and `self`. */
  closedModules?: boolean;
  /** Set where files declare their namespace. Code in a `nested` one also sees the namespaces around it. */
  namespaces?: 'flat' | 'nested';
  /** The first segments of the standard library's namespaces. */
  standardNamespaces?: readonly string[];
  /** Whether a bare name in a type may mean one of its members. */
  implicitMembers?: boolean;

  // Members

  /** Whether a method and a field of one name are different things. */
  separateMethodNames?: boolean;
  /** Whether instances cannot reach static members. */
  separateStatics?: boolean;
  /** Whether types are values, so that a variable or function can name one, and members can be added at run time. */
  dynamic?: boolean;
  /** Whether bases are searched in C3 order, and not nearest first. */
  c3?: boolean;
  /** Whether a type implements an interface just by having its members. */
  structuralInterfaces?: boolean;
  /** Whether members come from `impl` blocks. */
  impls?: boolean;
  /** The associated type that member lookup moves on to when a type lacks the member. */
  derefTarget?: string;
  extensionMethods?: boolean;
  inheritsConstructors?: boolean;
  /** What every type inherits from. */
  rootType?: string;
  /** What every enum inherits from, with itself as the type argument. */
  enumBase?: string;

  // Calls

  /** Whether functions of one name in one type are separate symbols, chosen by their arguments. */
  overloads?: boolean;
  /** Whether an applicable overload of a type beats all those of its bases. */
  hidesBaseOverloads?: boolean;
  /** Whether a callback may name fewer parameters than it is given. */
  looseArity?: boolean;
  /** Whether a receiver parameter can be passed as the first argument, as in `Type.method(value)`. */
  explicitReceivers?: boolean;
  /** The member that calling an instance calls. */
  callMember?: string;
  /** Whether an interface with one abstract method stands for a function. */
  functionalInterfaces?: boolean;
  /** What an async function's result comes wrapped in, and whether its declared result leaves that out. */
  asyncResult?: { wrapper: string; isImplied: boolean };

  // Values

  literals: Partial<Record<LiteralType, string>>;
  listType: string;
  /** Other names of standard types. */
  aliases?: Readonly<Record<string, string>>;
  /** The standard types that a stub cannot describe. */
  roles?: Readonly<Record<string, StandardRole>>;
  /** Types of well-known libraries that behave like a standard one. */
  lookalikes?: ReadonlyMap<string, string>;
  /** For each standard type, those it converts to without a cast, nearest first. */
  conversions?: Readonly<Record<string, readonly string[]>>;
  /** The standard types that cannot be null. */
  valueTypes?: readonly string[];
  /** The standard types that nothing extends, beyond the value types. */
  sealedTypes?: readonly string[];
  /** When an assigned value's type replaces the variable's declared one. */
  narrowsOnAssignment?: 'always' | 'unions';
  /**
   * The chains of members that an operator may stand for; methods among them are called. A member named like the
   * operator (`__element`, `__index`) comes first, so that a stub can give the result directly.
   */
  operators?: Partial<Record<Operator | 'index', readonly (readonly string[])[]>>;
}

declare module '../workspace/language.js' {
  interface Language {
    semantics: Semantics;
    createModules(project: Project): ModuleLookup;
  }
}
