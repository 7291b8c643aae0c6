// Finds what a bare name means, from the innermost scope outwards.
// The variables of functions never get here, since the extractor has bound them.
import { EVERY_NAME, Flag, ImportFlag, type Import } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { untyped } from '../library-values.js';
import { anyOf, declared, external, type Value } from '../values.js';
import { wildcardsOf } from './barrel-graph.js';
import { Barrels } from './barrels.js';
import { bestFor, isInScope, withArity, type Lookup } from './lookup.js';

export class Scopes {
  private readonly inFiles;
  private readonly barrels;

  constructor(private readonly engine: Engine) {
    this.inFiles = engine.memo.table<string, Value | undefined>(undefined);
    this.barrels = new Barrels(engine);
  }

  /** A name that nothing declares is taken to come from a library. */
  lookUp(file: CodeFile, scope: number, lookup: Lookup): Value {
    const { engine } = this;
    return (
      file.rules.lookUpName(engine, file, scope, lookup) ??
      file.rules.lookUpUndeclared(engine, file, scope, lookup) ??
      undeclared(file, lookup)
    );
  }

  /** Asks each scope around `start` and then the file, but none beyond a scope for which `isLast` holds. */
  searchOutwards(
    file: CodeFile,
    start: number,
    lookup: Lookup,
    isLast?: (scope: CodeSymbol) => boolean,
  ): Value | undefined {
    const { engine } = this;
    let isInnermost = true;
    for (let scope = file.symbolAt(start); scope; scope = scope.parent) {
      const found =
        this.typeParameterOf(scope, lookup) ??
        file.rules.lookUpInScope(engine, scope, lookup, isInnermost ? start : undefined);
      isInnermost &&= scope.kind === 'field';
      if (found || isLast?.(scope)) return found;
    }
    if (file.isStandard) return undefined;
    const inFile = () => file.rules.lookUpInFile(engine, file, lookup);
    return lookup.except
      ? inFile()
      : this.inFiles(`${lookup.usage} ${lookup.arity} ${lookup.name} ${file.path}`, inFile);
  }

  /** What one scope declares or imports, by name or else by a wildcard. */
  visibleIn(file: CodeFile, scope: number, lookup: Lookup): Value | undefined {
    return this.namedIn(file, scope, lookup) ?? this.throughWildcards(file, scope, lookup);
  }

  /** What one scope declares or imports by name. */
  namedIn(file: CodeFile, scope: number, { name, usage, except, arity }: Lookup): Value | undefined {
    const children = file.childrenNamed(scope, name);
    if (children.length === 0 && file.importsAs(name).length === 0) return undefined;
    const symbols = children.filter(isInScope);
    // `Box` and `Box<T>` are two types where `f()` and `f(int)` are two functions.
    const suitable = bestFor(usage, symbols);
    const own = declared(file.rules.hasOverloads ? withArity(suitable, arity) : suitable);
    // `#[cfg(unix)] use posix::ticks;` beside `#[cfg(windows)] fn ticks()` is a variant of it.
    if (own && !file.rules.importMayShareName && !symbols.every((symbol) => symbol.is(Flag.Conditional))) return own;
    const bindsHere = (entry: Import) =>
      entry.scope === scope &&
      entry !== except &&
      !(entry.flags & (ImportFlag.NoBinding | ImportFlag.BindsPackageName));
    const imported = file
      .importsAs(name)
      .filter(bindsHere)
      .map((entry) => this.engine.imports.lookUp(file, entry, usage));
    const found = [own, ...imported].filter((value) => value !== undefined);
    const inWorkspace = found.filter((value) => value.kind !== 'external');
    return anyOf(inWorkspace.length ? inWorkspace : found);
  }

  /** What the wildcard imports of a scope bring in. With `requiredFlags`, only those that have them count. */
  throughWildcards(file: CodeFile, scope: number, lookup: Lookup, requiredFlags = 0): Value | undefined {
    const { except } = lookup;
    const all = wildcardsOf(file, scope);
    if (all.length === 0) return undefined;
    const isForWildcard = except?.name === EVERY_NAME && except.scope === scope;
    const wildcards = (isForWildcard ? all : this.barrels.narrow(file, scope, all, lookup)).filter((entry) => {
      if (isForWildcard && entry.at >= except.at) return false;
      return requiredFlags ? entry.flags & requiredFlags : !(entry.flags & ImportFlag.NoBinding);
    });
    return this.engine.imports.throughWildcards(
      wildcards.map((entry) => ({ file, entry })),
      lookup,
    );
  }

  /** The `T` of `class Box<T>`. Where types are values, `T.create()` means a value of that name instead. */
  typeParameterOf(scope: CodeSymbol, { name, usage }: Lookup): Value | undefined {
    if (usage === 'value' || scope.kind === 'variable' || (usage !== 'type' && scope.file.rules.typesAreValues))
      return undefined;
    const generic = scope.declaration.generics.find((each) => each.name === name);
    return generic && { kind: 'class', of: this.engine.types.variable(scope, generic) };
  }
}

/** The `shop` of `shop.open()` may be a variable that another script or generated code sets to one of our values. */
function undeclared({ rules }: CodeFile, { name, usage }: Lookup): Value {
  const mayBeVariable = usage !== 'type' && !/^\p{Lu}/u.test(name) && !rules.standardTypes.globals?.includes(name);
  return mayBeVariable ? untyped(external(name)) : external(name);
}
