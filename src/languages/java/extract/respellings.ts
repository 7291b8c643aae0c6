// Valid Java that the grammar lacks, and what it is given to read instead.
import { blank, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [
  [/\bimport\s+module\s+[\w.]+\s*;/g, blank],
  [/(?<=\bcase\s{1,9})final\b/g, blank],
  // Qualified record patterns, also nested ones.
  [/(?<=\b(?:case|instanceof)\s[^;{}:>&|?\n]{0,200})\b(?:\w+\.)+[A-Z]\w*(?=\()/g, (name) => name.replaceAll('.', '$')],
  // Several unnamed patterns in one label.
  [/(?<=\bcase\s[^;{}:>\n]{0,200}\s_)(?:\s*,\s*[\w.]+\s+_)+(?=\s*(?:->|:|when\b))/g, blank],
  // Statements before a call of another constructor.
  [/(?<=[;}]\s{0,200})(?:super|this)(?=\s*\()/g, (keyword) => keyword.toUpperCase()],
  [/@[\w.]+\s*(?=\.\.\.)/g, blank],
];
