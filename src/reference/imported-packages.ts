// Finds the installed module that an import means, for the resolver. It uses the finders of the library reference.
import { Cache } from '../base/cache.js';
import { memoised } from '../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom } from '../base/paths.js';
import { Stamps } from '../packages/installed/disk.js';
import { LibraryFiles } from '../packages/installed/library-files.js';
import type { Library, Missing, ProjectFiles, SourceModule } from '../packages/installed/model.js';
import { folded, isInside } from '../packages/installed/module-names.js';
import type { FoundModule, FoundPackage, PackageFinder } from '../workspace/installed-packages.js';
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
    if (!language.library.loadFinder) return undefined;
    const { findImported, findLibraries } = await language.library.loadFinder();
    const folder = this.projectOf(language, from);
    const around = foldersUpFrom(folder);
    const manifests = this.manifestsOf(language)
      .filter(([path]) => around.includes(folderOf(path)))
      .sort(([a], [b]) => b.length - a.length)
      .map(([path, text]) => ({ path: this.workspace.absolutePathOf(path), text }));
    const project: ProjectFiles = { roots: this.workspace.roots, manifests, wanted: specifier, cache: this.cache };
    const module = findImported
      ? this.stamps.record(() => findImported(project, this.workspace.absolutePathOf(folder), specifier))
      : await this.moduleAmong(
          this.stamps.record(() => findLibraries(project)),
          language,
          specifier,
        );
    return this.asFound(module, (next) => this.find(language, next, from));
  }

  private async moduleAmong(
    libraries: readonly (Library | Missing)[],
    language: Language,
    specifier: string,
  ): Promise<SourceModule | undefined> {
    // The name of a Java library says nothing about those of its packages.
    const mayHave = ({ name }: Library) =>
      language.rules.pathSeparator === '.' || isInside(folded(specifier), folded(name));
    for (const library of libraries) {
      if ('remedy' in library || library.role === 'standard' || !mayHave(library)) continue;
      const modules = this.modulesByStamp.get(library.stamp) ?? library.modules(this.files);
      this.modulesByStamp.set(library.stamp, modules);
      const module = (await modules).find(({ name }) => name === specifier);
      if (module && 'sources' in module) return module;
    }
    return undefined;
  }

  /** Where a package has no dependencies of its own, its imports mean what they do in the project: `findInProject`. */
  private asFound(module: SourceModule | undefined, findInProject: FoundPackage['follow']): FoundModule | undefined {
    // Plain JavaScript declares no types, and is mostly bundled.
    if (!module || ('path' in module.entry && /\.[cm]?jsx?$/.test(module.entry.path))) return undefined;
    const { sources, entry } = module;
    const load = async () => {
      const contents = await sources.load(this.files);
      return contents.isLinked ? undefined : contents;
    };
    const follow = async (specifier: string) =>
      this.asFound(
        this.stamps.record(() => sources.follow?.(specifier)),
        findInProject,
      );
    return { entry, package: { key: sources.key, load, follow: sources.follow ? follow : findInProject } };
  }
}
