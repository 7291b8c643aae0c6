// Literal and regex search through source and text files.
import { compileRegex, regexTimeLimit } from '../../base/guarded-regex.js';
import { pause } from '../../base/slices.js';
import type { TextFile, View } from '../../workspace/view.js';

export const MAX_MATCHES = 100_000;
/** Each guarded run of a regex has a fixed cost, so one takes this much text. */
const BATCH_CHARS = 1 << 20;

/** The first match on a line. */
export interface TextMatch {
  path: string;
  at: number;
}

export const isSearchable = ({ kind }: TextFile): boolean => kind === 'text' || kind === 'prose' || kind === 'unread';

/** Reading a file may show it to be a secret. */
export function searchableText(file: TextFile): string | undefined {
  const text = isSearchable(file) ? file.read() : undefined;
  return isSearchable(file) ? text : undefined;
}

/** The lines that match, in the order of the files, up to `MAX_MATCHES`. It needs no file to be parsed. */
export async function searchText(
  view: View,
  paths: readonly string[],
  { query, isRegex }: { query: string; isRegex: boolean },
  signal?: AbortSignal,
): Promise<TextMatch[]> {
  const find = isRegex ? regexFinder(query) : literalFinder(query);
  const guarded = isRegex ? regexTimeLimit() : (work: () => void) => work();
  const matches: TextMatch[] = [];
  const scan = ({ path, text }: { path: string; text: string }) => {
    for (let at = find(text, 0); at >= 0 && at < text.length && matches.length < MAX_MATCHES;) {
      matches.push({ path, at });
      const lineEnd = text.indexOf('\n', at);
      at = lineEnd < 0 ? -1 : find(text, lineEnd + 1);
    }
  };
  let batch: { path: string; text: string }[] = [];
  let chars = 0;
  for (const path of paths) {
    const textFile = view.texts?.get(path);
    const text = textFile ? (searchableText(textFile) ?? '') : view.sourceOf(path);
    batch.push({ path, text });
    if ((chars += text.length) < BATCH_CHARS) continue;
    guarded(() => batch.forEach(scan));
    [batch, chars] = [[], 0];
    if (matches.length === MAX_MATCHES) break;
    await pause(signal);
  }
  guarded(() => batch.forEach(scan));
  return matches;
}

/** Gives the offset of the next match, or -1. */
type Finder = (text: string, from: number) => number;

function literalFinder(query: string): Finder {
  const withReturns = query.replace(/\r?\n/g, '\r\n');
  return (text, from) => {
    const at = text.indexOf(query, from);
    return at < 0 && withReturns !== query ? text.indexOf(withReturns, from) : at;
  };
}

function regexFinder(query: string): Finder {
  const regex = compileRegex(query, 'gm');
  return (text, from) => {
    regex.lastIndex = from;
    return regex.exec(text)?.index ?? -1;
  };
}
