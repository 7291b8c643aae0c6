// Walks statements, and opens the blocks that their variables live in.
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitDeclarationGroup } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { visitTypeSwitch } from './patterns.js';
import { visitAssignment, visitRangeClause, visitShortDeclaration } from './variables.js';

export function visitChildren(builder: GoBuilder, node: SyntaxNode | undefined): void {
  if (node) for (const child of node.children) if (child.named) visitStatement(builder, child);
}

export function visitStatement(builder: GoBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'if_statement':
      // Only `if x := f(); ok` has variables of its own.
      if (!node.child('initializer')) return visitChildren(builder, node);
      return builder.inBlock(() => visitChildren(builder, node));
    case 'block':
    case 'expression_case':
    case 'communication_case':
    case 'default_case':
      if (!(node.find('statement_list') ?? node).has('type_declaration'))
        return builder.inBlock(() => visitChildren(builder, node));
      return builder.inBlockScope(node, () => visitChildren(builder, node));
    case 'for_statement':
    case 'expression_switch_statement':
      return builder.inBlock(() => visitChildren(builder, node));
    case 'short_var_declaration':
      return visitShortDeclaration(builder, node);
    case 'receive_statement':
      return node.has(':=') ? visitShortDeclaration(builder, node) : visitAssignment(builder, node);
    case 'range_clause':
      return node.has(':=') ? visitRangeClause(builder, node) : visitAssignment(builder, node);
    case 'assignment_statement':
    case 'inc_statement':
    case 'dec_statement':
      return visitAssignment(builder, node);
    case 'label_name':
      return builder.markNonSymbol(node);
    case 'type_switch_statement':
      return builder.inBlock(() => visitTypeSwitch(builder, node));
    case 'function_declaration':
    case 'method_declaration':
      return visitFunction(builder, node);
    case 'var_declaration':
    case 'const_declaration':
    case 'type_declaration':
    case 'import_declaration':
      return visitDeclarationGroup(builder, node);
    default:
      visitExpression(builder, node);
  }
}
