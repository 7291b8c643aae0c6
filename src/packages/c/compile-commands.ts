// Reads `compile_commands.json` for the folders in which each source file's includes are looked for.
import { posix } from 'node:path';
import { listAt, stringAt, valueAt } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { memoised, once } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom } from '../../base/paths.js';
import { COMPILE_COMMANDS } from './build-files.js';

/** Its paths are those of the machine that wrote it, with `/`. */
export interface CompileCommand {
  file: string;
  folders: string[];
}

const FOLDER_OPTION = /^(?:[-/]I|-iquote|-isystem|-idirafter|--include-directory=?)(.*)$/;

export function readCompileCommands(manifests: ReadonlyMap<string, string>): CompileCommand[] {
  const paths = [...manifests.keys()].filter((path) => fileNameOf(path) === COMPILE_COMMANDS).sort();
  return paths.flatMap((path) => entriesIn(manifests.get(path) ?? '').flatMap(commandOf));
}

/** None if it is not JSON, as while a build is writing it. */
const entriesIn = (text: string): unknown[] => listAt(attempt((): unknown => JSON.parse(text)));

function commandOf(entry: unknown): CompileCommand[] {
  const [directory, file, command = ''] = ['directory', 'file', 'command'].map((name) => stringAt(entry, name));
  if (directory === undefined || file === undefined) return [];
  const listed = valueAt(entry, 'arguments');
  const words = Array.isArray(listed) ? listed.map(String) : wordsOf(command);
  const absolute = (written: string) => {
    const path = written.replaceAll('\\', '/');
    return /^(?:\w:)?\//.test(path) ? posix.join(path, '.') : posix.join(directory.replaceAll('\\', '/'), path, '.');
  };
  const folders = words.flatMap((word, i) => {
    const attached = FOLDER_OPTION.exec(word)?.[1];
    return attached === undefined ? [] : absolute(attached || (words[i + 1] ?? ''));
  });
  return [{ file: absolute(file), folders }];
}

const wordsOf = (command: string): string[] =>
  (command.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ''));

export class IncludeFolders {
  /** By the path of a source file, and by each folder above one, for the files that no command names. */
  private readonly byPath = once(() => {
    const table = new Map<string, readonly string[]>();
    for (const { file, folders } of this.commands) {
      const path = this.pathInWorkspace(file);
      if (path === undefined) continue;
      const top = file.slice(0, file.length - path.length);
      const inside = folders.flatMap((folder) => (`${folder}/`.startsWith(top) ? folder.slice(top.length) : []));
      for (const key of [path, ...foldersUpFrom(folderOf(path))]) if (!table.has(key)) table.set(key, inside);
    }
    return table;
  });

  private readonly ofFolder = memoised((folder) =>
    foldersUpFrom(folder)
      .map((above) => this.byPath().get(above))
      .find((folders) => folders),
  );

  constructor(
    private readonly commands: readonly CompileCommand[],
    private readonly isSource: (path: string) => boolean,
  ) {}

  /** Those in the workspace, in the order in which they are searched. A header has those of a source file near it. */
  of(path: string): readonly string[] {
    return this.byPath().get(path) ?? this.ofFolder(folderOf(path)) ?? [];
  }

  /** The workspace may have lain elsewhere, so it is the longest end of the path that names a source file. */
  private pathInWorkspace(file: string): string | undefined {
    const segments = file.split('/');
    return segments.map((_, i) => segments.slice(i).join('/')).find((path) => this.isSource(path));
  }
}
