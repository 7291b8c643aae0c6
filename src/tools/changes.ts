// What the tools that compare two versions give alike.
import { shorten } from '../base/text.js';
import type { Broken } from '../graph/changes/broken/broken.js';
import { formerNames, type Change } from '../graph/changes/changes.js';
import { idOf } from '../graph/nodes.js';
import { loreAbout, type RelatedLore } from './lore/related.js';
import type { Code, ToolContext } from './tool.js';

const REASON_CHARS = 300;

export const brokenEntry = ({ file, at, user, change, reason }: Broken) => ({
  file_path: file.path,
  line_number: file.facts.lineAt(at),
  caller: idOf(user),
  symbol: change?.symbol.id,
  reason: shorten(reason, REASON_CHARS),
});

/** Sets the answer's `files_outside_root`. A change to a body alone breaks no user. */
export async function countOutsideUsesOf(context: ToolContext, code: Code, changes: readonly Change[]): Promise<void> {
  await context.countFilesOutside(code, formerNames(changes.filter(({ kind }) => kind !== 'body')));
}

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
