import { readFileSync } from 'node:fs';
import { builtPath } from '../base/assets.js';
import type { Dialect, Language } from './language.js';

const standardLibraries = new Map<string, Uint8Array>();

/** The packed facts of a language's `standard.stub`, or of the one that a dialect adds. */
export function standardLibraryOf(language: Language, dialect?: Dialect): Uint8Array {
  const id = dialect ? `${language.id}.${dialect.id}` : language.id;
  let packed = standardLibraries.get(id);
  if (!packed) standardLibraries.set(id, (packed = new Uint8Array(readFileSync(builtPath('standard', `${id}.facts`)))));
  return packed;
}
