// What `composer.json` says about a project's own files.
import { entriesAt, stringsIn, valueAt } from '../../base/config-values.js';
import { memoised } from '../../base/memo.js';
import { foldersUpFrom, joinPath } from '../../base/paths.js';
import { readJson } from '../json.js';

export const COMPOSER_JSON = 'composer.json';

const AUTOLOADS = ['autoload', 'autoload-dev'];

export class ComposerProjects {
  private readonly jsonIn = memoised((folder) => readJson(this.manifests.get(joinPath(folder, COMPOSER_JSON))));

  constructor(private readonly manifests: ReadonlyMap<string, string>) {}

  /** The folders with a manifest, from this one upwards. */
  around(folder: string): string[] {
    return foldersUpFrom(folder).filter((each) => this.manifests.has(joinPath(each, COMPOSER_JSON)));
  }

  /** Where a project's autoloader looks for a class, without `.php`. */
  pathsOfClass(project: string, name: string): string[] {
    return AUTOLOADS.flatMap((autoload) =>
      ['psr-4', 'psr-0'].flatMap((standard) =>
        entriesAt(this.jsonIn(project), autoload, standard).flatMap(([prefix, folders]) => {
          if (!name.startsWith(prefix)) return [];
          const rest = standard === 'psr-4' ? name.slice(prefix.length) : name.replace(/_(?=[^\\]*$)/g, '/');
          return stringsIn(folders).map((folder) => joinPath(project, folder, rest.replaceAll('\\', '/')));
        }),
      ),
    );
  }

  /** The programs of a project, and the files that its autoloader always runs. */
  entryFilesOf(project: string): string[] {
    const json = this.jsonIn(project);
    const listed = [valueAt(json, 'bin'), ...AUTOLOADS.map((autoload) => valueAt(json, autoload, 'files'))];
    return stringsIn(listed).map((path) => joinPath(project, path));
  }
}
