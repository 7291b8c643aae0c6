// Walks statements, and opens the blocks that their variables live in.
import { Flag, UNKNOWN_EXPR } from '../../../facts/model.js';
import { applyGuards, type Guard } from '../../../syntax/conditions.js';
import { literalExpr, operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { statementInfoOf, type TypeScriptBuilder } from './builder.js';
import { DECLARATIONS, visitDeclaration, visitNestedGlobal } from './declarations.js';
import { visitExpression } from './expressions.js';
import { addReturnedValue } from './functions.js';
import { visitExport, visitImport } from './imports.js';
import { tagTest, visitCondition } from './narrowing.js';
import { alwaysExits } from './nodes.js';
import { bindPattern, type BindingTarget } from './patterns.js';
import { visitType } from './types.js';

/** With more cases on one branch than this, the branch is not narrowed. */
const MAX_CASES = 16;

export function visitChildren(builder: TypeScriptBuilder, block: SyntaxNode | undefined): void {
  if (block) for (const child of block.children) if (child.named) visitStatement(builder, child);
}

export function visitStatement(builder: TypeScriptBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'expression_statement':
      return visitChildren(builder, node);
    case 'return_statement':
      return node.firstNamed && addReturnedValue(builder, visitExpression(builder, node.firstNamed));
    case 'statement_block':
      if (builder.isAmbient && builder.source.endsWith('global ', node.start)) return visitNestedGlobal(builder, node);
      return builder.inScope(node, () => visitChildren(builder, node));
    case 'switch_statement':
      return visitSwitch(builder, node);
    case 'for_statement':
      return builder.inScope(node, () => visitChildren(builder, node));
    case 'else_clause':
      return inBranch(builder, node, () => visitChildren(builder, node));
    case 'if_statement':
      return visitIfStatement(builder, node);
    case 'while_statement':
      applyGuards(builder, visitCondition(builder, node.child('condition')).whenTrue, node.child('body'));
      return visitBranch(builder, node.child('body'));
    case 'for_in_statement':
      return builder.inScope(node, () => visitForEach(builder, node));
    case 'catch_clause':
      return builder.inScope(node, () => visitCatchClause(builder, node));
    case 'import_statement':
      return visitImport(builder, node);
    case 'export_statement':
      return visitExport(builder, node);
    default:
      if (!DECLARATIONS.has(node.type)) visitExpression(builder, node);
      // Everything in an ambient namespace is exported.
      else visitDeclaration(builder, node, statementInfoOf(node, builder.isAmbient ? Flag.Exported | Flag.Public : 0));
  }
}

function inBranch(builder: TypeScriptBuilder, node: SyntaxNode, visit: () => void): void {
  const { branchEnd } = builder;
  builder.branchEnd = node.end;
  visit();
  builder.branchEnd = branchEnd;
}

function visitBranch(builder: TypeScriptBuilder, node: SyntaxNode | undefined): void {
  if (node) inBranch(builder, node, () => visitStatement(builder, node));
}

function visitIfStatement(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const { whenTrue, whenFalse } = visitCondition(builder, node.child('condition'));
  const consequence = node.child('consequence');
  const alternative = node.child('alternative');
  applyGuards(builder, whenTrue, consequence);
  applyGuards(builder, whenFalse, alternative);
  visitBranch(builder, consequence);
  visitBranch(builder, alternative);
  const rest = { start: node.end, end: builder.branchEnd };
  if (whenFalse.length > 0 && alwaysExits(consequence)) applyGuards(builder, whenFalse, rest);
  else if (whenTrue.length > 0 && alwaysExits(alternative)) applyGuards(builder, whenTrue, rest);
}

function visitSwitch(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const tested = visitExpression(builder, node.child('value'));
  const body = node.child('body');
  if (!body) return;
  builder.inScope(body, () => {
    // The tests of the cases that fall through to here. Undefined once one of them says nothing.
    let entered: Guard[] | undefined = [];
    for (const clause of body.namedChildren) {
      const value = clause.child('value');
      const [guard] = value ? tagTest(builder, tested, visitExpression(builder, value)).whenTrue : [];
      entered = guard && entered && entered.length < MAX_CASES ? [...entered, guard] : undefined;
      const statements = clause.namedChildren.filter((child) => child !== value);
      if (guard && entered && statements.length > 0)
        applyGuards(builder, [{ ...guard, to: builder.either(entered.map(({ to }) => to)) }], {
          start: statements[0]?.start ?? clause.end,
          end: clause.end,
        });
      inBranch(builder, clause, () => statements.forEach((statement) => visitStatement(builder, statement)));
      if (alwaysExits(statements.at(-1))) entered = [];
    }
  });
}

function visitForEach(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const iterable = visitExpression(builder, node.child('right'));
  const body = node.child('body');
  const value = node.has('of')
    ? operatorExpr(node.has('await') ? 'asyncElement' : 'element', iterable)
    : literalExpr('string');
  const block = node.has('var') && builder.frame.isFunction ? builder.frame.block : builder.block;
  const target: BindingTarget = { from: body?.start ?? node.end, place: node.child('kind') ? block : 'existing' };
  bindPattern(builder, node.child('left'), value, target);
  visitBranch(builder, body);
}

function visitCatchClause(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const written = node.child('type');
  const value = written ? typed(visitType(builder, written)) : UNKNOWN_EXPR;
  bindPattern(builder, node.child('parameter'), value, { from: node.start, place: builder.block });
  visitChildren(builder, node.child('body'));
}
