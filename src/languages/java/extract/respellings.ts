// Valid Java that the grammar lacks, and what it is given to read instead.
import { asName, blank, bracketPattern, type Respelling } from '../../../syntax/respelling.js';

/** `Point(int x, _)` or `List<?> _` */
const UNNAMED_PATTERN = `[\\w.$]+(?:${bracketPattern('<>')})?(?:(?:\\[\\])*\\s+_|${bracketPattern('()')})`;

export const RESPELLINGS: Respelling[] = [
  // `import module java.base;`
  [/\bimport\s+module\s+[\w.]+\s*;/g, blank],
  // `case final String s`
  [/(?<=\bcase\s{1,9})final\b/g, blank],
  // Qualified record patterns, also nested ones: `case Shape.Circle(var r)`.
  [
    /\b(?=(?:\w+\.)+[A-Z]\w*\()(?<=\b(?:case|instanceof)\s(?:[^;{}:>&|?]|<[\w\s,.?]*>){0,200})[\w.]+/g,
    (name) => name.replaceAll('.', '$'),
  ],
  // Several patterns in one label: `case Circle _, Square(_) ->`.
  [
    new RegExp(`\\b(case\\s+${UNNAMED_PATTERN})((?:\\s*,\\s*${UNNAMED_PATTERN})+)(?=\\s*(?:->|:|when\\b))`, 'g'),
    (_, [, first = '', others = '']) => first + blank(others),
  ],
  // Statements before a call of another constructor: `check(x); super(x);`.
  [
    /(?:super|this)(?=\s*\()(?<=[;}]\s{0,200}(?:\/\/.*\s{1,200}|\/\*[^]{0,400}\*\/\s{0,200}){0,9}(?:\w+\.)?(?:super|this))/g,
    asName,
  ],
  // `String @NonNull ... names`
  [/@[\w.]+\s*(?=\.\.\.)/g, blank],
];
