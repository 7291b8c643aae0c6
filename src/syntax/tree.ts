// The syntax tree as extractors see it.
import type { SyntaxProblem } from '../facts/model.js';
import type { TokenHashes } from './token-hashes.js';

/**
 * A node of a syntax tree, copied out of the parser so that reading it costs no call into WebAssembly.
 * Comments are left out, and so are the brackets, commas, dots and semicolons that have no field name.
 */
export class SyntaxNode {
  // With `declare`, each field is written once, and not first as undefined. A scan makes millions of nodes.
  declare readonly type: string;
  /** False for keywords and operators, whose `type` is their text. */
  declare readonly named: boolean;
  /** Its field name in its parent, or ''. */
  declare readonly field: string;
  declare readonly start: number;
  declare readonly end: number;
  declare readonly children: readonly SyntaxNode[];

  constructor(
    type: string,
    named: boolean,
    field: string,
    start: number,
    end: number,
    children: readonly SyntaxNode[],
  ) {
    this.type = type;
    this.named = named;
    this.field = field;
    this.start = start;
    this.end = end;
    this.children = children;
  }

  get namedChildren(): SyntaxNode[] {
    return this.children.filter((child) => child.named);
  }

  get firstNamed(): SyntaxNode | undefined {
    const { children } = this;
    for (let i = 0; i < children.length; i++) if (children[i]?.named) return children[i];
    return undefined;
  }

  get lastNamed(): SyntaxNode | undefined {
    return this.children.findLast((child) => child.named);
  }

  /** The first child in this field. */
  child(field: string): SyntaxNode | undefined {
    const { children } = this;
    for (let i = 0; i < children.length; i++) if (children[i]?.field === field) return children[i];
    return undefined;
  }

  childrenIn(field: string): SyntaxNode[] {
    return this.children.filter((child) => child.field === field);
  }

  /** Without the commas that some grammars count into a field. */
  namedChildrenIn(field: string): SyntaxNode[] {
    return this.children.filter((child) => child.named && child.field === field);
  }

  /** The first child of this type, which may be a keyword. */
  find(type: string): SyntaxNode | undefined {
    const { children } = this;
    for (let i = 0; i < children.length; i++) if (children[i]?.type === type) return children[i];
    return undefined;
  }

  findAll(type: string): SyntaxNode[] {
    return this.children.filter((child) => child.type === type);
  }

  has(type: string): boolean {
    return this.find(type) !== undefined;
  }
}

/** `x` for `((x))`. */
export function withoutParentheses(node: SyntaxNode): SyntaxNode {
  const isWrapper = node.type === 'parenthesized_expression' || node.type === 'parenthesized_type';
  const inner = isWrapper ? node.firstNamed : undefined;
  return inner ? withoutParentheses(inner) : node;
}

/** The node that follows a token, such as the value after `=`. */
export function nodeAfter(nodes: readonly SyntaxNode[], token: string): SyntaxNode | undefined {
  const place = nodes.findIndex(({ type }) => type === token);
  return place < 0 ? undefined : nodes[place + 1];
}

/** `[a, b, c]` for `a | b | c`, which a grammar nests to one side. `isLink` tells the nodes that hold an operator. */
export function operandsOfChain(chain: SyntaxNode, isLink: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const operands: SyntaxNode[] = [];
  const pending = chain.namedChildren.reverse();
  for (let node; (node = pending.pop());) {
    if (isLink(node)) pending.push(...node.namedChildren.reverse());
    else operands.push(node);
  }
  return operands;
}

export interface Span {
  start: number;
  end: number;
}

/** The index of the first span that starts at or after an offset, or the length if there is none. */
export function firstSpanFrom(sorted: readonly Span[], offset: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface SyntaxTree {
  root: SyntaxNode;
  /** In source order. */
  comments: Span[];
  /** The text of string literals, without their holes. */
  strings: Span[];
  /** Where the words start that are no names: `return`, `this`, `int`. */
  keywords: number[];
  problems: SyntaxProblem[];
  tokens: TokenHashes;
}

/**
 * Parses text with the file's grammar. `shift` is added to every offset, so that a fragment can be parsed in place.
 * If the text is a respelling, its tokens are hashed as `original` has them.
 */
export type Parse = (text: string, shift?: number, original?: string) => SyntaxTree;
