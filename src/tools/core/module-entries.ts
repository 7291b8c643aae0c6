// A file's imports and exports, as `analyze_file` and `get_dependencies` list them.
import { distinctBy, groupBy } from '../../base/collections.js';
import {
  EVERY_NAME,
  FILE_SCOPE,
  Flag,
  ImportFlag,
  MODULE_VALUE,
  WHOLE_MODULE,
  type Export,
  type Import,
} from '../../facts/model.js';
import type { CodeFile, CodeSymbol, Resolver } from '../../resolve/index.js';

const MAX_ITEMS = 100;

export interface ImportEntry {
  module_path: string;
  file_path: string;
  line_number: number;
  imported_items: string[];
  imported_items_total?: number | undefined;
  is_external: boolean;
  is_glob: boolean;
  resolved_path: string | null;
}

export interface ExportEntry {
  exported_item: string;
  file_path: string;
  line_number: number;
  is_public: boolean;
  alias: string | null;
}

/** One entry for each statement and module, and for each file when one statement reaches several. */
export function importEntries(resolver: Resolver, file: CodeFile): ImportEntry[] {
  const targeted = file.facts.imports.map((entry) => ({ entry, ...resolver.importTarget(file, entry) }));
  const statements = groupBy(targeted, ({ entry, path }) => `${entry.statementAt} ${entry.module} ${path}`);
  const entries = [...statements.values()].flatMap((names) => {
    const [first] = names;
    if (!first) return [];
    const items = [...new Set(names.map(({ entry }) => itemName(entry)).filter(Boolean))];
    return {
      module_path: first.entry.module,
      file_path: file.path,
      line_number: file.facts.lineAt(first.entry.statementAt),
      imported_items: items.slice(0, MAX_ITEMS),
      imported_items_total: items.length > MAX_ITEMS ? items.length : undefined,
      is_external: first.external,
      is_glob: names.some(({ entry }) => entry.name === EVERY_NAME),
      resolved_path: first.path ?? null,
    };
  });
  return entries.sort(byLine);
}

function itemName({ name, local }: Import): string {
  if (name === EVERY_NAME || name === WHOLE_MODULE) return '';
  return name === 'default' ? local || name : name;
}

export function exportEntries(file: CodeFile): ExportEntry[] {
  const { facts } = file;
  const entry = (item: string, at: number, alias = item): ExportEntry => ({
    exported_item: item,
    file_path: file.path,
    line_number: facts.lineAt(at),
    is_public: true,
    alias: alias && alias !== item ? alias : null,
  });
  const reexports = facts.imports.filter(({ flags }) => flags & ImportFlag.Reexport);
  const entries = [
    ...exportedDeclarations(file).map(({ name, declaration }) => entry(name, declaration.start)),
    ...facts.exports.map((each) =>
      entry(exportedName(file, each), each.at, each.name === MODULE_VALUE ? 'default' : each.name),
    ),
    ...reexports.map(({ name, module, local, at }) => entry(name || module, at, local)),
  ];
  return distinctBy(entries, (each) => `${each.exported_item} ${each.alias} ${each.line_number}`).sort(byLine);
}

function exportedDeclarations(file: CodeFile): CodeSymbol[] {
  const isTopLevel = ({ parent, declaration }: CodeSymbol) =>
    (declaration.parent === FILE_SCOPE || parent?.kind === 'namespace') &&
    declaration.kind !== 'namespace' &&
    !declaration.owner;
  const topLevel = file.listed.filter(isTopLevel);
  if (file.rules.explicitExports) return topLevel.filter((symbol) => symbol.is(Flag.Exported));
  return file.facts.exports.length ? [] : topLevel.filter((symbol) => symbol.is(Flag.Public));
}

function exportedName(file: CodeFile, { name, value }: Export): string {
  const own = value.kind === 'name' ? value.name : value.kind === 'declaration' ? file.symbolAt(value.index)?.name : '';
  return own || (name === MODULE_VALUE ? 'default' : name);
}

const byLine = (a: { line_number: number }, b: { line_number: number }) => a.line_number - b.line_number;

export function importText({
  line_number,
  module_path,
  imported_items,
  is_glob,
  is_external,
  resolved_path,
}: ImportEntry): string {
  const items = [...imported_items, ...(is_glob ? ['*'] : [])].join(', ');
  const target = resolved_path === null ? (is_external ? ' (external)' : '') : ` -> ${resolved_path || '.'}`;
  return `${line_number} ${module_path}${items && ` { ${items} }`}${target}`;
}

export function exportsText(entries: readonly ExportEntry[]): string {
  const names = entries.map(({ exported_item, alias }) => (alias ? `${exported_item} as ${alias}` : exported_item));
  return names.length ? `exports: ${names.join(', ')}` : '';
}
