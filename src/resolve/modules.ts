import { FILE_SCOPE, FileFlag, Flag, ImportFlag, MODULE_VALUE } from '../facts/model.js';
import type { Language } from '../workspace/language.js';
import type { View } from '../workspace/view.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { ModuleLookup, ModuleRef } from './names/module-lookup.js';
import { modulesFromTop } from './names/modules-from-top.js';
import type { Resolver } from './resolver.js';
import { isInScope, type Lookup } from './scopes.js';
import { UNKNOWN, anyOf, declared, external, moduleKey, type ModuleValue, type Value, type Want } from './values.js';
import { bestFor } from './wants.js';

const lookupsByView = new WeakMap<View, Map<Language, ModuleLookup>>();

const createModules = (language: Language, view: View): ModuleLookup =>
  view.surroundings ? modulesFromTop(language, view, view.surroundings) : language.createModules(view);

/** What modules offer. */
export class Modules {
  private readonly offered;
  private readonly packageNames;

  constructor(private readonly resolver: Resolver) {
    this.offered = resolver.memo.table<string, Value | undefined>(undefined);
    this.packageNames = resolver.memo.table<string, string | undefined>(undefined);
  }

  lookupFor(language: Language): ModuleLookup {
    const { view } = this.resolver;
    let lookups = lookupsByView.get(view);
    if (!lookups) lookupsByView.set(view, (lookups = new Map<Language, ModuleLookup>()));
    let lookup = lookups.get(language);
    if (!lookup) lookups.set(language, (lookup = createModules(language, view)));
    return lookup;
  }

  locate({ language, path }: CodeFile, specifier: string, within?: readonly string[]): ModuleValue | undefined {
    const at = this.lookupFor(language).locate(specifier, path, within);
    return at && { kind: 'module', language, at };
  }

  /** The module that a scope lies in. */
  around(file: CodeFile, scope: number): ModuleValue {
    let symbol = file.symbolAt(scope);
    while (symbol && symbol.kind !== 'module') symbol = symbol.parent;
    return {
      kind: 'module',
      language: file.language,
      at: symbol ? { kind: 'declared', symbol } : { kind: 'file', path: file.path },
    };
  }

  parentOf({ at }: ModuleValue): Value {
    if (at.kind === 'declared') return this.around(at.symbol.file, at.symbol.declaration.parent);
    const file = at.kind === 'file' ? this.resolver.file(at.path) : undefined;
    return (file && this.locate(file, 'super')) ?? UNKNOWN;
  }

  /** `from` is the asking file, which decides between namesakes in different projects. */
  member(module: ModuleValue, lookup: Lookup, from?: string): Value | undefined {
    const { at, language } = module;
    if (at.kind === 'namespace') return this.resolver.namespaces.next(language, at.name, lookup, from);
    if (at.kind === 'external') return this.inLibrary(module, at, lookup);
    if (at.kind === 'outside') {
      // Its code may pass on anything of ours, and only the way down to a root is known.
      const submodule = lookup.want === 'qualifier' && this.lookupFor(language).submodule?.(at, lookup.name);
      return submodule ? { kind: 'module', language, at: submodule } : UNKNOWN;
    }
    if (lookup.name === 'super' && language.semantics.closedModules) return this.parentOf(module);
    if (lookup.visited || lookup.except) return this.inWorkspace(module, lookup);
    return this.offered(`${lookup.want} ${lookup.name} ${moduleKey(module)}`, () => {
      return this.inWorkspace(module, { ...lookup, visited: new Set([moduleKey(module)]) });
    });
  }

  /** What a module stands for when it is called or used as a type: `module.exports`, or a library's export. */
  asValue(module: ModuleValue, want: Want): Value {
    const { at } = module;
    if (at.kind === 'external' || at.kind === 'namespace') return external(at.name);
    return (module.language.semantics.explicitExports && this.member(module, { name: MODULE_VALUE, want })) || UNKNOWN;
  }

  /** A top-level name of a folder's package, as seen from `insider` or else from an importer. */
  inPackage(language: Language, folder: string, { name, want }: Lookup, insider?: CodeFile): Value | undefined {
    const symbols = this.resolver
      .declarationsNamed(name, { language, folder })
      .filter((symbol) => !symbol.parent && isInScope(symbol));
    if (symbols.length === 0) return undefined;
    const packageName = insider ? insider.facts.packageName : this.packageNameOf(language, folder);
    return declared(
      bestFor(
        want,
        ownVariant(
          symbols.filter(({ file }) => file.facts.packageName === packageName),
          insider,
        ),
      ),
    );
  }

  /** The name that importers know a folder's package by. Tests and build scripts beside it may have others. */
  packageNameOf(language: Language, folder: string): string | undefined {
    return this.packageNames(folder, () => {
      const { view } = this.resolver;
      let fallback: string | undefined;
      for (const path of view.filesIn(folder)) {
        if (view.files.get(path)?.language !== language || (fallback !== undefined && isTestFile(language, path)))
          continue;
        const facts = view.factsOf(path);
        if (facts && !(facts.flags & FileFlag.Executable) && !isTestFile(language, path)) return facts.packageName;
        fallback ??= facts?.packageName;
      }
      return fallback;
    });
  }

  private inLibrary(
    { language }: ModuleValue,
    { name, standard }: ModuleRef & { kind: 'external' },
    lookup: Lookup,
  ): Value {
    const described =
      standard && lookup.name !== 'default' ? this.resolver.standard.lookUp(language, lookup) : undefined;
    const path = lookup.name === 'default' ? name : `${name}.${lookup.name}`;
    return (
      described ??
      (standard ? { kind: 'module', language, at: { kind: 'external', name: path, standard } } : external(path))
    );
  }

  private inWorkspace(module: ModuleValue, lookup: Lookup): Value | undefined {
    const { at, language } = module;
    const { scopes } = this.resolver;
    if (at.kind === 'declared') {
      const { file, name, parent } = at.symbol;
      const parts = file.named(name).filter((part) => part.kind === 'module' && part.parent === parent);
      return anyOf(
        parts.map(({ index }) => scopes.ownName(file, index, lookup) ?? scopes.throughWildcards(file, index, lookup)),
      );
    }
    if (at.kind === 'folder' && language.semantics.folderPackages) return this.inPackage(language, at.path, lookup);
    const file = at.kind === 'file' ? this.resolver.file(at.path) : undefined;
    if (file && language.semantics.explicitExports) return this.exported(module, file, lookup);
    const found =
      file && (scopes.ownName(file, FILE_SCOPE, lookup) ?? scopes.throughWildcards(file, FILE_SCOPE, lookup));
    const submodule = found ? undefined : this.lookupFor(language).submodule?.(at, lookup.name);
    return submodule ? { kind: 'module', language, at: submodule } : found;
  }

  private exported(module: ModuleValue, file: CodeFile, lookup: Lookup): Value | undefined {
    const { name, want } = lookup;
    const { expressions, imports, members, scopes } = this.resolver;
    const own = declared(
      bestFor(
        want,
        file.named(name).filter((symbol) => !symbol.parent && symbol.is(Flag.Exported)),
      ),
    );
    const found =
      own ??
      anyOf([
        ...file.facts.exports
          .filter((entry) => entry.name === name)
          .map(({ value }) => expressions.find(file, value, want)),
        ...file
          .importsAs(name)
          .filter(({ flags }) => flags & ImportFlag.Reexport)
          .map((entry) => imports.valueOf(file, entry, want)),
      ]);
    if (found || name === MODULE_VALUE) return found;
    const whole = file.facts.exports.findLast((entry) => entry.name === MODULE_VALUE);
    // A CommonJS module is its own default export.
    if (name === 'default') return file.facts.exports.length > 0 ? module : undefined;
    if (whole) return members.ofFound(expressions.find(file, whole.value, 'qualifier'), { name, want }, file);
    return scopes.throughWildcards(file, FILE_SCOPE, lookup, ImportFlag.Reexport);
  }
}

const isTestFile = (language: Language, path: string) => language.isTestPath(path.slice(path.lastIndexOf('/') + 1));

/** A file that is built only under some constraint means its own variant of a name, if it has one. */
function ownVariant(symbols: CodeSymbol[], insider: CodeFile | undefined): CodeSymbol[] {
  const own = symbols.filter(({ file }) => file === insider);
  return own.length ? own : symbols;
}
