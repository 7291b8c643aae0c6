import { isCertain, type Item } from './atlas.js';

/** The items whose id holds every word: exact names first, then prefixes, and among equals the most used. */
export function search(items: readonly Item[], query: string): Item[] {
  const words = query.toLowerCase().replaceAll('::', '.').split(/\s+/).filter(Boolean);
  const phrase = words.join(' ');
  return items
    .filter(({ id }) => words.every((word) => id.toLowerCase().includes(word)))
    .map((item) => ({ item, rank: rankOf(item, phrase), uses: item.incoming.filter(isCertain).length }))
    .sort((a, b) => a.rank - b.rank || b.uses - a.uses)
    .map(({ item }) => item);
}

function rankOf(item: Item, phrase: string): number {
  const [name, last] = namesOf(item);
  const signs = [
    name === phrase || last === phrase,
    last.startsWith(phrase),
    last.includes(phrase),
    name.includes(phrase),
    true,
  ];
  return signs.indexOf(true);
}

/** An item's whole name and its last part, which for a route is its path. An inline function ranks as nameless. */
function namesOf({ name, kind }: Item): [whole: string, last: string] {
  const lower = kind === 'closure' ? '' : name.toLowerCase();
  if (kind === 'route') return [lower, lower.slice(lower.indexOf(' ') + 1)];
  const plain = lower.replace(/[(<~].*/, '');
  return [plain, kind === 'file' ? plain : plain.slice(plain.lastIndexOf('.') + 1)];
}
