// Valid Go that the grammar lacks, and what it is given to read instead.
import { bracketPattern, spaces, underscores, type Respelling } from '../../../syntax/respelling.js';
import type { Parse } from '../../../syntax/tree.js';

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'|\/\/.*\n/;
const PARENTHESES = bracketPattern('()', STRING_OR_COMMENT);

export const RESPELLINGS: Respelling[] = [
  // The grammar wants a type first, but `new(limit + 1)` is valid since Go 1.26, and a variable may be named `make`.
  [
    new RegExp(`\\b(?:new|make)(?=(${PARENTHESES}))`, 'g'),
    (name, [, args = ''], parse) => (takesType(args, parse) ? name : underscores(name)),
  ],
  // `func (s Set[T]) Map[U any](...)`, since Go 1.27. `visitOwnTypeParameters` reads the brackets.
  [
    new RegExp(
      `(?=\\[)(?<=^func\\s*\\([^()]*\\)\\s*[\\p{L}\\p{N}_]+\\s*)${bracketPattern('[]', STRING_OR_COMMENT)}`,
      'gmu',
    ),
    spaces,
  ],
];

/** Whether the grammar can read these arguments. The `new(1)` of `make([]int, *new(1))` is judged by itself. */
const takesType = (args: string, parse: Parse): boolean =>
  parse(`var _ = make${args.replace(/\b(?:new|make)\(/g, 'f(')}\n`).problems.length === 0;
