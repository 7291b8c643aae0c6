// Patterns and conditions, with the variables that they bind.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { implicitMember, tupleItem, typeExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { ofType } from './nodes.js';
import { typeIn, visitType } from './types.js';

interface Binding {
  /** Where the variables start to exist. */
  from: number;
  /** Whether a bare name is a new variable, as it is after `let`. */
  isBinding: boolean;
}

const IGNORED = new Set(['case', 'value_binding_pattern', 'wildcard_pattern', '?', '(', ')', ',', '.']);

/** `nodes` are the parts of one pattern, which the grammar does not always put under one node. */
export function bindPattern(builder: SwiftBuilder, nodes: readonly SyntaxNode[], subject: Expr, outer: Binding): void {
  const binding = ofType(nodes, 'value_binding_pattern') ? { ...outer, isBinding: true } : outer;
  const parts = nodes.filter(({ type }) => !IGNORED.has(type));
  const [first] = parts;
  if (!first) return;
  const castAt = parts.findIndex(({ type }) => type === 'as' || type === 'is');
  if (castAt >= 0)
    return bindPattern(builder, parts.slice(0, castAt), typedIfKnown(visitType(builder, parts[castAt + 1])), binding);
  const caseName = parts.find(({ type, start }) => type === 'simple_identifier' && builder.source[start - 1] === '.');
  const items = parts.filter(({ type }) => type === 'pattern');
  for (const label of items.length > 0 ? parts : [])
    if (label.type === 'simple_identifier' && label !== caseName) builder.markNonSymbol(label);
  if (caseName) {
    const type = first === caseName ? builder.typeOfValue(subject) : typeExpr(visitType(builder, first));
    const name = builder.identifier(caseName);
    const pattern = builder.addReference(name, implicitMember(type, name.name));
    items.forEach(({ children }, position) =>
      bindPattern(builder, children, { kind: 'destructure', operand: subject, pattern, name: `${position}` }, binding),
    );
  } else if (items.length > 0) {
    items.forEach(({ children }, position) =>
      bindPattern(builder, children, items.length > 1 ? tupleItem(subject, position) : subject, binding),
    );
  } else if (first.type === 'simple_identifier' && binding.isBinding) {
    builder.declareVariable(builder.identifier(first), binding.from, undefined, subject);
  } else for (const part of parts) builder.expect(visitExpression(builder, part), subject);
}

/** The grammar gives `if let a = b, case .c = d, e` as one flat list. */
export function visitConditions(builder: SwiftBuilder, nodes: readonly SyntaxNode[]): void {
  for (let place = 0, node; (node = nodes[place]); place++) {
    if (node.type !== 'case' && node.type !== 'value_binding_pattern') {
      visitExpression(builder, node);
      continue;
    }
    // `if let cart` leaves the name what it is outside, so that a rename reaches its uses.
    const isShorthand =
      nodes[place + 1]?.type === 'simple_identifier' &&
      !['=', 'type_annotation', '?'].includes(nodes[place + 2]?.type ?? '');
    if (node.type !== 'case' && isShorthand) continue;
    const start = place;
    while (place < nodes.length && nodes[place]?.type !== '=') place++;
    visitBinding(builder, nodes.slice(start, place), nodes[++place]);
  }
}

function visitBinding(builder: SwiftBuilder, parts: readonly SyntaxNode[], valueNode: SyntaxNode | undefined): void {
  const value = valueNode ? visitExpression(builder, valueNode) : UNKNOWN_EXPR;
  const annotation = ofType(parts, 'type_annotation');
  const subject = annotation ? typedIfKnown(visitType(builder, typeIn(annotation))) : value;
  const pattern = parts.filter((part) => part !== annotation);
  bindPattern(builder, pattern, subject, { from: (valueNode ?? parts.at(-1))?.end ?? 0, isBinding: false });
}
