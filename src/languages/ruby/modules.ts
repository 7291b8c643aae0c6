// Where a `require` leads: beside the file, or into the folders that gems, Rails and the test runners put on the load path.
import { memoised } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
import { fileRef, type ModuleLookup, type ModuleRef } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';

const LOAD_PATH = ['lib', 'test', 'spec', 'app/models', 'app/controllers', 'src', ''];
const GEM_DIRECTIVE = /^[ \t]*gemspec\b/m;

export class RubyModules implements ModuleLookup {
  private readonly homeOf = memoised((folder) => foldersUpFrom(folder).find((above) => this.isProject(above)) ?? '');
  private readonly applicationOf = memoised(
    (folder) => foldersUpFrom(folder).find((above) => this.isApplication(above)) ?? '',
  );

  constructor(private readonly project: Project) {}

  locate(specifier: string, from: string): ModuleRef | undefined {
    if (/^\.\.?\//.test(specifier)) return this.fileAt(joinPath(folderOf(from), specifier));
    const folders = foldersUpFrom(folderOf(from));
    const isHere = this.project.hasName(fileNameOf(specifier).replace(/\.\w+$/, ''));
    for (const root of isHere ? [...this.loadPathsIn(folders), ...this.siblingGemsFor(specifier, folders)] : []) {
      const found = this.fileAt(joinPath(root, specifier));
      if (found?.kind === 'file' && found.path !== from) return found;
    }
    return { kind: 'external', name: specifier, standard: false };
  }

  projectOf(path: string): string {
    return this.homeOf(folderOf(path));
  }

  /** The gems of a checkout may be loaded together, but each application is a program of its own. */
  projectsOf(path: string): readonly string[] {
    return [this.applicationOf(folderOf(path))];
  }

  isEntryPoint(path: string): boolean {
    return !folderOf(path).includes('/') && /(?:^|\/)(?:main|app|server|cli)\.rb$/.test(path);
  }

  /** A folder of the file's own, such as `lib/shop`, is not on the load path, or `require 'json'` would find `shop/json`. */
  private loadPathsIn(folders: readonly string[]): string[] {
    return folders.flatMap((folder) =>
      LOAD_PATH.filter((root) => root !== '' || folder === '' || this.isProject(folder)).map((root) =>
        joinPath(folder, root),
      ),
    );
  }

  /** `require 'shop_core/order'` may mean the gem in `shop_core/`, `shop-core/` or `gems/shop_core/`. */
  private siblingGemsFor(specifier: string, folders: readonly string[]): string[] {
    const [first = '', second] = specifier.split('/');
    const names = [first, first.replaceAll('_', ''), first.replaceAll('_', '-'), `${first}-${second}`];
    const homes = folders.flatMap((folder) => ['', 'gems', 'engines'].map((group) => joinPath(folder, group)));
    return homes.flatMap((home) => names.map((name) => joinPath(home, name, 'lib')));
  }

  private fileAt(stem: string): ModuleRef | undefined {
    return fileRef(
      [`${stem}.rb`, stem].map((path) => this.project.recased(path)).find((path) => this.project.has(path)),
    );
  }

  private isProject(folder: string): boolean {
    const { project } = this;
    return (
      project.manifests.has(joinPath(folder, 'Gemfile')) ||
      project.filesIn(folder).some((path) => path.endsWith('.gemspec'))
    );
  }

  private isApplication(folder: string): boolean {
    const gemfile = this.project.manifests.get(joinPath(folder, 'Gemfile'));
    return gemfile !== undefined && !GEM_DIRECTIVE.test(gemfile);
  }
}
