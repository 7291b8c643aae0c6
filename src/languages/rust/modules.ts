import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { ImportFlag } from '../../facts/model.js';
import { Cargo, isFirstEdition, isTarget } from '../../packages/cargo/manifests.js';
import { fileRef, modulesAround, type ModuleLookup, type ModuleRef } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';

const STANDARD_CRATES = new Set(['std', 'core', 'alloc', 'proc_macro', 'test']);
const ROOT_NAMES = ['lib.rs', 'main.rs'];

/** `a/b` for both `a/b.rs` and `a/b/mod.rs`. */
const modulePathOf = (path: string) => (fileNameOf(path) === 'mod.rs' ? folderOf(path) : path.slice(0, -'.rs'.length));

export class RustModules implements ModuleLookup {
  private readonly cargo: Cargo;
  private readonly parents = new Map<string, string | undefined>();
  private readonly children = new Map<string, Set<string>>();
  private readonly roots = new Map<string, string>();

  constructor(private readonly project: Project) {
    this.cargo = new Cargo(project);
  }

  locate(specifier: string, from: string, within: readonly string[] = []): ModuleRef | undefined {
    if (specifier.startsWith('./')) return fileRef(this.moduleFile(specifier.slice(2), from, within));
    if (specifier === 'self') return fileRef(from);
    if (specifier === 'super') return fileRef(this.parentOf(from));
    if (specifier === 'crate') return fileRef(this.rootOf(from));
    const user = this.cargo.packageAround(folderOf(from));
    const inRoot = user && isFirstEdition(user) ? this.moduleFile(specifier, this.rootOf(from), []) : undefined;
    if (inRoot !== undefined) return fileRef(inRoot);
    if (STANDARD_CRATES.has(specifier)) return { kind: 'external', name: specifier, standard: true };
    const library = this.cargo.libraryNamed(specifier, user)?.libraryPath;
    if (library !== undefined && this.project.has(library)) return fileRef(library);
    return { kind: 'external', name: specifier, standard: false };
  }

  submoduleOfUnread(path: string, name: string): ModuleRef | undefined {
    return this.locate(`./${name}`, path);
  }

  projectOf(path: string): string {
    return this.cargo.packageAround(folderOf(path))?.folder ?? '';
  }

  isEntryPoint(path: string): boolean {
    const owner = this.cargo.packageAround(folderOf(path));
    return owner ? isTarget(owner, path) : ROOT_NAMES.includes(fileNameOf(path));
  }

  /** The file of `mod name;`, where `name` may be the value of a `#[path]`. */
  private moduleFile(name: string, from: string, within: readonly string[]): string | undefined {
    const isPath = /[./]/.test(name);
    const findIn = (folder: string) => {
      const path = joinPath(folder, ...within, name.replaceAll('\\', '/')).replace(/(?<=^|\/)r#/g, '');
      return (isPath ? [path] : [`${path}.rs`, `${path}/mod.rs`]).find((file) => this.project.has(file));
    };
    if ((isPath && within.length === 0) || this.isEntryPoint(from)) return findIn(folderOf(from));
    // A file that is loaded by `#[path]`, or is a crate root that no manifest names, owns the folder that it is in.
    return findIn(modulePathOf(from)) ?? (this.isDeclaredByName(from) ? undefined : findIn(folderOf(from)));
  }

  private isDeclaredByName(path: string): boolean {
    const module = `./${fileNameOf(modulePathOf(path))}`;
    return this.usualParentsIn(folderOf(modulePathOf(path))).some(
      (parent) => parent !== path && this.project.factsOf(parent)?.imports.some((entry) => entry.module === module),
    );
  }

  /** The files whose submodules lie in this folder by convention. */
  private usualParentsIn(folder: string): string[] {
    const inside = ['mod.rs', ...ROOT_NAMES].map((name) => joinPath(folder, name));
    return [`${folder}.rs`, ...inside].filter((path) => this.project.has(path));
  }

  private childrenOf(path: string): Set<string> {
    let children = this.children.get(path);
    if (children) return children;
    children = new Set();
    const facts = this.project.factsOf(path);
    for (const entry of facts?.imports ?? []) {
      if (!facts || !(entry.flags & ImportFlag.Submodule)) continue;
      const child = this.moduleFile(entry.module.slice(2), path, modulesAround(facts, entry));
      if (child !== undefined) children.add(child);
    }
    this.children.set(path, children);
    return children;
  }

  private parentOf(path: string): string | undefined {
    if (!this.parents.has(path)) this.parents.set(path, this.findParent(path));
    return this.parents.get(path);
  }

  private findParent(path: string): string | undefined {
    const declares = (parent: string) => parent !== path && this.childrenOf(parent).has(path);
    const home = folderOf(modulePathOf(path));
    const usual = this.usualParentsIn(home).filter((parent) => parent !== path);
    if (this.isEntryPoint(path)) {
      // A file in `tests/` or `examples/` is a crate of its own, unless the root beside it takes it in.
      return ROOT_NAMES.includes(fileNameOf(path)) ? undefined : usual.find(declares);
    }
    const packageFolder = this.projectOf(path);
    for (const folder of foldersUpFrom(home).filter((above) => isInside(above, packageFolder))) {
      const parent = this.usualParentsIn(folder).find(declares) ?? this.project.filesIn(folder).find(declares);
      if (parent !== undefined) return parent;
    }
    // A `#[path]` may come from anywhere in the crate. Failing that, a macro may declare the module.
    const reached = new Set(this.usualParentsIn(joinPath(packageFolder, 'src')));
    for (const file of reached) {
      if (declares(file)) return file;
      for (const child of this.childrenOf(file)) reached.add(child);
    }
    return usual[0];
  }

  private rootOf(path: string): string {
    let root = this.roots.get(path);
    if (root !== undefined) return root;
    const chain = new Set([path]);
    for (const file of chain) chain.add(this.parentOf(file) ?? file);
    root = [...chain].at(-1) ?? path;
    if (!this.isEntryPoint(root)) {
      const nearest = foldersUpFrom(folderOf(root)).flatMap((folder) => this.usualParentsIn(folder));
      root = nearest.find((file) => this.isEntryPoint(file) && this.projectOf(file) === this.projectOf(path)) ?? root;
    }
    this.roots.set(path, root);
    return root;
  }
}
