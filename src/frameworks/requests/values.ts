// Follows values back to where they are written. Unlike the tracer, it knows for which call a function's code runs,
// so each caller of a wrapper gets its own URL.
import { isDeepStrictEqual } from 'node:util';
import {
  Flag,
  ParameterFlag,
  UNKNOWN_EXPR,
  calledNameOf,
  type CallExpr,
  type Expr,
  type MemberExpr,
} from '../../facts/model.js';
import { isCallable, membersIn, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import type { Written } from '../reading/tracer.js';

/** One call of a function. */
export interface Frame {
  symbol: CodeSymbol;
  /** By the position of the parameter. A rest parameter has several. */
  given: readonly (readonly Bound[])[];
  /** The call in which a nested function was made. */
  outer: Frame | undefined;
}

/** An expression, with the call that its parameters get their values from. */
export interface Bound extends Written {
  frame?: Frame | undefined;
}

export type BoundCall = Bound & { expr: CallExpr };

const MAX_DEPTH = 24;
const MAX_STEPS = 2000;
const MAX_ALTERNATIVES = 8;
const MAX_PARTS = 100;
const TRANSPARENT_OPERATORS = new Set(['await', 'try', 'dereference', 'reference', 'enter', 'asyncEnter']);

export const within = ({ file, frame }: Bound, expr: Expr): Bound => ({ file, expr, frame });

export const isCall = (bound: Bound): bound is BoundCall => bound.expr.kind === 'call' || bound.expr.kind === 'new';

/** Serves one call site. Its work is limited, and beyond the limit all is unknown. */
export class Values {
  private stepsLeft = MAX_STEPS;
  private depth = 0;

  constructor(readonly resolver: Resolver) {}

  /** The literals, calls, sums and declarations that a value may be. What cannot be followed stays as it is. */
  sources(bound: Bound): Bound[] {
    return this.limited(() => this.step(bound).slice(0, MAX_ALTERNATIVES), [within(bound, UNKNOWN_EXPR)]);
  }

  limited<T>(work: () => T, whenGivenUp: T): T {
    if (this.stepsLeft-- <= 0 || this.depth >= MAX_DEPTH) return whenGivenUp;
    this.depth++;
    const result = work();
    this.depth--;
    return result;
  }

  /** What an object literal has under the first of these keys that it has. */
  option(bound: Bound, keys: readonly string[]): Bound[] {
    return this.sources(bound).flatMap((source) => {
      if (isCall(source))
        return this.limited(() => this.results(source).flatMap((result) => this.option(result, keys)), []);
      const object = this.symbolOf(source);
      const members = object?.kind === 'object' ? object.file.childrenOf(object.index) : [];
      const [member] = keys.flatMap((key) => members.filter(({ name }) => name === key));
      if (member)
        return [within(source, member.kind === 'field' ? (member.declaration.value ?? UNKNOWN_EXPR) : refer(member))];
      const spread = members.flatMap((each) => (each.is(Flag.Embedded) && each.declaration.value) || []);
      return this.limited(() => spread.flatMap((expr) => this.option(within(source, expr), keys)), []);
    });
  }

  /** The arguments of a call, with those that `...args` passes on. */
  argumentsOf(call: BoundCall): Bound[] {
    return call.expr.args.flatMap((expr) => {
      const passed = expr.kind === 'operator' && expr.operator === 'spread' && givenFor(within(call, expr.operand));
      return passed && passed.length ? passed : within(call, expr);
    });
  }

  /** A keyword argument, or a key of an options object. */
  namedArgument(call: BoundCall, keys: readonly string[]): Bound[] {
    return this.argumentsOf(call).flatMap((argument) => {
      if (argument.expr.kind !== 'keyword') return this.option(argument, keys);
      return keys.includes(argument.expr.name) ? [argument] : [];
    });
  }

  /** The workspace's functions that a call runs, each with what its parameters are given. */
  framesOf(call: BoundCall): Frame[] {
    const args = this.argumentsOf(call);
    const matches = this.resolver.invocationsOf(call.file, call.expr).flatMap(({ choice }) => choice?.matches ?? []);
    const own = matches.filter(({ member: { symbol } }) => !symbol.file.isStandard && !symbol.is(Flag.Bodiless));
    const written = own.every(({ member }) => member.symbol.parent?.kind !== 'class') ? this.functionsIn(call) : [];
    if (written.length) return written.flatMap((source) => this.frameOf(source, args) ?? []);
    return own.map(({ member: { symbol }, parameters }) => ({
      symbol,
      given: symbol.declaration.parameters.map((each) => args.filter((_, at) => parameters[at] === each)),
      outer: call.frame,
    }));
  }

  /** What a call of the workspace's function gives back, where the facts have that. */
  results(call: BoundCall): Bound[] {
    return this.framesOf(call).flatMap(resultOf);
  }

  /** What a function that is passed as a value gives back. */
  resultsOfFunction(bound: Bound): Bound[] {
    return this.sources(bound)
      .flatMap((source) => this.frameOf(source, []) ?? [])
      .flatMap(resultOf);
  }

  symbolOf({ file, expr }: Bound): CodeSymbol | undefined {
    return expr.kind === 'declaration' ? file.symbolAt(expr.index) : undefined;
  }

  /** The functions that another function has made, as in `const { get } = useApi()` and `makeClient('/api').get`. */
  private functionsIn(call: BoundCall): Bound[] {
    if (!call.file.rules.explicitExports) return [];
    // `useCallback(f)` is taken for `f`.
    const unwrapped = this.sources(within(call, call.expr.callee)).flatMap((source) => {
      if (!isCall(source)) return [source];
      const results = this.limited(() => this.results(source), []);
      return (results.length ? results : this.argumentsOf(source).slice(0, 1)).flatMap((each) => this.sources(each));
    });
    return unwrapped.filter((source) => this.frameOf(source, []));
  }

  private frameOf(source: Bound, args: readonly Bound[]): Frame | undefined {
    const symbol = this.symbolOf(source);
    if (!symbol || !isCallable(symbol) || symbol.is(Flag.Bodiless)) return undefined;
    const given = symbol.declaration.parameters.map(({ flags }, at) =>
      args.slice(at, flags & ParameterFlag.Rest ? undefined : at + 1),
    );
    return { symbol, given, outer: source.frame };
  }

  private step(bound: Bound): Bound[] {
    const { file, expr } = bound;
    const follow = (next: Expr | undefined) => (next ? this.sources(within(bound, next)) : [bound]);
    switch (expr.kind) {
      case 'local':
        return follow(file.facts.local(expr.index).value);
      case 'either':
        return expr.items.filter((item) => !isCompletedBeside(item, expr.items)).flatMap(follow);
      case 'keyword':
        return follow(expr.value);
      case 'narrowed':
        return follow(expr.operand);
      case 'operator':
        if (expr.operator === 'element') return follow(expr.operand).flatMap((list) => this.itemsOf(list));
        return TRANSPARENT_OPERATORS.has(expr.operator) ? follow(expr.operand) : [bound];
      case 'parameter': {
        const given = givenFor(bound);
        if (given?.length) return given.flatMap((each) => this.sources(each));
        const symbol = file.symbolAt(expr.declaration);
        const rows = symbol ? parametrizedValuesOf(symbol, expr.position) : [];
        if (rows.length) return rows.flatMap(follow);
        const fallback = symbol?.declaration.parameters[expr.position]?.value;
        return given || !fallback ? follow(fallback) : [bound, ...follow(fallback)];
      }
      case 'member':
        return this.ofMember(bound, expr);
      case 'name':
        return this.ofDeclared(bound);
      default:
        return [bound];
    }
  }

  private itemsOf(list: Bound): Bound[] {
    const items = list.expr.kind === 'list' || list.expr.kind === 'tuple' ? list.expr.items : [UNKNOWN_EXPR];
    return items.flatMap((item) => this.sources(within(list, item)));
  }

  private ofMember(bound: Bound, { object, name }: MemberExpr): Bound[] {
    // Go's `target, err := url.Parse(text)`.
    if (name === '0' && object.kind === 'call') return [within(bound, object)];
    const options = bound.file.rules.explicitExports ? this.option(within(bound, object), [name]) : [];
    return options.length ? options.flatMap((each) => this.sources(each)) : this.ofDeclared(bound);
  }

  private ofDeclared(bound: Bound): Bound[] {
    const symbols = membersIn(this.resolver.lookUp(bound.file, bound.expr, 'value')).map(({ symbol }) => symbol);
    const found = symbols.flatMap((symbol) => {
      const { file, declaration } = symbol;
      if (file.isStandard) return [];
      if (isCallable(symbol)) return [{ file, expr: refer(symbol), frame: bound.frame }];
      const expr = declaration.value;
      // A field that starts empty gets its real value elsewhere.
      const isBlank = expr?.kind === 'literal' && (expr.text === '' || expr.type === 'null');
      return expr && !isBlank ? this.sources({ file, expr }) : [];
    });
    return found.length ? found : [bound];
  }
}

/** In `url.startsWith('http') ? url : '/api' + url`, a path takes the second branch. */
function isCompletedBeside(item: Expr, branches: readonly Expr[]): boolean {
  const isSame = (other: Expr) => item.kind === 'parameter' && isDeepStrictEqual(other, item);
  return branches.some((branch) => branch.kind === 'arithmetic' && branch.items.slice(1).some(isSame));
}

/** What pytest's `@parametrize("url, status", [("/jars", 200)])` gives a parameter. */
function parametrizedValuesOf({ declaration }: CodeSymbol, position: number): Expr[] {
  return declaration.decorators.flatMap((mark) => {
    const [names, rows] = mark.kind === 'call' && calledNameOf(mark) === 'parametrize' ? mark.args : [];
    if (!names || !rows || !('items' in rows)) return [];
    const written = 'items' in names ? names.items : [names];
    const columns = written.flatMap((each) => (each.kind === 'literal' ? each.text.split(/\s*,\s*/) : []));
    const column = columns.indexOf(declaration.parameters[position]?.name ?? '');
    const cellOf = (row: Expr) => (columns.length === 1 ? row : 'items' in row ? row.items[column] : undefined);
    return column < 0 ? [] : rows.items.map((row) => cellOf(row) ?? UNKNOWN_EXPR);
  });
}

const refer = ({ index }: CodeSymbol): Expr => ({ kind: 'declaration', index });

function resultOf(frame: Frame): Bound[] {
  const { file, declaration } = frame.symbol;
  return declaration.value ? [{ file, expr: declaration.value, frame }] : [];
}

/** The arguments for a parameter. Undefined if its function is not being followed from a call. */
function givenFor({ file, expr, frame }: Bound): readonly Bound[] | undefined {
  if (expr.kind !== 'parameter') return undefined;
  for (let each = frame; each; each = each.outer)
    if (each.symbol.file === file && each.symbol.index === expr.declaration) return each.given[expr.position];
  return undefined;
}

/** Whether an expression, or any part, variable or key in it, passes a test. No name is resolved. */
export function hasPart({ file, expr }: Written, test: (part: Expr) => boolean, seen = new Set<Expr>()): boolean {
  if (seen.has(expr) || seen.size > MAX_PARTS) return false;
  seen.add(expr);
  return test(expr) || partsOf({ file, expr }).some((part) => part && hasPart({ file, expr: part }, test, seen));
}

function partsOf({ file, expr }: Written): readonly (Expr | undefined)[] {
  if ('items' in expr) return expr.items;
  if ('operand' in expr) return [expr.operand];
  if ('object' in expr) return [expr.object];
  if ('callee' in expr) return [...expr.args, expr.callee];
  if (expr.kind === 'keyword') return [expr.value];
  const owner = expr.kind === 'parameter' && file.symbolAt(expr.declaration);
  if (owner) return parametrizedValuesOf(owner, expr.position);
  if (expr.kind === 'local') return [file.facts.local(expr.index).value];
  const isObject = expr.kind === 'declaration' && file.symbolAt(expr.index)?.kind === 'object';
  return isObject ? file.childrenOf(expr.index).map(({ declaration }) => declaration.value) : [];
}
