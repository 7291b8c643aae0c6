// What C# calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';

/** The compiler finds these by their shape, for `foreach`, `await`, `using`, patterns, initialisers and queries. */
const BY_SHAPE = `Get(?:Async)?Enumerator MoveNext(?:Async)? Current GetAwaiter GetResult IsCompleted Dispose(?:Async)?
  Deconstruct Add Length Count Slice GetPinnableReference PrintMembers Select(?:Many)? Where`.split(/\s+/);

export const conventions: Conventions = {
  // Also operators, indexers and finalisers, and what serialisers and ASP.NET Core look for by name.
  hooks: new RegExp(
    `^(?:${BY_SHAPE.join('|')}|operator\\b.*|this\\b.*|~.*|ShouldSerialize\\w+|Configure(?:Services)?)$`,
  ),
  entryNames: ['Main'],
  inertDecorators: ['Obsolete', 'MethodImpl', 'Conditional', 'Pure', 'DebuggerStepThrough', 'Flags'],
  pathKeywords: ['global'],
};
