// Turns one Vue, Svelte or Astro file into its facts. Its scripts are a module, and the file itself is a function,
// the default export, whose body is the markup.
import { DEFAULT_EXPORT, FileFlag, Flag, type Declaration } from '../../../../facts/model.js';
import type { Extractor } from '../../../../syntax/dialect.js';
import { declarationExpr } from '../../../../syntax/expressions.js';
import { blank } from '../../../../syntax/respelling.js';
import { TokenHashes } from '../../../../syntax/token-hashes.js';
import type { Span } from '../../../../syntax/tree.js';
import { parseModule, visitModule } from '../../extract/module.js';
import { componentNameOf } from './names.js';
import { AstroBuilder } from './astro.js';
import { isCode, type ComponentBuilder } from './builder.js';
import { attributeNamed, type Markup, type MarkupElement } from './markup.js';
import { scanMarkup } from './scanner.js';
import { SvelteBuilder } from './svelte.js';
import { VueBuilder } from './vue.js';

const FRONT_MATTER = /^(?:\s|<!--(?:(?!-->)[^])*-->)*---([^]*?)(?:\n[ \t]*---|$)/d;

export const extract: Extractor = (source, parse, { dialect, grammar, fileName }) => {
  const frontMatter = dialect === 'astro' ? FRONT_MATTER.exec(source) : null;
  const markup = scanMarkup(source, dialect, frontMatter?.[0].length ?? 0);
  const isScript = (node: Markup['nodes'][number]): node is MarkupElement =>
    dialect !== 'astro' && node.kind === 'element' && isCode(source, node);
  const elements = markup.nodes.filter(isScript);
  const [start, end] = frontMatter?.indices?.[1] ?? [];
  const spans =
    start === undefined || end === undefined ? elements.flatMap(({ content }) => content ?? []) : [{ start, end }];
  const scripts = { tree: parseModule(withOnly(source, spans), parse, grammar), parse, grammar, elements };
  const builder = new (dialect === 'vue' ? VueBuilder : dialect === 'svelte' ? SvelteBuilder : AstroBuilder)(
    source,
    scripts,
  );
  builder.flags |= FileFlag.Module;
  const component = builder.declare({
    kind: 'function',
    span: { start: 0, end: source.length },
    name: componentNameOf(fileName),
    flags: Flag.Public | Flag.WholeFile,
    bodyStart: 0,
  });
  visitModule(builder);
  for (const element of elements) visitScriptTag(builder, element);
  builder.describe(component, fileName);
  exportAsDefault(builder, component);
  builder.inFrame(component, true, undefined, () =>
    builder.visitMarkup(markup.nodes.filter((node) => !isScript(node))),
  );
  describeText(builder, markup);
  const facts = builder.finish();
  component.signatureHash = hashOf(component.signature.slice(component.name.length), []);
  component.bodyHash ^= hashOf(
    source,
    [...spans, ...markup.comments].sort((a, b) => a.start - b.start),
  );
  return facts;
};

/** The scripts in their places. A line break keeps one from running on into the next. */
function withOnly(source: string, scripts: readonly Span[]): string {
  let text = '';
  for (const { start, end } of scripts)
    text += `${blank(source.slice(text.length, start))}${source.slice(start, end)}\n`;
  return text.slice(0, source.length);
}

/** `<script src="./menu.ts" generic="T extends Item">` */
function visitScriptTag(builder: ComponentBuilder, element: MarkupElement): void {
  const { source } = builder;
  for (const span of [element.name, element.closingName, ...element.attributes.map(({ name }) => name)])
    builder.markNonSymbol(span);
  for (const name of ['generic', 'generics']) builder.markWordsUsed(attributeNamed(source, element, name)?.value);
  builder.markNonSymbol(attributeNamed(source, element, 'lang'));
  const path = attributeNamed(source, element, 'src')?.value;
  if (!path) return;
  builder.markNonSymbol(path);
  builder.addUnboundImport(builder.text(path), 0, path.start, element.start);
}

function exportAsDefault(builder: ComponentBuilder, component: Declaration): void {
  const written = builder.exports.findIndex(({ name }) => name === DEFAULT_EXPORT);
  const [replaced] = written < 0 ? [] : builder.exports.splice(written, 1);
  // `export default options` still uses `options`.
  if (replaced?.value.kind === 'name' && builder.source.startsWith(replaced.value.name, replaced.valueAt))
    builder.addReference({ name: replaced.value.name, at: replaced.valueAt }, replaced.value);
  builder.addExport({ name: DEFAULT_EXPORT, value: declarationExpr(component), at: 0 });
}

function describeText(builder: ComponentBuilder, { comments, texts, closers, unread }: Markup): void {
  const { strings, problems } = builder.tree;
  for (const comment of comments) builder.docstrings.push(comment);
  for (const text of texts) strings.push(text);
  for (const closer of closers) builder.markNonSymbol(closer);
  if (unread) problems.push({ ...unread, missing: '}' });
  problems.sort((a, b) => a.start - b.start);
}

/** Spacing and the choice of quotes do not count. `skipped` is in source order. */
function hashOf(text: string, skipped: readonly Span[]): number {
  const tokens = new TokenHashes();
  let start = 0;
  for (const span of [...skipped, { start: text.length, end: text.length }]) {
    const dense = text.slice(start, span.start).replace(/\s+/g, '');
    if (dense) tokens.addToken(dense, 0, dense.length, start, false);
    start = span.end;
  }
  return tokens.hash([0, text.length]);
}
