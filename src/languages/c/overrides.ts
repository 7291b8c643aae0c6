// Only a virtual method is overridden, whatever its visibility, and it stays virtual in all the classes below.
import { flatMap } from '../../base/collections.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol, Engine } from '../../resolve/rules.js';
import { selfAndSupertypes } from '../../resolve/strategies/implementers.js';
import { VIRTUAL } from './extract/marks.js';
import { describingPartOf, maySharePrototype } from './parts.js';
import { isMarked } from './symbols.js';

export function isVirtual(engine: Engine, method: CodeSymbol): boolean {
  const own = describingPartOf(engine, method);
  const namesakes = flatMap(own.parent ? selfAndSupertypes(engine, own.parent) : [], ({ file, index }) =>
    file.childrenNamed(index, own.name),
  );
  return namesakes.some(
    (each) => (each.is(Flag.Override) || isMarked(each, VIRTUAL)) && maySharePrototype(engine, own, each),
  );
}

export const canOverride = (engine: Engine, method: CodeSymbol, base: CodeSymbol): boolean =>
  maySharePrototype(engine, method, base) && isVirtual(engine, base);
