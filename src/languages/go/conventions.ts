// What Go calls, keeps and names by convention.
import { FileFlag } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';

const STANDARD_METHODS =
  `(?:Go)?String Format Error Unwrap Is As Timeout Temporary (?:Read|Write)(?:At|From|To|Byte|Rune|String|Header|Dir|File)?
  Close Seek Flush Hijack Header ServeHTTP RoundTrip Len Less Swap Push Pop (?:Unm|M)arshal\\w* Gob(?:En|De)code Scan Value
  Deadline Done Err Open Stat Set Lock Unlock Accept Sum Reset (?:Block)?Size Enabled Handle LogValue`.split(/\s+/);
const RESERVED_WORDS = `_ break case chan const continue default defer else fallthrough for func go goto if import
  interface map package range return select struct switch type var`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  satisfiesByShape: true,
  // The methods of the standard library's interfaces, which a type implements without saying so.
  calledByName: new RegExp(`^(?:${STANDARD_METHODS.join('|')})$`),
  // Older code declares `any` itself, and its uses are taken for the built-in.
  hooks: /^(?:_|any)$/,
  entryNames: ['main', 'init'],
  directives: /^\/\/(?:go:linkname|go:wasmexport|export) .*/gm,
  keepsImport: ({ module, local }) => module === 'C' || local === '_',
  // Nothing can import a function of `package main`.
  isImportable: ({ file, declaration }) => !(file.facts.flags & FileFlag.Executable) || declaration.owner !== undefined,
  // `(*Store).Save`
  plainName: (written) => written.replace(/\(\*?(\w+)\)\./, '$1.'),
};
