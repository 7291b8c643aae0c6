// What imports bind, and which file each leads to.
import { EVERY_NAME, ImportFlag, WHOLE_MODULE, type Import } from '../../facts/model.js';
import { PendingFiles } from '../../workspace/view.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { UNKNOWN, alternativesOf, anyOf, fromMembers, membersIn, type Value } from '../values.js';
import { NAME_USAGES, type Lookup, type NameUsage, type WildcardLookup } from './lookup.js';
import { modulesAround } from './module-lookup.js';

export interface FileImport {
  file: CodeFile;
  entry: Import;
}

/** Where an import leads. Without a path, and not external, it is broken. */
export interface ImportTarget {
  /** A file, or a package's folder. */
  path: string | undefined;
  external: boolean;
  /** The files that stand in its place on other platforms. */
  variants?: readonly string[];
}

export class Imports {
  private readonly sources;
  private readonly byUsage;

  constructor(private readonly engine: Engine) {
    this.sources = engine.memo.table<Import, Value>(UNKNOWN);
    this.byUsage = NAME_USAGES.map(() => engine.memo.table<Import, Value | undefined>(undefined));
  }

  /** Undefined if the module has the name only for other usages, as a type where a function is wanted. */
  lookUp(file: CodeFile, entry: Import, usage: NameUsage): Value | undefined {
    return this.byUsage[NAME_USAGES.indexOf(usage)]?.(entry, () => {
      const { modules, members } = this.engine;
      const { separateFunctionNames, pathSeparator } = file.rules;
      if (entry.flags & ImportFlag.BindsRoot) return modules.locate(file, entry.local) ?? UNKNOWN;
      const source = this.sourceOf(file, entry);
      if (entry.name === EVERY_NAME) return source;
      // `mod parse;` does not hide `fn parse()`.
      if (entry.name === WHOLE_MODULE)
        return usage === 'callee' && source.kind === 'module' && separateFunctionNames ? undefined : source;
      const isOwnModule = source.kind === 'module' && source.at.kind === 'file' && source.at.path === file.path;
      const lookup = { name: entry.name, usage, except: isOwnModule ? entry : undefined };
      return members.ofLookedUp(source, lookup, file) ?? (pathSeparator ? undefined : UNKNOWN);
    });
  }

  /** The module or type that an import takes its name from. */
  sourceOf(file: CodeFile, entry: Import): Value {
    return this.sources(entry, () => {
      const { modules, members } = this.engine;
      const { rules } = file;
      if (entry.flags & ImportFlag.Submodule)
        return modules.locate(file, entry.module, modulesAround(file.facts, entry)) ?? UNKNOWN;
      if (!rules.pathSeparator) return modules.locate(file, entry.module) ?? UNKNOWN;
      const [first = '', ...rest] = entry.module.split(rules.pathSeparator).filter((segment) => segment !== '');
      return rest.reduce(
        (from, name) => members.ofLookedUp(from, { name, usage: 'qualifier' }, file) ?? UNKNOWN,
        rules.lookUpFirstSegment(this.engine, file, entry, first) ?? UNKNOWN,
      );
    });
  }

  throughWildcards(wildcards: readonly FileImport[], { name, usage, arity, visited }: Lookup): Value | undefined {
    if (wildcards.length === 0) return undefined;
    const lookup = { name, usage, arity, visited: visited ?? new Set<string>() };
    const pending = new PendingFiles();
    const found = wildcards.flatMap(
      ({ file, entry }) =>
        pending.attempt(() =>
          alternativesOf(this.sourceOf(file, entry)).map((source) => this.offeredBy(source, lookup, file)),
        ) ?? [],
    );
    pending.throwIfAny();
    // The overloads of `import static A.*` and `import static B.*` compete. Otherwise the last import wins.
    if (usage === 'callee' && wildcards[0]?.file.rules.hasOverloads)
      return fromMembers(found.flatMap((value) => (value ? membersIn(value) : [])));
    return found.findLast((value) => value?.kind === 'declared') ?? anyOf(found);
  }

  targetOf(file: CodeFile, entry: Import): ImportTarget {
    const source = this.sourceOf(file, entry);
    const place = source.kind === 'module' ? source.at.kind : 'external';
    // In `from a import b` and `use a::b`, the name may be what leads to a file.
    const mayNameFile =
      entry.name !== WHOLE_MODULE &&
      entry.name !== EVERY_NAME &&
      (place === 'namespace' ||
        Boolean(file.rules.pathSeparator ?? this.engine.modules.lookupFor(file.language).submodule));
    const named = mayNameFile ? this.lookUp(file, entry, 'qualifier') : undefined;
    const isSubmodule = named?.kind === 'module' && named.at.kind === 'file' && place !== 'external';
    return this.placeOf(named && (place === 'namespace' || isSubmodule) ? named : source, mayNameFile);
  }

  private placeOf(value: Value, isNamed: boolean): ImportTarget {
    const [first = UNKNOWN] = alternativesOf(value);
    const at = first.kind === 'module' ? first.at : undefined;
    const symbol = at?.kind === 'declared' ? at.symbol : membersIn(first)[0]?.symbol;
    if (symbol)
      return symbol.file.isStandard ? { path: undefined, external: true } : { path: symbol.file.path, external: false };
    if (at?.kind === 'file' && at.variants) return { path: at.path, external: false, variants: at.variants };
    if (at && 'path' in at) return { path: at.path, external: false };
    const isOwnNamespace =
      first.kind === 'module' &&
      at?.kind === 'namespace' &&
      !isNamed &&
      this.engine.modules.hasNamespace(first.language, at.name);
    return { path: undefined, external: first.kind !== 'unknown' && !isOwnNamespace };
  }

  private offeredBy(source: Value, lookup: WildcardLookup, importer: CodeFile): Value | undefined {
    const { members, expressions } = this.engine;
    const holder = expressions.typeOfDeclarations(source);
    if (holder.kind === 'class') return members.findDeclared(holder, lookup);
    if (holder.kind !== 'module' || holder.at.kind === 'external' || holder.at.kind === 'outside') return undefined;
    return holder.language.rules.findWildcardExport(this.engine, holder, lookup, importer.path);
  }
}
