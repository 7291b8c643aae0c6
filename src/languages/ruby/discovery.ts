// The classes that are used although no code names them.
import { cached } from '../../base/cache.js';
import { Flag } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { asClass, instance, membersIn, type CodeSymbol, type Engine } from '../../resolve/rules.js';
import { namespaceOf } from './ancestors.js';
import { fullNameOf } from './constants.js';
import { mayBeOfGem } from './libraries.js';
import { isOfLibrary, nearestMethod } from './methods.js';
import { WELL_KNOWN_BASE } from './overrides.js';
import { ancestorsOfValue } from './receivers.js';

const LISTS_SUBCLASSES = ['subclasses', 'descendants'];

export function mayBeUsedUnnamed(engine: Engine, type: CodeSymbol): boolean {
  const { language } = type.file;
  const itself = asClass(instance(type));
  const ancestors = ancestorsOfValue(engine, language, itself);
  const bases = ancestors.filter(({ side }) => side === 'class');
  return (
    mayBeOfGem(engine.view, fullNameOf(engine, type)) ||
    // A gem may find the subclasses of its classes by their names or their folders.
    bases.some((base) => isOfLibrary(base) && !WELL_KNOWN_BASE.test(base.name)) ||
    nearestMethod(engine, language, ancestors.slice(1), 'inherited', itself) !== undefined ||
    mayRegisterItself(engine, type) ||
    listedClassesOf(engine, type).some((name) => bases.some((base) => base.name === name && base.type !== type))
  );
}

/** `add 'date'` in the body of a class may put it into a table that its base keeps. */
function mayRegisterItself({ calls }: Engine, { file, index, declaration: { start, end } }: CodeSymbol): boolean {
  return file.facts.sitesIn(start, end).some(({ expr }) => {
    const callee = expr.kind === 'call' ? expr.callee : undefined;
    if (expr.kind !== 'call' || callee?.kind !== 'member') return false;
    const isItself = (each: typeof callee.object) => each.kind === 'self' && each.scope === index;
    const isInherited = () =>
      membersIn(calls.lookUpCallee(file, expr)).some(
        ({ symbol }) => !symbol.is(Flag.Setter) && symbol.parent !== file.symbolAt(index),
      );
    return expr.args.some(isItself) || (isItself(callee.object) && isInherited());
  });
}

/** The full names of the classes whose subclasses some code lists. */
const listedClassesOf = (engine: Engine, { file: { language } }: CodeSymbol): readonly string[] =>
  tableOf(engine)('', () =>
    LISTS_SUBCLASSES.flatMap((name) =>
      engine.filesUsing(name, Role.Mentions, { language }).flatMap((file) =>
        file.facts.sitesNamed(name).flatMap(({ expr }) => {
          const base =
            expr.kind === 'call' && expr.callee.kind === 'member'
              ? engine.expressions.typeOf(file, expr.callee.object)
              : undefined;
          return (base?.kind === 'class' && namespaceOf(engine, base)?.name) || [];
        }),
      ),
    ),
  );

const tableOf = cached(({ memo }: Engine) => memo.table<string, readonly string[]>([]));
