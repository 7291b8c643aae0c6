// What Rust calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';

const RESERVED_WORDS = `_ Self abstract as async await become box break const continue crate do dyn else enum extern
  false final fn for if impl in let loop macro match mod move mut override priv pub ref return self static struct
  super trait true try type typeof unsafe unsized use virtual where while yield`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  // A leading underscore says that it is unused on purpose.
  hooks: /^_/,
  entryNames: ['main'],
  inertDecorators: 'inline cold must_use track_caller doc cfg derive repr non_exhaustive deprecated warn deny'.split(
    ' ',
  ),
  importUses: /^\s*\/\/[/!].*\[.*|#!?\[.*/gm,
  keepsImport: ({ local }, _path, line, above) =>
    local.startsWith('_') || /\b(?:allow|expect)\(.*unused/.test(above + line),
  // In a macro's arguments, the `order` of `order.total` may be a variable that the macro binds, and not the module.
  excusesFault: (lines, around, name) => lines.includes(`.${name}`) && /\w! *\{/.test(around),
  entryFilesExport: true,
  folderModules: ['mod'],
  rootModules: ['lib', 'main'],
  pathKeywords: ['crate', 'self', 'super'],
  // `<Order as fmt::Display>::fmt` and `vec!`
  plainName: (written) => written.replace(/^<(.+) as (?:\w+::)*(.+)>::(\w+)$/, '$1.$3($2)').replace(/(?<=\w)!$/, ''),
};
