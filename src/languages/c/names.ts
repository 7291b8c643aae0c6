// What a name means: in the function, its class, the classes around that, and then each namespace outwards.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { Flag, isTypeKind, type TypeRef } from '../../facts/model.js';
import {
  UNKNOWN,
  declared,
  external,
  fromMembers,
  joinNamespace,
  membersIn,
  namespaceOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import { asMember } from '../../resolve/strategies/members.js';
import { namespaceValue } from '../../resolve/strategies/namespaces.js';
import { macrosAmong, meaningOf } from './candidates.js';
import { containerOf, type Container } from './containers.js';
import { GLOBAL_NAMESPACE, POINTER, USING_DIRECTIVE } from './extract/marks.js';
import { STANDARD_NAMESPACE, namespacesAround, namespacesOf } from './namespaces.js';
import { isAlias, isC, isClass, isForward, isMacro } from './symbols.js';
import { specialisedFor } from './templates.js';

type NamedType = TypeRef & { kind: 'named' };

const BUILT_IN = /^(?:(?:unsigned )?(?:long )?(?:char|short|int|long|double)|float|void)$/;

/** The functions and classes around a scope, innermost first, and then its namespace. */
function surroundingsOf(engine: Engine, file: CodeFile, start: number) {
  const scopes: CodeSymbol[] = [];
  let isComplete = true;
  let around: Container = file.symbolAt(start) ?? '';
  while (typeof around === 'object' && around.kind !== 'namespace' && !scopes.includes(around)) {
    const scope: CodeSymbol = around;
    scopes.push(scope);
    // A friend that is defined in a class sees that class's members.
    around = scope.declaration.owner ? containerOf(engine, scope) : (scope.parent ?? '');
    isComplete &&= around !== undefined;
    around ??= scope.parent ?? '';
  }
  return { scopes, isComplete, namespace: typeof around === 'string' ? around : namespaceOf(around) };
}

export function lookUpName(engine: Engine, file: CodeFile, start: number, lookup: Lookup): Value | undefined {
  const { name } = lookup;
  if (name === GLOBAL_NAMESPACE) return namespaceValue(file.language, '');
  if (name === POINTER || BUILT_IN.test(name)) return undefined;
  const { scopes, namespace } = surroundingsOf(engine, file, start);
  const used: string[] = [];
  for (const scope of scopes) {
    const found = engine.scopes.typeParameterOf(scope, lookup) ?? inScope(engine, file, scope, lookup);
    if (found) return found;
    for (const directive of scope.file.childrenNamed(scope.index, USING_DIRECTIVE))
      used.push(namespacesOf(engine).usedBy(file, directive) ?? '');
  }
  if (file.isStandard) return undefined;
  const key = `${lookup.usage} ${name} ${namespace} ${used.join()} ${file.path}`;
  const found = resultsOf(engine)(key, () => inNamespacesAround(engine, file, namespace, used, lookup));
  // In its own body, the name of a macro means what it hides.
  const [innermost] = scopes;
  if (!found || innermost?.name !== name || !isMacro(innermost)) return found;
  return fromMembers(membersIn(found).filter(({ symbol }) => !isMacro(symbol)));
}

const resultsOf = cached((engine: Engine) => engine.memo.table<string, Value | undefined>(undefined));

function inScope(engine: Engine, file: CodeFile, scope: CodeSymbol, lookup: Lookup): Value | undefined {
  const { types, members, hierarchy } = engine;
  if (isClass(scope)) {
    if (isC(file)) return undefined;
    const found = members.find(types.selfIn(scope), lookup, file);
    if (found?.kind === 'declared') return found;
    // A class, and each of its bases, goes by its bare name inside it.
    const bases = flatMap(hierarchy.supertypesOf(scope), (base) => (base.kind === 'instance' ? [base.symbol] : NONE));
    const named = [scope, ...bases].find((type) => type.name === lookup.name);
    return named && !named.declaration.context && !isForward(named) ? declared([named]) : undefined;
  }
  const locals = scope.file
    .childrenNamed(scope.index, lookup.name)
    .filter((each) => isTypeKind(each.kind) || isAlias(each));
  const enumerators = scope.file
    .named(lookup.name)
    .filter(({ kind, parent }) => kind === 'variant' && parent?.parent === scope);
  return meaningOf(engine, file, [...locals, ...enumerators].map(asMember), lookup);
}

/** Those of `used`, and what a namespace uses, count as members of the nearest namespace that has both. */
function inNamespacesAround(
  engine: Engine,
  file: CodeFile,
  start: string,
  used: readonly string[],
  lookup: Lookup,
): Value | undefined {
  const namespaces = namespacesOf(engine);
  const around = namespacesAround(start);
  const reached = [...new Set([...around, ...used].flatMap((each) => namespaces.withUsed(file, each)))];
  const levelOf = (namespace: string) => around.find((each) => each === '' || `${namespace}.`.startsWith(`${each}.`));
  const levels = around.map((level) => reached.filter((namespace) => levelOf(namespace) === level));
  const macros = macrosAmong(namespaces.visibleFrom(file, lookup.name).get('') ?? NONE, lookup);
  const search = (isVisible: boolean) =>
    levels.reduce<Value | undefined>(
      (found, level) => found ?? inNamespaces(engine, file, level, lookup, isVisible),
      undefined,
    );

  const found = search(true);
  // Where a macro and a function share a name, a condition or an `#undef` decides between them.
  if (macros.length > 0 && (!found || lookup.usage !== 'type'))
    return fromMembers([...(found ? membersIn(found) : NONE), ...macros.map(asMember)]);
  if (found) return found;
  const standard = reached.includes(STANDARD_NAMESPACE) ? engine.standard.lookUp(file.language, lookup) : undefined;
  return standard ?? search(false) ?? declared(macrosAmong(namespaces.beyondIncludes(file, '', lookup.name), lookup));
}

function inNamespaces(
  engine: Engine,
  file: CodeFile,
  names: readonly string[],
  lookup: Lookup,
  isVisible: boolean,
): Value | undefined {
  const namespaces = namespacesOf(engine);
  const { name, usage } = lookup;
  const symbols = flatMap(names, (namespace) =>
    isVisible
      ? (namespaces.visibleFrom(file, name).get(namespace) ?? NONE)
      : namespaces.beyondIncludes(file, namespace, name),
  );
  const plain = symbols.filter((symbol) => !isMacro(symbol));
  const found = meaningOf(engine, file, plain.map(asMember), lookup);
  if (found || usage !== 'type' || !isVisible || isC(file)) return found;
  const inner = names.map((namespace) => joinNamespace(namespace, name)).find((each) => namespaces.exists(file, each));
  return inner === undefined ? undefined : namespaceValue(file.language, inner);
}

/** `shop::open` */
export function lookUpInNamespace(
  engine: Engine,
  file: CodeFile,
  namespace: string,
  lookup: Lookup,
): Value | undefined {
  const namespaces = namespacesOf(engine);
  const isStandard = namespace.split('.')[0] === STANDARD_NAMESPACE;
  const standard = isStandard ? engine.standard.lookUp(file.language, lookup) : undefined;
  if (standard) return standard;
  return resultsOf(engine)(`in ${lookup.usage} ${lookup.name} ${namespace} ${file.path}`, () => {
    const reached = namespaces.withUsed(file, namespace);
    const found =
      inNamespaces(engine, file, reached, lookup, true) ?? inNamespaces(engine, file, reached, lookup, false);
    if (found || isStandard) return found ?? external(`${namespace}.${lookup.name}`);
    // `::close` is the system's, unless the workspace has one.
    return namespace === '' && namespaces.everywhere(file, lookup.name).get('') === undefined
      ? external(lookup.name)
      : undefined;
  });
}

/** Every name before a `::` is a type or a namespace. */
export function lookUpPath(engine: Engine, file: CodeFile, type: NamedType, usage: Lookup['usage']): Value {
  const { path, scope } = type;
  const lookupAt = (place: number): Lookup => ({
    name: path[place] ?? '',
    usage: place === path.length - 1 ? usage : 'type',
  });
  let found = engine.scopes.lookUp(file, scope, lookupAt(0));
  for (let place = 1; place < path.length; place++) {
    const lookup = lookupAt(place);
    const holder = membersIn(found).some(({ symbol }) => isMacro(symbol)) ? UNKNOWN : found;
    if (holder.kind === 'class' && holder.of.kind === 'variable')
      found = { kind: 'class', of: engine.types.project(holder.of, lookup.name) };
    else {
      // The `size` of `array<int, Limits::size>` is written where a type could be.
      const find = (as: Lookup['usage']) => engine.members.ofLookedUp(holder, { ...lookup, usage: as }, file);
      found = find(lookup.usage) ?? (place === path.length - 1 ? find('value') : undefined) ?? UNKNOWN;
    }
  }
  return found;
}

export function lookUpType(engine: Engine, file: CodeFile, type: NamedType): Value {
  const found = lookUpPath(engine, file, type, 'type');
  const args = type.args.filter(({ kind }) => kind !== 'binding');
  const [only, ...others] = args.length > 0 ? membersIn(found) : NONE;
  const argsOf = () => args.map((arg) => engine.types.of(file, arg));
  return (only && others.length === 0 && specialisedFor(engine, only.symbol, argsOf)) || found;
}

/** A name that nothing in sight declares is a library's, unless something of the workspace may yet be meant. */
export function lookUpUndeclared(engine: Engine, file: CodeFile, scope: number, lookup: Lookup): Value | undefined {
  const { name, usage } = lookup;
  if (BUILT_IN.test(name)) return undefined;
  if (name === POINTER || file.isStandard) return engine.standard.lookUp(file.language, lookup);
  if (usage === 'value' || usage === 'qualifier') return UNKNOWN;
  const value = usage === 'type' ? lookUpName(engine, file, scope, { name, usage: 'value' }) : undefined;
  if (value) return value;
  const { scopes, isComplete } = surroundingsOf(engine, file, scope);
  const mayInherit = (type: CodeSymbol) =>
    engine.hierarchy.supertypesOf(type).some(({ kind }) => kind !== 'instance' && kind !== 'external');
  if (!isComplete || scopes.some((each) => isMacro(each) || (isClass(each) && mayInherit(each)))) return UNKNOWN;
  const namesakes = [...namespacesOf(engine).everywhere(file, name).values()];
  return namesakes.some((symbols) => symbols.some((each) => each.is(Flag.Public))) ? UNKNOWN : external(name);
}
