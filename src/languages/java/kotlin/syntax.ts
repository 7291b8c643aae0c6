import type { DialectSyntax } from '../../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED } from '../../lexical.js';
import { propertyNamesOf } from './extract/accessor-names.js';
import { OPERATOR_NAMES } from './extract/operator-names.js';

const RAW_STRING = /"""[^]*?"{3,}/u;
const QUOTED_NAME = /`[^`\n]+`/u;

/** `FaresKt` for `Fares.kt`, `getLimit` for `val limit`, and `plus` for `+`. */
const mayImplyName = (name: string, source: string): boolean =>
  name.endsWith('Kt') || OPERATOR_NAMES.test(name) || propertyNamesOf(name).some((each) => source.includes(each));

export const kotlinSyntax: DialectSyntax = {
  id: 'kotlin',
  label: 'kotlin',
  aliases: ['kt', 'kts'],
  extensions: ['.kt', '.kts'],
  // Gradle's scripts are manifests, and all that they call is Gradle's.
  excludedEndings: ['.gradle.kts'],
  // Java finds the functions of `Fares.kt` in `FaresKt`.
  needsFileName: true,
  mayImplyName,
  grammars: [
    {
      id: 'kotlin',
      package: '@tree-sitter-grammars/tree-sitter-kotlin',
      file: 'tree-sitter-kotlin.wasm',
      hasOwnHashes: true,
      hasHugeLexer: true,
      // Wherever one reading of `rows.cells[0]` fails, the scanner searches the rest of the file for the end of a raw string.
      // It is never shown one, so this has it restore its stack pointer and return false instead.
      patch: { from: '200141063b0104200120012802181102000d00', to: '200441206a240041000f010101010101010101' },
    },
  ],
  lexical: { ...C_COMMENTS, strings: [RAW_STRING, DOUBLE_QUOTED, SINGLE_QUOTED, QUOTED_NAME] },
  formatting: { beforeValue: ['return'] },
  loadExtractor: async () => (await import('./extract/index.js')).extract,
};
