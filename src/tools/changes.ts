// What the tools that compare two versions give alike.
import type { Broken } from '../graph/changes/broken/broken.js';
import type { Change } from '../graph/changes/changes.js';
import { idOf } from '../graph/nodes.js';
import { loreAbout, type RelatedLore } from './lore/related.js';
import { clip } from './text.js';
import type { Code, ToolContext } from './tool.js';

const REASON_CHARS = 300;

export const brokenEntry = ({ file, at, user, change, reason }: Broken) => ({
  file_path: file.path,
  line_number: file.facts.lineAt(at),
  caller: idOf(user),
  symbol: change?.symbol.id,
  reason: clip(reason, REASON_CHARS),
});

export function loreAboutChanges(context: ToolContext, code: Code, changes: readonly Change[]): Promise<RelatedLore[]> {
  const ids = changes.flatMap(({ symbol, previous = symbol }) => [symbol.id, previous.id]);
  const removed = changes.filter(({ kind, symbol }) => kind === 'removed' && symbol.kind !== 'file');
  return loreAbout(
    context,
    code,
    ids,
    removed.map(({ symbol }) => symbol.id),
  );
}
