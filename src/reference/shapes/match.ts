import type { ShapeQuery } from './parse.js';
import { ANY, VOID, WRAPPERS, isVariable, type Shape, type Term } from './terms.js';

/** The cost of each kind of difference from the query. An exact match costs 0. */
const COST = { order: 0.1, indirection: 0.2, omitted: 0.5, alternative: 0.5, wrapper: 1, variable: 2, unknown: 4 };
const MAX_COST = 7.9;
/** Bounds the search through orders of parameters and branches of unions, for one signature. */
const MAX_STEPS = 2000;
const NUMBERS = new Set(['int', 'float', 'byte']);

interface Binding {
  name: string;
  value: Term;
  earlier: Binding | undefined;
}

/** A match so far. Undefined stands for none. */
interface State {
  cost: number;
  bindings: Binding | undefined;
}

const START: State = { cost: 0, bindings: undefined };

const paying = (state: State, cost: number): State | undefined =>
  state.cost + cost > MAX_COST ? undefined : { cost: state.cost + cost, bindings: state.bindings };

const cheaper = (a: State | undefined, b: State | undefined) => (!a || (b && b.cost < a.cost) ? b : a);

function findBinding({ bindings }: State, test: (binding: Binding) => boolean): Binding | undefined {
  let binding = bindings;
  while (binding && !test(binding)) binding = binding.earlier;
  return binding;
}

function resolved(type: Term, state: State): Term {
  const bound = isVariable(type) ? findBinding(state, ({ name }) => name === type.name) : undefined;
  return bound ? resolved(bound.value, state) : type;
}

function mentions(type: Term, name: string, state: State): boolean {
  const actual = resolved(type, state);
  return actual.name === name || actual.args.some((arg) => mentions(arg, name, state));
}

/** Renaming a variable is free. Making it more specific, or making two into one, is not. */
function bind(variable: Term, value: Term, state: State): State | undefined {
  if (mentions(value, variable.name, state)) return undefined;
  const isRenaming =
    isVariable(value) &&
    value.name[0] !== variable.name[0] &&
    !findBinding(state, (binding) => binding.value.name === value.name);
  const paid = paying(state, isRenaming ? 0 : COST.variable);
  return paid && { cost: paid.cost, bindings: { name: variable.name, value, earlier: state.bindings } };
}

/** Compares one query with many signatures. */
export class ShapeMatcher {
  private steps = 0;
  private readonly names: ReadonlySet<string>;

  constructor(private readonly query: ShapeQuery) {
    this.names = new Set(query.parameters.flatMap(namesIn));
  }

  /** How far a signature is from the query; undefined if it does not match. */
  costOf(shape: Shape): number | undefined {
    const { parameters, result } = this.query;
    if (parameters.length < shape.required || (parameters.length > shape.parameters.length && !shape.rest))
      return undefined;
    this.steps = 0;
    const failsOnly = result === VOID && shape.result.name === 'error';
    const state = failsOnly ? paying(START, COST.wrapper) : this.unify(result, shape.result, START);
    const matched = state && this.assign(shape, 0, [], state);
    return matched && matched.cost + COST.indirection * shape.indirections;
  }

  /** For when nothing matches: how much a signature has in common with the query. Positive if that is anything. */
  likenessOf({ parameters, required, result }: Shape): number {
    const own = new Set(parameters.flatMap(namesIn));
    const shared = [...this.names].filter((name) => own.has(name)).length;
    const likeness = 2 * shared + (namesIn(result).includes(this.query.result.name) ? 3 : 0);
    return likeness / (2 + Math.abs(required - this.query.parameters.length));
  }

  /** Gives the query's parameters, from `next` on, to those of the signature that are not taken. */
  private assign(shape: Shape, next: number, taken: readonly number[], state: State): State | undefined {
    const wanted = this.query.parameters[next];
    if (!wanted) {
      if (taken.filter((at) => at < shape.required).length < shape.required) return undefined;
      return paying(state, Math.min(COST.omitted * (shape.parameters.length - taken.length), 3 * COST.omitted));
    }
    let best: State | undefined;
    for (const [at, parameter] of shape.parameters.entries()) {
      const moved = taken.includes(at) ? undefined : paying(state, at === next ? 0 : COST.order);
      const unified = moved && this.unify(wanted, parameter, moved);
      best = cheaper(best, unified && this.assign(shape, next + 1, [...taken, at], unified));
    }
    const spread = shape.rest && paying(state, COST.omitted);
    const unified = spread && this.unify(wanted, shape.rest ?? ANY, spread);
    return cheaper(best, unified && this.assign(shape, next + 1, taken, unified));
  }

  private unify(asked: Term, declared: Term, state: State | undefined): State | undefined {
    if (!state || ++this.steps > MAX_STEPS) return undefined;
    const [wanted, given] = [resolved(asked, state), resolved(declared, state)];
    if (wanted.name === given.name && wanted.name !== '|')
      return cheaper(this.unifyArguments(wanted, given, state), this.unwrapped(wanted, given, state));
    if (wanted.name === ANY.name) return paying(state, COST.wrapper);
    if (given.name === ANY.name) return paying(state, COST.unknown);
    if (isVariable(given)) return bind(given, wanted, state);
    if (isVariable(wanted)) return cheaper(this.unwrapped(wanted, given, state), bind(wanted, given, state));
    if (given.name === '|' || wanted.name === '|') return this.unifyUnions(wanted, given, state);
    if (wanted.name === 'number' ? NUMBERS.has(given.name) : given.name === 'number' && NUMBERS.has(wanted.name))
      return state;
    if (wanted.name === 'list' && given.name === 'iterable')
      return this.unifyArguments(wanted, given, paying(state, COST.wrapper));
    return this.unwrapped(wanted, given, state);
  }

  private unwrapped(wanted: Term, given: Term, state: State): State | undefined {
    return WRAPPERS.has(given.name)
      ? this.unify(wanted, given.args[0] ?? VOID, paying(state, COST.wrapper))
      : undefined;
  }

  /** Type arguments may be left out, and a callback may ignore its last parameters. */
  private unifyArguments(wanted: Term, given: Term, start: State | undefined): State | undefined {
    const extra = given.args.length - wanted.args.length;
    if ((wanted.name === ',' && extra !== 0) || (wanted.name === '->' && extra < 0)) return undefined;
    let state = start && extra < 0 ? paying(start, COST.wrapper) : start;
    for (const [at, arg] of given.args.entries()) {
      const asked = wanted.args[at];
      if (asked) state = this.unify(asked, arg, state);
    }
    return state;
  }

  /** Each alternative of the query must find one in the declaration. */
  private unifyUnions(wanted: Term, given: Term, start: State): State | undefined {
    const [asked, offered] = [alternativesOf(wanted), alternativesOf(given)];
    let state = paying(start, asked.length === offered.length ? 0 : COST.alternative);
    for (const each of asked) {
      const before = state;
      state = offered.map((alternative) => this.unify(each, alternative, before)).reduce(cheaper, undefined);
    }
    return state;
  }
}

const alternativesOf = (type: Term): readonly Term[] => (type.name === '|' ? type.args : [type]);

const namesIn = (type: Term): string[] => (isVariable(type) ? [] : [type.name, ...type.args.flatMap(namesIn)]);
