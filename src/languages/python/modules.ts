import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath, relativeTo } from '../../base/paths.js';
import { readProjects, type PythonProject } from '../../packages/python/manifests.js';
import { STANDARD_MODULES } from '../../packages/python/standard-modules.js';
import type { ModuleLookup, ModuleRef } from '../../resolve/rules.js';
import type { Project, View } from '../../workspace/view.js';

const PACKAGE_FILES = ['__init__.py', '__init__.pyi'];
const EXTENSIONS = ['.py', '.pyi', '.pyw'];
const USUAL_ROOTS = ['', 'src', 'lib', 'python'];
const ENTRY_NAMES = new Set([
  '__main__.py',
  'setup.py',
  'manage.py',
  'wsgi.py',
  'asgi.py',
  'noxfile.py',
  'conftest.py',
]);

interface SearchPath {
  /** The folder that is on `sys.path` when the file runs as a script or a test. */
  own: string;
  /** Where a folder without `__init__.py` counts as a package. */
  declared: string[];
  all: string[];
}

/** What some `sys.path` could make importable. `shop/redis.py` is only `shop.redis` if `shop` is a package. */
export const topLevelNamesIn = cached((view: View) => {
  const isPackage = memoised((folder: string) => PACKAGE_FILES.some((name) => view.has(joinPath(folder, name))));
  const modules = [...view.files.keys()].filter((path) => EXTENSIONS.some((extension) => path.endsWith(extension)));
  const places = new Set(modules.flatMap((path) => foldersUpFrom(path.replace(/\.\w+$/, ''))));
  return new Set([...places].filter((place) => !isPackage(folderOf(place))).map(fileNameOf));
});

export class PythonModules implements ModuleLookup {
  private readonly projects: Map<string, PythonProject>;
  private readonly renamed: { home: string; name: string; place: string }[];
  private readonly searchPathOf = memoised((folder) => this.searchPath(folder));
  private readonly importsFrom = memoised((folder) => memoised((name) => this.absolute(name, folder)));
  private readonly moduleAt = memoised((path) => this.findModule(path));
  private entryFiles: Set<string> | undefined;

  constructor(private readonly project: Project) {
    this.projects = readProjects(project.manifests);
    this.renamed = [...this.projects].flatMap(([home, { renamed }]) =>
      renamed.map(([name, place]) => ({ home, name, place })),
    );
  }

  locate(specifier: string, from: string): ModuleRef | undefined {
    const folder = folderOf(from);
    if (specifier.startsWith('.')) return this.relative(specifier, folder);
    const found = this.importsFrom(folder)(specifier);
    // A script named after the library that it imports does not mean itself.
    const isItself = found?.kind === 'file' && found.path === from && !this.packageFile(folder);
    return isItself && !specifier.includes('.') ? external(specifier) : found;
  }

  submodule(parent: ModuleRef, name: string): ModuleRef | undefined {
    if (parent.kind === 'folder') {
      const found = this.portionsOf(parent.path).flatMap((portion) => this.moduleAt(joinPath(portion, name)) ?? []);
      return found.find(({ kind }) => kind === 'file') ?? found[0];
    }
    if (parent.kind !== 'file' || !this.isPackage(parent.path)) return undefined;
    return this.moduleAt(joinPath(folderOf(parent.path), name));
  }

  isPackage(path: string): boolean {
    return PACKAGE_FILES.includes(fileNameOf(path));
  }

  // `..a.b` is `../a/b`.
  expectedPaths(specifier: string, from: string): string[] {
    const name = specifier.replace(/^\.+/, '');
    if (name === specifier) return this.searchPathOf(folderOf(from)).all.flatMap((root) => stemsOf(root, name));
    const base = foldersUpFrom(folderOf(from))[specifier.length - name.length - 1];
    return base === undefined ? [] : stemsOf(base, name);
  }

  projectOf(path: string): string {
    return foldersUpFrom(folderOf(path)).find((folder) => this.projects.has(folder)) ?? '';
  }

  isEntryPoint(path: string): boolean {
    const name = fileNameOf(path);
    const folder = folderOf(path);
    if (ENTRY_NAMES.has(name)) return true;
    if (PACKAGE_FILES.includes(name) && (folder === '' || !this.packageFile(folderOf(folder)))) return true;
    this.entryFiles ??= new Set(
      [...this.projects].flatMap(([home, { entryModules }]) =>
        entryModules
          .map((module) => this.absolute(module, home))
          .flatMap((found) => (found?.kind === 'file' ? [found.path] : [])),
      ),
    );
    return this.entryFiles.has(path);
  }

  /** A package without `__init__.py` may be spread over several roots: `a/src/farm` and `b/src/farm`. */
  private portionsOf(folder: string): string[] {
    const { declared } = this.searchPathOf(folder);
    const home = foldersUpFrom(folder).find((above) => above !== folder && declared.includes(above));
    const inRoot = home === undefined ? undefined : relativeTo(home, folder);
    // A folder inside a regular package belongs to that package alone.
    const isSpread =
      inRoot && !foldersUpFrom(folder).some((above) => above.length > (home ?? '').length && this.packageFile(above));
    return isSpread ? [folder, ...declared.map((root) => joinPath(root, inRoot))] : [folder];
  }

  private relative(specifier: string, folder: string): ModuleRef | undefined {
    const name = specifier.replace(/^\.+/, '');
    const base = foldersUpFrom(folder)[specifier.length - name.length - 1];
    if (base === undefined) return undefined;
    if (!name) return this.packageAt(base);
    return this.portionsOf(base)
      .map((portion) => this.moduleAt(joinPath(portion, ...name.split('.'))))
      .find((found) => found);
  }

  private absolute(specifier: string, folder: string): ModuleRef | undefined {
    const renamed = this.inRenamedPackage(specifier, folder);
    if (renamed) return renamed;
    const [top = '', ...rest] = specifier.split('.');
    const { own, declared, all } = this.searchPathOf(folder);
    const isStandard = STANDARD_MODULES.has(top);
    const shadowing = foldersUpFrom(own).some((above) => this.packageFile(above)) ? [] : [own];
    const roots = isStandard ? shadowing : all;
    const homes = roots.map((root) => joinPath(root, top)).filter((home) => this.moduleAt(home)?.kind === 'file');
    if (top === this.project.rootName && this.packageFile('')) homes.push('');
    for (const home of homes) {
      const found = rest.length > 0 ? this.moduleAt(joinPath(home, ...rest)) : this.moduleAt(home);
      if (found) return found;
    }
    if (isStandard) return external(specifier);
    for (const root of roots) {
      const found = this.moduleAt(joinPath(root, top, ...rest));
      if (found?.kind === 'file' || (found && declared.includes(root))) return found;
    }
    // A plain module has no submodules, so the import means a library of the same name.
    if (homes.some((home) => this.packageFile(home)) || this.renamed.some(({ name }) => name === top)) return undefined;
    // `sys.path` may lead to any folder, but only to a module of that name.
    const isUnexplained = this.project.hasName(top);
    return { kind: 'external', name: specifier, standard: false, isUnexplained };
  }

  /** With `package-dir = { tides = "src" }`, `tides.moon` is `src/moon.py`. The importer's own project comes first. */
  private inRenamedPackage(specifier: string, folder: string): ModuleRef | undefined {
    const rank = (home: string) => (isInside(folder, home) ? home.length : -1);
    return this.renamed
      .filter(({ name }) => `${specifier}.`.startsWith(`${name}.`))
      .sort((a, b) => rank(b.home) - rank(a.home) || b.name.length - a.name.length)
      .map(({ name, place }) => this.moduleAt(joinPath(place, ...specifier.slice(name.length).split('.'))))
      .find((found) => found);
  }

  private searchPath(folder: string): SearchPath {
    const above = foldersUpFrom(folder);
    const outside = above.filter((candidate) => !this.packageFile(candidate));
    const rootsOf = (home: string) => [
      ...(this.projects.get(home)?.roots ?? []),
      ...USUAL_ROOTS.map((root) => joinPath(home, root)).filter((root) => !this.packageFile(root)),
    ];
    const [own = ''] = outside;
    const near = [
      ...outside.slice(0, 1),
      ...above.filter((home) => home === '' || this.projects.has(home)).flatMap(rootsOf),
    ];
    const far = [...this.projects.keys()].flatMap(rootsOf);
    const around = outside.flatMap((home) => [home, joinPath(home, 'src')]);
    // A project's folder is on the path even if a stray `__init__.py` lies in it.
    const stray = above.filter((home) => this.projects.has(home) || this.project.has(joinPath(home, 'manage.py')));
    const existing = (roots: string[]) =>
      [...new Set(roots)].filter((root) => root === '' || this.project.hasFolder(root));
    return { own, declared: existing([...near, ...far]), all: existing([...near, ...around, ...stray, ...far]) };
  }

  private packageFile(folder: string): string | undefined {
    return PACKAGE_FILES.map((name) => joinPath(folder, name)).find((path) => this.project.has(path));
  }

  private packageAt(folder: string): ModuleRef {
    const path = this.packageFile(folder);
    return path ? { kind: 'file', path } : { kind: 'folder', path: folder };
  }

  private findModule(stem: string): ModuleRef | undefined {
    const path = this.packageFile(stem) ?? EXTENSIONS.map((end) => stem + end).find((file) => this.project.has(file));
    if (path) return { kind: 'file', path };
    if (!this.project.hasFolder(stem)) return undefined;
    const files = this.project.filesIn(stem);
    const isPython = files.length === 0 || files.some((file) => EXTENSIONS.some((end) => file.endsWith(end)));
    return isPython ? { kind: 'folder', path: stem } : undefined;
  }
}

function stemsOf(folder: string, dotted: string): string[] {
  const stem = joinPath(folder, ...dotted.split('.'));
  return [stem, joinPath(stem, '__init__')];
}

function external(name: string): ModuleRef {
  return { kind: 'external', name, standard: STANDARD_MODULES.has(name.split('.', 1)[0] ?? '') };
}
