// Reads the markup of Vue, Svelte and Astro, which differ from HTML and from each other only in where code may stand.
import { endAfter, endOfMatch } from '../../../../syntax/scanning.js';
import type { Span } from '../../../../syntax/tree.js';
import { endOfCode } from './code-end.js';
import {
  attributeNamed,
  attributeText,
  type Attribute,
  type Hole,
  type Markup,
  type MarkupBlock,
  type MarkupElement,
  type MarkupNode,
} from './markup.js';

/** What is nested deeper is read as its neighbours are, which bounds both recursion and the search for an opening tag. */
const MAX_DEPTH = 200;
const VOID_ELEMENTS = new Set('area base br col embed hr img input link meta param source track wbr'.split(' '));

const TAG_NAME = /[^\s/>]*/y;
const BETWEEN_ATTRIBUTES = /(?:\s|\/(?!>))*/y;
const ATTRIBUTE_NAME = /=?(?:\[[^\s\]]{0,200}\]|[^\s=/>])*/y;
const EQUALS = /\s*=\s*/y;
const TEMPLATE = /`(?:[^`\\]|\\[^])*`/y;
const VALUE_STOPS = { '"': /["{]/g, "'": /['{]/g, '': /[\s>{]|\/>/g };
const NODE_START = { vue: /<(?:!|\/?[\p{L}_])|\{\{/gu, other: /<(?:!|\/?[\p{L}_$>])|\{/gu };

/** `start` is where the markup begins, which in Astro is below the front matter. */
export function scanMarkup(source: string, dialect: string, start: number): Markup {
  const scanner = new Scanner(source, dialect, start);
  const nodes = scanner.readNodes(false);
  const { comments, texts, closers, unread } = scanner;
  return { nodes, comments, texts, closers, unread };
}

type Container = MarkupElement | MarkupBlock;

const childrenOf = (open: Container) => (open.kind === 'element' ? open.children : open.branches.at(-1)?.children);

class Scanner {
  readonly comments: Span[] = [];
  readonly texts: Span[] = [];
  readonly closers: Span[] = [];
  unread: Span | undefined;
  private nestedHoles = 0;

  constructor(
    private readonly source: string,
    private readonly dialect: string,
    private at: number,
  ) {}

  /** Up to the end of the file, or else just one element or comment. */
  readNodes(isSingle: boolean): MarkupNode[] {
    const { source } = this;
    const top: MarkupNode[] = [];
    const open: Container[] = [];
    const start = NODE_START[this.dialect === 'vue' ? 'vue' : 'other'];
    do {
      const [from, found] = [this.at, this.moveTo(start)];
      this.texts.push({ start: from, end: this.at });
      if (!found) break;
      const parent = open.at(-1);
      const siblings = (parent && childrenOf(parent)) ?? top;
      let node: MarkupNode | undefined;
      if (found === '<!') this.readComment();
      else if (found.startsWith('</')) this.readClosingTag(open);
      else node = found.startsWith('<') ? this.readElement(open) : this.readHoleOrBlock(open);
      if (node) siblings.push(node);
    } while (this.at < source.length && (!isSingle || open.length > 0));
    this.close(open, 0);
    return top;
  }

  private readComment(): void {
    const start = this.at;
    this.movePast(this.source.startsWith('<!--', start) ? '-->' : '>');
    this.comments.push({ start, end: this.at });
  }

  private readClosingTag(open: Container[]): void {
    const start = this.at;
    this.at += '</'.length;
    const name = this.take(TAG_NAME);
    this.movePast('>');
    const depth = open.findLastIndex((each) => each.kind === 'element' && this.text(each.name) === this.text(name));
    const element = open[depth];
    if (element?.kind !== 'element') return void this.closers.push({ start, end: this.at });
    element.closingName = name;
    this.close(open, depth);
  }

  private close(open: Container[], depth: number): void {
    for (const each of open.splice(depth)) each.end = this.at;
  }

  private readElement(open: Container[]): MarkupElement {
    const { source } = this;
    const start = this.at++;
    const name = this.take(TAG_NAME);
    const attributes: Attribute[] = [];
    for (this.take(BETWEEN_ATTRIBUTES); !'/>'.includes(source.charAt(this.at)); this.take(BETWEEN_ATTRIBUTES))
      attributes.push(this.readAttribute());
    const isEmpty = source[this.at] === '/' || VOID_ELEMENTS.has(this.text(name));
    this.movePast('>');
    const element: MarkupElement = {
      ...{ kind: 'element', start, end: this.at, name, attributes },
      ...{ children: [], content: undefined, closingName: undefined },
    };
    if (isEmpty || open.length >= MAX_DEPTH) return element;
    if (this.holdsPlainText(element, open.length === 0)) {
      const end = source.indexOf(`</${this.text(name)}`, this.at);
      element.content = { start: this.at, end: (this.at = end < 0 ? source.length : end) };
    }
    open.push(element);
    return element;
  }

  private holdsPlainText(element: MarkupElement, isTop: boolean): boolean {
    const { source, dialect } = this;
    const name = this.text(element.name);
    if (name === 'script' || name === 'style') return true;
    if (dialect === 'astro') return attributeNamed(source, element, 'is:raw') !== undefined;
    if (name === 'template' && (attributeText(source, element, 'lang') ?? 'html') !== 'html') return true;
    // Vue's other blocks, such as `<i18n>`.
    return dialect === 'vue' && isTop && name !== 'template';
  }

  private readAttribute(): Attribute {
    const { source } = this;
    const start = this.at;
    if (source[start] === '{' && this.dialect !== 'vue') {
      const holes = [this.readHole()];
      return { start, end: this.at, name: { start, end: start }, value: undefined, holes };
    }
    const name = this.take(ATTRIBUTE_NAME);
    const holes: Hole[] = [];
    const value = this.take(EQUALS).end > name.end ? this.readValue(holes) : undefined;
    return { start, end: this.at, name, value, holes };
  }

  private readValue(holes: Hole[]): Span {
    const { source, dialect } = this;
    const first = source.charAt(this.at);
    if (first === '`' && dialect === 'astro') {
      const template = this.take(TEMPLATE);
      holes.push({ ...template, kind: 'hole', nested: [] });
      return template;
    }
    const quote = first === '"' || first === "'" ? first : '';
    const start = (this.at += quote.length);
    const hasHoles = dialect === 'svelte' || (dialect === 'astro' && !quote);
    while (this.moveTo(VALUE_STOPS[quote]) === '{') {
      if (hasHoles) holes.push(this.readHole());
      else this.at++;
    }
    const end = this.at;
    this.at = Math.min(end + quote.length, source.length);
    return { start, end };
  }

  private readHoleOrBlock(open: Container[]): MarkupNode | undefined {
    const { source, dialect } = this;
    const start = this.at;
    if (dialect === 'vue') {
      const end = source.indexOf('}}', start);
      this.at = end < 0 ? this.giveUp(start) : end + '}}'.length;
      return end < 0 ? undefined : { kind: 'hole', start: start + '{{'.length, end, nested: [] };
    }
    const mark = dialect === 'svelte' ? /^\{\s*([#:]|\/(?=\w))/.exec(source.slice(start, start + 20))?.[1] : undefined;
    const depth = mark ? open.findLastIndex(({ kind }) => kind === 'block') : -1;
    if (mark === '/') {
      this.movePast('}');
      this.closers.push({ start, end: this.at });
      if (depth >= 0) this.close(open, depth);
      return undefined;
    }
    const head = this.readHole();
    if (!mark) return head;
    const around = open[depth];
    if (mark === ':' && around?.kind === 'block') {
      this.close(open, depth + 1);
      return void around.branches.push({ head, children: [] });
    }
    const block: MarkupBlock = { kind: 'block', start, end: this.at, branches: [{ head, children: [] }] };
    if (open.length < MAX_DEPTH) open.push(block);
    return block;
  }

  private readHole(): Hole {
    const start = this.at + 1;
    const nested: Hole['nested'] = [];
    const mayNest = this.dialect === 'astro' && this.nestedHoles < MAX_DEPTH;
    this.nestedHoles++;
    const end = endOfCode(this.source, start, mayNest ? (at) => this.readNested(at, nested) : undefined);
    this.nestedHoles--;
    this.at = end < 0 ? this.giveUp(start) : end + 1;
    return { kind: 'hole', start, end: end < 0 ? start : end, nested: end < 0 ? [] : nested };
  }

  private readNested(start: number, nested: Hole['nested']): number {
    this.at = start;
    const nodes = this.readNodes(true);
    const last = nested.at(-1);
    if (last && this.source.slice(last.end, start).trim() === '') {
      last.nodes.push(...nodes);
      last.end = this.at;
    } else nested.push({ start, end: this.at, nodes });
    return this.at;
  }

  private giveUp(start: number): number {
    this.unread = { start, end: this.source.length };
    return this.source.length;
  }

  /** Gives the match, or moves to the end of the file. */
  private moveTo(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    this.at = match?.index ?? this.source.length;
    return match?.[0];
  }

  private movePast(text: string): void {
    this.at = endAfter(text, this.source, this.at);
  }

  /** Moves over what a sticky pattern matches here, which may be nothing. */
  private take(pattern: RegExp): Span {
    const start = this.at;
    this.at = endOfMatch(pattern, this.source, start);
    return { start, end: this.at };
  }

  private text({ start, end }: Span): string {
    return this.source.slice(start, end);
  }
}
