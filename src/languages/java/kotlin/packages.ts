// What Kotlin adds to a package: functions and properties outside any class.
import { NONE, groupBy } from '../../../base/collections.js';
import { Flag, ParameterFlag } from '../../../facts/model.js';
import {
  bestFor,
  declared,
  joinNamespace,
  membersIn,
  namespaceOf,
  searchFor,
  type CodeFile,
  type CodeSymbol,
  type Declared,
  type Engine,
  type Lookup,
} from '../../../resolve/rules.js';
import { byNamespace, type Namespaces } from '../../../resolve/strategies/namespaces.js';
import { isFileClass, isFunction, isJavaName, isKotlin, isProperty } from './symbols.js';

const topLevelsNamed = searchFor(
  'top level',
  ({ kind }, parent) => (kind === 'function' || kind === 'variable') && (!parent || parent.kind === 'namespace'),
);

/** Wherever they are declared, also in classes and functions. */
export const extensionsNamed = searchFor(
  'with receiver',
  ({ parameters, primary, index }) => primary === index && ((parameters[0]?.flags ?? 0) & ParameterFlag.Receiver) !== 0,
);

export const methodsNamed = searchFor('method', ({ kind, flags }) => kind === 'method' && !(flags & Flag.Implicit));

const topLevelsByPackage = byNamespace((engine, language, name) =>
  topLevelsNamed(engine, language, name).filter(({ file }) => isKotlin(file)),
);

const topLevelsIn = (
  engine: Engine,
  { language }: CodeFile,
  packageName: string,
  name: string,
): readonly CodeSymbol[] => topLevelsByPackage(engine, language, name).get(packageName) ?? NONE;

/** What Kotlin code in `file` finds under a name in a package. A callee may be a function, a class or a property. */
export function declaredInPackage(
  engine: Engine,
  packages: Namespaces,
  file: CodeFile,
  packageName: string,
  lookup: Lookup,
): Declared | undefined {
  const { language, path } = file;
  const isVisible = (symbol: CodeSymbol) =>
    !isJavaName(symbol) && !isFileClass(symbol) && (symbol.file === file || !symbol.is(Flag.Private));
  const named = packages.typeIn(language, packageName, { ...lookup, usage: 'type' }, path);
  const types = (named ? membersIn(named) : NONE).map(({ symbol }) => symbol).filter(isVisible);
  if (lookup.usage === 'type') return declared(types);
  // Several projects may each have their own copy of a function.
  const copies = groupBy(
    topLevelsIn(engine, file, packageName, lookup.name).filter(isVisible),
    ({ kind, declaration }) => [kind, ...declaration.parameters.map(({ typeText }) => typeText)].join(),
  );
  const others = [...copies.values()].flatMap(
    (each) => preferExpected(each) ?? packages.inNearestProject(language, path, each),
  );
  return declared([...others, ...types]);
}

/** What follows a package in an import or a qualified name. */
export function memberOfPackage(
  engine: Engine,
  packages: Namespaces,
  file: CodeFile,
  packageName: string,
  lookup: Lookup,
): Declared | undefined {
  const own = declaredInPackage(engine, packages, file, packageName, lookup);
  // A path goes on through the package `shop.orders`, although `shop` has a function `orders` too.
  const isPackage = () => engine.modules.hasNamespace(file.language, joinNamespace(packageName, lookup.name));
  if (own && lookup.usage === 'qualifier' && isPackage()) return undefined;
  const standard = /^(?:kotlinx?|java)(?:\.|$)/.test(packageName) ? engine.standard.addedFor(file, lookup.name) : NONE;
  const symbols = own ? own.members.map(({ symbol }) => symbol) : standard;
  if (lookup.usage === 'callee') return declared(symbols);
  // `kotlin.collections.List` is Java's, and an import of a function leads to its file like any other.
  const shared =
    !own && packageName.startsWith('kotlin') && engine.standard.lookUp(file.language, { ...lookup, usage: 'type' });
  const suitable =
    declared(bestFor(lookup.usage, symbols)) ?? (shared && shared.kind === 'declared' ? shared : undefined);
  return suitable ?? (lookup.usage === 'type' ? undefined : declared(own ? symbols : NONE));
}

/** An `expect fun` has the defaults, and stands for all its `actual`s. */
function preferExpected(copies: readonly CodeSymbol[]): CodeSymbol[] | undefined {
  const expected = copies.filter((each) => each.is(Flag.Partial) && each.is(Flag.Bodiless));
  return expected.length === 1 ? expected : undefined;
}

/** The `surcharge` of Java's `FaresKt.surcharge()`. Several files may share one class. */
export function memberOfFileClass(
  engine: Engine,
  fileClass: CodeSymbol,
  { name, usage }: Lookup,
): Declared | undefined {
  const isInClass = ({ file }: CodeSymbol) => file.named(fileClass.name).some(isFileClass);
  const symbols = topLevelsIn(engine, fileClass.file, namespaceOf(fileClass), name).filter(isInClass);
  return usage === 'type' ? undefined : declared(symbols.filter(usage === 'callee' ? isFunction : isProperty));
}
