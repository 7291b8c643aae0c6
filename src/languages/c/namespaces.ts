// What the namespaces hold, as one file sees them. C has only the global one, whose name is ''.
import { cached } from '../../base/cache.js';
import { NONE, flatMap, groupBy } from '../../base/collections.js';
import { Flag, type Declaration } from '../../facts/model.js';
import {
  joinNamespace,
  namespaceOf,
  nearestTo,
  searchFor,
  type CodeFile,
  type CodeSymbol,
  type Engine,
} from '../../resolve/rules.js';
import { byNamespace } from '../../resolve/strategies/namespaces.js';
import { GLOBAL_NAMESPACE, USING_DIRECTIVE } from './extract/marks.js';
import { includesOf } from './includes.js';
import { isC, isClass, isHeader, isInternal, isMacro, isScopedEnum } from './symbols.js';

export const STANDARD_NAMESPACE = 'std';

export const namespacesOf = cached((engine: Engine) => new Namespaces(engine));

function mayBeInNamespace({ kind, flags, owner }: Declaration, parent: Declaration | undefined): boolean {
  if (kind === 'test' || kind === 'namespace' || flags & Flag.Local || owner) return false;
  if (kind === 'variant') return parent !== undefined && !isScopedEnum(parent);
  return !parent || parent.kind === 'namespace' || kind === 'function';
}

function isInNamespace({ declaration, parent }: CodeSymbol): boolean {
  const around = declaration.kind === 'variant' ? parent?.parent : undefined;
  return mayBeInNamespace(declaration, parent?.declaration) && (!around || around.kind === 'namespace');
}

const outlinedNamed = searchFor('in namespace', mayBeInNamespace);
const membersByNamespace = byNamespace((engine, language, name) =>
  outlinedNamed(engine, language, name).filter(isInNamespace),
);
const openedByMacro = searchFor(
  'opened by macro',
  ({ kind, flags }) => kind === 'namespace' && (flags & Flag.Implicit) !== 0,
);

/** `a.b`, `a` and ''. */
export function namespacesAround(namespace: string): string[] {
  const names = namespace ? namespace.split('.') : [];
  return [...names.map((_, i) => names.slice(0, names.length - i).join('.')), ''];
}

type ByNamespace = ReadonlyMap<string, readonly CodeSymbol[]>;

class Namespaces {
  private readonly visible;
  private readonly directives;

  constructor(private readonly engine: Engine) {
    this.visible = engine.memo.table<string, ByNamespace>(new Map());
    this.directives = engine.memo.table<CodeFile, ReadonlyMap<string, readonly string[]>>(new Map());
  }

  /** The declarations of a name in a file and in what it includes. */
  visibleFrom(file: CodeFile, name: string): ByNamespace {
    return this.visible(`${name} ${file.path}`, () =>
      groupBy(includesOf(this.engine).visibleNamed(file, name).filter(isInNamespace), namespaceOf),
    );
  }

  everywhere({ language }: CodeFile, name: string): ByNamespace {
    return membersByNamespace(this.engine, language, name);
  }

  /**
   * What a file may mean although it includes no declaration of it. A header relies on the files that include it, and C
   * needs no prototype for a function and no definition for a pointer to a struct.
   */
  beyondIncludes(file: CodeFile, namespace: string, name: string): readonly CodeSymbol[] {
    const includes = includesOf(this.engine);
    const symbols = this.everywhere(file, name).get(namespace) ?? NONE;
    if (symbols.length === 0) return NONE;
    const isPart = isHeader(file) || includes.isIncluded(file);
    const isOfIncluder = (symbol: CodeSymbol) =>
      !isHeader(symbol.file) && includes.reachedFrom(symbol.file).has(file.path);
    const ofIncluders = isPart ? symbols.filter(isOfIncluder) : NONE;
    const mayBeMeant = (symbol: CodeSymbol) =>
      isInternal(symbol)
        ? isPart && includes.isIncluded(symbol.file)
        : isPart || (isC(file) && !isMacro(symbol) && (symbol.kind === 'function' || isClass(symbol)));
    return [...new Set([...ofIncluders, ...nearestTo(file.path, symbols.filter(mayBeMeant))])];
  }

  exists({ language }: CodeFile, namespace: string): boolean {
    return namespace === STANDARD_NAMESPACE || this.engine.modules.hasNamespace(language, namespace);
  }

  /** The namespaces whose members are those of this one: itself, and those that it uses or has inline. */
  withUsed(file: CodeFile, namespace: string): string[] {
    const found = new Set([namespace]);
    for (const each of found) {
      for (const used of this.directivesIn(file).get(each) ?? NONE) found.add(used);
      // What stands between `BEGIN_SHOP` and `END_SHOP` is read as if no namespace were around it.
      const [first = '', ...rest] = each.split('.');
      if (first && openedByMacro(this.engine, file.language, first).length > 0) found.add(rest.join('.'));
    }
    return [...found];
  }

  /** The namespace that `using namespace` names. Looking that up as any other name would need the directives. */
  usedBy(file: CodeFile, directive: CodeSymbol, earlier: readonly string[] = NONE): string | undefined {
    const { type } = directive.declaration;
    if (type?.kind !== 'named') return undefined;
    const isGlobal = type.path[0] === GLOBAL_NAMESPACE;
    const path = type.path.slice(isGlobal ? 1 : 0).join('.');
    const starts = isGlobal ? [''] : [...namespacesAround(namespaceOf(directive)), ...earlier];
    return starts.map((start) => joinNamespace(start, path)).find((namespace) => this.exists(file, namespace));
  }

  private directivesIn(file: CodeFile): ReadonlyMap<string, readonly string[]> {
    return this.directives(file, () => {
      const all = new Set<string>();
      const inEach = [...(isC(file) ? NONE : this.visibleFrom(file, USING_DIRECTIVE))].map(
        ([namespace, directives]) => {
          const used = flatMap(directives, (directive) => {
            const target = this.usedBy(file, directive, [...all]);
            if (target !== undefined) all.add(target);
            return target === undefined ? NONE : [target];
          });
          return [namespace, [...new Set(used)]] as const;
        },
      );
      return new Map(inEach);
    });
  }
}
