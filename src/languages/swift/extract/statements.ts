// Walks statements, and opens the blocks that their variables live in. An `if` or a `switch` has a value.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitDeclaration } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitAttribute } from './modifiers.js';
import { bindPattern, visitConditions } from './patterns.js';
import { visitVariables } from './properties.js';
import { typeIn, visitType } from './types.js';

/** The statements of a function, accessor or closure. One that stands alone is its result. */
export function visitBody(builder: SwiftBuilder, body: SyntaxNode | undefined): void {
  for (const child of body?.children ?? []) {
    if (child.type !== 'statements' && child.type !== 'ERROR') continue;
    const value = visitStatements(builder, child);
    if (value.kind !== 'unknown') builder.addResult(value);
  }
}

export const visitBlock = (builder: SwiftBuilder, statements: SyntaxNode | undefined): Expr =>
  builder.inBlock(() => visitStatements(builder, statements));

function visitStatements(builder: SwiftBuilder, statements: SyntaxNode | undefined): Expr {
  const values = statements?.children.map((statement) => visitExpression(builder, statement));
  return (values?.length === 1 && values[0]) || UNKNOWN_EXPR;
}

export function visitStatement(builder: SwiftBuilder, node: SyntaxNode): Expr {
  switch (node.type) {
    case 'if_statement':
      return visitIf(builder, node);
    case 'switch_statement':
      return visitSwitch(builder, node);
    case 'guard_statement':
    case 'while_statement':
      visitGuarded(builder, node);
      break;
    case 'for_statement':
      builder.inBlock(() => visitFor(builder, node));
      break;
    case 'catch_block':
      builder.inBlock(() => visitCatch(builder, node));
      break;
    case 'statements':
      visitBlock(builder, node);
      break;
    case 'property_declaration':
      visitVariables(builder, node);
      break;
    case 'control_transfer_statement':
      visitJump(builder, node);
      break;
    case 'attribute':
      visitAttribute(builder, node);
      break;
    case 'statement_label':
    case 'availability_condition':
    case 'shebang_line':
      builder.markNonSymbol(node);
      break;
    case 'ERROR':
      // A loose word may have been a member, so it is left as a mention.
      for (const child of node.children) if (child.children.length > 0) visitExpression(builder, child);
      break;
    default:
      if (!visitDeclaration(builder, node)) for (const child of node.children) visitExpression(builder, child);
  }
  return UNKNOWN_EXPR;
}

function visitJump(builder: SwiftBuilder, node: SyntaxNode): void {
  const [keyword, operand] = node.children;
  if (keyword?.type === 'break' || keyword?.type === 'continue') return builder.markNonSymbol(operand);
  const value = visitExpression(builder, operand);
  if (operand && keyword?.type === 'return') builder.addResult(value);
}

/** The parts of an `if`, `guard` or `while` between its keyword and its first block. */
function conditionsOf({ children }: SyntaxNode): SyntaxNode[] {
  const end = children.findIndex(({ type }) => type === 'statements' || type === 'else');
  return children.slice(1, end < 0 ? undefined : end);
}

function visitIf(builder: SwiftBuilder, first: SyntaxNode): Expr {
  const values: Expr[] = [];
  for (let node: SyntaxNode | undefined = first; node;) {
    const branch: SyntaxNode = node;
    const elseAt = branch.find('else')?.start ?? Infinity;
    const blocks = branch.findAll('statements');
    builder.inBlock(() => {
      visitConditions(builder, conditionsOf(branch));
      values.push(
        visitBlock(
          builder,
          blocks.find(({ start }) => start < elseAt),
        ),
      );
    });
    const otherwise = blocks.find(({ start }) => start > elseAt);
    if (otherwise) values.push(visitBlock(builder, otherwise));
    node = branch.children.findLast(({ type, start }) => type === 'if_statement' && start > elseAt);
  }
  return branchValue(builder, values);
}

const branchValue = (builder: SwiftBuilder, values: Expr[]) =>
  builder.either(values.filter(({ kind }) => kind !== 'unknown'));

function visitGuarded(builder: SwiftBuilder, node: SyntaxNode): void {
  const body = node.find('statements');
  if (node.type === 'while_statement') {
    return builder.inBlock(() => {
      visitConditions(builder, conditionsOf(node));
      visitBlock(builder, body);
    });
  }
  visitBlock(builder, body);
  builder.continueInNewBlock();
  visitConditions(builder, conditionsOf(node));
}

function visitFor(builder: SwiftBuilder, node: SyntaxNode): void {
  const [item, collection, annotation] = [node.child('item'), node.child('collection'), node.find('type_annotation')];
  const element = operatorExpr('element', visitExpression(builder, collection));
  const subject = annotation ? typed(visitType(builder, typeIn(annotation))) : element;
  if (item) bindPattern(builder, [item], subject, { from: (collection ?? item).end, isBinding: !item.has('case') });
  visitExpression(builder, node.find('where_clause'));
  visitBlock(builder, node.find('statements'));
}

function visitCatch(builder: SwiftBuilder, node: SyntaxNode): void {
  const pattern = node.child('error');
  const error = typed(builder.namedType(['Error']));
  if (pattern) bindPattern(builder, [pattern], error, { from: pattern.end, isBinding: false });
  else builder.declareVariable('error', node.start, undefined, error);
  visitExpression(builder, node.find('where_clause'));
  visitBlock(builder, node.find('statements'));
}

function visitSwitch(builder: SwiftBuilder, node: SyntaxNode): Expr {
  const subject = visitExpression(builder, node.child('expr'));
  const visitEntry = (entry: SyntaxNode) => {
    let value = UNKNOWN_EXPR;
    for (const part of entry.children) {
      if (part.type === 'switch_pattern')
        bindPattern(builder, part.children, subject, { from: part.end, isBinding: false });
      else if (part.type === 'statements') value = visitBlock(builder, part);
      else visitExpression(builder, part);
    }
    return value;
  };
  const entries = node.namedChildren.filter(({ field }) => field !== 'expr');
  return branchValue(
    builder,
    entries.map((entry) => builder.inBlock(() => visitEntry(entry))),
  );
}
