// The English plurals and the case styles by which some frameworks derive one name from another.

const IRREGULAR = [
  ['person', 'people'],
  ['child', 'children'],
  ['man', 'men'],
  ['movie', 'movies'],
  ['cookie', 'cookies'],
  ['cache', 'caches'],
  ['index', 'indices'],
  ['medium', 'media'],
  ['datum', 'data'],
  ['analysis', 'analyses'],
  ['quiz', 'quizzes'],
] as const;
const UNCOUNTABLE = /(?:^|_)(?:equipment|information|news|series|species|money|sheep|fish)$/;

function irregular(name: string, from: 0 | 1, to: 0 | 1): string | undefined {
  if (UNCOUNTABLE.test(name)) return name;
  const pair = IRREGULAR.find((each) => name === each[from] || name.endsWith(`_${each[from]}`));
  return pair && name.slice(0, -pair[from].length) + pair[to];
}

/** `category` for `categories`. */
export const singularOf = (name: string): string =>
  irregular(name, 1, 0) ??
  name.replace(/(?<=[^aeiou])ies$|(?<=ss|x|ch|sh|status|alias|bus)es$|(?<!s|statu|alia)s$/, (end) =>
    end === 'ies' ? 'y' : '',
  );

/** `categories` for `category`. A plural stays as it is. */
export function pluralOf(name: string): string {
  const known = irregular(name, 0, 1);
  if (known !== undefined || singularOf(name) !== name) return known ?? name;
  return /[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : name + (/(?:s|x|ch|sh)$/.test(name) ? 'es' : 's');
}

/** `LineItem` for `line_item`. */
export const pascalCaseOf = (name: string): string =>
  name.replace(/(?:^|_)(.)/gu, (_, first: string) => first.toUpperCase());
