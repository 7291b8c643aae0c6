// Files that are broken or may be, and those that lack what the change uses.
import { groupBy } from '../../../base/collections.js';
import { folderOf } from '../../../base/paths.js';
import { Role } from '../../../facts/names.js';
import type { CodeFile } from '../../../resolve/index.js';
import type { Breakage, Broken, Lack } from '../broken/broken.js';
import { isTouched, type Edit } from '../edits.js';
import type { Inquiry, Reason } from './clues.js';
import { stemOf, topicsOf } from './file-names.js';

const STRENGTH_OF_CERTAIN_LACK = 3;

export function addFaultClues(inquiry: Inquiry, { broken, doubtful, lacks }: Breakage): void {
  addForEachFile(inquiry, broken, 'broken', 'certain');
  addForEachFile(inquiry, doubtful, 'leftover', 'likely');
  for (const lack of lacks) addLack(inquiry, lack);
  for (const edit of inquiry.edits) {
    const file = inquiry.resolver.file(edit.path);
    if (file) addUnknownKeys(inquiry, file, edit);
  }
}

function addForEachFile(
  inquiry: Inquiry,
  faults: readonly Broken[],
  kind: 'broken' | 'leftover',
  certainty: 'certain' | 'likely',
): void {
  for (const [{ path, facts }, [first, ...others]] of groupBy(faults, ({ file }) => file)) {
    if (!first) continue;
    const detail = first.reason + (others.length ? ` (and ${others.length} more)` : '');
    const reason: Reason = { kind, certainty, explain: () => ({ line: facts.lineAt(first.at), detail }) };
    inquiry.add(path, { signal: kind, strength: 1, reason });
  }
}

function addLack(inquiry: Inquiry, { home, name, file, at, isCertain }: Lack): void {
  const { view } = inquiry;
  // Where a package is a folder, any of its files may declare a name or a method.
  const isCall = file.facts.sitesIn(at, at + 1).some(({ kind }) => kind === 'call');
  const folder = !view.has(home) ? home : file.rules.importsNameFolders && isCall ? folderOf(home) : undefined;
  const paths =
    folder === undefined
      ? [home]
      : view
          .filesIn(folder)
          .filter((path) => !inquiry.isTest(path) && view.files.get(path)?.language === file.language);
  // `DeleteOrphanIcons` belongs in `icon.go`.
  const topics = topicsOf(name);
  const fitting = paths.filter((path) => topicsOf(stemOf(path)).every((topic) => topics.includes(topic)));
  const [favourite] = fitting.length ? fitting : [home];
  const detail = `${paths.length > 1 ? 'its package ' : ''}does not define ${name}, which ${file.path}:${file.facts.lineAt(at)} uses`;
  for (const path of paths)
    inquiry.add(path, {
      signal: 'missing',
      strength: (isCertain ? STRENGTH_OF_CERTAIN_LACK : 1) / paths.length,
      reason: {
        kind: 'missing',
        certainty: isCertain && (paths.length === 1 || path === favourite) ? 'certain' : 'hint',
        explain: () => ({ detail }),
      },
    });
}

/** `<Chart limit={50} />` and `load({ limit })`, where the callee's file never says `limit`. It may pass its options on. */
function addUnknownKeys(inquiry: Inquiry, file: CodeFile, edit: Edit): void {
  const { resolver, view } = inquiry;
  for (const site of file.facts.sitesIn()) {
    const args = site.kind === 'call' && 'args' in site.expr ? site.expr.args : [];
    const keys = args
      .flatMap((arg) =>
        arg.kind === 'declaration' && file.symbolAt(arg.index)?.kind === 'object' ? file.childrenOf(arg.index) : [],
      )
      .filter(({ name, startLine }) => name !== '' && isTouched(edit, startLine));
    const [callee] = keys.length ? resolver.resolve(file, site).targets : [];
    if (!callee || inquiry.changedPaths.has(callee.file.path)) continue;
    const key = keys.find(({ name }) => !inquiry.textOf(callee.file.path).includes(name));
    if (!key || edit.before.includes(key.name)) continue;
    const detail = `${callee.name} does not take ${key.name}, which ${file.path}:${key.startLine} passes`;
    inquiry.add(callee.file.path, {
      signal: 'missing',
      strength: 1 / Math.sqrt(Math.max(1, view.filesUsing(callee.name, Role.Mentions).length - 1)),
      reason: { kind: 'missing', explain: () => ({ line: callee.startLine, detail }) },
    });
  }
}
