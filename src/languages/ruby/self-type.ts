// What `self` is: an instance in a method, the class in its body, and in a block whatever its taker makes it.
import { Flag } from '../../facts/model.js';
import { UNKNOWN, asClass, type CodeSymbol, type Engine, type Value } from '../../resolve/rules.js';
import { holderAround, isHolder } from './ancestors.js';
import { partsOfType } from './constants.js';

export function selfTypeIn(engine: Engine, start: CodeSymbol): Value {
  let scope: CodeSymbol | undefined = start;
  while (scope?.is(Flag.Arrow)) scope = scope.parent;
  if (!scope || scope.kind === 'function') return UNKNOWN;
  const { file, kind, declaration } = scope;
  // Every lambda that is an argument has the place which it fills as its context.
  const { context } = declaration;
  if (context && context.kind !== 'expected') return engine.expressions.typeOf(file, context);
  const holder = isHolder(scope) ? scope : holderAround(scope);
  if (!holder) return UNKNOWN;
  const isOnClass = scope === holder ? kind !== 'test' && kind !== 'object' : scope.is(Flag.Static);
  return isOnClass ? asClass(instanceIn(engine, holder)) : instanceIn(engine, holder);
}

/** What `self` is in the methods of a holder. It is bound to the receiver when one of them is called. */
export function instanceIn(engine: Engine, holder: CodeSymbol): Value {
  const { types } = engine;
  const reopened = holder.kind === 'impl' ? types.ownType(holder) : undefined;
  if (reopened && (reopened.kind !== 'instance' || reopened.symbol.file.isStandard)) return reopened;
  const type = reopened?.symbol ?? holder;
  return types.selfIn(partsOfType(engine, type)[0] ?? type);
}
