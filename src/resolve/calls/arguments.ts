// Which parameter each argument of a call goes to. It needs no types.
import {
  LAST_PARAMETER,
  ParameterFlag,
  isFunctionKind,
  type CallExpr,
  type Expr,
  type Parameter,
} from '../../facts/model.js';
import { fieldsOf, type CodeSymbol } from '../code-symbol.js';
import type { Member, Value } from '../values.js';

export interface ArgumentMatch {
  member: Member;
  /** By the argument's position; undefined for one that no parameter takes. */
  parameters: (Parameter | undefined)[];
  /** The parameter that the receiver fills. */
  receiverParameter: Parameter | undefined;
  /** Whether the number and the names of the arguments are possible. */
  isPossible: boolean;
  /** How many parameters are left to their defaults. */
  defaulted: number;
}

const OPTIONAL = ParameterFlag.Optional | ParameterFlag.Rest | ParameterFlag.KeywordRest;

export function matchArguments(member: Member, call: CallExpr): ArgumentMatch {
  const all = parametersOf(member.symbol);
  const receiverParameter = isReceiverBound(member) ? all[0] : undefined;
  const own = receiverParameter ? all.slice(1) : all;
  const positional = own.filter(({ flags }) => !(flags & (ParameterFlag.KeywordOnly | ParameterFlag.KeywordRest)));
  let place = 0;
  const parameters = call.args.map((arg) => {
    if (arg.kind === 'keyword' && arg.name === LAST_PARAMETER) return place < own.length ? own.at(-1) : undefined;
    // C#: in `f(first: 1, 2)`, a name in its own place takes that place.
    if (arg.kind === 'keyword' && positional[place]?.name === arg.name) place++;
    if (arg.kind === 'keyword')
      return own.find(({ name }) => name === arg.name) ?? own.find(({ flags }) => flags & ParameterFlag.KeywordRest);
    const parameter = positional[place];
    if (!parameter || !(parameter.flags & ParameterFlag.Rest)) place++;
    return parameter;
  });
  const unfilled = own.filter((parameter) => !parameters.includes(parameter));
  const isPossible =
    (parameters.every((parameter) => parameter) && unfilled.every(({ flags }) => flags & OPTIONAL)) ||
    member.symbol.file.rules.hasUnknownArity(call);
  return { member, parameters, receiverParameter, isPossible, defaulted: unfilled.length };
}

/** The parameters that a call fills by position, without a receiver that is bound already. */
export const positionalParametersOf = (member: Member): Parameter[] =>
  parametersOf(member.symbol).filter(
    ({ flags }, i) => !(i === 0 && isReceiverBound(member)) && !(flags & ParameterFlag.KeywordRest),
  );

/** The parameters of a function, or the fields of `struct Meters(f64)`, which is called like one. */
function parametersOf(symbol: CodeSymbol): readonly Parameter[] {
  if (symbol.kind !== 'variant' && symbol.kind !== 'struct') return symbol.declaration.parameters;
  return fieldsOf(symbol).map(({ name, declaration: { type, typeText } }) => ({
    name,
    flags: 0,
    type,
    typeText,
    value: undefined,
    decorators: [],
  }));
}

const isReceiverBound = (member: Member) =>
  takesReceiver(member.symbol) && member.symbol.file.rules.bindsReceiver(member);

export const takesReceiver = ({ declaration }: CodeSymbol): boolean =>
  ((declaration.parameters[0]?.flags ?? 0) & ParameterFlag.Receiver) !== 0;

export const isSpread = (arg: Expr): boolean => arg.kind === 'operator' && arg.operator === 'spread';

const FEW_MEMBERS = 24;
const verdicts = new WeakMap<readonly Member[], boolean>();
const isPlainMethod = ({ symbol, type, isUndeclared }: Member) => symbol.kind === 'method' && !type && !isUndeclared;

/** Whether a lookup has found a long list of overloads and nothing else. Many calls share one, so it is gone through once. */
export function isLongListOfMethods(found: Value): boolean {
  if (found.kind !== 'declared' || found.members.length <= FEW_MEMBERS) return false;
  const verdict = verdicts.get(found.members) ?? found.members.every(isPlainMethod);
  verdicts.set(found.members, verdict);
  return verdict;
}

/** Whether its name, as a value, is something to call. A variant is if it has unnamed fields: `Some(T)`. */
export function isCallable({ kind, file, index }: CodeSymbol): boolean {
  if (kind === 'variant') return file.childrenOf(index).some(({ name }) => name === '0');
  return kind === 'closure' || (isFunctionKind(kind) && kind !== 'property');
}
