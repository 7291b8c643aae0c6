// What Java calls, keeps and names by convention.
import { Flag, isTypeKind } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';

const RESERVED_WORDS = `_ abstract assert boolean break byte case catch char class const continue default do double
  else enum extends false final finally float for goto if implements import instanceof int interface long native new
  null package private protected public return short static strictfp super switch synchronized this throw throws
  transient true try void volatile while`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  identifier: /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  calledByName:
    /^(?:toString|equals|hashCode|clone|finalize|serialVersionUID|(?:read|write)(?:Object|Resolve|Replace))$/,
  namesItsFile: ({ kind, parent }) => isTypeKind(kind) && (!parent || parent.kind === 'namespace'),
  overridesUnmarked: (symbol) =>
    symbol.kind === 'method' && symbol.is(Flag.Public | Flag.Protected) && !symbol.is(Flag.Static),
  hooks: /^(?:readObject|readObjectNoData|writeObject|readResolve|writeReplace|finalize)$/,
  entryNames: ['main', 'premain', 'agentmain'],
  inertDecorators: ['Deprecated', 'SafeVarargs', 'FunctionalInterface', 'Nullable', 'NonNull', 'Nonnull', 'NotNull'],
};
