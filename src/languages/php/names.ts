// Namespaces. The extractor has given every class its full name, so only a bare function or constant needs a search.
import { NONE } from '../../base/collections.js';
import { isTypeKind } from '../../facts/model.js';
import {
  bestFor,
  declared,
  external,
  joinNamespace,
  namespaceOf,
  nearestTo,
  searchFor,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { byNamespace, namespaceValue } from '../../resolve/strategies/namespaces.js';
import type { Language } from '../../workspace/language.js';

const topLevelNamed = searchFor(
  'in a namespace',
  ({ kind }, parent) => kind !== 'namespace' && (!parent || parent.kind === 'namespace'),
);

const topLevelsByNamespace = byNamespace(topLevelNamed);

/** Of namesakes, the one that Composer would load is meant, and else the nearest. */
function declaredIn(
  engine: Engine,
  language: Language,
  namespace: string,
  { name, usage }: Lookup,
  from = '',
): Value | undefined {
  const all = topLevelsByNamespace(engine, language, name).get(namespace) ?? NONE;
  const suits = ({ kind }: CodeSymbol) =>
    usage === 'type' ? isTypeKind(kind) : usage === 'qualifier' || !isTypeKind(kind);
  const suitable = bestFor(usage, all.filter(suits));
  const symbols = suitable.length > 0 || usage === 'type' ? suitable : all.filter(suits);
  if (symbols.length < 2) return declared(symbols);
  const fullName = joinNamespace(namespace, name).replaceAll('.', '\\');
  const paths = engine.modules.lookupFor(language).expectedPaths?.(fullName, from) ?? [];
  const loaded = paths
    .map((path) => symbols.filter(({ file }) => file.path === `${path}.php`))
    .find(({ length }) => length);
  return declared(loaded ?? nearestTo(from, symbols));
}

export const nameRules = {
  separateFunctionNames: true,

  // In `namespace Shop; total();`, a global function is meant if `Shop` has none.
  lookUpName(engine, file, scope, lookup) {
    const { language, path, isStandard } = file;
    if (isStandard || lookup.usage === 'qualifier') return undefined;
    const own = declaredIn(engine, language, namespaceOf(file.symbolAt(scope)), lookup, path);
    return own ?? (lookup.usage === 'type' ? undefined : declaredIn(engine, language, '', lookup, path));
  },

  lookUpUndeclared: ({ standard }, { language }, _scope, lookup) =>
    lookup.usage === 'qualifier' ? namespaceValue(language, lookup.name) : standard.lookUp(language, lookup),

  lookUpType(engine, file, { path, scope }) {
    const { language } = file;
    const [namespace, lookup] = [path.slice(0, -1).join('.'), { name: path.at(-1) ?? '', usage: 'type' } as const];
    for (let around = namespace ? undefined : file.symbolAt(scope); around; around = around.parent) {
      const template = engine.scopes.typeParameterOf(around, lookup);
      if (template) return template;
    }
    const standard = namespace ? undefined : engine.standard.lookUp(language, lookup);
    const found = standard ?? declaredIn(engine, language, namespace, lookup, file.path);
    if (found) return found;
    // A class that is missing from one of our own namespaces may be an alias, or a slip in a docblock.
    const origin = path.join('.');
    return namespace && engine.modules.hasNamespace(language, namespace)
      ? { kind: 'unknown', origin, mayBeOurs: true }
      : external(origin);
  },

  findExport: (engine, { at, language }, lookup, from) =>
    at.kind === 'namespace'
      ? (declaredIn(engine, language, at.name, lookup, from) ??
        (at.name ? undefined : engine.standard.lookUp(language, lookup)) ??
        namespaceValue(language, joinNamespace(at.name, lookup.name)))
      : undefined,
} satisfies Partial<Rules>;
