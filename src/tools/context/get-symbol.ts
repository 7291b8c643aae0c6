import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import { Refusal } from '../../base/refusal.js';
import { sortedBySigns } from '../../base/signs.js';
import { shorten } from '../../base/text.js';
import { isFunctionKind, isTypeKind } from '../../facts/model.js';
import { isGuess } from '../../graph/context/impact.js';
import { linesOf } from '../../graph/context/node-lines.js';
import {
  fileOf,
  idOf,
  isInTests,
  isSymbol,
  lineOf,
  membersOf,
  nameInUses,
  nameOf,
  type CodeNode,
} from '../../graph/nodes.js';
import { Effort, type Edge } from '../../graph/uses/edge-model.js';
import { edgesTo } from '../../graph/uses/edges.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { docText } from '../../syntax/docs.js';
import { lineArgument, snapshotArgument } from '../arguments.js';
import { definitionEntry, documentedPartOf, signatureOf } from '../entries.js';
import { loreAbout, loreFields, loreSection } from '../lore/related.js';
import { mentionFieldsFor, mentionsText } from '../mentions.js';
import { USUAL_CHARS, pageArguments, paged, type Page } from '../paging.js';
import { snippetReader, withSource, type SourceRest } from '../source.js';
import { symbolArguments } from '../symbols.js';
import { cappedSection, lines, moreSourceText, moreText, numbered, plural, section, shortId, span } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';
import { nodeFor } from './target.js';

const DEFAULT_LIMIT = 100;
const MAX_SITES = 10_000;
const DOC_CHARS = 1000;

const input = z.strictObject({
  ...symbolArguments,
  include_source: z.boolean().default(true),
  start_line: lineArgument.describe('next_line of the previous answer'),
  snapshot: snapshotArgument,
  ...pageArguments(DEFAULT_LIMIT),
});

type Answer = Awaited<ReturnType<typeof describe>> & SourceRest & { source?: string; source_start_line?: number };

export const getSymbol = defineTool({
  name: 'get_symbol',
  title: 'Get a symbol',
  description:
    "Get one symbol's exact source and documentation, with its members, supertypes, implementations and the uses that are not calls.",
  useFor: 'the source of one function or type',
  toolset: 'context',
  input,
  run: (args, context) =>
    context.ask(async (code): Promise<Answer> => {
      const node = await nodeFor(code, args);
      await context.countFilesOutside(code, [nameInUses(node)]);
      if (!args.include_source || args.offset) return describe(code, node, args, context);
      const range = linesOf(node);
      const { start_line: first = range.first } = args;
      if (first < range.first || first > range.last)
        throw new Refusal(`start_line ${first} is outside ${idOf(node)} (lines ${range.first}-${range.last}).`);
      // The lists leave most of the budget to the source.
      const chars = args.limit || args.start_line ? context.services.settings.maxOutput : USUAL_CHARS;
      const share = Math.min(chars, context.services.settings.maxOutput) / 2;
      const facts = await describe(code, node, args, {
        services: context.services,
        signal: context.signal,
        warn: (message) => context.warn(message),
        fits: (answer) => context.fits(answer, share),
      });
      const build = (source: string) => ({ ...facts, source_start_line: first, source });
      return withSource(context, { view: code.view, file: fileOf(node), first, last: range.last }, build, chars);
    }, args.snapshot),
  text(answer) {
    const { source, source_start_line = 1, file_path } = answer;
    const lastShown = source ? (answer.next_line ?? answer.end_line + 1) - 1 : 0;
    const isShown = (each: Related) =>
      each.file_path === file_path && each.start_line >= source_start_line && each.start_line <= lastShown;
    const relatedText = (each: Related) => `${each.symbol} (${each.start_line})`;
    const rest = (shown: readonly unknown[], total: number, tier: string) =>
      shown.length > 0 && shown.length < total && `  For the rest, use get_context with tier "${tier}".`;
    return lines(
      `${answer.kind} ${answer.symbol} (lines ${span(answer)})`,
      source ? numbered(source, source_start_line) : lines(answer.signature, answer.doc),
      answer.prototype &&
        `declared at ${answer.prototype.file_path}:${answer.prototype.start_line}: ${answer.prototype.signature}`,
      source && answer.prototype && answer.doc,
      moreSourceText(answer),
      loreSection(answer),
      section(
        'members',
        answer.members
          .filter((each) => !isShown(each))
          .map(
            (each) => `${each.file_path === file_path ? '' : `${each.file_path}:`}${each.start_line} ${each.signature}`,
          ),
      ),
      cappedSection('supertypes', answer.supertypes.map(relatedText), answer.supertypes_total),
      cappedSection('implementations', answer.implementations.map(relatedText), answer.implementations_total),
      rest(answer.implementations, answer.implementations_total, 'implementations'),
      cappedSection(
        'references',
        answer.references.map((each) => {
          const owner = each.symbol === each.file_path ? '' : ` ${shortId(each.symbol, each.file_path)}`;
          return `${each.file_path}:${each.line_number}${owner}${isGuess(each.evidence) ? ` [${each.evidence}]` : ''}: ${each.snippet}`;
        }),
        answer.references_total,
      ),
      answer.members.length > 0 &&
        answer.references.length < answer.references_total &&
        '  For the rest, use find_references.',
      mentionsText(answer),
      answer.files_not_searched &&
        `${plural(answer.files_not_searched, 'more file')} may refer to it; use find_references.`,
      moreText(answer),
    );
  },
});

async function describe(
  code: Code,
  node: CodeNode,
  args: z.output<typeof input>,
  budget: Pick<ToolContext, 'fits' | 'services' | 'signal' | 'warn'>,
) {
  const { resolver, view } = code;
  // A caller who pages through the source got the lists with the first page.
  const symbol = isSymbol(node) && !args.start_line ? node : undefined;
  const effort = new Effort(MAX_SITES);
  const edges = symbol ? await edgesTo(resolver, symbol, effort) : [];
  const members = args.start_line ? [] : membersOf(resolver, node);
  const supertypes = symbol ? basesOf(code, symbol) : [];
  const inheriting = edges.filter(({ relation }) => relation === 'extends' || relation === 'implements');
  const implementations = sortedBySigns([...new Set(inheriting.map(({ from }) => from))].filter(isSymbol), (each) => [
    isInTests(each),
  ]);
  const references = sortedBySigns(
    edges.filter(({ relation }) => relation === 'references'),
    ({ evidence, from }) => [isGuess(evidence), isInTests(from)],
  );
  const snippetAt = snippetReader(view);
  const referenceEntry = memoised(({ from, file, at, evidence }: Edge) => ({
    symbol: idOf(from),
    name: nameOf(from),
    file_path: file.path,
    line_number: file.facts.lineAt(at),
    evidence,
    snippet: snippetAt(file, at),
  }));
  // Only a type has members, so for anything else it is the references that can be paged through.
  const listReferences = (page: Page) =>
    members.length
      ? page.side(references, referenceEntry, args.limit && page.size)
      : page.list(references, referenceEntry);
  const defaultLimit = members.length ? DEFAULT_LIMIT : 10;
  const doc = wholeDocOf(code, node);
  const described = symbol && resolver.describingPartOf(symbol);
  const prototype =
    described && described !== symbol
      ? { file_path: described.file.path, start_line: described.startLine, signature: signatureOf(described) }
      : undefined;
  const lore = args.start_line ? [] : await loreAbout(budget, code, [idOf(node)]);
  const mentionFields = await mentionFieldsFor(code, args.start_line ? [] : [node], budget);
  return paged(budget, { ...args, defaultLimit }, (page) => ({
    symbol: idOf(node),
    name: nameOf(node),
    kind: isSymbol(node) ? node.kind : 'file',
    file_path: fileOf(node).path,
    start_line: lineOf(node),
    end_line: isSymbol(node) ? node.endLine : linesOf(node).last,
    signature: isSymbol(node) ? signatureOf(node) : null,
    prototype,
    doc: shorten(doc, page.tight ? DOC_CHARS / 10 : DOC_CHARS) || null,
    ...loreFields(budget, page, lore),
    members: members.length ? page.list(members, related) : [],
    supertypes: page.side(supertypes, related),
    supertypes_total: supertypes.length,
    implementations: page.side(implementations, related, 20),
    implementations_total: implementations.length,
    references: listReferences(page),
    references_total: references.length,
    ...mentionFields(page),
    files_not_searched: effort.unsearched.size || undefined,
  }));
}

function basesOf({ resolver }: Code, symbol: CodeSymbol): CodeSymbol[] {
  if (isTypeKind(symbol.kind)) return resolver.basesOf(symbol);
  return isFunctionKind(symbol.kind) ? resolver.overriddenBy(symbol) : [];
}

function wholeDocOf({ view, resolver }: Code, node: CodeNode): string {
  if (!isSymbol(node)) return node.facts.summary;
  const { file, declaration } = documentedPartOf(resolver, node);
  const { docStart, docEnd, summary } = declaration;
  return docText(view.sourceOf(file.path).slice(docStart, docEnd)) || summary;
}

type Related = ReturnType<typeof related>;

const related = (symbol: CodeSymbol) => ({ ...definitionEntry(symbol), signature: signatureOf(symbol) });
