// Files that use or implement a symbol whose signature has changed.
import { groupBy } from '../../../base/collections.js';
import { pause } from '../../../base/slices.js';
import { isFunctionKind } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import { isGuess } from '../../context/impact.js';
import { Effort } from '../../uses/edge-model.js';
import { isProper, searchUses, type Use } from '../../uses/search.js';
import { changedSymbolOf, isReshaped, type Change } from '../changes.js';
import { isTouched } from '../edits.js';
import type { Inquiry } from './clues.js';

/** A few seconds' work. */
const MAX_SITES = 200_000;
const MAX_STATEMENT_LINES = 30;
/** A use that only shares the name counts this much of a sure one. */
const STRENGTH_OF_GUESS = 0.2;

/** Gives the number of changed signatures that were not followed. What they break is found apart, with no limit. */
export async function addUseClues(inquiry: Inquiry, signal: AbortSignal | undefined): Promise<number> {
  const effort = new Effort(MAX_SITES);
  let unfollowed = 0;
  for (const change of inquiry.changes) {
    const symbol = changedSymbolOf(inquiry.resolver, change);
    if (!symbol || symbol.kind === 'test' || !isReshaped(change)) continue;
    if (effort.isSpent) {
      unfollowed++;
      continue;
    }
    await addUneditedUses(inquiry, change, symbol, effort);
    addImplementers(inquiry, symbol);
    await pause(signal);
  }
  return unfollowed;
}

async function addUneditedUses(inquiry: Inquiry, change: Change, symbol: CodeSymbol, effort: Effort): Promise<void> {
  const uses = (await searchUses(inquiry.resolver, symbol, effort)).filter(
    (use) => isProper(use) && !isInTouchedStatement(inquiry, use),
  );
  const byFile = groupBy(uses, ({ file }) => file);
  const isSure = ({ evidence }: Use) => !isGuess(evidence);
  const sureFiles = [...byFile.values()].filter((group) => group.some(isSure)).length;
  for (const [{ path, facts }, group] of byFile) {
    const sure = group.find(isSure);
    const line = facts.lineAt((sure ?? group[0])?.site.at ?? 0);
    const detail = `${sure ? 'uses' : 'may use'} ${symbol.qualifiedName}, which is now ${change.symbol.signature}`;
    inquiry.add(path, {
      signal: 'use',
      strength: sure ? 1 / sureFiles : STRENGTH_OF_GUESS / byFile.size,
      reason: { kind: 'unedited_use', explain: () => ({ line, detail }) },
    });
  }
}

/** A statement is taken to go on until its brackets are closed. */
function isInTouchedStatement({ editsByPath }: Inquiry, { file, site }: Use): boolean {
  const edit = editsByPath.get(file.path);
  const first = file.facts.lineAt(site.at);
  let depth = 0;
  for (let line = first; edit && line < first + MAX_STATEMENT_LINES; line++) {
    if (isTouched(edit, line)) return true;
    const text = edit.lines[line - 1] ?? '';
    depth += text.split(/[([]/).length - text.split(/[)\]]/).length;
    if (depth <= 0) break;
    // An argument that was taken away leaves no line behind.
    if (edit.hunks.some(({ index }) => index === line)) return true;
  }
  return false;
}

function addImplementers(inquiry: Inquiry, symbol: CodeSymbol): void {
  const { resolver, editsByPath } = inquiry;
  if (!isFunctionKind(symbol.kind) || symbol.kind === 'constructor' || !resolver.ownerOf(symbol)) return;
  const others = [...resolver.implementationsOf(symbol), ...resolver.overriddenBy(symbol)].filter(
    ({ file }) => !editsByPath.has(file.path),
  );
  for (const { file, startLine, qualifiedName } of others)
    inquiry.add(file.path, {
      signal: 'use',
      strength: 1 / others.length,
      reason: {
        kind: 'counterpart',
        explain: () => ({
          line: startLine,
          detail: `${qualifiedName} must match ${symbol.qualifiedName}, whose signature has changed`,
        }),
      },
    });
}
