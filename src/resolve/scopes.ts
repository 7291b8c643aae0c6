import { folderOf } from '../base/paths.js';
import {
  EVERY_NAME,
  FILE_SCOPE,
  FileFlag,
  Flag,
  ImportFlag,
  isFunctionKind,
  isTypeKind,
  type Import,
} from '../facts/model.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Resolver } from './resolver.js';
import { anyOf, declared, external, type Value, type Want } from './values.js';
import { bestFor } from './wants.js';

/** A search for one name. */
export interface Lookup {
  name: string;
  want: Want;
  /** The import whose own path is being resolved. It, and the wildcards that could need it, are passed over. */
  except?: Import | undefined;
  /** The modules that wildcard imports have led to so far. */
  visited?: Set<string> | undefined;
  /** How many type arguments the name is written with, where that tells types apart. */
  arity?: number | undefined;
}

/** Finds what a bare name means, from the innermost scope outwards. */
export class Scopes {
  private readonly atFileLevel;

  constructor(private readonly resolver: Resolver) {
    this.atFileLevel = resolver.memo.table<string, Value | undefined>(undefined);
  }

  /** A name that the workspace does not declare is taken to come from a library. */
  lookUp(file: CodeFile, scope: number, lookup: Lookup): Value {
    const { name, want } = lookup;
    const { semantics } = file.language;
    const mayBeFunction = want === 'value' && semantics.separateMethodNames && !semantics.implicitMembers;
    const found =
      this.find(file, scope, lookup) ??
      (mayBeFunction ? this.find(file, scope, { ...lookup, want: 'callee' }) : undefined);
    if (found) return found;
    const standard = this.resolver.standard.lookUp(file.language, lookup);
    if (standard) return standard;
    const mayBeModule = semantics.pathSeparator && want === 'qualifier';
    return (mayBeModule ? this.resolver.modules.locate(file, name) : undefined) ?? external(name);
  }

  find(file: CodeFile, start: number, lookup: Lookup): Value | undefined {
    const { semantics } = file.language;
    if (semantics.closedModules && (lookup.name === 'self' || lookup.name === 'super')) {
      const own = this.resolver.modules.around(file, start);
      return lookup.name === 'self' ? own : this.resolver.modules.parentOf(own);
    }
    let isInnermost = true;
    for (let scope = file.symbolAt(start); scope; scope = scope.parent) {
      const found = this.inScope(scope, lookup, isInnermost ? start : undefined);
      isInnermost &&= scope.kind === 'field';
      if (found || (scope.kind === 'module' && semantics.closedModules)) return found;
    }
    if (lookup.except) return this.inFile(file, lookup);
    return this.atFileLevel(`${lookup.want} ${lookup.arity} ${lookup.name} ${file.path}`, () =>
      this.inFile(file, lookup),
    );
  }

  /** What a scope itself declares or imports by name. */
  ownName(file: CodeFile, scope: number, lookup: Lookup): Value | undefined {
    const { name, want, except } = lookup;
    const symbols = file.named(name).filter((symbol) => symbol.declaration.parent === scope && isInScope(symbol));
    const own = declared(bestFor(want, symbols));
    // Only where an import can fail at run time does a declaration stand in for it.
    if (own && !file.language.semantics.dynamic) return own;
    const imported = file
      .importsAs(name)
      .filter(
        (entry) =>
          entry.scope === scope &&
          entry !== except &&
          !(entry.flags & (ImportFlag.NoBinding | ImportFlag.BindsPackageName)),
      )
      .map((entry) => this.resolver.imports.valueOf(file, entry, want));
    const found = [own, ...imported].filter((value) => value !== undefined);
    const inWorkspace = found.filter((value) => value.kind !== 'external');
    return anyOf(inWorkspace.length ? inWorkspace : found);
  }

  /** What the wildcard imports of a scope bring in. */
  throughWildcards(file: CodeFile, scope: number, lookup: Lookup, requiredFlags = 0): Value | undefined {
    const { except } = lookup;
    const wildcards = file.importsAs('').filter((entry) => {
      if (entry.name !== EVERY_NAME || entry.scope !== scope) return false;
      if (except?.name === EVERY_NAME && except.scope === scope && entry.at >= except.at) return false;
      return requiredFlags ? entry.flags & requiredFlags : !(entry.flags & ImportFlag.NoBinding);
    });
    return this.resolver.imports.throughWildcards(
      wildcards.map((entry) => ({ file, entry })),
      lookup,
    );
  }

  /** `start` is given while no function lies between it and this scope. */
  private inScope(scope: CodeSymbol, lookup: Lookup, start: number | undefined): Value | undefined {
    const { file, kind, index, declaration } = scope;
    const { semantics } = file.language;
    if (kind === 'namespace') return this.resolver.namespaces.lookUpWithin(scope, lookup);
    const generic = this.genericOf(scope, lookup);
    if (generic) return generic;
    if (!isTypeKind(kind) && kind !== 'object' && kind !== 'impl' && kind !== 'variant') {
      return this.ownName(file, index, lookup) ?? this.throughWildcards(file, index, lookup);
    }
    if (semantics.implicitMembers) return this.resolver.members.inherited(scope, lookup);
    // The statements of a Python class see its names; its methods do not.
    const seesOwnNames = start !== undefined && (semantics.c3 || (kind === 'enum' && semantics.dynamic));
    if (!seesOwnNames) return undefined;
    const own = file
      .named(lookup.name)
      .filter(
        (symbol) =>
          symbol.declaration.parent === declaration.index && !symbol.is(Flag.Implicit) && symbol.index !== start,
      );
    return declared(
      bestFor(lookup.want, lookup.want === 'type' ? own.filter((symbol) => isTypeKind(symbol.kind)) : own),
    );
  }

  genericOf(scope: CodeSymbol, { name, want }: Lookup): Value | undefined {
    if (want === 'value' || scope.kind === 'variable' || (want !== 'type' && scope.file.language.semantics.dynamic))
      return undefined;
    const generic = scope.declaration.generics.find((each) => each.name === name);
    return generic && { kind: 'class', of: this.resolver.types.variable(scope, generic) };
  }

  private inFile(file: CodeFile, lookup: Lookup): Value | undefined {
    const { semantics } = file.language;
    const { imports, modules, namespaces } = this.resolver;
    if (file.isStandard) return undefined;
    if (semantics.namespaces) return namespaces.lookUpInFile(file, lookup);
    const own = this.ownName(file, FILE_SCOPE, lookup);
    if (!own && lookup.name === semantics.ownExports) return modules.around(file, FILE_SCOPE);
    if (!semantics.folderPackages) {
      return (
        own ??
        this.throughWildcards(file, FILE_SCOPE, lookup) ??
        (semantics.sharedScripts ? this.inScripts(file, lookup) : undefined)
      );
    }
    if (own && !(file.facts.flags & FileFlag.Conditional) && !isFunction(own)) return own;
    if (own && own.kind !== 'declared') return own;
    return (
      (own ? undefined : imports.packageNamed(file, lookup)) ??
      modules.inPackage(file.language, folderOf(file.path), lookup, file) ??
      this.throughWildcards(file, FILE_SCOPE, lookup)
    );
  }

  private inScripts({ language, path }: CodeFile, { name, want }: Lookup): Value | undefined {
    if (this.resolver.standard.lookUp(language, { name, want })) return undefined;
    const symbols = this.resolver.declarationsNamed(name, { language }).filter((symbol) => {
      const { parent, file } = symbol;
      if (parent) return parent.kind === 'module' && parent.name === 'global';
      return !(file.facts.flags & FileFlag.Module) && isInScope(symbol) && !language.isTestPath(file.path);
    });
    return declared(bestFor(want, nearestTo(path, symbols)));
  }
}

const isFunction = (value: Value) =>
  value.kind === 'declared' && value.members.some(({ symbol }) => isFunctionKind(symbol.kind));

/** Whether a bare name in its scope can mean it. */
export function isInScope(symbol: CodeSymbol): boolean {
  const { owner, parent } = symbol.declaration;
  if (owner || symbol.kind === 'field' || symbol.kind === 'method') return false;
  return !symbol.is(Flag.Local) || parent !== FILE_SCOPE || isTypeKind(symbol.kind);
}

/** Of namesakes in several projects, those that share the most folders with `path`. */
export function nearestTo(path: string, symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
  if (symbols.length < 2) return symbols;
  const folders = path.split('/');
  const shared = symbols.map(({ file }) => {
    const differsAt = file.path.split('/').findIndex((part, i) => part !== folders[i]);
    return differsAt < 0 ? folders.length : differsAt;
  });
  const most = shared.reduce((a, b) => Math.max(a, b));
  return symbols.filter((_, i) => shared[i] === most);
}
