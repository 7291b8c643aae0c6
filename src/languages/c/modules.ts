// Where an include leads: beside its file, in the folders that the compiler is given, or else to the nearest match.
import { memoised, weaklyMemoised } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
import { projectFoldersIn } from '../../packages/c/build-files.js';
import { IncludeFolders, readCompileCommands } from '../../packages/c/compile-commands.js';
import type { ModuleLookup, ModuleRef } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';

/** The headers of C and POSIX. Those of C++ have no extension. */
const SYSTEM_HEADER = new RegExp(
  `^(?:(?:sys|arpa|netinet|net)/)?(?:${`assert complex ctype dirent dlfcn endian errno error fcntl fenv float fnmatch getopt glob
  grp iconv inttypes io limits locale malloc math memory netdb poll process pthread pwd regex sched search semaphore setjmp
  signal spawn stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib string strings syslog termios threads time types
  unistd wchar wctype windows`.replace(/\s+/g, '|')})\\.h$|^\\w+$`,
);

/** Views share their manifests until one changes, so an edit to code reads no build file again. */
const commandsIn = weaklyMemoised(readCompileCommands);
const projectsIn = weaklyMemoised(projectFoldersIn);

export class IncludeLookup implements ModuleLookup {
  private readonly folders: IncludeFolders;
  /** By a folder and an include in it, with a line break between them. */
  private readonly guessed = memoised((key) => {
    const [folder = '', specifier = ''] = key.split('\n');
    return this.nearestMatch(specifier, folder);
  });

  constructor(private readonly project: Project) {
    this.folders = new IncludeFolders(commandsIn(project.manifests), (path) => project.has(path));
  }

  locate(specifier: string, from: string): ModuleRef {
    const path = pathIn(specifier);
    const folders = [...(specifier.startsWith('<') ? [] : [folderOf(from)]), ...this.folders.of(from)];
    const found = folders
      .map((folder) => this.project.recased(joinPath(folder, path)))
      .find((each) => this.project.has(each));
    return found === undefined ? this.guessed(`${folderOf(from)}\n${specifier}`) : { kind: 'file', path: found };
  }

  projectOf(path: string): string {
    const projects = projectsIn(this.project.manifests);
    return foldersUpFrom(folderOf(path)).find((folder) => projects.has(folder)) ?? '';
  }

  isEntryPoint(): boolean {
    return false;
  }

  private nearestMatch(specifier: string, folder: string): ModuleRef {
    const name = pathIn(specifier);
    const standard = specifier.startsWith('<') && SYSTEM_HEADER.test(name);
    const ending = `/${joinPath(name).replace(/^(?:\.\.\/)+/, '')}`;
    const matches = standard
      ? []
      : this.project.pathsNamed(fileNameOf(name)).filter((path) => `/${path}`.endsWith(ending));
    const above = foldersUpFrom(folder);
    // The nearer its search folder is to the including file, and then the shorter the way down to it, the better.
    const distanceOf = (path: string) => {
      const root = foldersUpFrom(`/${path}`.slice(1, -ending.length));
      const down = root.findIndex((each) => above.includes(each));
      return above.indexOf(root[down] ?? '') * MAX_STEPS + down;
    };
    const distances = matches.map(distanceOf);
    const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
    const [path, ...variants] = matches.filter((_, i) => distances[i] === least);
    // What is not found may be a library's, or be written by the build.
    if (path === undefined) return { kind: 'external', name, standard };
    return variants.length > 0 ? { kind: 'file', path, variants } : { kind: 'file', path };
  }
}

const MAX_STEPS = 1000;

const pathIn = (specifier: string) => specifier.replace(/^<|>$/g, '').replaceAll('\\', '/');
