// What C# calls, keeps and names by convention.
import { Flag } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';

/** The compiler finds these by their shape, for `foreach`, `await`, `using`, patterns, initialisers and queries. */
const BY_SHAPE = `Get(?:Async)?Enumerator MoveNext(?:Async)? Current GetAwaiter GetResult IsCompleted Dispose(?:Async)?
  Deconstruct Add Length Count Slice GetPinnableReference PrintMembers Select(?:Many)? Where`.split(/\s+/);

const RESERVED_WORDS = `abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int
  interface internal is lock long namespace new null object operator out override params private protected public
  readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint
  ulong unchecked unsafe ushort using virtual void volatile while`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  calledByName: /^(?:Get(?:Async)?Enumerator|MoveNext(?:Async)?|Current|GetAwaiter|Deconstruct|Dispose(?:Async)?)$/,
  // A member implements an interface's without a keyword.
  overridesUnmarked: (symbol) => symbol.kind !== 'field' && symbol.is(Flag.Public) && !symbol.is(Flag.Static),
  // Also operators, indexers and finalisers, and what serialisers and ASP.NET Core look for by name.
  hooks: new RegExp(
    `^(?:${BY_SHAPE.join('|')}|op_[A-Z]\\w+|operator\\b.*|this\\b.*|~.*|ShouldSerialize\\w+|Configure(?:Services)?)$`,
  ),
  entryNames: ['Main'],
  inertDecorators: ['Obsolete', 'MethodImpl', 'Conditional', 'Pure', 'DebuggerStepThrough', 'Flags'],
  pathKeywords: ['global'],
};
