// Valid TypeScript or JavaScript that the grammar lacks, and what it is given to read instead.
import { blank, underscores, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [
  // A generic call signature after a member that ends without a semicolon.
  [/(?<=\n[ \t]*)[ \t](?=<[A-Z][^\n]*>\(|<\n)/g, () => ';'],
  [/(?<=\bexport )type(?= \*)/g, blank],
  [/\b(?=in |out )(?<=(?:[<,]|\*\/|\n)\s{0,40})(?:in out|in|out)(?= [A-Z]\w*\s*(?:[,>=]|extends\b))/g, blank],
  [/\b(?:static|declare)(?= (?:readonly )?\[\w+:)/g, blank],
  [/(?<=\s\s)global(?= \{)/g, blank],
  // As a name, `import('x')` may be followed by type arguments.
  [/(?<!typeof )\bimport\((["'])[^"'\n]*\1\)(?=\.(?!then\b|catch\b|finally\b))/g, underscores],
];
