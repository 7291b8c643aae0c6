// Finds modules, and what they offer.
import { MODULE_VALUE } from '../../facts/model.js';
import type { Language } from '../../workspace/language.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { LoggedView } from '../kept/logged-view.js';
import { UNKNOWN, anyOf, external, moduleKey, type ModuleValue, type Value } from '../values.js';
import type { Lookup, NameUsage } from './lookup.js';
import type { ModuleLookup } from './module-lookup.js';
import { moduleLookupOf } from './view-lookups.js';
import { isNamespaceDeclared } from './outlines.js';

export class Modules {
  /** Until an import has left the workspace, installed packages can change no answer. */
  hasMetLibrary = false;
  /** Whether an import has led to the workspace's own typings of a library, and whether those are passed over. */
  hasMetTypings = false;
  skipsTypings = false;
  private readonly exports;
  private readonly namespaces;

  constructor(private readonly engine: Engine) {
    this.exports = engine.memo.table<string, Value | undefined>(undefined);
    this.namespaces = engine.memo.table<string, boolean>(false);
  }

  /** For the view that has `path`, which by default is the workspace. */
  lookupFor(language: Language, path = ''): ModuleLookup {
    const view = this.engine.files.viewOf(path);
    return view instanceof LoggedView ? view.moduleLookupOf(language) : moduleLookupOf(view, language);
  }

  locate(file: CodeFile, specifier: string, within?: readonly string[]): ModuleValue | undefined {
    const { language, path, rules } = file;
    const at = this.lookupFor(language, path).locate(specifier, path, within);
    if (at?.kind === 'external' && !at.standard) this.hasMetLibrary = true;
    if (at?.kind === 'file' && at.describesLibrary) {
      this.hasMetTypings = true;
      if (this.skipsTypings)
        return { kind: 'module', language, at: { kind: 'external', name: specifier, standard: false } };
    }
    // The `std` of `std::fmt` must be seen to be standard, or a module of that name would be taken for it.
    const mayBeInstalled = at?.kind === 'external' && !(at.standard && rules.pathSeparator);
    const installed = mayBeInstalled ? this.engine.followImport?.(file, specifier) : undefined;
    return installed ?? (at && { kind: 'module', language, at });
  }

  /** The folder of the installed package that declares a namespace, if packages are being read. */
  installedFolderOf(namespace: string, from: string): string | undefined {
    const importer = this.engine.file(from);
    this.hasMetLibrary = true;
    const module = importer && this.engine.followImport?.(importer, namespace);
    return module?.at.kind === 'folder' ? module.at.path : undefined;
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

  /** `from` is the asking file's path, which decides between namesakes in different projects. */
  findExport(asked: ModuleValue, lookup: Lookup, from?: string): Value | undefined {
    const { engine } = this;
    const importer = engine.followImport && asked.at.kind === 'external' && from ? engine.file(from) : undefined;
    const module = (importer && 'name' in asked.at && engine.followImport?.(importer, asked.at.name)) || asked;
    const { at, language } = module;
    if (at.kind === 'file' && at.variants) {
      const inFile = (path: string) => this.findExport({ ...module, at: { kind: 'file', path } }, lookup, from);
      return anyOf([at.path, ...at.variants].map(inFile));
    }
    // Code outside the roots may pass on anything of ours, and only the way down to a root is known.
    if (at.kind === 'outside')
      return (lookup.usage === 'qualifier' ? this.submoduleOf(module, lookup.name) : undefined) ?? UNKNOWN;
    if (at.kind === 'namespace' || at.kind === 'external' || lookup.visited || lookup.except)
      return language.rules.findExport(engine, module, lookup, from);
    const key = moduleKey(module);
    const { name, usage, arity } = lookup;
    return this.exports(`${usage} ${name} ${key}`, () =>
      language.rules.findExport(engine, module, { name, usage, arity, visited: new Set([key]) }, undefined),
    );
  }

  /** The `b` of `a.b` where that is a file of the package `a`. */
  submoduleOf({ at, language }: ModuleValue, name: string): ModuleValue | undefined {
    const lookup = this.lookupFor(language, 'path' in at ? at.path : '');
    const submodule = at.kind === 'declared' ? undefined : lookup.submodule?.(at, name);
    return submodule && { kind: 'module', language, at: submodule };
  }

  /** What a module stands for when it is called or used as a type, as in `require('./make')()`. */
  asValue(module: ModuleValue, usage: NameUsage): Value {
    const { at } = module;
    if (at.kind === 'external' || at.kind === 'namespace') return external(at.name);
    return (module.language.rules.explicitExports && this.findExport(module, { name: MODULE_VALUE, usage })) || UNKNOWN;
  }

  /** Whether any file declares this namespace or one inside it. */
  hasNamespace(language: Language, namespace: string): boolean {
    return this.namespaces(`${language.id} ${namespace}`, () => isNamespaceDeclared(this.engine, language, namespace));
  }
}

export const joinNamespace = (namespace: string, name: string): string => (namespace ? `${namespace}.${name}` : name);

/** The full name of the namespace that a symbol is, or is declared in. */
export function namespaceOf(symbol: CodeSymbol | undefined): string {
  if (!symbol) return '';
  const outer = namespaceOf(symbol.parent);
  return symbol.kind === 'namespace' ? joinNamespace(outer, symbol.name) : outer;
}

/** Whether a symbol declares this namespace or one inside it. */
export const isNamespaceWithin = (symbol: CodeSymbol, namespace: string): boolean =>
  symbol.kind === 'namespace' && `${namespaceOf(symbol)}.`.startsWith(`${namespace}.`);
