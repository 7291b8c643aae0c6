// Takes the names of files and symbols apart, and spells them in other ways.
import type { Language } from '../../workspace/language.js';

/** Whether a file of this name, without its extension, is imported by the name of its folder. */
export const standsForFolder = ({ conventions }: Language, stem: string): boolean =>
  Boolean(conventions.folderModules?.includes(stem) || conventions.rootModules?.includes(stem));

/** Whether `whole` has all of `parts`, in their order. */
export function isSubsequence(parts: ArrayLike<string>, whole: Iterable<string>): boolean {
  let matched = 0;
  for (const part of whole) if (part === parts[matched]) matched++;
  return matched === parts.length;
}

/** `gross_weight`, `GrossWeight` and `grossWeight`, for words in lower case. */
export function caseStylesOf(words: readonly string[]): { snake: string; pascal: string; camel: string } {
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return { snake: words.join('_'), pascal: capitalised.join(''), camel: [words[0], ...capitalised.slice(1)].join('') };
}
