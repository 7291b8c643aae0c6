// Syntax errors, and imports that lead nowhere, name what is not there or are not used.
import { folderOf, joinPath } from '../../base/paths.js';
import { EVERY_NAME, FileFlag, ImportFlag, type Import } from '../../facts/model.js';
import { conventionsOf } from '../../languages/conventions.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { Severity } from '../../workspace/compiler/records.js';
import { isExcused, type Disk } from '../excuses.js';

export interface Diagnostic {
  file_path: string;
  line_number: number;
  column: number;
  severity: Severity;
  code: string;
  message: string;
  /** The program that found it. */
  source: string;
}

export interface DiagnosedDisk {
  namesIn: Disk['namesIn'];
  /** Whether there is a file at a path that is not among the view's sources, such as an ignored one. */
  hasOtherFile: (path: string) => boolean;
}

const NEVER_UNUSED =
  ImportFlag.Reexport | ImportFlag.NoBinding | ImportFlag.Submodule | ImportFlag.Global | ImportFlag.Conditional;

/** What LoreGrep finds wrong with a file, and what compilers have found in this very text, in source order. */
export function diagnosticsOf(resolver: Resolver, file: CodeFile, disk: DiagnosedDisk): Diagnostic[] {
  const found: Diagnostic[] = [];
  const report = (at: number, severity: Severity, code: string, message: string) => {
    const { line, column } = file.facts.positionAt(at);
    found.push({ file_path: file.path, line_number: line, column, severity, code, message, source: 'loregrep' });
  };
  const { problems, imports, flags } = file.facts;
  // Grammars lag behind their languages, so only a compiler can call this an error.
  for (const { start, missing } of file.syntaxErrors)
    report(start, 'warning', 'syntax-error', `Probable syntax error${missing ? `: missing ${missing}` : ''}.`);
  const broken = new Set<string>();
  for (const entry of imports) {
    const statement = `${entry.statementAt} ${entry.module}`;
    if (broken.has(statement)) continue;
    const fault = resolver.faultOfImport(file, entry);
    if (fault && !fault.doubt) {
      if (!isExcused(resolver.view, disk, file, fault))
        report(fault.at, 'warning', 'missing-export', `${fault.reason}.`);
    } else if (isUnresolved(resolver, file, entry, disk)) {
      broken.add(statement);
      report(entry.at, 'warning', 'unresolved-import', `"${writtenPath(file, entry)}" is not in the workspace.`);
    } else if (problems.length === 0 && !(flags & FileFlag.Generated) && isUnused(resolver, file, entry)) {
      report(entry.at, 'warning', 'unused-import', `"${entry.local}" is imported but not used.`);
    }
  }
  const { compiled, files } = resolver.view;
  for (const { line, column, severity, code, message, source } of compiled?.findingsIn(files.get(file.path)) ?? [])
    found.push({ file_path: file.path, line_number: line, column, severity, code, message, source });
  return found.sort(byPosition);
}

export const byPosition = (a: Diagnostic, b: Diagnostic): number =>
  a.line_number - b.line_number || a.column - b.column;

function writtenPath({ rules }: CodeFile, { module, name, flags }: Import): string {
  const { pathSeparator } = rules;
  return pathSeparator && name && !(flags & ImportFlag.Submodule) ? `${module}${pathSeparator}${name}` : module;
}

function isUnresolved(resolver: Resolver, file: CodeFile, entry: Import, disk: DiagnosedDisk): boolean {
  if (entry.flags & ImportFlag.Conditional) return false;
  const { path, external } = resolver.importTarget(file, entry);
  if (path !== undefined || external) return false;
  const lookup = resolver.moduleLookupOf(file.language);
  // A namespace is open: a library or generated code may add to it.
  if (lookup.locate(entry.module, file.path)?.kind === 'namespace') return false;
  const stems = [
    ...(entry.module.startsWith('.') ? [joinPath(folderOf(file.path), entry.module)] : []),
    ...(lookup.expectedPaths?.(entry.module, file.path) ?? []),
  ];
  const extensions = ['', ...file.language.dialects.flatMap((dialect) => dialect.extensions)];
  return !stems.some((stem) => extensions.some((extension) => disk.hasOtherFile(stem + extension)));
}

function isUnused(resolver: Resolver, file: CodeFile, entry: Import): boolean {
  if (!(entry.flags & ImportFlag.Unused) || entry.flags & NEVER_UNUSED || entry.name === EVERY_NAME) return false;
  // `import a.b` also loads `b`, which may be its whole purpose.
  if (entry.flags & ImportFlag.BindsRoot && entry.module !== entry.local) return false;
  const conventions = conventionsOf(file);
  const source = resolver.view.sourceOf(file.path);
  const line = file.facts.lineAt(entry.at);
  const lineText = (number: number) => source.slice(file.facts.lineStarts[number - 1], file.facts.lineStarts[number]);
  const first = file.facts.lineAt(entry.statementAt);
  const text = lineText(first) + lineText(line);
  const above = first > 1 ? lineText(first - 1) : '';
  if (conventions.keepsImport?.(entry, file.path, text, above)) return false;
  const otherUses = conventions.importUses ? (source.match(conventions.importUses) ?? []) : [];
  if (otherUses.some((use) => use.split(/[^\p{ID_Continue}$]+/u).includes(entry.local))) return false;
  return !resolver.isImportNeeded(file, entry);
}
