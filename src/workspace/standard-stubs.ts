import { readFileSync } from 'node:fs';
import { builtPath } from '../base/assets.js';
import { memoised } from '../base/memo.js';
import type { Dialect, Language } from './language.js';

const packedStub = memoised((id) => new Uint8Array(readFileSync(builtPath('standard', `${id}.facts`))));

/** The packed facts of a language's `standard.stub`, or of the one that a dialect adds. */
export function standardLibraryOf(language: Language, dialect?: Dialect): Uint8Array {
  return packedStub(dialect ? `${language.id}.${dialect.id}` : language.id);
}
