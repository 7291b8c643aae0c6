// Walks statements, and opens the blocks that their variables live in.
import { operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { isClassSpecifier } from './classes.js';
import { visitMember } from './declarations.js';
import { visitDeclarator, visitParameters } from './declarators.js';
import { visitExpression } from './expressions.js';
import { visitBaseType } from './types.js';
import { bindVariable, visitInitialValue } from './variables.js';

const DECLARATIONS = new Set([
  ...['declaration', 'field_declaration', 'function_definition', 'type_definition', 'alias_declaration'],
  ...['using_declaration', 'namespace_alias_definition', 'namespace_definition', 'template_declaration'],
]);

/** Visits a node that has no value. */
export function visitStatement(builder: CBuilder, node: SyntaxNode): void {
  builder.visitHiddenBefore(node.start);
  switch (node.type) {
    case 'compound_statement':
    case 'if_statement':
    case 'for_statement':
    case 'while_statement':
    case 'switch_statement':
    case 'catch_clause':
    case 'requires_expression':
      return builder.inBlock(() => {
        visitChildren(builder, node);
        builder.visitHiddenBefore(node.end);
      });
    case 'for_range_loop':
      return builder.inBlock(() => visitRangeLoop(builder, node));
    case 'parameter_list':
      for (const { name, parameter } of visitParameters(builder, node))
        if (name) builder.declareVariable(builder.identifier(name), name.end, parameter.type);
      return;
    case 'return_statement': {
      const [value, type] = [node.firstNamed, builder.currentDeclaration?.type];
      if (value) builder.addResult(visitInitialValue(builder, value, typed(type ?? { kind: 'unknown' })));
      return;
    }
    case 'statement_identifier':
      return builder.markNonSymbol(node);
    case 'ERROR':
      // A lone name is what the parser could not place, and stays a mention.
      for (const child of node.children) if (child.children.length > 0) visitExpression(builder, child);
      return;
    default:
      if (DECLARATIONS.has(node.type) || isClassSpecifier(node)) visitMember(builder, node);
      else visitChildren(builder, node);
  }
}

function visitChildren(builder: CBuilder, node: SyntaxNode): void {
  for (const child of node.children) if (child.named) visitExpression(builder, child);
}

function visitRangeLoop(builder: CBuilder, node: SyntaxNode): void {
  visitExpression(builder, node.child('initializer'));
  const items = node.child('right');
  const { name, type } = visitDeclarator(builder, node.child('declarator'), visitBaseType(builder, node));
  bindVariable(builder, name, type, operatorExpr('element', visitExpression(builder, items)), (items ?? node).end);
  visitExpression(builder, node.child('body'));
}
