// Valid C# that the grammar lacks, and what it is given to read instead.
import { asName, blank, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [
  // `where T : allows ref struct`
  [/\ballows\s+ref\b(?=\s+struct\b)/g, blank],
  // Modifiers as names: `if (async) required = true;`.
  [/\b(?:async|file|partial|required|scoped)(?=\s*[-+*/%=.,;:?!&|<>)\]}])/g, asName],
  // `*next++ = 1;`
  [/(?:\+\+|--)(?=\s*[-+|&^]?=[^=])/g, blank],
];
