// Which type variables a value still has. Values never change, so the answer is kept for each.
import { componentsOf, type TypeVariable, type Value } from '../values.js';

interface Parts {
  variables: readonly TypeVariable[];
  /** A function may use the type parameters of the code around it, which no part of the value shows. */
  hasFunction: boolean;
}

const CONCRETE: Parts = { variables: [], hasFunction: false };
const FUNCTION: Parts = { variables: [], hasFunction: true };
const known = new WeakMap<Value, Parts>();

function partsOf(value: Value): Parts {
  if (value.kind === 'variable') return { variables: [value], hasFunction: false };
  if (value.kind === 'declared') return FUNCTION;
  const receiver = value.kind === 'signature' ? value.receiver : undefined;
  const components = receiver ? [receiver, ...componentsOf(value)] : componentsOf(value);
  if (components.length === 0) return CONCRETE;
  let parts = known.get(value);
  if (!parts) {
    const [first = CONCRETE, ...others] = components.map(partsOf).filter((each) => each !== CONCRETE);
    parts = others.reduce(
      (all, each) => ({
        variables: [...new Set([...all.variables, ...each.variables])],
        hasFunction: all.hasFunction || each.hasFunction,
      }),
      first,
    );
    known.set(value, parts);
  }
  return parts;
}

export const variablesIn = (value: Value): readonly TypeVariable[] => partsOf(value).variables;

export const holdsFunction = (value: Value): boolean => partsOf(value).hasFunction;

/** Whether no binding of type parameters can change it. */
export const isConcrete = (value: Value): boolean => partsOf(value) === CONCRETE;
