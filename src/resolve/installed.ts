// A second opinion on the uses that the workspace alone leaves open, from an engine that enters installed packages.
// No package's symbol gets past this file, so answers and framework adapters see the same values, installed or not.
import { folderOf } from '../base/paths.js';
import type { Site } from '../facts/model.js';
import type { InstalledModule } from '../workspace/installed-packages.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { Engine } from './engine.js';
import { UNRESOLVED, resolveSite, type Resolution } from './sites.js';
import { UNKNOWN, external, fileModule, mapAlternatives, type ModuleValue, type Value } from './values.js';

export class InstalledTypes {
  readonly engine: Engine;

  constructor(private readonly own: Engine) {
    this.engine = new Engine(own.view, (importer, specifier) => this.follow(importer, specifier), own.files);
  }

  /** `first` is what the site means without packages. */
  resolve(file: CodeFile, site: Site, first: Resolution): Resolution {
    const isUndecided = first.hasUnknownReceiver || first.undecided.length > 0;
    // What a library hands back is taken for its own where types are declared, but `lo.First(orders)` is an order.
    const isGuess = !file.rules.typesAreValues && first.receiver?.kind === 'external' && first.receiver.typeName === '';
    if (!(isUndecided || isGuess) || !this.own.modules.hasMetLibrary) return first;
    const second = this.engine.memo.ask(() => resolveSite(this.engine, file, site), UNRESOLVED);
    const named = [...second.targets, ...second.undecided];
    const losesTarget = first.targets.some((target) => !named.includes(target));
    if (losesTarget || (second.hasUnknownReceiver && named.length === 0)) return first;
    return { ...second, receiver: second.receiver && this.withoutPackageSymbols(second.receiver) };
  }

  /** The names of the packages' types that a type inherits from. */
  libraryBasesOf(type: CodeSymbol): string[] {
    const supertypes = this.engine.memo.ask(() => this.engine.hierarchy.supertypesOf(type), []);
    return supertypes.flatMap((each) => (each.kind === 'instance' && !each.symbol.file.isOwn ? each.symbol.name : []));
  }

  /** A package's type is known to others by its name alone. */
  private withoutPackageSymbols(receiver: Value): Value {
    return mapAlternatives(receiver, (value) => {
      if (value.kind === 'class') return { kind: 'class', of: this.withoutPackageSymbols(value.of) };
      if (value.kind === 'intersection')
        return { kind: 'intersection', items: value.items.map((item) => this.withoutPackageSymbols(item)) };
      if (value.kind === 'variable') return value.owner.file.isOwn ? value : UNKNOWN;
      if (value.kind === 'module') return 'name' in value.at ? value : { ...value, at: { kind: 'outside', name: '' } };
      if (value.kind !== 'instance') return value.kind === 'external' ? { ...value, args: [] } : UNKNOWN;
      const { symbol } = value;
      return symbol.file.isInstalled ? external(symbol.name, symbol.name) : { kind: 'instance', symbol, args: [] };
    });
  }

  private follow({ language, path, isOwn, rules }: CodeFile, specifier: string): ModuleValue | undefined {
    const at = this.engine.modules.lookupFor(language, path).locate(specifier, path);
    const mayBeInstalled =
      at?.kind === 'external' ? !at.standard && rules.mayBeInstalled(this.engine, at) : at?.kind === 'namespace';
    if (!mayBeInstalled) return undefined;
    const found = this.own.view.installed?.find(language, specifier, path);
    if (found) return this.moduleAt(found);
    // A plugin may import the application that it is installed for.
    const inWorkspace = isOwn ? undefined : this.engine.modules.lookupFor(language).locate(specifier, '');
    return inWorkspace?.kind === 'file' ? { kind: 'module', language, at: inWorkspace } : undefined;
  }

  private moduleAt({ view, folder, entry }: InstalledModule): ModuleValue | undefined {
    const path = 'path' in entry ? `${folder}/${entry.path}` : view.files.keys().next().value;
    const source = path === undefined ? undefined : view.files.get(path);
    if (!source || entry.kind === 'globals') return undefined;
    const { language } = source;
    if (entry.kind === 'package')
      return { kind: 'module', language, at: { kind: 'folder', path: folderOf(source.path) } };
    if (entry.kind !== 'ambient') return fileModule(language, source.path);
    const symbol = this.engine
      .file(source.path)
      ?.named(entry.name)
      .find(({ kind, parent }) => kind === 'module' && !parent);
    return symbol && { kind: 'module', language, at: { kind: 'declared', symbol } };
  }
}
