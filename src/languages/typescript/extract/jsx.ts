// JSX tags: `<Menu open />` is the call `Menu({ open: true })`.
import { Flag, type Declaration } from '../../../facts/model.js';
import { literalExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitExpression, visitNameOrMember } from './expressions.js';
import { nameStart } from './nodes.js';
import { declareObject, visitSpreadMember } from './objects.js';
import { visitTypeArguments } from './types.js';

/** An opening tag. That of a component is a call with the attributes as its argument. */
export function visitJsxTag(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const tag = node.child('name');
  const attributes = node.childrenIn('attribute');
  builder.markNameUsed('React');
  if (!tag || !isComponent(builder, tag)) {
    builder.markNonSymbol(tag);
    for (const attribute of attributes) {
      if (attribute.type === 'jsx_attribute') builder.markNonSymbol(attribute.firstNamed);
      visitExpression(builder, attribute);
    }
    return;
  }
  const callee = visitNameOrMember(builder, tag);
  const typeArgs = visitTypeArguments(builder, node);
  const span = { start: tag.end, end: node.end };
  const props = declareObject(builder, span, () =>
    attributes.flatMap((attribute) => visitJsxAttribute(builder, attribute) ?? []),
  );
  const name = builder.text(tag.child('property') ?? tag);
  builder.addSite('call', name, nameStart(tag), builder.call(callee, [props], typeArgs));
}

/** A closing tag is no second use. Its names are kept so that a rename finds them. */
export function visitClosingTag(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const tag = node.child('name');
  if (tag && isComponent(builder, tag)) builder.asRepeats(() => visitExpression(builder, tag));
  else builder.markNonSymbol(tag);
}

const isComponent = (builder: TypeScriptBuilder, tag: SyntaxNode): boolean =>
  tag.type === 'identifier' ? !/^[a-z]|-/.test(builder.text(tag)) : tag.child('object') !== undefined;

function visitJsxAttribute(builder: TypeScriptBuilder, attribute: SyntaxNode): Declaration | undefined {
  const [first, value] = attribute.namedChildren;
  if (!first) return undefined;
  if (first.type === 'spread_element') return visitSpreadMember(builder, first);
  const declaration = builder.add({
    kind: 'field',
    span: attribute,
    nameSpan: first,
    flags: Flag.Implicit | Flag.Public,
  });
  declaration.value = value ? visitExpression(builder, value) : literalExpr('boolean', 'true');
  return builder.addKey(declaration);
}
