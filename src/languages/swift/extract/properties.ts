// Properties and variables, stored or computed.
import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type DeclarationKind, type Expr, type TypeRef } from '../../../facts/model.js';
import { implicitMember, tupleItem, typed } from '../../../syntax/expressions.js';
import { nodeAfter, type SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { attributesOf, declarationSpecOf, visitAttributes } from './modifiers.js';
import { bindingsIn, ofType } from './nodes.js';
import { bindPattern } from './patterns.js';
import { visitBody } from './statements.js';
import { typeIn, visitType } from './types.js';

/** What a wrapper calls the value that it holds. */
const WRAPPED_VALUE = 'wrappedValue';

export function noteWrappedProperties(builder: SwiftBuilder, body: SyntaxNode): void {
  for (const node of body.children) {
    const name = node.type === 'property_declaration' && attributesOf(node).length > 0 && node.child('name');
    if (name) builder.wrappedProperties.add(builder.identifier(name).name);
  }
}

/** Declares each name of a statement that stands in a type or at the top of a file. */
export function visitProperties(builder: SwiftBuilder, node: SyntaxNode): void {
  const bindings = bindingsIn(node);
  const statement = declarationSpecOf(builder, node, 'field', undefined);
  bindings.forEach(([pattern = node, ...parts], place) => {
    const isComputed = node.type === 'protocol_property_declaration' || ofType(parts, 'computed_property');
    const kind: DeclarationKind = builder.scope === FILE_SCOPE ? 'variable' : isComputed ? 'property' : 'field';
    const flags = statement.flags | (builder.currentDeclaration?.kind === 'interface' ? Flag.Bodiless : 0);
    const span = { start: place === 0 ? statement.span.start : pattern.start, end: (parts.at(-1) ?? pattern).end };
    const bodyStart = parts.find(
      ({ type }) => type !== 'type_annotation' && type !== 'protocol_property_requirements',
    )?.start;
    const name = pattern.find('simple_identifier');
    if (!name) return declareTupleParts(builder, pattern, visitExpression(builder, nodeAfter(parts, '=')), kind, flags);
    const nameSpan = builder.nameSpanOf(name);
    const property = builder.declare({ ...(place === 0 && statement), kind, flags, span, nameSpan, bodyStart });
    builder.inDeclaration(property, () => {
      const annotation = ofType(parts, 'type_annotation');
      const shown = annotation && { start: annotation.start + 1, end: annotation.end };
      if (annotation) builder.setType(property, visitType(builder, typeIn(annotation)), shown);
      const initialiser = nodeAfter(parts, '=');
      const value = initialiser && visitExpression(builder, initialiser);
      if (value) builder.setInitialiser(property, value);
      const wrapped: Expr | undefined = value && { kind: 'keyword', name: WRAPPED_VALUE, value: UNKNOWN_EXPR };
      if (place === 0) property.decorators = visitAttributes(builder, node, wrapped);
      // `@Environment(Cart.self) var cart` has its type from the wrapper.
      const [wrapper] = property.decorators;
      if (!annotation && !value && wrapper?.kind === 'call') property.value = implicitMember(wrapper, WRAPPED_VALUE);
      builder.collectResults(() =>
        visitAccessorsAmong(builder, parts, property.type ?? (value && builder.asType(value))),
      );
    });
  });
}

/** `let (low, high) = bounds` */
function declareTupleParts(
  builder: SwiftBuilder,
  pattern: SyntaxNode,
  value: Expr,
  kind: DeclarationKind,
  flags: number,
): void {
  pattern.findAll('pattern').forEach((part, position) => {
    const name = part.find('simple_identifier');
    if (name)
      builder.declare({ kind, flags, span: part, nameSpan: builder.nameSpanOf(name) }).value = tupleItem(
        value,
        position,
      );
    else declareTupleParts(builder, part, tupleItem(value, position), kind, flags);
  });
}

/** The same for a statement in a function. */
export function visitVariables(builder: SwiftBuilder, node: SyntaxNode): void {
  visitAttributes(builder, node);
  for (const [pattern = node, ...parts] of bindingsIn(node)) {
    const annotation = ofType(parts, 'type_annotation');
    const type = annotation && visitType(builder, typeIn(annotation));
    const value = visitExpression(builder, nodeAfter(parts, '='));
    const from = (nodeAfter(parts, '=') ?? pattern).end;
    const name = pattern.find('simple_identifier');
    if (name) builder.declareVariable(builder.identifier(name), from, type, value);
    else bindPattern(builder, [pattern], type ? typed(type) : value, { from, isBinding: true });
    if (parts.some(isAccessorBlock)) {
      const getter = builder.declare({ kind: 'closure', span: parts.at(-1) ?? node });
      getter.type = type;
      builder.inClosure(getter, () => visitAccessorsAmong(builder, parts, type));
    }
  }
}

const isAccessorBlock = ({ type }: SyntaxNode) => type === 'computed_property' || type === 'willset_didset_block';

function visitAccessorsAmong(builder: SwiftBuilder, parts: readonly SyntaxNode[], type: TypeRef | undefined): void {
  visitAccessors(builder, parts.find(isAccessorBlock), type);
}

/** A getter's statements, or some of `get`, `set`, `willSet` and `didSet`. */
export function visitAccessors(builder: SwiftBuilder, block: SyntaxNode | undefined, type: TypeRef | undefined): void {
  if (block?.has('statements')) return visitBody(builder, block);
  for (const accessor of block?.namedChildren ?? []) {
    builder.inBlock(() => {
      visitAttributes(builder, accessor);
      const name = accessor.find('simple_identifier');
      const implied = accessor.type === 'didset_clause' ? 'oldValue' : 'newValue';
      if (accessor.type !== 'computed_getter')
        builder.declareVariable(name ? builder.identifier(name) : implied, accessor.start, type);
      visitBody(builder, accessor);
    });
  }
}
