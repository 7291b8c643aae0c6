// The rules for names, imports and exports, and what they are unless a language says otherwise.
import { FILE_SCOPE, type Import } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { anyOf, external, moduleKey, type ModuleValue, type Value } from '../values.js';
import { isTypeScope, type Lookup, type WildcardLookup } from './lookup.js';
import type { ModuleRef } from './module-lookup.js';

export interface NameRules {
  /** Set where an import is a path that is followed segment by segment: `::` for `use a::b::c`. */
  pathSeparator: string | undefined;
  /** Whether a module offers only what it exports, and not all that it declares or imports. */
  explicitExports: boolean;
  /** Whether a type is a value, so that a variable can name one: `const Base = Order; class A extends Base {}`. */
  typesAreValues: boolean;
  /** Whether a function and a field or module of one name are different things: `self.len` and `self.len()`. */
  separateFunctionNames: boolean;
  /** Whether a scope may both declare and import a name: `try: from a import f`, then `except: def f(): ...`. */
  importMayShareName: boolean;

  /** What the workspace declares under a bare name that is written in a scope. */
  lookUpName(engine: Engine, file: CodeFile, scope: number, lookup: Lookup): Value | undefined;
  /** What one of the scopes around the name offers. `start` is the name's own scope, if no function lies between. */
  lookUpInScope(engine: Engine, scope: CodeSymbol, lookup: Lookup, start: number | undefined): Value | undefined;
  lookUpInFile(engine: Engine, file: CodeFile, lookup: Lookup): Value | undefined;
  /** What a name means that no scope has. Failing this, it is taken for a library's. */
  lookUpUndeclared(engine: Engine, file: CodeFile, scope: number, lookup: Lookup): Value | undefined;
  /** Where the path of an import starts. It is asked only where there is a `pathSeparator`. */
  lookUpFirstSegment(engine: Engine, file: CodeFile, entry: Import, name: string): Value | undefined;
  /** Whether the installed package that an import names is to be read for its types. */
  mayBeInstalled(engine: Engine, module: ModuleRef & { kind: 'external' }): boolean;
  /** What `module.name` means. `from` is the asking file's path, which decides between namesakes in several projects. */
  findExport(engine: Engine, module: ModuleValue, lookup: Lookup, from: string | undefined): Value | undefined;
  /** The same for an import of every name. */
  findWildcardExport(engine: Engine, module: ModuleValue, lookup: WildcardLookup, from: string): Value | undefined;
}

export const DEFAULT_NAME_RULES: NameRules = {
  pathSeparator: undefined,
  explicitExports: false,
  typesAreValues: false,
  separateFunctionNames: false,
  importMayShareName: false,

  lookUpName: ({ scopes }, file, scope, lookup) => scopes.searchOutwards(file, scope, lookup),

  // In `class A { f() { g() } }`, `g` is no member of `A`.
  lookUpInScope: ({ scopes }, scope, lookup) =>
    isTypeScope(scope) ? undefined : scopes.visibleIn(scope.file, scope.index, lookup),

  lookUpInFile: ({ scopes }, file, lookup) => scopes.visibleIn(file, FILE_SCOPE, lookup),

  lookUpUndeclared: ({ standard }, file, _scope, lookup) => standard.lookUp(file.language, lookup),

  lookUpFirstSegment: ({ modules }, file, _entry, name) => modules.locate(file, name),

  mayBeInstalled: () => true,

  findExport(engine, module, lookup) {
    const { modules, scopes, standard } = engine;
    const { at, language } = module;
    if (at.kind === 'external') {
      const name = `${at.name}.${lookup.name}`;
      if (!at.standard) return external(name);
      return standard.lookUp(language, lookup) ?? { kind: 'module', language, at: { ...at, name } };
    }
    if (at.kind === 'declared') {
      // `namespace A {}` may be written several times.
      const { file, name, declaration } = at.symbol;
      const parts = file.childrenNamed(declaration.parent, name).filter(({ kind }) => kind === 'module');
      return anyOf(parts.map(({ index }) => scopes.visibleIn(file, index, lookup)));
    }
    const file = at.kind === 'file' ? engine.file(at.path) : undefined;
    const found = file && scopes.visibleIn(file, FILE_SCOPE, lookup);
    // The name may have come back round, from a module that imports this submodule and is itself imported with `*`.
    return found && found.kind !== 'unknown' ? found : (modules.submoduleOf(module, lookup.name) ?? found);
  },

  findWildcardExport({ memo, modules }, module, lookup) {
    const key = moduleKey(module);
    if (lookup.visited.has(key)) return undefined;
    lookup.visited.add(key);
    return memo.step(() => modules.findExport(module, lookup));
  },
};
