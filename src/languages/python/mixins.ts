// In a mixin, `self.save()` and `super().save()` run what the classes that use it have.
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

export function resolveCallInMixin(engine: Engine, file: CodeFile, call: CallExpr): Resolution | undefined {
  const { expressions, hierarchy, declaredMembers, inheritance, calls } = engine;
  const { callee } = call;
  if (callee.kind !== 'member' || (callee.object.kind !== 'super' && callee.object.kind !== 'parameter'))
    return undefined;
  const receiver = expressions.typeOf(file, callee.object);
  const mixin = receiver.kind === 'variable' && receiver.key === receiver.owner ? receiver.owner : undefined;
  if (!mixin || calls.lookUpCallee(file, call).kind !== 'unknown') return undefined;
  const [, ...users] = selfAndSubtypes(inheritance, mixin);
  const found = users.map((user) => {
    const self = instance(user);
    const order = hierarchy.selfAndSupertypes(self);
    const skipped =
      callee.object.kind === 'super'
        ? order.findIndex((each) => each.kind === 'instance' && each.symbol === mixin) + 1
        : 0;
    return declaredMembers.nearestIn(
      order.slice(skipped),
      { name: callee.name, usage: 'callee' },
      { self, receiver: self, file },
    );
  });
  if (found.every((each) => !each) || found.some((each) => each?.kind === 'unknown')) return undefined;
  const symbols = found.flatMap((each) => membersIn(each ?? UNKNOWN)).map(({ symbol }) => symbol.primary);
  const undecided = [...new Set(symbols)].filter((symbol) => symbol.file.isOwn);
  return { ...UNRESOLVED, undecided, hasUnknownReceiver: false, receiver };
}
