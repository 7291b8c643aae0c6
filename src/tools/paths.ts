import { closeNames } from '../base/close-names.js';
import { fileNameOf, folderOf, foldersUpFrom } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import type { CodeFile } from '../resolve/index.js';
import type { Located } from '../workspace/workspace-api.js';
import { didYouMean } from './errors.js';
import type { Code } from './tool.js';

/** The source file that a `file_path` argument names. */
export function fileFor(code: Code, userPath: string): CodeFile {
  const located = code.workspace.locate(userPath);
  const file = located.kind === 'outside' ? undefined : code.resolver.file(located.path);
  if (file) return file;
  throw new Refusal(whyNot(located, userPath, () => code.view.files.keys()));
}

/** The folder or file that a `path` argument names; '' for the whole workspace. Test paths with `isInside`. */
export function areaFor({ workspace, view }: Code, userPath: string | undefined): string {
  if (!userPath) return '';
  const located = workspace.locate(userPath);
  // A snapshot may have what the disk no longer has.
  const isInView =
    located.kind !== 'outside' &&
    (view.has(located.path) || view.hasFolder(located.path) || view.texts?.has(located.path));
  if (isInView || located.kind === 'source' || located.kind === 'folder') return located.path;
  const known = () => {
    const folders = new Set([...view.files.keys()].map(folderOf));
    return new Set([...[...folders].flatMap(foldersUpFrom).filter(Boolean), ...view.files.keys()]);
  };
  throw new Refusal(whyNot(located, userPath, known));
}

function whyNot(located: Located, userPath: string, known: () => Iterable<string>): string {
  const shown = `"${shorten(userPath, 200)}"`;
  switch (located.kind) {
    case 'outside':
      return `${shown} is outside the workspace. Give a path inside the root.`;
    case 'folder':
      return `${shown} is a folder. Name a file; get_repository_tree lists those in a folder.`;
    case 'ignored':
      return `${shown} is ignored, so it is not read. Start LoreGrep with --include GLOB to index it.`;
    case 'not_source':
      return `${shown} is not source code. search_code and find_references search text files.`;
    case 'skipped': {
      const { reason, detail } = located.skipped;
      return `${shown} was skipped: ${reason}${detail ? ` (${detail})` : ''}. get_status lists the skipped files.`;
    }
    default:
      return `No such path: ${shown}.${didYouMean(closePaths(located.path, [...known()])) || ' get_repository_tree shows what there is.'}`;
  }
}

/** Paths that end like the one given, then those spelt nearly like it, then those whose last part is. */
function closePaths(path: string, known: readonly string[]): string[] {
  const ending = `/${path.toLowerCase()}`;
  const names = closeNames(fileNameOf(path), known.map(fileNameOf));
  const found = [
    ...known.filter((other) => `/${other.toLowerCase()}`.endsWith(ending)).sort(),
    ...names.map((name) => [folderOf(path), name].filter(Boolean).join('/')).filter((other) => known.includes(other)),
    ...names.flatMap((name) => known.filter((other) => fileNameOf(other) === name).sort()),
  ];
  return [...new Set(found)].slice(0, 8);
}
