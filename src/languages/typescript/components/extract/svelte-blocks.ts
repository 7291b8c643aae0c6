// Svelte's blocks: `{#if}`, `{#each}`, `{#await}`, `{#key}` and `{#snippet}`.
import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../../facts/model.js';
import { operatorExpr } from '../../../../syntax/expressions.js';
import { bracketPattern } from '../../../../syntax/respelling.js';
import type { Span } from '../../../../syntax/tree.js';
import { awaited } from '../../extract/expressions.js';
import { visitFunction } from '../../extract/functions.js';
import { PLACEHOLDER } from './builder.js';
import type { MarkupBlock } from './markup.js';
import type { SvelteBuilder } from './svelte.js';

const KEYWORDS = /^\s*[#:](else\s+if|\w*)/;
/** The last `as` starts the pattern, since the list may have a cast. */
const EACH = /^[^]*\s(as)\s/d;
const EACH_KEY = new RegExp(`(?<=[\\w$}\\]\\s])${bracketPattern('()')}\\s*$`);
const AWAIT = /\s(then|catch)(?=[\s{[]|$)/;

export const isSnippet = (builder: SvelteBuilder, { branches: [first] }: MarkupBlock): boolean =>
  first !== undefined && KEYWORDS.exec(builder.text(first.head))?.[1] === 'snippet';

/** What the head of a branch says: the value that its block is about, and the variables and code that lie inside it. */
interface Head {
  subject: Expr;
  patterns?: Span | undefined;
  /** What the first pattern takes apart. */
  value?: Expr;
  key?: Span;
}

/** Visits one branch. It takes and gives what the block is about, which a `{:then}` needs. */
export function visitBranch(builder: SvelteBuilder, branch: MarkupBlock['branches'][number], earlier: Expr): Expr {
  const { subject, patterns, value = UNKNOWN_EXPR, key } = visitHead(builder, branch.head, earlier);
  builder.inBlock(() => {
    if (patterns) builder.bindPatterns(patterns, value);
    if (key) builder.visitCode(key);
    builder.visitMarkup(branch.children);
  });
  return subject;
}

function visitHead(builder: SvelteBuilder, head: Span, subject: Expr): Head {
  const [lead = '', keyword] = KEYWORDS.exec(builder.text(head)) ?? [];
  const rest = { start: head.start + lead.length, end: head.end };
  builder.markNonSymbol({ start: head.start, end: rest.start });
  if (keyword === 'each') return visitEach(builder, rest);
  if (keyword === 'await') return visitAwait(builder, rest);
  if (keyword === 'then') return { subject, patterns: rest, value: subject };
  return keyword === 'catch' ? { subject, patterns: rest } : { subject: builder.visitCode(rest) };
}

/** `items as { id }, index (id)`, or `items, index` */
function visitEach(builder: SvelteBuilder, span: Span): Head {
  const text = builder.text(span);
  const separator = EACH.exec(text)?.indices?.[1] ?? /(,)\s*[\w$]+\s*$/d.exec(text)?.indices?.[1];
  const [end, start] = separator ?? [text.length, text.length];
  const subject = builder.unwrapped(builder.visitCode({ start: span.start, end: span.start + end }));
  builder.tree.keywords.push(span.start + end);
  const keyStart = span.start + start + (EACH_KEY.exec(text.slice(start))?.index ?? text.length - start);
  const patterns = { start: span.start + start, end: keyStart };
  return { subject, patterns, value: operatorExpr('element', subject), key: { start: keyStart, end: span.end } };
}

/** `promise`, `promise then value` or `promise catch error` */
function visitAwait(builder: SvelteBuilder, span: Span): Head {
  const match = AWAIT.exec(builder.text(span));
  const end = match ? span.start + match.index : span.end;
  const subject = awaited(builder.visitCode({ start: span.start, end }));
  if (!match) return { subject };
  builder.tree.keywords.push(end + 1);
  const patterns = { start: end + match[0].length, end: span.end };
  return { subject, patterns, value: match[1] === 'then' ? subject : UNKNOWN_EXPR };
}

/** `{#snippet row(item)}` is a function, or a `method` of the props if it stands right inside a component's tags. */
export function visitSnippet(
  builder: SvelteBuilder,
  block: MarkupBlock,
  kind: 'function' | 'method',
): Declaration | undefined {
  const [first] = block.branches;
  if (!first) return undefined;
  const { head } = first;
  const signature = { start: head.start + (KEYWORDS.exec(builder.text(head))?.[0].length ?? 0), end: head.end };
  builder.markNonSymbol({ start: head.start, end: signature.start });
  const visitBody = () => block.branches.forEach(({ children }) => builder.visitMarkup(children));
  const node = builder.parseCode(signature, 'function', builder.text(signature), `{${PLACEHOLDER}}`).firstNamed;
  if (node?.type !== 'function_declaration' || node.child('body')?.start !== head.end) return void visitBody();
  builder.embedded.set(head.end + 1, visitBody);
  // The scripts can use one that stands at the top.
  const isTop = builder.block === builder.frame.block && builder.scope === 0;
  const place =
    kind === 'method' ? { flags: Flag.Public } : isTop ? { parent: FILE_SCOPE } : { localBlock: builder.block };
  const snippet = visitFunction(builder, node, { kind, span: block, nameSpan: node.child('name'), ...place });
  return kind === 'method' ? builder.addKey(snippet) : snippet;
}
