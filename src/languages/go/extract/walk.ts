import { merged } from '../../../base/merged.js';
import { FileFlag, Flag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder, type DeclarationSpec } from '../../../syntax/builder.js';
import type { Block } from '../../../syntax/locals.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';

const DIRECTIVE = /^\/\/(?:go:|line |export |nolint)/;

/** The state of the walk over one Go file. */
export class Walk extends FactsBuilder {
  inFunction = false;

  /** Declares with the flags that follow from the name and the file, and with the comment above. */
  add(spec: DeclarationSpec & { nameSpan: Span }): Declaration {
    const isMember = spec.kind === 'field' || spec.kind === 'method';
    const isPublic = (isMember || !this.inFunction) && /^\p{Lu}/u.test(this.text(spec.nameSpan));
    const conditional = this.flags & FileFlag.Conditional ? Flag.Conditional : 0;
    const flags = (spec.flags ?? 0) | (isPublic ? Flag.Public : 0) | conditional;
    return this.declare(merged(spec, { flags, doc: this.docBefore(spec.span.start) }));
  }

  docBefore(offset: number): Span | undefined {
    const doc = this.commentBefore(offset, '//') ?? this.commentBefore(offset, '/*');
    if (!doc || !this.text(doc).includes('//')) return doc;
    const prose = this.commentsIn(doc.start, doc.end).filter((line) => !DIRECTIVE.test(this.text(line)));
    return prose[0] && { start: prose[0].start, end: prose.at(-1)?.end ?? doc.end };
  }

  /** Whether this node is the name of a variable of a function, and so no type or package. */
  isVariable(node: SyntaxNode): boolean {
    const name = this.text(node);
    for (let block: Block | undefined = this.block; block; block = block.parent) {
      const latest = block.variables?.get(name)?.at(-1);
      if (latest) return !latest.meaning;
    }
    return false;
  }
}

export const typed = (type: TypeRef): Expr => ({ kind: 'typed', type });

export function withoutParentheses(node: SyntaxNode): SyntaxNode {
  const isWrapper = node.type === 'parenthesized_expression' || node.type === 'parenthesized_type';
  return isWrapper && node.firstNamed ? withoutParentheses(node.firstNamed) : node;
}

/** The children in a field, without the commas that the grammar counts in. */
export const namedIn = (node: SyntaxNode, field: string): SyntaxNode[] =>
  node.children.filter((child) => child.named && child.field === field);
