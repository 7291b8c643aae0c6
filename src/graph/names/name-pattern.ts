// Reads what a user typed as a substring, a glob or a regex.
import { compileRegex } from '../../base/guarded-regex.js';

/** One way to read what the user typed. */
export interface NamePattern {
  /** Without it, `text` is looked for as a substring. */
  regex?: RegExp;
  /** What matches are ranked against. */
  text: string;
  /** Whether it is matched against `Type.method` instead of `method`. */
  qualified: boolean;
  /** Text that every file with a match contains; '' if there is none. */
  required: string;
}

const PLAIN = /^[^\\^*+?()[\]{}|]*$/;
const MARKED_NAME = /^(\p{ID_Continue}+(?:(?:::|[.#])\p{ID_Continue}+)*)([?!=]?)$/u;
const GLOB = /^[\p{ID_Continue}$#*]+((::|\.(?!\*))[\p{ID_Continue}$#*]+)*$/u;

const longestWord = (text: string): string =>
  text.split(/[^\p{ID_Continue}]+/u).reduce((longest, word) => (word.length > longest.length ? word : longest), '');

/** The readings of a pattern, likeliest first. The first one that matches anything is the one meant. */
export function readingsOf(typed: string): NamePattern[] {
  // `paid?`, `save!` and `Order#total=` are names before they are anything else.
  const [, path, sign = ''] = MARKED_NAME.exec(typed.trim()) ?? [];
  if (path === undefined || (sign === '' && !path.includes('#'))) return usualReadingsOf(typed);
  const text = path.replace(/::|#/g, '.') + (sign === '=' ? '' : sign);
  const name = { text, qualified: text.includes('.'), required: longestWord(text) };
  return sign === '' ? [...usualReadingsOf(typed), name] : [name, ...usualReadingsOf(typed)];
}

function usualReadingsOf(typed: string): NamePattern[] {
  const pattern = typed.trim().replace(/(?<=\p{ID_Continue})(\(\)|!)$/u, '') || '*';
  const text = pattern.replaceAll('::', '.');
  const qualified = text.includes('.');
  const substring = { text, qualified, required: longestWord(text) };
  if (PLAIN.test(pattern)) {
    // `.` and a final `$` are both regex syntax and parts of names.
    if (pattern.endsWith('$')) return [regexReading(pattern), substring];
    return pattern.includes('.')
      ? [substring, { ...regexReading(pattern), required: substring.required }]
      : [substring];
  }
  if (!GLOB.test(pattern) || pattern.endsWith('$')) return [regexReading(pattern)];
  const source = text.replace(/[.$]/g, '\\$&').replace(/\*+/g, '.*');
  const regex = new RegExp(`${qualified ? '(?:^|\\.)' : '^'}${source}$`, 'i');
  return [{ ...substring, regex, text: text.replaceAll('*', '') }];
}

function regexReading(pattern: string): NamePattern {
  const source = pattern.replaceAll('::', '\\.');
  const [, anchoredWord = ''] = /^\^?(\w+)(?:\.\*)?\$?$/.exec(source) ?? [];
  return { regex: compileRegex(source), text: anchoredWord, qualified: source.includes('\\.'), required: anchoredWord };
}
