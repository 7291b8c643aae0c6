// Where the methods and fields of a value are looked for.
import { cached } from '../../base/cache.js';
import { NONE } from '../../base/collections.js';
import { asClass, instance, withoutClass, type CodeSymbol, type Engine, type Value } from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { ancestorsOf, blocksOf, isSameAncestor, namespaceOf, namespaceNamed, type Ancestor } from './ancestors.js';
import { partsOfType } from './constants.js';

/** A module with more users than this is not followed into them. */
const MAX_USERS = 60;

const tablesOf = cached(({ memo }: Engine) => ({
  members: memo.table<string, readonly CodeSymbol[]>(NONE),
  users: memo.table<CodeSymbol, readonly CodeSymbol[] | undefined>(undefined),
}));

/** A library's class is known by its name alone, and an instance of it by having a type. */
export const isClassValue = (value: Value): boolean =>
  value.kind === 'class' || (value.kind === 'external' && value.typeName === '');

export const ancestorsOfValue = (engine: Engine, language: Language, value: Value): readonly Ancestor[] =>
  ancestorsOf(engine, language, namespaceOf(engine, value), isClassValue(value) ? 'class' : 'instance');

/** What every value, or every class, ends in. It matters where the workspace reopens that. */
export const rootAncestorsOf = (engine: Engine, language: Language, isClass: boolean): readonly Ancestor[] =>
  [...(isClass ? ['Class', 'Module'] : []), 'Object', 'Kernel'].flatMap((name) =>
    ancestorsOf(engine, language, namespaceNamed(engine, language, name), 'instance'),
  );

/** All that an ancestor declares under a name, on either side. */
export function declarationsIn(
  engine: Engine,
  language: Language,
  ancestor: Ancestor,
  name: string,
): readonly CodeSymbol[] {
  const blocks = blocksOf(engine, language, ancestor);
  const find = () => blocks.flatMap(({ file, index }) => file.childrenNamed(index, name));
  return blocks.length > 2
    ? tablesOf(engine).members(`${name} ${ancestor.name} ${ancestor.type?.file.path}`, find)
    : find();
}

/** The module whose own code a value is the `self` of. */
export function mixinOfSelf(value: Value): CodeSymbol | undefined {
  const held = withoutClass(value);
  return held.kind === 'variable' && held.owner.kind === 'mixin' ? held.owner : undefined;
}

/** The classes and modules that take a module in, at any depth. Undefined if there are too many. */
export function usersOf(engine: Engine, mixin: CodeSymbol): readonly CodeSymbol[] | undefined {
  return tablesOf(engine).users(mixin, () => {
    const found = new Set([mixin]);
    for (const each of found) {
      for (const user of each.kind === 'mixin' && each.name ? engine.inheritance.subtypesOf(each) : NONE)
        found.add(partsOfType(engine, user)[0] ?? user);
      if (found.size > MAX_USERS) return undefined;
    }
    return [...found].slice(1);
  });
}

/** The instances and classes that `self` may be in a module's code, each with the place of that module among its ancestors. */
export function receiversOf(engine: Engine, mixin: CodeSymbol, isOnClass: boolean) {
  const own = namespaceOf(engine, instance(mixin));
  const wanted: Ancestor | undefined = own && { ...own, side: isOnClass ? 'includer' : 'instance' };
  return (usersOf(engine, mixin) ?? NONE)
    .flatMap((user) => [instance(user), asClass(instance(user))])
    .flatMap((receiver) => {
      const ancestors = ancestorsOfValue(engine, mixin.file.language, receiver);
      const place = ancestors.findIndex((each) => wanted && isSameAncestor(each, wanted));
      return place < 0 ? [] : { receiver, ancestors, place };
    });
}
