// Overload signatures are tried in order, and the first whose parameters may take the arguments is meant.
import { restTypeOf, type CallExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  chooseSignature,
  isSpread,
  type ArgumentMatch,
  type CodeFile,
  type Engine,
  type Member,
  type OverloadChoice,
} from '../../resolve/rules.js';
import { Assignability } from './computed/assignability.js';

export function chooseOverload(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
): OverloadChoice {
  const { types, expressions, calls } = engine;
  const assignability = new Assignability(engine, file);
  const mayApply = ({ member: { symbol, bindings }, parameters }: ArgumentMatch): boolean => {
    const { generics } = symbol.declaration;
    const { length } = call.typeArgs;
    if (length > generics.length || (length > 0 && generics.slice(length).some(({ fallback }) => !fallback)))
      return false;
    const written = generics.slice(0, length).map((generic, i) => [generic, types.of(file, call.typeArgs[i])] as const);
    const known = new Map([...bindings, ...written]);
    return call.args.every((arg, position) => {
      const declared = parameters[position]?.type;
      if (isSpread(arg) || !declared) return true;
      const rest = restTypeOf(declared);
      const type = types.substitute(types.of(symbol.file, rest ?? declared), known);
      if (rest) {
        const isFirst = parameters[position - 1] !== parameters[position] && !call.args.some(isSpread);
        const items = isFirst
          ? call.args.slice(position).map((each) => (each.kind === 'call' ? UNKNOWN : expressions.typeOf(file, each)))
          : [];
        return !isFirst || assignability.between({ kind: 'tuple', items }, type) !== 'no';
      }
      // What `map(...)` makes in `pipe(map(...))` depends on the overload that is chosen here.
      if (arg.kind === 'call' && calls.asFunction(type)) return true;
      return assignability.between(expressions.typeOf(file, arg), type) !== 'no';
    });
  };
  return chooseSignature(engine, file, call, candidates, mayApply);
}
