// The places that are not understood, as answers give them.
import { memoised } from '../base/memo.js';
import type { CodeNode } from '../graph/nodes.js';
import { mentionsOf, type Mention } from '../graph/uses/mentions.js';
import type { Place } from '../graph/uses/occurrences.js';
import type { View } from '../workspace/view.js';
import type { Page } from './paging.js';
import { snippetAround } from './source.js';
import { cappedSection, plural } from './text.js';
import type { Code, ToolContext } from './tool.js';

const SHOWN_MENTIONS = 5;

/** Gives a place's position and line, reading each file once. A secret has no snippet. */
export function placeReader(view: View) {
  const textOf = memoised((path: string) => {
    const file = view.texts?.get(path);
    if (!file) return view.sourceOf(path);
    const text = file.read();
    return file.kind === 'secret' ? undefined : text;
  });
  return ({ path, at, line, column }: Place) => {
    const text = textOf(path);
    return { file_path: path, line_number: line, column, snippet: text && snippetAround(text, at) };
  };
}

export type PlaceReader = ReturnType<typeof placeReader>;

export const mentionEntry = (placeOf: PlaceReader, mention: Mention) => ({
  ...placeOf(mention),
  kind: mention.kind,
  spelling: mention.spelling,
});

export type MentionEntry = ReturnType<typeof mentionEntry>;

export interface MentionFields {
  mentions: MentionEntry[];
  mentions_total: number;
}

export function warnOfUnsearched(context: Pick<ToolContext, 'warn'>, notSearched: number): void {
  if (notSearched > 0) context.warn(`There was no time to search ${plural(notSearched, 'text file')}. Ask again.`);
}

/** Gives the `mentions` and `mentions_total` of an answer about these symbols, files or names. */
export async function mentionFieldsFor(
  { view, resolver }: Code,
  about: readonly (CodeNode | string)[],
  context: Pick<ToolContext, 'warn' | 'signal'>,
  isWanted: (mention: Mention) => boolean = () => true,
): Promise<(page?: Pick<Page, 'side'>) => MentionFields> {
  const found = await mentionsOf(resolver, about, context.signal);
  warnOfUnsearched(context, found.notSearched);
  const mentions = found.mentions.filter(isWanted);
  const placeOf = placeReader(view);
  const first = mentions.slice(0, SHOWN_MENTIONS).map((mention) => mentionEntry(placeOf, mention));
  return (page) => ({ mentions: page ? page.side(first, (entry) => entry) : first, mentions_total: mentions.length });
}

export const SECRET_TEXT = '(not shown: the file may hold secrets)';

export const mentionsText = ({ mentions, mentions_total }: MentionFields): string =>
  cappedSection(
    'also named where it is not understood',
    mentions.map(({ file_path, line_number, snippet = SECRET_TEXT }) => `${file_path}:${line_number} ${snippet}`),
    mentions_total,
  ) || (mentions_total ? `Also named in ${plural(mentions_total, 'place')} that find_references lists.` : '');
