// Walks statements, and opens the blocks that their variables live in.
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { isTypeDeclaration, visitMember, visitTypeDeclaration } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitDecorators } from './modifiers.js';
import { alwaysExits } from './nodes.js';
import { visitDeclaredType } from './types.js';
import { visitDeclarator, visitForEach, visitVariables } from './variables.js';

/** Visits a node that has no value. */
export function visitStatement(builder: JavaBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'block':
      // A method is the scope of its own body.
      if (builder.block.isFunction || !node.children.some(isTypeDeclaration))
        return builder.inBlock(() => visitChildren(builder, node));
      return builder.inBlockScope(node, () => visitChildren(builder, node));
    case 'constructor_body':
    case 'for_statement':
    case 'catch_clause':
      return builder.inBlock(() => visitChildren(builder, node));
    case 'local_variable_declaration':
      return visitVariables(builder, node);
    case 'return_statement':
      if (node.firstNamed) builder.addResult(visitExpression(builder, node.firstNamed));
      return;
    case 'yield_statement': {
      const value = visitExpression(builder, node.firstNamed);
      builder.yields.push(value);
      return;
    }
    case 'if_statement':
    case 'while_statement':
      return keepsPatternVariables(node)
        ? visitChildren(builder, node)
        : builder.inBlock(() => visitChildren(builder, node));
    case 'enhanced_for_statement':
      return builder.inBlock(() => visitForEach(builder, node));
    case 'try_with_resources_statement':
      return visitTryWithResources(builder, node);
    case 'resource':
    case 'catch_formal_parameter':
      if (!node.child('name')) return visitChildren(builder, node);
      visitDecorators(builder, node);
      return visitDeclarator(builder, node, visitDeclaredType(builder, node.child('type') ?? node.find('catch_type')));
    case 'labeled_statement':
      visitExpression(builder, node.namedChildren[1]);
      return;
    case 'break_statement':
    case 'continue_statement':
      return;
    case 'method_declaration':
    case 'constructor_declaration':
    case 'field_declaration':
      return visitMember(builder, node);
    default: {
      const type = visitTypeDeclaration(builder, node);
      if (type) builder.bindDeclaration(type, node.start);
      else visitChildren(builder, node);
    }
  }
}

function visitChildren(builder: JavaBuilder, node: SyntaxNode): void {
  for (const child of node.children) if (child.named) visitExpression(builder, child);
}

function visitTryWithResources(builder: JavaBuilder, node: SyntaxNode): void {
  builder.inBlock(() => {
    visitExpression(builder, node.child('resources'));
    visitExpression(builder, node.child('body'));
  });
  for (const clause of node.children) if (clause.named && clause.field === '') visitExpression(builder, clause);
}

/** A pattern's variables outlive the statement if it can end normally only after a match. */
function keepsPatternVariables(node: SyntaxNode): boolean {
  const condition = node.child('condition')?.firstNamed;
  const operator = condition?.child('operator')?.type;
  if (operator === '!' || operator === '||')
    return node.type === 'while_statement' || alwaysExits(node.child('consequence'));
  return alwaysExits(node.child('alternative'));
}
