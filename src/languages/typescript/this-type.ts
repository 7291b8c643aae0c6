// What `this` is. Every function but an arrow has one of its own.
import { Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  alternativesOf,
  instance,
  takesReceiver,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';

export function thisTypeIn(engine: Engine, scope: CodeSymbol): Value {
  const { kind, parent, file, declaration } = scope;
  // An object literal's methods see it as `this`, but the code that builds it does not.
  if (kind === 'object') return engine.functions.selfTypeAt(file, declaration.parent);
  const hasOwnThis = !scope.is(Flag.Arrow) && (isFunctionKind(kind) || kind === 'closure');
  const isClassMember = parent && isTypeKind(parent.kind) && !declaration.owner;
  const isAnnotated = takesReceiver(scope) && declaration.parameters[0]?.type && !scope.is(Flag.Static);
  return hasOwnThis && !isClassMember && !isAnnotated
    ? thisOutsideClass(engine, scope)
    : DEFAULT_RULES.selfTypeIn(engine, scope);
}

function thisOutsideClass({ types, functions, calls, declaredMembers }: Engine, symbol: CodeSymbol): Value {
  const { file, declaration, parent } = symbol;
  // `Order.create = function () {}` and `Order.prototype.save = function () {}`
  const owner = declaration.owner ?? (parent?.kind === 'object' ? parent.declaration.owner : undefined);
  if (owner?.kind === 'named' && symbol.is(Flag.Static)) return types.lookUp(file, owner);
  if (owner) return types.of(file, owner);
  // `const store: Store = { save() {} }`
  if (parent?.kind === 'object') {
    const expected = functions.expectedTypeOf(parent);
    const isOwnType = expected.kind === 'instance' && !expected.symbol.file.isStandard;
    return isOwnType ? { kind: 'intersection', items: [expected, instance(parent)] } : instance(parent);
  }
  // `function Order() { this.save = function () {} }`
  if (symbol.kind === 'method' && parent && isFunctionKind(parent.kind)) return instance(parent);
  // A callback for `on(handler: (this: Order) => void)`
  const expected = alternativesOf(functions.expectedTypeOf(symbol))
    .map((type) => calls.signatureOf(type)?.receiver)
    .find((receiver) => receiver);
  if (expected) return expected;
  // `function Order() { this.total = 0; }`
  const isConstructor =
    declaredMembers.attachedTo(symbol).some((member) => !member.is(Flag.Static)) ||
    (/^\p{Lu}/u.test(symbol.name) && file.childrenOf(symbol.index).some((child) => child.is(Flag.Implicit)));
  return isConstructor ? instance(symbol) : UNKNOWN;
}
