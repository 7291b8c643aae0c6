// One file may declare a name thousands of times, as in a `run` for each of its classes. These find the wanted few.
import { cached } from '../../base/cache.js';
import { NONE, groupBy } from '../../base/collections.js';
import type { CodeFile } from '../code-file.js';
import { isAttachedTo, writtenNameOf, type CodeSymbol } from '../code-symbol.js';

/** Up to this many namesakes are simply gone through. */
const FEW = 8;

const byOwnerIn = cached(({ symbols }: CodeFile) =>
  groupBy(
    symbols.filter(({ declaration }) => declaration.owner),
    ({ declaration }) => writtenNameOf(declaration.owner),
  ),
);

/** The members that a file declares outside the type or function `owner`. All of them if `name` is left out. */
export function attachedIn(file: CodeFile, owner: string, name: string | undefined): readonly CodeSymbol[] {
  const namesakes = name === undefined ? file.symbols : file.named(name);
  const owned = namesakes.length > FEW ? (byOwnerIn(file).get(owner) ?? NONE) : namesakes;
  return (owned.length < namesakes.length ? owned : namesakes).filter(
    (symbol) => symbol.name === (name ?? symbol.name) && isAttachedTo(symbol, owner),
  );
}

const repeatsIn = cached(({ symbols }: CodeFile) =>
  groupBy(
    symbols.filter((symbol) => symbol.primary !== symbol),
    ({ primary }) => primary,
  ),
);

/** In source order, the namesakes of a symbol that have its `primary`, and those in its scope that pass a test. */
export function withRepeats(
  symbol: CodeSymbol,
  isWanted: (sibling: CodeSymbol) => boolean = () => false,
): CodeSymbol[] {
  const { file, name, primary, parent, declaration } = symbol;
  const isKept = (other: CodeSymbol) =>
    other.name === name && (other.primary === primary || (other.parent === parent && isWanted(other)));
  const namesakes = file.named(name);
  if (namesakes.length <= FEW) return namesakes.filter(isKept);
  const near = [primary, ...(repeatsIn(file).get(primary) ?? NONE), ...file.childrenNamed(declaration.parent, name)];
  return [...new Set(near.filter(isKept))].sort((a, b) => a.index - b.index);
}
