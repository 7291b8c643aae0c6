// A method that a generator writes for a field has that field as its `primary`, so its uses are the field's.
import { Flag } from '../facts/model.js';
import type { CodeSymbol } from './code-symbol.js';

export const isAccessor = (symbol: CodeSymbol): boolean =>
  symbol.kind === 'method'
    ? symbol.primary.kind === 'field'
    : symbol.kind === 'function' && symbol.is(Flag.Implicit) && symbol.primary.kind === 'variable';

/** Its getter, its setter and the like, also in its type's builder. */
export function accessorsOf(symbol: CodeSymbol): CodeSymbol[] {
  const { file, kind, declaration } = symbol;
  if ((kind !== 'field' && kind !== 'variable') || !file.rules.accessorNameAfterRename) return [];
  const members = file.childrenOf(declaration.parent);
  return [...members, ...members.flatMap(({ index }) => file.childrenOf(index))].filter(
    (member) => member.declaration.primary === symbol.index && isAccessor(member),
  );
}
