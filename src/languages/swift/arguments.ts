// Which parameter each argument of a call goes to, by labels and order.
import { ParameterFlag, type CallExpr, type Expr, type Parameter } from '../../facts/model.js';
import type { ArgumentMatch, Member } from '../../resolve/rules.js';
import { AWAITED, NO_LABEL, TRAILING, labelOf, labelOfArgument } from './extract/labels.js';

const MAY_BE_LEFT_OUT = ParameterFlag.Optional | ParameterFlag.Rest;

export const isAwaited = ({ args }: CallExpr): boolean => args.some((arg) => labelOfArgument(arg) === AWAITED);

export const argumentsOf = (call: CallExpr): readonly Expr[] => (isAwaited(call) ? call.args.slice(0, -1) : call.args);

/** Whether the call has a label, which a closure that is called never takes. */
export const hasLabel = (call: CallExpr): boolean =>
  argumentsOf(call).some((arg) => ![NO_LABEL, TRAILING].includes(labelOfArgument(arg)));

/** `takesClosure` says which parameters a trailing closure prefers. Without `areLabelled`, only the order counts. */
export function matchLabels(
  member: Member,
  call: CallExpr,
  takesClosure: (parameter: Parameter) => boolean,
  areLabelled = true,
): ArgumentMatch {
  const own = member.symbol.declaration.parameters;
  const labels = argumentsOf(call).map(labelOfArgument);
  const wanted = own.map((parameter) => (areLabelled ? labelOf(parameter) : NO_LABEL));
  const mayLeaveOut = (from: number, until = own.length) =>
    own.slice(from, until).every(({ flags }) => flags & MAY_BE_LEFT_OUT);

  /** The parameters for the arguments from `position` on, where `next` is the first that is still free. */
  function fill(position: number, next: number): Parameter[] | undefined {
    const filled: Parameter[] = [];
    for (const label of labels.slice(position)) {
      const previous = own[next - 1];
      if (label === TRAILING) {
        const rest = fillTrailing(position + filled.length, next);
        return rest && [...filled, ...rest];
      }
      const continuesRest = label === NO_LABEL && previous && previous.flags & ParameterFlag.Rest;
      const place = continuesRest ? next - 1 : wanted.indexOf(label, next);
      const parameter = own[place];
      if (!parameter || !mayLeaveOut(next, place)) return undefined;
      filled.push(parameter);
      next = place + 1;
    }
    return mayLeaveOut(next) ? filled : undefined;
  }

  function fillTrailing(position: number, next: number): Parameter[] | undefined {
    const free = own.slice(next).filter((_, i) => mayLeaveOut(next, next + i));
    for (const parameter of [...free.filter(takesClosure), ...free.filter(({ flags }) => !(flags & MAY_BE_LEFT_OUT))]) {
      const rest = labels.includes(TRAILING, position + 1) ? undefined : fill(position + 1, own.indexOf(parameter) + 1);
      if (rest) return [parameter, ...rest];
    }
    return undefined;
  }

  const parameters = fill(0, 0);
  const defaulted = own.filter((parameter) => !parameters?.includes(parameter)).length;
  return {
    member,
    parameters: parameters ?? [],
    receiverParameter: undefined,
    isPossible: parameters !== undefined,
    defaulted,
  };
}
