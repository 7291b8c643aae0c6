// Tuples, with labels or without.
import { UNKNOWN, isPosition, standardNameOf, type Value } from '../../resolve/rules.js';
import { LABELLED_TUPLE, keyOfLabel } from './extract/labels.js';

/** Any other value stays as it is. */
export const withoutLabels = (value: Value): Value =>
  value.kind === 'instance' && standardNameOf(value) === LABELLED_TUPLE ? { kind: 'tuple', items: value.args } : value;

/** `pair.0` and `range.low`. Undefined if the value is no tuple. */
export function itemOf(value: Value, name: string): Value | undefined {
  const plain = withoutLabels(value);
  if (plain.kind !== 'tuple') return undefined;
  const labelled = value.kind === 'instance' ? value.associated?.get(keyOfLabel(name)) : undefined;
  return (isPosition(name) ? plain.items[Number(name)] : labelled) ?? UNKNOWN;
}
