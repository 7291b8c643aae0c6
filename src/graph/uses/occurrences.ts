// Every place that has a name as a whole word, with what the facts say about it.
import { FileFlag, MODULE_VALUE, isListed, type Export, type Import, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  isUnknown,
  membersIn,
  NAME_USAGES,
  type CodeFile,
  type CodeSymbol,
  type Resolver,
  type Value,
} from '../../resolve/index.js';
import type { TextFile } from '../../workspace/view.js';
import { searchWords, type WordHits, type WordSearch } from '../../workspace/word-search.js';
import { isInMessage } from './messages.js';

export type MentionKind = 'code' | 'string' | 'comment' | 'unread' | 'text';

export interface Place {
  path: string;
  at: number;
  line: number;
  column: number;
}

export function placeAt({ path, facts }: CodeFile, at: number): Place {
  const { line, column } = facts.positionAt(at);
  return { path, at, line, column };
}

export interface Occurrence extends Place {
  word: string;
  /** Set for source that is parsed. */
  file: CodeFile | undefined;
  sites: Site[];
  declarations: CodeSymbol[];
  /** The imports and exports that write the name here. */
  links: (Import | Export)[];
  /** Set where the facts do not explain it. With none of the above either, it is a local, a keyword or a path. */
  kind: MentionKind | undefined;
  isProse: boolean;
  /** The characters before and after it. */
  neighbours: [string, string];
}

export interface Occurrences {
  occurrences: Occurrence[];
  /** The text files that there was no time to read. */
  notSearched: number;
}

const NONE: never[] = [];
const CONTEXT_CHARS = 2;

/** File by file, in the order of each file's text. */
export async function occurrencesOf(
  resolver: Resolver,
  words: readonly string[],
  search: WordSearch,
): Promise<Occurrences> {
  const occurrences: Occurrence[] = [];
  const notSearched = await searchWords(resolver.view, words, search, (found) => {
    const file = found.textFile ? undefined : resolver.file(found.path);
    for (const each of file ? inSource(file, found) : inText(found)) occurrences.push(each);
  });
  return { occurrences, notSearched };
}

function* inText({ path, text, hits, textFile }: WordHits): Generator<Occurrence> {
  const kind = kindOf(textFile);
  let [line, start, end] = [1, 0, text.indexOf('\n')];
  for (const { word, at } of hits) {
    for (; end >= 0 && end < at; end = text.indexOf('\n', start)) [line, start] = [line + 1, end + 1];
    const [column, isProse, neighbours] = [at - start + 1, textFile?.kind === 'prose', neighboursOf(text, word, at)];
    yield {
      path,
      at,
      line,
      column,
      word,
      file: undefined,
      sites: NONE,
      declarations: NONE,
      links: NONE,
      kind,
      isProse,
      neighbours,
    };
  }
}

const kindOf = (file: TextFile | undefined): MentionKind =>
  !file || file.kind === 'unread' || file.kind === 'oversized' ? 'unread' : 'text';

function inSource(file: CodeFile, { path, text, hits }: WordHits): Occurrence[] {
  const { facts } = file;
  if (facts.flags & FileFlag.Unread) return [...inText({ path, text, hits, textFile: undefined })];
  const occurrences = hits.map(({ word, at }): Occurrence => {
    const { line, column } = facts.positionAt(at);
    const neighbours = neighboursOf(text, word, at);
    return {
      path,
      at,
      line,
      column,
      word,
      file,
      sites: [],
      declarations: [],
      links: [],
      kind: undefined,
      isProse: false,
      neighbours,
    };
  });
  for (const word of new Set(hits.map((hit) => hit.word))) {
    if (!facts.mayUse(word, Role.Mentions)) continue;
    const byOffset = new Map(occurrences.filter((each) => each.word === word).map((each) => [each.at, each]));
    for (const site of facts.sitesNamed(word)) byOffset.get(site.at)?.sites.push(site);
    for (const symbol of facts.mayUse(word, Role.Declares) ? file.named(word) : NONE)
      byOffset.get(symbol.declaration.nameAt)?.declarations.push(symbol);
    if (facts.mayUse(word, Role.Imports))
      for (const [at, link] of linksNaming(file, word)) byOffset.get(at)?.links.push(link);
  }
  for (const occurrence of occurrences.filter((each) => !isExplained(each))) {
    const place = facts.placeOfWord(occurrence.at);
    const [before, after] = occurrence.neighbours;
    // In code, `count$`, `#count` and the lifetime `'count` are other names.
    const isPart = place === 'code' && (/[$#']$/.test(before) || after.startsWith('$'));
    occurrence.kind = isPart ? undefined : place;
    occurrence.isProse =
      place === 'comment' || (place === 'string' && isInMessage(text, occurrence.at, occurrence.word.length));
  }
  return occurrences;
}

export const isExplained = ({ sites, declarations, links }: Occurrence): boolean =>
  sites.length + declarations.length + links.length > 0;

const neighboursOf = (text: string, word: string, at: number): [string, string] => [
  text.slice(Math.max(0, at - CONTEXT_CHARS), at),
  text.slice(at + word.length, at + word.length + CONTEXT_CHARS),
];

/** The places where a file's imports and exports write a name. */
export function* linksNaming({ facts }: CodeFile, word: string): Generator<[at: number, link: Import | Export]> {
  for (const entry of facts.imports) {
    if (entry.name === word) yield [entry.nameAt, entry];
    if (entry.local === word && (entry.name !== word || entry.localAt !== entry.nameAt)) yield [entry.localAt, entry];
  }
  for (const entry of facts.exports) {
    if (entry.name === word) yield [entry.nameAt, entry];
    if (entry.value.kind === 'name' && entry.value.name === word) yield [entry.valueAt, entry];
  }
}

/** What an import or export stands for, as a value, a type or a macro. */
export function linkedBy(
  resolver: Resolver,
  file: CodeFile,
  link: Import | Export,
): { symbols: CodeSymbol[]; isUnknown: boolean } {
  const found = NAME_USAGES.flatMap((usage): Value | never[] => {
    if (!('module' in link)) return resolver.lookUp(file, link.value, usage);
    const value = resolver.importedBy(file, link, usage);
    // `const Order = require('./order')`
    const isWhole = value?.kind === 'module' && value.at.kind === 'file' && file.rules.explicitExports;
    return (isWhole ? resolver.exportOf(value, MODULE_VALUE, usage) : undefined) ?? value ?? [];
  });
  const symbols = new Set(resolver.mainPartsOf(found.flatMap(membersIn).map(({ symbol }) => symbol.primary)));
  const own = [...symbols].filter((symbol) => !symbol.file.isStandard && isListed(symbol.declaration));
  return { symbols: own, isUnknown: symbols.size === 0 && found.every(isUnknown) };
}
