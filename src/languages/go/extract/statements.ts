// Walks statements, and opens the blocks that their variables live in.
import { takingResults } from '../../../syntax/expressions.js';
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
    case 'expression_statement':
    case 'go_statement':
    case 'defer_statement':
      for (const child of node.namedChildren) takingResults(visitExpression(builder, child), undefined);
      return;
    case 'return_statement':
      return visitReturn(builder, node);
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

function visitReturn(builder: GoBuilder, node: SyntaxNode): void {
  const list = node.find('expression_list');
  if (!list || node.has('ERROR')) return visitChildren(builder, node);
  const result = builder.currentDeclaration?.type;
  const types = result?.kind === 'tuple' ? result.items : result ? [result] : [];
  const sources = list.namedChildren;
  sources.forEach((source, position) => {
    const value = visitExpression(builder, source);
    if (sources.length === 1) takingResults(value, types.length);
    builder.addHandover(source, value, types[position]);
  });
}
