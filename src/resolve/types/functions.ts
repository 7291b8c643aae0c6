// What a function's own code sees: its parameters, its receiver and its result.
import { Flag, ParameterFlag, type Expr } from '../../facts/model.js';
import { takesReceiver } from '../calls/arguments.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { NOTHING, UNKNOWN, alternativesOf, union, type Value } from '../values.js';

export class Functions {
  private readonly results;
  private readonly expectedTypes;

  constructor(private readonly engine: Engine) {
    this.results = engine.memo.table<CodeSymbol, Value>(NOTHING);
    this.expectedTypes = engine.memo.table<CodeSymbol, Value>(UNKNOWN);
  }

  /** In terms of the function's own type parameters. */
  resultOf(symbol: CodeSymbol): Value {
    return this.results(symbol, () => {
      const { types, expressions, standard, operators } = this.engine;
      const { file, declaration, kind, parent } = symbol;
      const { standardTypes, infersResultTypes } = file.rules;
      if (kind === 'variant' && parent) return types.ownType(parent);
      const inferred = () =>
        declaration.value || infersResultTypes ? expressions.typeOf(file, declaration.value) : NOTHING;
      const result = declaration.type ? types.of(file, declaration.type) : inferred();
      const { asyncResult } = standardTypes;
      if (!asyncResult || !symbol.is(Flag.Async) || symbol.is(Flag.Generator)) return result;
      // `async def f() -> Order` leaves the wrapper out, and `async function f(): Promise<Order>` writes it.
      const wrap = (value: Value) => standard.instanceOf(file.language, asyncResult.wrapper, [value]);
      if (asyncResult.isImplied) return wrap(result);
      return declaration.type ? result : wrap(operators.apply('await', result));
    });
  }

  typeOfParameter(symbol: CodeSymbol | undefined, position: number): Value {
    const { types, standard, calls } = this.engine;
    const parameter = symbol?.declaration.parameters[position];
    if (!symbol || !parameter) return UNKNOWN;
    const { file, declaration } = symbol;
    const { language, rules } = file;
    if (parameter.flags & ParameterFlag.Receiver && !parameter.type) return this.selfTypeAt(file, symbol.index);
    const written = types.of(file, parameter.type);
    if (parameter.flags & ParameterFlag.KeywordRest)
      return standard.instanceOf(language, rules.standardTypes.map, [standard.literal(language, 'string'), written]);
    if (parameter.flags & ParameterFlag.Rest) return standard.listOf(language, written);
    if (parameter.type) return written;
    // In `orders.map((order) => ...)`, the callee says what `order` is.
    const place = takesReceiver(symbol) ? position - 1 : position;
    const expected = alternativesOf(this.expectedTypeOf(symbol)).flatMap(
      (type) => calls.signatureOf(type, declaration.parameters.length)?.parameters[place] ?? [],
    );
    return expected.length ? union(expected) : rules.typeOfUnannotated(this.engine, symbol, parameter);
  }

  /** The type that the place of a closure, an object literal or one of its members expects. */
  expectedTypeOf(symbol: CodeSymbol): Value {
    const { parent, file, declaration, name } = symbol;
    const isReturned =
      parent !== undefined &&
      parent.kind !== 'field' &&
      parent.kind !== 'variable' &&
      mayYield(parent.declaration.value, symbol);
    if (!declaration.context && !isReturned && parent?.kind !== 'object' && parent?.kind !== 'field') return UNKNOWN;
    return this.expectedTypes(symbol, () => {
      const { expressions, members, operators, calls } = this.engine;
      if (declaration.context) return expressions.typeOf(file, declaration.context);
      const outer = parent ? this.expectedTypeOf(parent) : UNKNOWN;
      if (parent?.kind === 'field' || outer.kind === 'unknown') return outer;
      if (isReturned) return operators.apply('await', calls.signatureOf(outer)?.result ?? UNKNOWN);
      const member = members.find(outer, { name, usage: 'value' }, file);
      return member && member.kind !== 'external'
        ? expressions.typeOfDeclarations(member)
        : operators.apply('index', outer, file);
    });
  }

  /** What `this` or `self` is in a scope. */
  selfTypeAt(file: CodeFile, scope: number): Value {
    const symbol = file.symbolAt(scope);
    return symbol ? file.rules.selfTypeIn(this.engine, symbol) : UNKNOWN;
  }
}

function mayYield(result: Expr | undefined, symbol: CodeSymbol): boolean {
  if (result?.kind === 'either') return result.items.some((item) => mayYield(item, symbol));
  return result?.kind === 'declaration' && result.index === symbol.index;
}
