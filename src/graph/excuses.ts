// The reasons, beyond the facts, why a fault may be none: the code expects it, or a file that is not read supplies the name.
import { cached } from '../base/cache.js';
import { fileNameOf, folderOf, joinPath } from '../base/paths.js';
import { offsetsOfWord } from '../base/words.js';
import type { Import } from '../facts/model.js';
import { conventionsOf } from '../languages/conventions.js';
import type { CodeFile, Fault, Resolver } from '../resolve/index.js';
import type { View } from '../workspace/view.js';
import type { Workspace } from '../workspace/workspace-api.js';

export type Disk = Pick<Workspace, 'namesIn'>;

/** A `try` or a test of the failure is looked for this many lines away. */
const REACH = 8;

const stemOf = (name: string) => name.split('.', 1)[0] ?? name;

export const isExcused = (view: View, disk: Disk, file: CodeFile, fault: Fault): boolean =>
  isExpected(view, file, fault) || mayBeUnread(view, disk, file, fault);

/** Such as a test that expects a `TypeError`, or a line under `@ts-expect-error`. */
function isExpected(view: View, file: CodeFile, { at, name }: Fault): boolean {
  const conventions = conventionsOf(file);
  if (!conventions.excusesFault) return false;
  const source = view.sourceOf(file.path);
  const { lineStarts } = file.facts;
  const line = file.facts.lineAt(at);
  const { start = 0, end = source.length } = file.ownerAt(at)?.declaration ?? {};
  const [from = 0, to = end] = [lineStarts[line - 1 - REACH], lineStarts[line + REACH]];
  // A comment at the top of a file may let all of it off.
  const around = source.slice(0, lineStarts[2]) + source.slice(Math.max(start, from), Math.min(end, to));
  return conventions.excusesFault(source.slice(lineStarts[Math.max(0, line - 2)], lineStarts[line]), around, name);
}

/** Whether a file that is ignored, generated or in another language may define an absent name. */
function mayBeUnread(view: View, disk: Disk, file: CodeFile, { kind, name, home, entry }: Fault): boolean {
  if (kind !== 'absent') return false;
  if (entry && home === undefined && mayBeUnreadModule(view, disk, file, entry)) return true;
  const folder = home === undefined ? folderOf(file.path) : view.has(home) ? folderOf(home) : home;
  const extensions = file.language.dialects.flatMap((dialect) => dialect.extensions);
  const isPartOfPackage = (other: string) =>
    file.rules.importsNameFolders && extensions.some((extension) => other.endsWith(extension));
  const isOnDisk = disk
    .namesIn(folder)
    .some(
      (other) =>
        !view.has(joinPath(folder, other)) &&
        (isPartOfPackage(other) || (stemOf(other) === name && isCode(view, folder, other))),
    );
  // A Java class may have been rewritten in Kotlin, in another source folder.
  return isOnDisk || (!file.rules.typesAreValues && unreadStemsOf(view).has(name));
}

const unreadStemsOf = cached(
  ({ texts }: View) =>
    new Set(
      [...(texts?.values() ?? [])].flatMap(({ path, kind }) => (kind === 'unread' ? stemOf(fileNameOf(path)) : [])),
    ),
);

/** A template or a document beside the code defines nothing. */
const isCode = ({ texts }: View, folder: string, name: string) =>
  !/\.(?:html?|s?css|md|txt|json|ya?ml)$/.test(name) && texts?.get(joinPath(folder, name))?.kind !== 'prose';

/** `./logo` may be `logo.svg`, `logo.ios.ts`, or a file that git ignores. */
function mayBeUnreadModule(view: View, disk: Disk, file: CodeFile, { module }: Import): boolean {
  const path = joinPath(folderOf(file.path), module);
  const [folder, stem] = [folderOf(path), stemOf(fileNameOf(path))];
  return module.startsWith('./') || module.startsWith('../')
    ? disk.namesIn(folder).some((name) => stemOf(name) === stem && !isEmptyFolder(view, disk, joinPath(folder, name)))
    : false;
}

const isEmptyFolder = (view: View, disk: Disk, path: string) =>
  !fileNameOf(path).includes('.') && !view.has(path) && disk.namesIn(path).length === 0;

/** Whether a new import is a plain path into a folder of the workspace, which no build step is likely to fill. */
export function isPlainPath(view: View, file: CodeFile, { module }: Import): boolean {
  const isPlain = /^\.\.?\/[\w./-]+$/.test(module) && !/\b(?:gen|generated|dist|build|pb)\b|_pb\b/i.test(module);
  return isPlain && !file.rules.pathSeparator && view.hasFolder(folderOf(joinPath(folderOf(file.path), module)));
}

/** Whether a module that has left the workspace is now the standard library's, or that of a package which a manifest names. */
export function isOfLibrary(resolver: Resolver, { language, path }: CodeFile, { module }: Import): boolean {
  const at = resolver.moduleLookupOf(language).locate(module, path);
  if (at?.kind !== 'external') return false;
  const [top = ''] = module.split(/[.:/]/, 1);
  return (
    at.standard ||
    (/^\w/.test(top) && [...resolver.view.manifests.values()].some((text) => offsetsOfWord(text, top).length > 0))
  );
}
