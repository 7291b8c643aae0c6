// The language table. A new language is its folder, and its entry in `LANGUAGES`.
import type { Grammar } from '../syntax/dialect.js';
import { LanguageTable, type Language, type SourceKind } from '../workspace/language.js';
import { c } from './c/index.js';
import { csharp } from './csharp/index.js';
import { go } from './go/index.js';
import { java } from './java/index.js';
import { php } from './php/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';
import { swift } from './swift/index.js';
import { typescript } from './typescript/index.js';

export const LANGUAGES: readonly Language[] = [rust, python, typescript, go, java, csharp, c, php, ruby, swift];

export const LANGUAGE_TABLE = new LanguageTable(LANGUAGES);

export const SOURCE_KINDS: readonly SourceKind[] = LANGUAGE_TABLE.sourceKinds;

export const GRAMMARS: readonly Grammar[] = [...new Set(SOURCE_KINDS.flatMap(({ dialect }) => dialect.grammars))];

export const sourceKindOf = (path: string): SourceKind | undefined => LANGUAGE_TABLE.sourceKindOf(path);

/** The names that answers use for languages. */
export const LANGUAGE_LABELS: readonly string[] = [...new Set(SOURCE_KINDS.map(({ dialect }) => dialect.label))];

/** The label for any usual spelling, such as `ts`, `Python` or `c#`. */
export function labelFor(spelling: string): string | undefined {
  const wanted = spelling.trim().toLowerCase();
  return SOURCE_KINDS.find(({ dialect }) => dialect.label === wanted || dialect.aliases.includes(wanted))?.dialect
    .label;
}
