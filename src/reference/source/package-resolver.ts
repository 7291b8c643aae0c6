import { memoised } from '../../base/memo.js';
import { Modules, Resolver, type CodeFile, type Lookup, type ModuleValue, type Value } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import type { SourceModule, Sources } from '../model.js';

/** The resolver for a view in which each package has a numbered folder, and imports lead from one to another. */
export class PackageResolver extends Resolver {
  override readonly modules: Modules = new PackageModules(this);
  /** The installed packages that imports have led to and that the view lacks, by key. */
  readonly absent = new Map<string, Sources>();
  /** For each mounted package. To follow an import reads the disk. */
  private readonly followers: readonly ((specifier: string) => SourceModule | undefined)[];

  constructor(
    view: View,
    private readonly mounted: readonly Sources[],
  ) {
    super(view);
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

  follow(path: string, specifier: string): ModuleValue | undefined {
    const module = this.followers[parseInt(path)]?.(specifier);
    return module && this.moduleFor(module);
  }
}

class PackageModules extends Modules {
  constructor(private readonly owner: PackageResolver) {
    super(owner);
  }

  override locate(file: CodeFile, specifier: string, within?: readonly string[]): ModuleValue | undefined {
    const found = super.locate(file, specifier, within);
    if (found?.at.kind !== 'external') return found;
    // A standard crate must stay external here, or a module of the same name would be taken for it.
    if (found.at.standard && file.language.semantics.closedModules) return found;
    return this.owner.follow(file.path, specifier) ?? found;
  }

  override member(module: ModuleValue, lookup: Lookup, from?: string): Value | undefined {
    const followed = module.at.kind === 'external' && from ? this.owner.follow(from, module.at.name) : undefined;
    return super.member(followed ?? module, lookup, from);
  }
}
