// Finds the installed module that an import means, for the resolver. It uses the finders of the library reference.
import { Cache } from '../base/cache.js';
import { memoised } from '../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom } from '../base/paths.js';
import { Stamps } from '../packages/installed/disk.js';
import { LibraryFiles } from '../packages/installed/library-files.js';
import type { Library, ProjectFiles, SourceModule } from '../packages/installed/model.js';
import { isInside } from '../packages/installed/module-names.js';
import type { FoundModule, PackageFinder } from '../workspace/installed-packages.js';
import type { Language } from '../workspace/language.js';
import type { Workspace } from '../workspace/workspace-api.js';

export class ImportedPackages implements PackageFinder {
  /** Of all that finding has looked at, so that an install is noticed. */
  private readonly stamps = new Stamps();
  private readonly cache = new Cache();
  private readonly files: LibraryFiles;
  private readonly modulesByStamp = new Map<string, ReturnType<Library['modules']>>();
  private readonly manifestsOf = memoised((language: Language) =>
    [...this.manifests].filter(([path]) => language.isManifest(fileNameOf(path))),
  );
  private readonly projectFoldersOf = memoised(
    (language: Language) => new Set(this.manifestsOf(language).map(([path]) => folderOf(path))),
  );

  constructor(
    private readonly workspace: Workspace,
    private readonly manifests: ReadonlyMap<string, string>,
  ) {
    this.files = new LibraryFiles(workspace);
  }

  projectOf(language: Language, from: string): string {
    const folders = foldersUpFrom(folderOf(from));
    // With several roots, the topmost folder is a root's name.
    const top = folders.at(this.workspace.roots.length > 1 ? -2 : -1) ?? '';
    return folders.find((folder) => this.projectFoldersOf(language).has(folder)) ?? top;
  }

  hasChanged(): boolean {
    return this.stamps.haveChanged();
  }

  async find(language: Language, specifier: string, from: string): Promise<FoundModule | undefined> {
    const { findImported, findLibraries } = await language.library.loadFinder();
    const folder = this.projectOf(language, from);
    const around = foldersUpFrom(folder);
    const manifests = this.manifestsOf(language)
      .filter(([path]) => around.includes(folderOf(path)))
      .sort(([a], [b]) => b.length - a.length)
      .map(([path, text]) => ({ path: this.workspace.absolutePathOf(path), text }));
    const project: ProjectFiles = { roots: this.workspace.roots, manifests, wanted: specifier, cache: this.cache };
    if (findImported)
      return this.asFound(
        this.stamps.record(() => findImported(project, this.workspace.absolutePathOf(folder), specifier)),
      );
    const libraries = this.stamps
      .record(() => findLibraries(project))
      .flatMap((each) => ('modules' in each && each.role !== 'standard' ? [each] : []));
    return this.asFound(await this.moduleAmong(libraries, specifier));
  }

  private async moduleAmong(libraries: readonly Library[], specifier: string): Promise<SourceModule | undefined> {
    const named = libraries.filter(({ name }) => isInside(specifier.replaceAll('-', '_'), name.replaceAll('-', '_')));
    for (const library of named) {
      const modules = this.modulesByStamp.get(library.stamp) ?? library.modules(this.files);
      this.modulesByStamp.set(library.stamp, modules);
      const module = (await modules).find(({ name }) => name === specifier);
      if (module && 'sources' in module) return module;
    }
    return undefined;
  }

  private asFound(module: SourceModule | undefined): FoundModule | undefined {
    // Plain JavaScript declares no types, and is mostly bundled.
    if (!module || ('path' in module.entry && /\.[cm]?jsx?$/.test(module.entry.path))) return undefined;
    const { sources, entry } = module;
    const load = async () => {
      const contents = await sources.load(this.files);
      return contents.isLinked ? undefined : contents;
    };
    const follow = (specifier: string) => this.asFound(this.stamps.record(() => sources.follow?.(specifier)));
    return { entry, package: { key: sources.key, load, follow } };
  }
}
