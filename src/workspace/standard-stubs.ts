import { readFileSync } from 'node:fs';
import { builtPath } from '../base/assets.js';
import type { Language } from './language.js';

const standardLibraries = new Map<string, Uint8Array>();

/** The packed facts of a language's `standard.stub`. */
export function standardLibraryOf({ id }: Language): Uint8Array {
  let packed = standardLibraries.get(id);
  if (!packed) standardLibraries.set(id, (packed = new Uint8Array(readFileSync(builtPath('standard', `${id}.facts`)))));
  return packed;
}
