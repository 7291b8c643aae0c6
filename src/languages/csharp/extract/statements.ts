// Walks statements, and opens the blocks that their variables live in.
import { UNKNOWN_TYPE } from '../../../facts/model.js';
import { typed, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { elementOf } from './creations.js';
import { visitMember } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitFunction, visitReturnedValue } from './functions.js';
import { isDeclaration, lastOperandOf } from './nodes.js';
import { visitSwitchStatement } from './patterns.js';
import { visitDeclaredType } from './types.js';
import { visitForEach, visitVariables } from './variables.js';

/** Visits a node that has no value. */
export function visitStatement(builder: CSharpBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'block':
      return builder.inBlock(() => {
        visitChildren(builder, node);
        builder.visitAlternatives(node, false, (code) => visitExpression(builder, code));
      });
    case 'for_statement':
    case 'while_statement':
    case 'do_statement':
    case 'using_statement':
    case 'fixed_statement':
    case 'catch_clause':
      return builder.inBlock(() => visitChildren(builder, node));
    case 'variable_declaration':
      return visitVariables(builder, node);
    case 'return_statement':
      return visitReturnedValue(builder, lastOperandOf(node));
    case 'yield_statement': {
      const { type = UNKNOWN_TYPE } = builder.currentDeclaration ?? {};
      return void visitExpression(builder, lastOperandOf(node), elementOf(typedIfKnown(type)));
    }
    case 'throw_statement':
    case 'throw_expression': {
      const operand = lastOperandOf(node);
      const isBare = operand?.type === 'implicit_object_creation_expression';
      return void visitExpression(
        builder,
        operand,
        isBare ? typed(builder.namedType(['System', 'Exception'])) : undefined,
      );
    }
    case 'foreach_statement':
      return builder.inBlock(() => visitForEach(builder, node));
    case 'switch_statement':
      return visitSwitchStatement(builder, node);
    case 'catch_declaration': {
      const type = visitDeclaredType(builder, node.child('type'));
      const name = node.child('name');
      if (name) builder.declareVariable(builder.identifier(name), node.end, type);
      return;
    }
    case 'local_function_statement':
      return builder.bindDeclaration(visitFunction(builder, node, 'function'));
    case 'labeled_statement':
      return void visitExpression(builder, node.namedChildren[1]);
    case 'goto_statement':
      return node.has('case') ? visitChildren(builder, node) : undefined;
    default:
      return isDeclaration(node) ? visitMember(builder, node) : visitChildren(builder, node);
  }
}

function visitChildren(builder: CSharpBuilder, node: SyntaxNode): void {
  for (const child of node.children) if (child.named) visitExpression(builder, child);
}
