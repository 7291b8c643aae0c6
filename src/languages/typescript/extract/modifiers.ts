// What modifiers and decorators say about a member.
import { Flag, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitExpression, visitReference } from './expressions.js';

export function visitDecorators(builder: TypeScriptBuilder, node: SyntaxNode): Expr[] {
  return node.has('decorator') ? node.findAll('decorator').map((child) => visitDecorator(builder, child)) : [];
}

export function visitDecorator(builder: TypeScriptBuilder, { firstNamed: node }: SyntaxNode): Expr {
  const isName = node?.type === 'identifier' || node?.type === 'member_expression';
  return isName ? visitReference(builder, node, 'decorator') : visitExpression(builder, node);
}

export function modifiersOf(builder: TypeScriptBuilder, node: SyntaxNode): number {
  let flags = 0;
  for (const child of node.children) {
    if (child.type === 'static' || child.type === 'static get') flags |= Flag.Static;
    else if (child.type === 'set') flags |= Flag.Setter;
    else if (child.type === 'override_modifier') flags |= Flag.Override;
    else if (child.type === 'private_property_identifier') flags |= Flag.Private;
    else if (child.type === 'accessibility_modifier' && builder.text(child) !== 'public')
      flags |= builder.text(child) === 'private' ? Flag.Private : Flag.Protected;
  }
  return flags & (Flag.Private | Flag.Protected) ? flags : flags | Flag.Public;
}
