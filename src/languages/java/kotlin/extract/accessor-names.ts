// How Kotlin's properties and Java's getters and setters are named after each other.
import { capitalised } from '../../../spelling.js';

const IS_PREFIX = /^is(?=\P{Ll})/u;

/** `getSize` for `size`. `isOpen` is its own getter. */
export const getterNameOf = (property: string): string =>
  IS_PREFIX.test(property) ? property : `get${capitalised(property)}`;

export const setterNameOf = (property: string): string => `set${capitalised(property.replace(IS_PREFIX, ''))}`;

/** The getters that a property may stand for: `getUrl` and `getURL` for `url`. */
export const getterNamesOf = (property: string): string[] => [
  ...new Set([getterNameOf(property), `get${property.replace(/^\p{Ll}+/u, (word) => word.toUpperCase())}`]),
];

/** `urlPath` for `getURLPath`. A setter may belong to `open` or to `isOpen`. */
export function propertyNamesOf(accessor: string): string[] {
  if (IS_PREFIX.test(accessor)) return [accessor];
  const [, prefix, rest] = /^(get|set)(\p{Lu}.*)/u.exec(accessor) ?? [];
  if (!rest) return [];
  const plain = rest.replace(/^\p{Lu}(?:\p{Lu}(?!\p{Ll}))*/u, (capitals) => capitals.toLowerCase());
  return prefix === 'set' ? [plain, `is${rest}`] : [plain];
}
