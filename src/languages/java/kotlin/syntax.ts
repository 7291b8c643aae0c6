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
    },
  ],
  lexical: { ...C_COMMENTS, strings: [RAW_STRING, DOUBLE_QUOTED, SINGLE_QUOTED, QUOTED_NAME] },
  formatting: { beforeValue: ['return'] },
  loadExtractor: async () => (await import('./extract/index.js')).extract,
};
