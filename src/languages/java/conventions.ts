// What Java calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';

export const conventions: Conventions = {
  hooks: /^(?:readObject|readObjectNoData|writeObject|readResolve|writeReplace|finalize)$/,
  entryNames: ['main', 'premain', 'agentmain'],
  inertDecorators: ['Deprecated', 'SafeVarargs', 'FunctionalInterface', 'Nullable', 'NonNull', 'Nonnull', 'NotNull'],
};
