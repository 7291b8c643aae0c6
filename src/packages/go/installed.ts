// Finds the modules that a `go.mod` requires, in `vendor/` or the module cache, and the standard library.
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { folderOf } from '../../base/paths.js';
import { ancestry } from '../../workspace/ancestry.js';
import { foldersFromEnv, isFile, isFolder, placesIn, programsNamed, stampAt, textAt } from '../installed/disk.js';
import type { LibraryFiles } from '../installed/library-files.js';
import type { Library, Missing, ProjectFiles, SourceModule, Sources } from '../installed/model.js';
import { isInside } from '../installed/module-names.js';
import { HOST, isBuiltHere } from './build-constraints.js';
import { directivesIn, type Directive } from './go-mod.js';

const PACKAGE_FILES = { patterns: ['**/*.go'], ignore: ['**/*_test.go', '**/{internal,testdata,vendor,_*}/**'] };

/** A `go.mod` or `go.work`. */
interface ModuleFile {
  folder: string;
  directives: readonly Directive[];
}

export function findLibraries({ manifests, wanted }: ProjectFiles): (Library | Missing)[] {
  const files = manifests
    .filter(({ path }) => basename(path) === 'go.mod')
    .map(({ path, text }) => ({ folder: dirname(path), directives: directivesIn(text) }));
  const own = new Set(files.flatMap((file) => valuesOf(file, 'module')));
  const libraries = files.flatMap((file) => {
    const governing = [...workspaceAround(file.folder), file];
    return withVerb(file, 'require').flatMap(({ words: [name = '', version = ''], comment }) => {
      const isIndirect = comment.includes('indirect');
      if (own.has(name) || (isIndirect && !isInside(wanted ?? '', name))) return [];
      return libraryOf(name, version, governing, isIndirect ? 'indirect' : 'direct');
    });
  });
  return [...libraries, standardLibrary(files[0])];
}

const withVerb = ({ directives }: ModuleFile, verb: string): Directive[] =>
  directives.filter((directive) => directive.verb === verb);

/** For a verb that takes one word, such as `module` or `use`. */
const valuesOf = (file: ModuleFile, verb: string): string[] =>
  withVerb(file, verb).flatMap(({ words }) => words[0] ?? []);

/** The `go.work` that uses the module in a folder, if one does. */
function workspaceAround(module: string): ModuleFile[] {
  const folder = ancestry(module).find((above) => isFile(join(above, 'go.work')));
  if (folder === undefined) return [];
  const file = { folder, directives: directivesIn(textAt(join(folder, 'go.work'))) };
  return valuesOf(file, 'use').some((path) => resolve(folder, path) === module) ? [file] : [];
}

function moduleCache(): string {
  const [gopath] = (process.env.GOPATH || join(homedir(), 'go')).split(delimiter);
  return process.env.GOMODCACHE || join(gopath ?? '', 'pkg', 'mod');
}

/** The cache writes a capital as `!` and its small letter, for file systems that ignore case. */
const inModuleCache = (name: string, version: string): string =>
  join(
    moduleCache(),
    `${name}@${version}`.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`),
  );

function libraryOf(
  name: string,
  required: string,
  governing: readonly ModuleFile[],
  role: Library['role'],
): Library | Missing {
  const [replacement] = governing.flatMap((file) =>
    withVerb(file, 'replace')
      .filter(({ words: [from, at] }) => from === name && (at === '=>' || at === required))
      .map(({ words }) => ({ folder: file.folder, by: words.slice(words.indexOf('=>') + 1) })),
  );
  const [target = name, version = required] = replacement?.by ?? [];
  const isLocal = /^(?:\.|\/|\w:)/.test(target);
  const place = [
    ...governing.map(({ folder }) => ({ root: join(folder, 'vendor', name), store: join(folder, 'vendor') })),
    isLocal
      ? { root: resolve(replacement?.folder ?? '', target) }
      : { root: inModuleCache(target, version), store: moduleCache() },
  ].find(({ root }) => isFolder(root));
  if (!place) return { name, remedy: 'Run go mod download.' };
  return {
    name,
    version: isLocal ? required : version,
    role,
    stamp: place.root,
    modules: (files) => packagesIn(files, place, name, []),
  };
}

async function packagesIn(
  library: LibraryFiles,
  { root, store }: { root: string; store?: string | undefined },
  prefix: string,
  ignore: string[],
): Promise<SourceModule[]> {
  const paths = await library.under(root, { ...PACKAGE_FILES, ignore: [...PACKAGE_FILES.ignore, ...ignore] });
  return [...groupBy(paths, folderOf)].map(([folder, files]) => {
    const name = [prefix, folder].filter(Boolean).join('/');
    const isImportable = (path: string) => {
      library.stamps.add(join(root, path));
      const text = textAt(join(root, path));
      return (
        !/^package (?:main|documentation)\b/m.test(text.replace(/\/\*[^]*?\*\//g, '')) &&
        isBuiltHere(basename(path), text)
      );
    };
    const load: Sources['load'] = async (from) => from.contentsOf(placesIn(root, files.filter(isImportable)), store);
    return {
      name,
      entry: { kind: 'package' },
      sources: { key: join(root, folder), load },
      onRequest: name === 'syscall',
    };
  });
}

function standardLibrary(goMod: ModuleFile | undefined): Library | Missing {
  const [toolchain] = goMod
    ? [...valuesOf(goMod, 'toolchain'), ...valuesOf(goMod, 'go').map((version) => `go${version}`)]
    : [];
  const roots = [
    ...foldersFromEnv('GOROOT'),
    inModuleCache('golang.org/toolchain', `v0.0.1-${toolchain}.${HOST.system}-${HOST.architecture}`),
    ...programsNamed('go').map((program) => dirname(dirname(program))),
    ...['/usr/local/go', '/usr/lib/go', '/opt/homebrew/opt/go/libexec'],
  ];
  const root = roots.find((folder) => isFile(join(folder, 'VERSION')) && isFolder(join(folder, 'src')));
  if (!root) return { name: 'Go', remedy: 'For the standard library, install it or set GOROOT.', holds: () => false };
  const version = /^(?:go)?(\S+)/.exec(textAt(join(root, 'VERSION')))?.[1] ?? 'unknown';
  return {
    name: 'go',
    version,
    role: 'standard',
    stamp: stampAt(join(root, 'VERSION')),
    modules: (files) => packagesIn(files, { root: join(root, 'src'), store: root }, '', ['cmd/**']),
  };
}
