// `super().save()` in a mixin runs whatever follows the mixin in the classes that use it.
import type { CallExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  UNRESOLVED,
  instance,
  membersIn,
  selfAndSubtypes,
  type CodeFile,
  type Engine,
  type Resolution,
} from '../../resolve/rules.js';

export function resolveSuperInMixin(engine: Engine, file: CodeFile, call: CallExpr): Resolution | undefined {
  const { types, hierarchy, declaredMembers, inheritance, calls } = engine;
  const { callee } = call;
  if (callee.kind !== 'member' || callee.object.kind !== 'super' || calls.lookUpCallee(file, call).kind !== 'unknown')
    return undefined;
  const mixin = types.enclosing(file, callee.object.scope);
  const [, ...users] = mixin ? selfAndSubtypes(inheritance, mixin) : [];
  const found = users.map((user) => {
    const self = instance(user);
    const order = hierarchy.selfAndSupertypes(self);
    const later = order.slice(order.findIndex((each) => each.kind === 'instance' && each.symbol === mixin) + 1);
    return declaredMembers.nearestIn(later, { name: callee.name, usage: 'callee' }, { self, receiver: self, file });
  });
  if (!mixin || found.every((each) => !each) || found.some((each) => each?.kind === 'unknown')) return undefined;
  const symbols = found.flatMap((each) => membersIn(each ?? UNKNOWN)).map(({ symbol }) => symbol.primary);
  const undecided = [...new Set(symbols)].filter((symbol) => symbol.file.isOwn);
  return { ...UNRESOLVED, undecided, hasUnknownReceiver: false, receiver: types.selfIn(mixin) };
}
