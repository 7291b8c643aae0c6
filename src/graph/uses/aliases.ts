// The other names that imports and exports give a symbol.
import { DEFAULT_EXPORT, ImportFlag, MODULE_VALUE, WHOLE_MODULE, type Expr, type Import } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { NameFilter } from '../../workspace/view.js';
import { importersOf } from './importers.js';

/** The names under which something may be used, each with the files in which alone it has that name, if that is so. */
export type Aliases = Map<string, Set<CodeFile> | undefined>;

const isNameless = (name: string) => name === DEFAULT_EXPORT || name === MODULE_VALUE;

/** Follows renaming imports and exports from a name to a fixed point. It may find too many, never too few. */
export async function aliasesOf(resolver: Resolver, name: string, filter: NameFilter): Promise<Aliases> {
  const aliases: Aliases = new Map();
  const visited = new Set<CodeFile>();

  async function addEverywhere(alias: string): Promise<void> {
    if (aliases.has(alias) && !aliases.get(alias)) return;
    aliases.set(alias, undefined);
    for (const file of resolver.filesUsing(alias, Role.Imports, filter)) {
      for (const entry of file.facts.imports)
        if (entry.name === alias && entry.local !== alias) await addImport(file, entry);
      await addExports(file, alias);
    }
  }

  async function addImport(file: CodeFile, { local, flags }: Import): Promise<void> {
    if (local === '') return;
    if (isNameless(local)) return addImportersOf(file);
    if (flags & ImportFlag.Reexport || !file.rules.explicitExports) return addEverywhere(local);
    if (!aliases.has(local)) aliases.set(local, new Set());
    aliases.get(local)?.add(file);
    await addExports(file, local);
  }

  async function addExports(file: CodeFile, local: string): Promise<void> {
    for (const entry of file.facts.exports) {
      if (nameOf(file, entry.value) !== local) continue;
      await (isNameless(entry.name) ? addImportersOf(file) : addEverywhere(entry.name));
    }
  }

  /** What a module exports without a name, each importer names as it likes. */
  async function addImportersOf(exporter: CodeFile): Promise<void> {
    if (visited.has(exporter)) return;
    visited.add(exporter);
    for (const { file, entry } of await importersOf(resolver, exporter.path)) {
      if (entry.name === DEFAULT_EXPORT || entry.name === WHOLE_MODULE) await addImport(file, entry);
    }
  }

  await addEverywhere(name);
  for (const symbol of resolver.declarationsNamed(name, filter)) {
    if (symbol.file.rules.explicitExports) await addExports(symbol.file, name);
  }
  return aliases;
}

function nameOf(file: CodeFile, value: Expr): string | undefined {
  if (value.kind === 'declaration') return file.symbolAt(value.index)?.name;
  return value.kind === 'name' || value.kind === 'member' ? value.name : undefined;
}
