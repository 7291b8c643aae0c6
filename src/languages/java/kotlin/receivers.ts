// The values whose members a bare name may mean: `this` of each class, extension and lambda around it.
import { cached } from '../../../base/cache.js';
import { NONE } from '../../../base/collections.js';
import { Flag, isTypeKind, type Expr } from '../../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  asClass,
  instance,
  isUnknown,
  takesReceiver,
  union,
  workspaceTypesIn,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../../resolve/rules.js';
import { companionOf, isObject } from './symbols.js';

/** Stands for the receiver that a lambda may have, since nothing says what the function that takes it expects. */
export const POSSIBLE_RECEIVER: Value = { kind: 'unknown' };

/** Further ones are taken for unknown. */
const MAX_RECEIVERS = 32;

const receiversOf = cached((engine: Engine) => engine.memo.table<CodeSymbol, readonly Value[]>([POSSIBLE_RECEIVER]));

/** Innermost first. A `class` among them offers its nested types, its enum entries and Java's static members. */
export function receiversIn(engine: Engine, scope: CodeSymbol | undefined): readonly Value[] {
  if (!scope || scope.kind === 'namespace') return NONE;
  return receiversOf(engine)(scope, () => {
    const around = receiversIn(engine, scope.parent);
    // A nested class that is not `inner` has no instance of the classes around it.
    const isDetached = isTypeKind(scope.kind) && scope.is(Flag.Static);
    const outer = isDetached ? around.filter(({ kind }) => kind !== 'variable') : around;
    const all = [...ownReceiversOf(engine, scope), ...outer];
    return all.length > MAX_RECEIVERS ? [...all.slice(0, MAX_RECEIVERS), UNKNOWN] : all;
  });
}

function ownReceiversOf(engine: Engine, scope: CodeSymbol): readonly Value[] {
  const { types, hierarchy } = engine;
  const { kind } = scope;
  if (kind === 'variant') return [instance(scope)];
  if (kind === 'object') return [types.selfIn(scope)];
  if (!isTypeKind(kind) || kind === 'type') return [ownReceiverOf(engine, scope) ?? []].flat();
  const companions = [scope, ...workspaceTypesIn(hierarchy.supertypesOf(scope))].flatMap(
    (type) => companionOf(type) ?? [],
  );
  const self = isObject(scope) ? types.ownType(scope) : types.selfIn(scope);
  return [self, asClass(types.ownType(scope)), ...companions.map((each) => types.ownType(each))];
}

/** That of an extension or a lambda, or the type that `this` is cast to in a block. */
function ownReceiverOf({ types, functions }: Engine, scope: CodeSymbol): Value | undefined {
  const { kind, file, declaration, parent } = scope;
  if (takesReceiver(scope)) return types.of(file, declaration.parameters[0]?.type);
  if (kind === 'block') return declaration.type && types.of(file, declaration.type);
  if (kind !== 'closure' || (!declaration.context && parent?.kind !== 'closure')) return undefined;
  const expected = alternativesOf(functions.expectedTypeOf(scope));
  const signature = expected.find((each) => each.kind === 'signature');
  // A library's type may be an alias of a function type.
  return signature
    ? signature.receiver
    : expected.some(({ kind }) => kind === 'unknown' || kind === 'external')
      ? POSSIBLE_RECEIVER
      : undefined;
}

/** What `this` is. */
export function selfTypeIn(engine: Engine, scope: CodeSymbol): Value {
  const receivers = receiversIn(engine, scope);
  const first = receivers.find((each) => each !== POSSIBLE_RECEIVER && each.kind !== 'class') ?? UNKNOWN;
  return receivers[0] === POSSIBLE_RECEIVER ? union([first, UNKNOWN]) : first;
}

export const hasUnknownReceiver = (engine: Engine, scope: CodeSymbol | undefined): boolean =>
  receiversIn(engine, scope).some(isUnknown);

/** A type's name, as a value, is its object or its companion. */
export function asValue({ types }: Engine, value: Value): Value {
  if (value.kind !== 'class' || value.of.kind !== 'instance') return value;
  const { symbol } = value.of;
  const companion = isObject(symbol) ? undefined : companionOf(symbol);
  return companion ? types.ownType(companion) : isObject(symbol) ? value.of : value;
}

/** What a member is taken from. A name that nothing declares is a property of a library's base, which may hold anything. */
export function receiverOf({ expressions }: Engine, file: CodeFile, object: Expr): Value {
  return unknownIfUntyped(expressions.typeOfDeclarations(expressions.lookUp(file, object, 'qualifier')));
}

export const unknownIfUntyped = (value: Value): Value =>
  value.kind === 'external' && value.isUntyped ? UNKNOWN : value;
