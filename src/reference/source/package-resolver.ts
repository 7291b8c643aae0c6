import { memoised } from '../../base/memo.js';
import type { SourceModule, Sources } from '../../packages/installed/model.js';
import { Resolver, type ModuleValue } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';

/** The package that is asked about is mounted first. */
export const MAIN_PACKAGE_FOLDER = '0/';

/** The resolver for a view in which each package has a numbered folder, and imports lead from one to another. */
export class PackageResolver extends Resolver {
  /** The installed packages that imports have led to and that the view lacks, by key. */
  readonly absent = new Map<string, Sources>();
  /** For each mounted package. To follow an import reads the disk. */
  private readonly followers: readonly ((specifier: string) => SourceModule | undefined)[];

  constructor(
    view: View,
    private readonly mounted: readonly Sources[],
  ) {
    super(view, ({ path }, specifier) => this.follow(path, specifier));
    this.followers = mounted.map((sources) => memoised((specifier) => sources.follow?.(specifier)));
  }

  /** Undefined if it is not in the view, or is no single file or ambient module. */
  moduleFor({ sources, entry }: SourceModule): ModuleValue | undefined {
    const folder = this.mounted.findIndex(({ key }) => key === sources.key);
    if (folder < 0) this.absent.set(sources.key, sources);
    const file = 'path' in entry ? this.file(`${folder}/${entry.path}`) : undefined;
    if (!file) return undefined;
    const { language, path } = file;
    if (entry.kind !== 'ambient') return { kind: 'module', language, at: { kind: 'file', path } };
    const symbol = file.named(entry.name).find(({ kind, parent }) => kind === 'module' && !parent);
    return symbol && { kind: 'module', language, at: { kind: 'declared', symbol } };
  }

  private follow(path: string, specifier: string): ModuleValue | undefined {
    const module = this.followers[parseInt(path)]?.(specifier);
    return module && this.moduleFor(module);
  }
}
