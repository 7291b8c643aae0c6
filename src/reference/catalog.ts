// The libraries that a workspace has installed, and what has been read of each. It lasts as long as the workspace.
import { distinctBy } from '../base/collections.js';
import { Cache, cached } from '../base/cache.js';
import { messageOf } from '../base/errors.js';
import { memoised, once } from '../base/memo.js';
import { fileNameOf } from '../base/paths.js';
import { LANGUAGES } from '../languages/index.js';
import { LibraryFiles } from '../packages/installed/library-files.js';
import type { DocumentedModule, Library, Missing, Module, ProjectFiles } from '../packages/installed/model.js';
import type { Language } from '../workspace/language.js';
import type { AskOptions, View } from '../workspace/view.js';
import type { Workspace } from '../workspace/workspace-api.js';
import { describeListed, documentedEntryOf } from './entries.js';
import type { Description, Listing } from './model.js';
import { SourceReader, StillReading } from './source/reader.js';

const ROLES: readonly Library['role'][] = ['direct', 'indirect', 'standard'];

/** One installation of a library, and what has been learnt about it. An upgrade or a patch makes a new one. */
export class Installed {
  readonly modules: () => Promise<Module[]>;
  /** What each module that has been read for searching holds, or why it could not be read. */
  readonly listings = new Map<string, readonly Listing[] | Error>();
  /** Why its modules could not be listed. */
  failure: string | undefined;
  private readonly documented = memoised(async (module: DocumentedModule) =>
    (await module.declarations()).map(documentedEntryOf),
  );
  private readonly reading = new Map<string, Promise<void>>();

  constructor(
    readonly library: Library,
    readonly language: Language,
    readonly files: LibraryFiles,
    private readonly reader: SourceReader,
  ) {
    this.modules = once(() =>
      library
        .modules(files)
        .then((modules) => modules.filter(({ name }) => !language.library.hidesModule?.(name)))
        .catch((error: unknown) => {
          this.failure = messageOf(error);
          return [];
        }),
    );
  }

  async describe(module: Module, path: readonly string[], options: AskOptions): Promise<Description> {
    if ('declarations' in module) return describeListed(module.name, await this.documented(module), path);
    return this.reader.ask(
      module.sources,
      this.files,
      this.language.library,
      (surface) => surface.describe(module, path),
      options,
    );
  }

  /** Resolves when `listings` has the module. */
  read(module: Module): Promise<void> {
    const reading =
      this.reading.get(module.name) ??
      this.list(module)
        .then((listings) => listings.map((listing) => ({ ...listing, cache: new Cache() })))
        .catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))))
        .then((outcome) => void this.listings.set(module.name, outcome));
    this.reading.set(module.name, reading);
    return reading;
  }

  private async list(module: Module): Promise<Omit<Listing, 'cache'>[]> {
    if ('declarations' in module) return [{ module: module.name, entries: await this.documented(module) }];
    try {
      return await this.reader.ask(module.sources, this.files, this.language.library, (surface) =>
        surface.list(module),
      );
    } catch (error) {
      if (error instanceof StillReading) return this.list(module);
      throw error;
    }
  }
}

export interface Found {
  /** Direct dependencies first, standard libraries last. */
  installed: Installed[];
  missing: Missing[];
  /** The labels of the languages whose libraries are not read. */
  uncovered: string[];
}

/** The libraries of one workspace. */
export class Catalog {
  readonly reader: SourceReader;
  /** By language, name and version. */
  private readonly known = new Map<string, Installed>();

  constructor(private readonly workspace: Workspace) {
    this.reader = new SourceReader(workspace);
  }

  /** Looks at the disk again. Without a `language`, it covers those that the workspace has. */
  async find(view: View, language: Language | undefined, wanted: string | undefined): Promise<Found> {
    const found: Omit<Found, 'uncovered'> = { installed: [], missing: [] };
    for (const each of language ? [language] : languagesIn(view)) {
      if (!each.library.loadFinder) continue;
      const { findLibraries } = await each.library.loadFinder();
      for (const library of findLibraries(this.projectOf(view, each, wanted))) {
        if ('remedy' in library) found.missing.push(library);
        else found.installed.push(this.installed(library, each, found.installed));
      }
    }
    const rank = ({ library }: Installed) => ROLES.indexOf(library.role);
    return {
      installed: [...new Set(found.installed)].sort((a, b) => rank(a) - rank(b)),
      missing: distinctBy(found.missing, (each) => each.name),
      uncovered: uncoveredIn(view, language),
    };
  }

  private installed(library: Library, language: Language, earlier: Installed[]): Installed {
    const key = `${language.id} ${library.name} ${library.version}`;
    const known = this.known.get(key);
    // Several projects of a workspace may each have a copy of one version.
    if (known && earlier.includes(known)) return known;
    const isSame = known?.library.stamp === library.stamp && known.library.role === library.role;
    if (isSame && !known.files.haveChanged()) return known;
    const installed = new Installed(library, language, new LibraryFiles(this.workspace), this.reader);
    this.known.set(key, installed);
    return installed;
  }

  private projectOf(view: View, language: Language, wanted: string | undefined): ProjectFiles {
    const manifests = [...view.manifests]
      .filter(([path]) => language.isManifest(fileNameOf(path)) && !language.isTestPath(path))
      .sort(([a], [b]) => a.split('/').length - b.split('/').length || (a < b ? -1 : 1))
      .map(([path, text]) => ({ path: this.workspace.absolutePathOf(path), text }));
    return { roots: this.workspace.roots, manifests, wanted, cache: this.workspace.cache };
  }
}

function languagesIn(view: View): Language[] {
  const used = new Set(Array.from(view.files.values(), ({ language }) => language));
  const names = [...view.manifests.keys()].map(fileNameOf);
  return LANGUAGES.filter((language) => used.has(language) || names.some((name) => language.isManifest(name)));
}

function uncoveredIn(view: View, wanted: Language | undefined): string[] {
  const used = new Set(Array.from(view.files.values(), ({ dialect }) => dialect));
  const labels = (wanted ? [wanted] : LANGUAGES).flatMap(({ library, dialects }) =>
    dialects
      .filter((dialect) => used.has(dialect) || (wanted && !library.loadFinder))
      .map(({ label }) => label)
      .filter((label) => !library.loadFinder || library.unreadDialects?.includes(label)),
  );
  return [...new Set(labels)];
}

export const catalogOf = cached((workspace: Workspace) => new Catalog(workspace));
