// Valid Ruby that the grammar lacks, and what it is given to read instead.
import { blank, spaces, underscores, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [
  // A block without a name that is passed on a line of its own: `&` and then `)`
  [/&(?<=,\s{1,200}&)(?=\s+\))/g, blank],
  // `&&` or `||` at the start of a line continues the line above.
  [/\r?\n[ \t]*(?=&&|\|\||and |or )/g, spaces],
  // `def log = puts "done"` is read as `def log =(puts "done")`, which takes the place of a line break.
  [
    /= (?<=\bdef [\w.?!]{1,100}(?:\([^()\n]{0,200}\))? = )([a-z_][\w.?!]* [\w"':@][^\n\r]{0,300})(?:\r\n|\n\s|\n$)/g,
    (text, [, call]) => `=(${call})\n`.slice(0, text.length),
  ],
  // The template of a generator is named like the file that it makes.
  [/<%=(?:[^%\n]|%(?!>)){0,300}%>/g, (text) => `A${underscores(text).slice(1)}`],
  [/<%(?!=)(?:[^%\n]|%(?!>)){0,300}%>/g, blank],
];
