import { folderOf, joinPath } from '../base/paths.js';
import { EVERY_NAME, FileFlag, ImportFlag, WHOLE_MODULE, type Import } from '../facts/model.js';
import { Role } from '../facts/names.js';
import { alternativesOf, type CodeFile, type Resolver } from '../resolve/index.js';
import type { Severity } from '../workspace/compiler/records.js';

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

/** Whether there is a file at a path that is not among the view's sources, such as an ignored one. */
export type ExistsElsewhere = (path: string) => boolean;

const NEVER_UNUSED =
  ImportFlag.Reexport | ImportFlag.NoBinding | ImportFlag.Submodule | ImportFlag.Global | ImportFlag.Conditional;

/** What LoreGrep finds wrong with a file, and what compilers have found in this very text, in source order. */
export function diagnosticsOf(resolver: Resolver, file: CodeFile, existsElsewhere: ExistsElsewhere): Diagnostic[] {
  const found: Diagnostic[] = [];
  const report = (at: number, severity: Severity, code: string, message: string) => {
    const { line, column } = file.facts.positionAt(at);
    found.push({ file_path: file.path, line_number: line, column, severity, code, message, source: 'loregrep' });
  };
  const { problems, imports, flags } = file.facts;
  // Grammars lag behind their languages, so only a compiler can call this an error.
  for (const { start, missing } of problems)
    report(start, 'warning', 'syntax-error', `Probable syntax error${missing ? `: missing ${missing}` : ''}.`);
  const broken = new Set<string>();
  for (const entry of imports) {
    const statement = `${entry.statementAt} ${entry.module}`;
    if (broken.has(statement)) continue;
    if (isUnresolved(resolver, file, entry, existsElsewhere)) {
      broken.add(statement);
      report(entry.at, 'warning', 'unresolved-import', `"${writtenPath(file, entry)}" is not in the workspace.`);
    } else if (problems.length === 0 && !(flags & FileFlag.Generated) && isUnused(resolver, file, entry)) {
      report(entry.at, 'warning', 'unused-import', `"${entry.local}" is imported but not used.`);
    }
  }
  const { compiled, files } = resolver.view;
  for (const { line, column, severity, code, message, source } of compiled?.findingsIn(files.get(file.path)) ?? [])
    found.push({ file_path: file.path, line_number: line, column, severity, code, message, source });
  return found.sort((a, b) => a.line_number - b.line_number || a.column - b.column);
}

function writtenPath({ language }: CodeFile, { module, name, flags }: Import): string {
  const { pathSeparator } = language.semantics;
  return pathSeparator && name && !(flags & ImportFlag.Submodule) ? `${module}${pathSeparator}${name}` : module;
}

function isUnresolved(resolver: Resolver, file: CodeFile, entry: Import, existsElsewhere: ExistsElsewhere): boolean {
  if (entry.flags & ImportFlag.Conditional) return false;
  const { path, external } = resolver.importTarget(file, entry);
  if (path !== undefined || external) return false;
  // A namespace is open: a library or generated code may add to it.
  if (file.language.semantics.namespaces) return false;
  if (!entry.module.startsWith('.')) return true;
  const stem = joinPath(folderOf(file.path), entry.module.includes('/') ? entry.module : dotsAsPath(entry.module));
  const extensions = file.language.dialects.flatMap((dialect) => dialect.extensions);
  return !['', ...extensions].some((extension) => existsElsewhere(stem + extension));
}

/** `..a.b` as `../a/b`. */
function dotsAsPath(module: string): string {
  const name = module.replace(/^\.+/, '');
  return '../'.repeat(module.length - name.length - 1) + name.replaceAll('.', '/');
}

function isUnused(resolver: Resolver, file: CodeFile, entry: Import): boolean {
  if (!(entry.flags & ImportFlag.Unused) || entry.flags & NEVER_UNUSED || entry.name === EVERY_NAME) return false;
  // `import a.b` also loads `b`, which may be its whole purpose.
  if (entry.flags & ImportFlag.BindsRoot && entry.module !== entry.local) return false;
  const { conventions, semantics } = file.language;
  const source = resolver.view.sourceOf(file.path);
  const line = file.facts.lineAt(entry.at);
  const lineText = (number: number) => source.slice(file.facts.lineStarts[number - 1], file.facts.lineStarts[number]);
  const first = file.facts.lineAt(entry.statementAt);
  const text = lineText(first) + lineText(line);
  const above = first > 1 ? lineText(first - 1) : '';
  if (conventions.keepsImport?.(entry, file.path, text, above)) return false;
  const otherUses = conventions.importUses ? (source.match(conventions.importUses) ?? []) : [];
  if (otherUses.some((use) => use.split(/[^\p{ID_Continue}$]+/u).includes(entry.local))) return false;
  if (entry.flags & ImportFlag.BindsPackageName && !isNameCertain(resolver, file, entry)) return false;
  if (semantics.impls && mayBeTrait(resolver, file, entry)) return false;
  return !isPassedOn(resolver, file, entry);
}

/** A package's name may differ from the end of its path. */
function isNameCertain({ modules }: Resolver, file: CodeFile, { module, local }: Import): boolean {
  const place = modules.lookupFor(file.language).locate(module, file.path);
  if (place?.kind === 'folder') return modules.packageNameOf(file.language, place.path) === local;
  return place?.kind === 'external' && place.standard;
}

/** A trait is used through its methods, without its name. */
function mayBeTrait({ memo, imports }: Resolver, file: CodeFile, entry: Import): boolean {
  if (!/^\p{Lu}/u.test(entry.local)) return false;
  const value = memo.ask(() => imports.valueOf(file, entry, 'qualifier'), undefined);
  const members = value ? alternativesOf(value).flatMap((each) => (each.kind === 'declared' ? each.members : [])) : [];
  return members.length === 0 || members.some(({ symbol }) => symbol.kind === 'trait');
}

/** Where a module offers all that it imports, another file may take the name from it. */
function isPassedOn(resolver: Resolver, file: CodeFile, { local }: Import): boolean {
  const { language, path, facts } = file;
  const { explicitExports, folderPackages, namespaces, closedModules } = language.semantics;
  if (explicitExports || folderPackages || namespaces) return false;
  const users = resolver.filesUsing(local, Role.Mentions, { language }).filter((other) => other !== file);
  if (closedModules) return users.length > 0 && facts.imports.some(({ flags }) => flags & ImportFlag.Submodule);
  const mayTakeIt = (user: CodeFile, { name }: Import) =>
    name === local ||
    name === EVERY_NAME ||
    name === WHOLE_MODULE ||
    user.facts.sitesNamed(local).some(({ expr }) => ('callee' in expr ? expr.callee : expr).kind === 'member');
  return users.some((user) =>
    user.facts.imports.some((entry) => mayTakeIt(user, entry) && resolver.importTarget(user, entry).path === path),
  );
}
