// The order in which Ruby looks for a method: prepended modules, the class, included modules, and then the superclass.
import { cached } from '../../base/cache.js';
import { NONE } from '../../base/collections.js';
import {
  alternativesOf,
  instance,
  searchFor,
  withoutClass,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { hasDecorator } from '../decorators.js';
import { constantsByFullName, fullNameOf, lastNameOf, partsOfType } from './constants.js';
import { EXAMPLE_GROUP, Mark, mixinOf, type Mixin } from './extract/marks.js';
import { LIBRARY_BASES } from './libraries.js';

/** A class or module, which may be a library's. */
export interface Namespace {
  name: string;
  /** Its main part, if the workspace declares or reopens it with `class` or `module`. */
  type: CodeSymbol | undefined;
}

/** The methods of instances, those of the class itself, or those that a concern gives to the classes which include it. */
export type Side = 'instance' | 'class' | 'includer';

export interface Ancestor extends Namespace {
  side: Side;
}

/** It stands for a base that is computed, and for all that a test framework gives to a test. */
export const UNKNOWN_ANCESTOR: Ancestor = { name: '', type: undefined, side: 'instance' };

const MAX_ANCESTORS = 200;

const reopeningsNamed = searchFor('reopening', ({ kind }) => kind === 'impl');

const tablesOf = cached(({ memo }: Engine) => ({
  names: memo.table<string, readonly string[]>(NONE),
  orders: memo.table<string, readonly Ancestor[]>(NONE),
  blocks: memo.table<CodeSymbol | string, readonly CodeSymbol[]>(NONE),
}));

/** The class or module of an instance, or the one that a value is. */
export function namespaceOf(engine: Engine, value: Value): Namespace | undefined {
  const held = withoutClass(value);
  if (held.kind === 'external') return held.origin ? { name: held.origin, type: undefined } : undefined;
  const symbol = held.kind === 'variable' ? held.owner : held.kind === 'instance' ? held.symbol : undefined;
  if (symbol?.file.isStandard) return namespaceNamed(engine, symbol.file.language, symbol.name);
  return symbol && { name: fullNameOf(engine, symbol), type: partsOfType(engine, symbol)[0] };
}

export function namespaceNamed(engine: Engine, language: Language, name: string): Namespace {
  const type = constantsByFullName(engine, language, lastNameOf(name))
    .get(name)
    ?.find(({ kind }) => kind !== 'variable');
  return { name, type };
}

/** The blocks that add to a class from outside: `Order.class_eval do`, `Order.include Audited`, `def Order.find`. */
export function reopeningsOf(engine: Engine, language: Language, name: string): readonly CodeSymbol[] {
  return tablesOf(engine).blocks(name, () =>
    reopeningsNamed(engine, language, lastNameOf(name)).filter(
      (block) => namespaceOf(engine, engine.types.ownType(block))?.name === name,
    ),
  );
}

/** All the declarations that hold its methods. */
export function blocksOf(engine: Engine, language: Language, { name, type }: Namespace): readonly CodeSymbol[] {
  if (!type) return name ? reopeningsOf(engine, language, name) : NONE;
  if (type.name === '' || type.kind === 'test') return [type];
  return tablesOf(engine).blocks(type, () => [...partsOfType(engine, type), ...reopeningsOf(engine, language, name)]);
}

/** The bases that some blocks name in one way, the latest first. Undefined stands for one that is not known. */
function basesIn(engine: Engine, blocks: readonly CodeSymbol[], mixin: Mixin | undefined): (Namespace | undefined)[] {
  const written = blocks.flatMap(({ file, declaration }) =>
    declaration.supers
      .filter((base) => mixinOf(base) === mixin)
      .flatMap((base) => alternativesOf(engine.types.of(file, base))),
  );
  return written.map((base) => namespaceOf(engine, base)).reverse();
}

/** The full names of a class or module and of its ancestors, in which a constant is looked for. */
export function ancestorNamesOf(
  engine: Engine,
  language: Language,
  namespace: Namespace | undefined,
): readonly string[] {
  if (!namespace) return NONE;
  const { name, type } = namespace;
  return tablesOf(engine).names(`${name} ${type?.file.path}`, () => {
    const parts = type ? partsOfType(engine, type) : NONE;
    const bases = [
      ...(['prepend', 'include', undefined] as const).flatMap((mixin) => basesIn(engine, parts, mixin)),
      ...libraryBaseOf(engine, language, name),
    ];
    return [...new Set([name, ...bases.flatMap((base) => ancestorNamesOf(engine, language, base))])].slice(
      0,
      MAX_ANCESTORS,
    );
  });
}

function libraryBaseOf(engine: Engine, language: Language, name: string): Namespace[] {
  const base = LIBRARY_BASES.get(name);
  return base ? [namespaceNamed(engine, language, base)] : [];
}

/** The same for the modules that are included outside any class. */
export const topLevelMixinNames = (engine: Engine, language: Language): readonly string[] =>
  basesIn(engine, reopeningsOf(engine, language, 'Object'), 'include').flatMap((base) =>
    ancestorNamesOf(engine, language, base),
  );

export const isSameAncestor = (a: Ancestor, b: Ancestor): boolean => a.name === b.name && a.side === b.side;

/** Without `Object` and the like, which everything ends in. */
export function ancestorsOf(
  engine: Engine,
  language: Language,
  namespace: Namespace | undefined,
  side: Side,
): readonly Ancestor[] {
  if (!namespace) return [UNKNOWN_ANCESTOR];
  const { name, type } = namespace;
  return tablesOf(engine).orders(`${side} ${name} ${type?.file.path}`, () => {
    const blocks = blocksOf(engine, language, namespace);
    const through = (mixin: Mixin | undefined, as: Side) =>
      [...basesIn(engine, blocks, mixin), ...(mixin ? NONE : libraryBaseOf(engine, language, name))].flatMap((base) =>
        ancestorsOf(engine, language, base, as),
      );
    const own = { name, type, side };
    const given = () => [
      ...through('extendIncluder', 'instance'),
      ...through('prepend', 'includer'),
      ...through('include', 'includer'),
    ];
    const all =
      side === 'instance'
        ? [
            ...through('prepend', side),
            own,
            ...through('include', side),
            ...through(undefined, side),
            ...aroundOf(engine, type),
          ]
        : side === 'class'
          ? [own, ...through('extend', 'instance'), ...given(), ...through(undefined, side)]
          : [own, ...given()];
    // A module that the superclass has too stays where that put it.
    const lastPlaces = new Map(all.map((each, place) => [`${each.side} ${each.name}`, place]));
    return all.filter((each, place) => lastPlaces.get(`${each.side} ${each.name}`) === place).slice(0, MAX_ANCESTORS);
  });
}

/** A group of tests is a subclass of the one around it. Of a single object, only what it was given here is known. */
function aroundOf(engine: Engine, type: CodeSymbol | undefined): readonly Ancestor[] {
  if (type?.kind !== 'test') return type?.kind === 'object' ? [UNKNOWN_ANCESTOR] : NONE;
  const { language } = type.file;
  const outer = holderAround(type);
  const bases = outer
    ? [namespaceOf(engine, instance(outer))]
    : [EXAMPLE_GROUP, 'Minitest::Spec'].map((name) => namespaceNamed(engine, language, name));
  return [...bases.flatMap((base) => ancestorsOf(engine, language, base, 'instance')), UNKNOWN_ANCESTOR];
}

/** The class, module, reopening, single object or group of tests that a declaration stands in. */
export function holderAround({ parent }: CodeSymbol): CodeSymbol | undefined {
  let around = parent;
  while (around && !isHolder(around)) around = around.parent;
  return around;
}

export const isHolder = ({ kind, declaration }: CodeSymbol): boolean =>
  kind === 'test' ? hasDecorator(declaration, Mark.Group) : ['class', 'mixin', 'impl', 'object'].includes(kind);
