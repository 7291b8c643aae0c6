// The items of a context capsule, and their text.
import { memoised } from '../../base/memo.js';
import { printable } from '../../base/printable.js';
import { shorten } from '../../base/text.js';
import type { Evidence } from '../../facts/evidence.js';
import { isTypeKind } from '../../facts/model.js';
import type { ItemForm } from '../../graph/context/capsule-choice.js';
import type { Tier } from '../../graph/context/capsule.js';
import type { ExcerptRange } from '../../graph/context/excerpts.js';
import type { Reached } from '../../graph/context/impact.js';
import { estimateTokens } from '../../graph/context/tokens.js';
import { fileOf, idOf, lineOf, nameOf, type CodeNode } from '../../graph/nodes.js';
import type { Relation } from '../../graph/uses/edge-model.js';
import { splitId } from '../../lore/anchors/symbol-ids.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import { docOf, fieldsText, signatureOf, structOutline } from '../entries.js';
import { loreMarks, loreWords, type RelatedLore } from '../lore/related.js';
import { snippetReader } from '../source.js';
import { lines, numbered, shortId } from '../text.js';

const OUTLINE_CHARS = 400;
const VALUE_CHARS = 120;

/** A lore has its own fields too, and its words as `source`. */
export interface Item extends Partial<Omit<RelatedLore, 'content' | 'why'>> {
  name: string;
  symbol: string;
  file_path: string;
  /** Where `source` starts. */
  line_number: number;
  evidence: Evidence;
  /** The target's lines, a user's line of use, or else a signature. */
  source: string;
  doc?: string | undefined;
  relation?: Relation | undefined;
  /** Further lines on which it uses the target. */
  more_lines?: number[] | undefined;
  /** The symbol in between, for what is more than one hop away. */
  via?: string | undefined;
  /** Set on the target's source. */
  end_line?: number | undefined;
  next_line?: number | undefined;
}

export const itemOf = (node: CodeNode, source: string): Item => ({
  name: nameOf(node),
  symbol: idOf(node),
  file_path: fileOf(node).path,
  line_number: lineOf(node),
  evidence: 'resolved',
  source,
});

const declarationItem = (resolver: Resolver, symbol: CodeSymbol): Item => ({
  ...itemOf(symbol, outlineOf(resolver.view, symbol)),
  doc: docOf(resolver, symbol) ?? undefined,
});

/** A function's signature, a type's with its fields, and a variable with the start of its value. */
function outlineOf(view: View, symbol: CodeSymbol): string {
  if (symbol.kind === 'variable') {
    const { start, end } = symbol.declaration;
    return shorten(view.sourceOf(symbol.file.path).slice(start, end).replace(/\s+/g, ' '), VALUE_CHARS);
  }
  const signature = signatureOf(symbol);
  const fields = isTypeKind(symbol.kind) && !signature.includes('{') ? fieldsText(structOutline(symbol, false)) : '';
  return shorten(signature + fields, OUTLINE_CHARS);
}

export function loreItem(lore: RelatedLore): Item {
  const { id, type, status, symbol, state, superseded_by, line_number } = lore;
  const { path, name } = splitId(symbol);
  const place = { name: name || path, symbol, file_path: path, line_number };
  return { ...place, evidence: 'resolved', source: loreWords(lore), id, type, status, state, superseded_by };
}

export function itemForm(resolver: Resolver, { target, last }: ExcerptRange): ItemForm<Item> {
  const { view } = resolver;
  const snippetAt = snippetReader(view);
  const sourceOf = memoised((path) => view.sourceOf(path));
  const reachedBy = ({ edge, evidence, previous }: Reached) => ({
    evidence,
    relation: edge.relation,
    via: previous && idOf(previous.node),
  });
  return {
    source(run) {
      const { path, facts } = fileOf(target);
      const source = sourceOf(path);
      const startOf = (line: number) => facts.lineStarts[line - 1] ?? source.length;
      return {
        ...itemOf(target, source.slice(startOf(run.first), startOf(run.last + 1))),
        line_number: run.first,
        end_line: last,
        next_line: run.last < last ? run.last + 1 : undefined,
      };
    },
    member: (symbol) => declarationItem(resolver, symbol),
    user: (step, { file, at, moreLines }) => ({
      ...itemOf(step.node, snippetAt(file, at)),
      file_path: file.path,
      line_number: file.facts.lineAt(at),
      more_lines: moreLines.length ? moreLines : undefined,
      ...reachedBy(step),
    }),
    used: (step, symbol) => ({ ...declarationItem(resolver, symbol), ...reachedBy(step) }),
    tokensOf(tier, items) {
      const text = items.every(isSourcePart) ? sourceText(items) : lines(items.map((item) => itemText(tier, item)));
      // One more for the line break.
      return estimateTokens(text) + 1;
    },
  };
}

export const isSourcePart = ({ end_line }: Item): boolean => end_line !== undefined;

/** The target's source, with a mark wherever lines are skipped. */
export function sourceText(parts: readonly Item[]): string {
  const [lead] = parts;
  return lines(
    lead && `${lead.symbol} (lines ${lead.line_number}-${lead.end_line})`,
    parts.map(({ source, line_number }) => source && numbered(source, line_number)).join('\n…\n'),
  );
}

/** The relation that a tier's name already says. */
const USUAL_RELATION: Partial<Record<Tier, Relation>> = { types: 'references', relevant_tests: 'tested_by' };
const SURE: readonly Evidence[] = ['compiler_proved', 'resolved', 'inferred'];

export function itemText(tier: Tier, item: Item): string {
  const { symbol, file_path, line_number, source, evidence, relation, doc, via, more_lines } = item;
  if (isSourcePart(item)) return sourceText([item]);
  if (tier === 'target') return `${file_path}:${line_number} ${source}`;
  if (tier === 'lore')
    return printable(`${item.id} on ${item.name} (${loreMarks(item)}): ${source.replace(/\s+/g, ' ')}`);
  const notes = [
    relation !== 'calls' && relation !== USUAL_RELATION[tier] && relation,
    !SURE.includes(evidence) && evidence,
    via && `via ${via.slice(via.indexOf('#') + 1)}`,
  ].filter(Boolean);
  const place = `${file_path}:${[line_number, ...(more_lines ?? [])].join(',')}`;
  const name = symbol === file_path ? '(top level)' : shortId(symbol, file_path);
  const isInSignature = (tier === 'direct_callees' || tier === 'types') && source.includes(name);
  const label = [place, !isInSignature && name, notes.length && `[${notes.join(', ')}]`].filter(Boolean).join(' ');
  return `${label}: ${source}${doc ? ` // ${doc}` : ''}`;
}
