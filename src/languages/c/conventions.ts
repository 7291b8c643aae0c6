// What C and C++ call, keep and name by convention.
import type { Conventions } from '../conventions.js';
import { CONST, EXPLICIT, HAS_DECLARATORS, HAS_FRIENDS, HAS_MACROS, VIRTUAL } from './extract/marks.js';
import { CPP_KEYWORDS, C_KEYWORDS } from './extract/tokens/words.js';

/** Loops, containers and locks call these, and libraries find the rest by the types of their arguments. */
const CALLED_BY_NAME =
  'c?r?(?:begin|end)|swap|get|size|data|push_back|lock|unlock|try_lock|allocate|deallocate|hash_value|PrintTo|to_json|from_json';

/** The standard library looks for these in an iterator or a container. */
const MEMBER_TYPES =
  '(?:const_)?(?:iterator|reference|pointer)|iterator_category|(?:value|size|difference|promise)_type|is_transparent';

export const conventions: Conventions = {
  reservedWords: [...CPP_KEYWORDS],
  hooks: new RegExp(`^(?:operator\\b|~|(?:${CALLED_BY_NAME}|${MEMBER_TYPES})$)`),
  calledByName: new RegExp(`^(?:${CALLED_BY_NAME}|${MEMBER_TYPES})$`),
  overridesUnmarked: ({ kind }) => kind === 'method',
  entryNames: ['main', 'wmain', 'WinMain', 'wWinMain', 'DllMain', 'LLVMFuzzerTestOneInput'],
  inertDecorators: [CONST, VIRTUAL, EXPLICIT, HAS_DECLARATORS, HAS_FRIENDS, HAS_MACROS],
  directives: /\bcleanup_*\s*\(\s*\w+|^[ \t]*#[ \t]*pragma\b.*/gm,
  pastedStarts: /\b(\w+)[ \t]*##/g,
  computedEnds: /##[ \t]*(\w+)/g,
};

export const conventionsOfC: Conventions = { ...conventions, reservedWords: [...C_KEYWORDS], hooks: /$^/ };
