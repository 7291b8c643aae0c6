import { memoised } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { readGoMod, type GoMod, type Mount } from '../../packages/go/go-mod.js';
import type { ModuleLookup, ModuleRef } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';

const STANDARD_ROOTS = new Set(
  `C archive bufio builtin bytes cmp compress container context crypto database debug embed encoding errors expvar flag
  fmt go hash html image index internal io iter log maps math mime net os path plugin reflect regexp runtime simd slices
  sort strconv strings structs sync syscall testing text time unicode unique unsafe weak`.split(/\s+/),
);

const isStandard = (path: string): boolean => STANDARD_ROOTS.has(path.split('/', 1)[0] ?? '');
const external = (name: string): ModuleRef => ({ kind: 'external', name, standard: isStandard(name) });

export class GoModules implements ModuleLookup {
  private readonly modules = new Map<string, GoMod>();
  private readonly workspaces = new Map<string, GoMod>();
  private readonly homeOf = memoised((folder) => foldersUpFrom(folder).find((above) => this.modules.has(above)));
  private readonly mountsOf = memoised((home) => this.mounts(home));
  private readonly importsIn = memoised((home) => memoised((path) => this.inModule(path, home)));
  private readonly guessed = memoised((path) => this.withoutModule(path));

  constructor(private readonly project: Project) {
    for (const path of [...project.manifests.keys()].sort()) {
      const name = fileNameOf(path);
      const known = name === 'go.mod' ? this.modules : name === 'go.work' ? this.workspaces : undefined;
      known?.set(folderOf(path), readGoMod(project.manifests.get(path) ?? '', folderOf(path)));
    }
  }

  locate(specifier: string, from: string): ModuleRef | undefined {
    if (specifier.startsWith('.')) return this.packageAt(joinPath(folderOf(from), specifier));
    const home = this.homeOf(folderOf(from));
    const hasModule = home !== undefined && this.modules.get(home)?.module !== undefined;
    return hasModule ? this.importsIn(home)(specifier) : this.guessed(specifier);
  }

  projectOf(path: string): string {
    return this.homeOf(folderOf(path)) ?? '';
  }

  isEntryPoint(path: string): boolean {
    return fileNameOf(path) === 'main.go';
  }

  private inModule(path: string, home: string): ModuleRef | undefined {
    const mounts = this.mountsOf(home).filter((mount) => isInside(path, mount.path));
    for (const mount of mounts) {
      const found = this.packageAt(joinPath(mount.folder, `./${path.slice(mount.path.length)}`));
      if (found) return found;
    }
    const own = this.modules.get(home);
    const isRequired = own?.required.some((required) => isInside(path, required));
    return own?.module && isInside(path, own.module) && !isRequired && !isStandard(path) ? undefined : external(path);
  }

  /** Where a module's imports may lie: the longest path first, and among equals what the module itself chose. */
  private mounts(home: string): Mount[] {
    const above = foldersUpFrom(home);
    const workspace = above.map((folder) => this.workspaces.get(folder)).find((found) => found);
    const mountAt = (folder: string): Mount[] => {
      const path = this.modules.get(folder)?.module;
      if (path === 'std') return above.includes(folder) ? [folder, joinPath(folder, 'vendor')].map(atRoot) : [];
      // A stray module with a name such as `log` does not hide the standard package.
      return path === undefined || (folder !== home && isStandard(path)) ? [] : [{ path, folder }];
    };
    const others = [...this.modules.keys()].filter((folder) => !/(?:^|\/)testdata(?:\/|$)/.test(folder));
    return [
      ...mountAt(home),
      ...(workspace?.replaced ?? []),
      ...(workspace?.used ?? []).flatMap(mountAt),
      ...(this.modules.get(home)?.replaced ?? []),
      atRoot(joinPath(home, 'vendor')),
      ...others.flatMap(mountAt),
    ].sort((a, b) => b.path.length - a.path.length);
  }

  /** A GOPATH, a part of a module or a part of GOROOT: the root's own import path is unknown. */
  private withoutModule(path: string): ModuleRef {
    const isGoRoot = (base: string) =>
      this.packageAt(joinPath(base, 'runtime')) && this.packageAt(joinPath(base, 'unsafe'));
    for (const base of ['', 'src', 'vendor', 'src/vendor']) {
      const found = (!isStandard(path) || isGoRoot(base)) && this.packageAt(joinPath(base, path));
      if (found) return found;
    }
    for (const [folder, { module }] of this.modules) {
      const found =
        module && isInside(path, module) && this.packageAt(joinPath(folder, `./${path.slice(module.length)}`));
      if (found) return found;
    }
    const segments = isStandard(path) ? [] : path.split('/');
    for (let cut = 1; cut <= segments.length; cut++) {
      // One segment alone proves little: `github.com/pkg/errors` is not our `errors`.
      const isLikely = segments[cut - 1] === this.project.rootName || segments.length - cut > 1;
      const found = isLikely && this.packageAt(segments.slice(cut).join('/'));
      if (found) return found;
    }
    return external(path);
  }

  private packageAt(folder: string): ModuleRef | undefined {
    return this.project.filesIn(folder).some((file) => file.endsWith('.go'))
      ? { kind: 'folder', path: folder }
      : undefined;
  }
}

const atRoot = (folder: string): Mount => ({ path: '', folder });
