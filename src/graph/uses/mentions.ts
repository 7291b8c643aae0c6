// The places that may use a symbol but are not understood: templates, configuration, strings and unread code.
import { byPath } from '../../base/paths.js';
import { sortedBySigns } from '../../base/signs.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { TextFile } from '../../workspace/view.js';
import { isSymbol, nameInUses, type CodeNode } from '../nodes.js';
import { isConfined } from './candidates.js';
import { occurrencesOf, type MentionKind, type Occurrence, type Place } from './occurrences.js';
import { otherSpellingsOf } from './spellings.js';

export interface Mention extends Place {
  kind: MentionKind;
  isProse: boolean;
  /** Set where it is not the symbol's own name. */
  spelling: string | undefined;
}

export interface Mentions {
  mentions: Mention[];
  notSearched: number;
}

export const isShown = ({ kind }: TextFile): boolean => kind !== 'minified';

/** Without comments and prose, likeliest first, one for each line. A plain string stands for every symbol of that name. */
export async function mentionsOf(
  resolver: Resolver,
  nodes: readonly (CodeNode | string)[],
  signal?: AbortSignal,
): Promise<Mentions> {
  const tests = new Map<string, (occurrence: Occurrence) => boolean>();
  const spellings = new Set<string>();
  for (const node of nodes) {
    if (typeof node === 'string') tests.set(node, () => true);
    else if (!isSymbol(node)) tests.set(nameInUses(node), isInPath);
    else if (node.kind !== 'test' && node.kind !== 'route') {
      tests.set(nameInUses(node), (occurrence) => canReach(occurrence, node));
      for (const { word } of otherSpellingsOf(node)) spellings.add(word);
    }
  }
  const isWanted = (file: TextFile) => isShown(file) && file.kind !== 'prose';
  const words = [...new Set([...tests.keys(), ...spellings])];
  if (words.length === 0) return { mentions: [], notSearched: 0 };
  const { occurrences, notSearched } = await occurrencesOf(resolver, words, { source: 'loose', isWanted, signal });
  const found = occurrences.filter((each) => each.kind && !each.isProse && (tests.get(each.word)?.(each) ?? true));
  return { mentions: rankMentions(found, (word) => tests.has(word)), notSearched };
}

const canReach = ({ path }: Place, symbol: CodeSymbol): boolean => path === symbol.file.path || !isConfined(symbol);

/** The `price` of `./price.js`, `lib/price` and `shop.price`. */
const isInPath = ({ neighbours: [before, after] }: Occurrence) => /[/\\.]$/.test(before) || /^(?:\.\w|\/)/.test(after);

/** Code and templates come before prose, and what looks like a use before a word in a sentence. Each line is listed once. */
export function rankMentions(occurrences: readonly Occurrence[], isOwnName: (word: string) => boolean): Mention[] {
  const inOrder = occurrences.toSorted(byPlace);
  const ranked = sortedBySigns(inOrder, ({ isProse, kind, word, file, path, neighbours }) => [
    isProse,
    !isProse && !looksLikeUse(neighbours) && kind !== 'code',
    file?.language.isTestPath(path) ?? false,
    !isOwnName(word),
  ]);
  return onePerLine(ranked).map(({ path, at, line, column, kind = 'code', isProse, word }) => {
    const spelling = isOwnName(word) ? undefined : word;
    return { path, at, line, column, kind, isProse, spelling };
  });
}

/** `order.total`, `total(`, `{{ total`, `"total"` and `total:` */
const looksLikeUse = ([before, after]: Occurrence['neighbours']) =>
  /\w?[.:]$|\{ ?$|[<@]$/.test(before) || /^[(=:]/.test(after) || (/["'`]$/.test(before) && /^["'`]/.test(after));

export const byPlace = (a: Place, b: Place): number => (a.path === b.path ? a.at - b.at : byPath(a, b));

/** Keeps the first of those that share a line and a key. */
export function onePerLine<T extends Place>(places: readonly T[], keyOf: (place: T) => string = () => ''): T[] {
  const seen = new Set<string>();
  return places.filter((place) => {
    const key = `${place.line} ${keyOf(place)} ${place.path}`;
    return !seen.has(key) && seen.add(key);
  });
}
