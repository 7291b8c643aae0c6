// The order in which Python looks for a member in a class's bases.
import { hasSameHead, type Value } from '../../resolve/rules.js';

/** C3 linearisation. Where no consistent order exists, the leftmost base wins. */
export function methodResolutionOrder(orders: readonly (readonly Value[])[]): Value[] {
  const merged: Value[] = [];
  const headsOf = (lists: readonly (readonly Value[])[]) => lists.flatMap((list) => list.slice(0, 1));
  for (let rest = [...orders, headsOf(orders)]; ;) {
    const heads = headsOf(rest);
    const isInNoTail = (head: Value) =>
      !rest.some((list) => list.some((other, i) => i > 0 && hasSameHead(other, head)));
    const next = heads.find(isInNoTail) ?? heads[0];
    if (!next) return merged;
    merged.push(next);
    rest = rest.map((list) => list.filter((other) => !hasSameHead(other, next)));
  }
}
