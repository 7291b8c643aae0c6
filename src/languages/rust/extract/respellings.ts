// Valid Rust that the grammar lacks, and what it is given to read instead.
import { blank, type Respelling } from '../../../syntax/respelling.js';

const asName = (word: string) => word.toUpperCase();

export const RESPELLINGS: Respelling[] = [
  [/\bsafe(?=\s+(?:fn|static)\b)|\bunsafe(?=\s+extern\s*(?:"[\w-]*"\s*)?\{)/g, blank],
  [/(?<=#!?\[)unsafe(?=\()/g, asName],
  [/(?<!r#)\b(?:try|str|char|bool|[iuf]\d+)(?=!\s*[([{])/g, asName],
  [/(?<=&)raw\b(?!\s+(?:const|mut)\b)/g, asName],
  // An associated type with both bounds and a default.
  [/(?<=\btype\s+\w+(?:<[^<>;]{0,80}>)?\s*):(?:[^;=<>{}]|<[^;{}]{0,200}>){1,200}(?==)/g, blank],
  // The grammar allows attributes only in some places, and field patterns are not among them.
  [/(?<=[{,]\s{0,200})#\[(?:cfg|allow)\b[^\]]*\](?=\s*(?:(?:ref|mut)\s+)*\w+\s*(?:[,}]|:\s*_\s*[,}]))/g, blank],
  [/(?<![\w'"])~(?!")/g, blank],
];
