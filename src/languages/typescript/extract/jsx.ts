import { Flag, type Declaration } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, nameStart, unreported } from './expressions.js';
import { objectOf, spreadMember } from './objects.js';
import { typeArguments } from './types.js';
import type { Walk } from './walk.js';

/** An opening tag. That of a component is a call with the attributes as its argument. */
export function jsxTag(walk: Walk, node: SyntaxNode): void {
  const tag = node.child('name');
  const attributes = node.childrenIn('attribute');
  walk.mention('React');
  const isComponent =
    tag?.type === 'identifier' ? !/^[a-z]|-/.test(walk.text(tag)) : tag?.child('object') !== undefined;
  if (!tag || !isComponent) {
    for (const attribute of attributes) expression(walk, attribute);
    return;
  }
  const callee = unreported(walk, tag);
  const typeArgs = typeArguments(walk, node);
  const span = { start: tag.end, end: node.end };
  const props = objectOf(walk, span, () => attributes.flatMap((attribute) => prop(walk, attribute) ?? []));
  const name = walk.text(tag.child('property') ?? tag);
  walk.site('call', name, nameStart(tag), walk.call(callee, [props], typeArgs));
}

function prop(walk: Walk, attribute: SyntaxNode): Declaration | undefined {
  const [first, value] = attribute.namedChildren;
  if (!first) return undefined;
  if (first.type === 'spread_element') return spreadMember(walk, first);
  const declaration = walk.add({ kind: 'field', span: attribute, nameSpan: first, flags: Flag.Implicit | Flag.Public });
  declaration.value = value ? expression(walk, value) : walk.literal('boolean', 'true');
  return declaration;
}
