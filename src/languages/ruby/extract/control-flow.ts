// Branches, loops and `rescue`, whose value is that of the last statement that runs.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { BOOLEAN, listExpr, literalExpr, operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { assignTo } from './assignments.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { visitExpression, visitOperands } from './expressions.js';
import { classTest, visitCondition } from './operators.js';
import { visitPattern } from './patterns.js';

const NIL = literalExpr('null');
const EXIT = /^(?:return|next|break|raise|fail)\b/;

export function visitControlFlow(builder: RubyBuilder, node: SyntaxNode): Expr {
  switch (node.type) {
    case 'if':
    case 'elsif':
    case 'unless':
    case 'conditional':
      return visitIf(builder, node);
    case 'if_modifier':
    case 'unless_modifier':
      return visitModifier(builder, node, node.end);
    case 'case':
    case 'case_match':
      return visitCase(builder, node);
    case 'match_pattern':
    case 'test_pattern':
      visitPattern(builder, node.child('pattern'), visitExpression(builder, node.child('value')));
      return BOOLEAN;
    case 'while':
    case 'until':
    case 'while_modifier':
    case 'until_modifier':
      builder.inBranch(node.end, () => visitOperands(builder, node));
      return UNKNOWN_EXPR;
    case 'for':
      assignTo(builder, node.child('pattern'), operatorExpr('element', visitExpression(builder, node.child('value'))));
      builder.inBranch(node.end, () => visitExpression(builder, node.child('body')));
      return UNKNOWN_EXPR;
    case 'rescue_modifier':
      return builder.either(visitOperands(builder, node));
    case 'return':
    case 'next':
    case 'break':
    case 'yield':
      return visitJump(builder, node);
    case 'ERROR':
      visitStatements(builder, node);
      return UNKNOWN_EXPR;
    default:
      return node.children.length > 0 ? visitStatements(builder, node) : UNKNOWN_EXPR;
  }
}

/** The value of the last statement, or of a `rescue` or `else` that follows. */
export function visitStatements(builder: RubyBuilder, node: SyntaxNode | undefined): Expr {
  let last = NIL;
  const rescued: Expr[] = [];
  for (const child of node?.children ?? []) {
    const { type } = child;
    if (!child.named || type === 'heredoc_body' || type === 'empty_statement') continue;
    if (type === 'rescue') rescued.push(builder.inBranch(child.end, () => visitRescue(builder, child)));
    else if (type === 'ensure') visitStatements(builder, child);
    else if (type === 'if_modifier' || type === 'unless_modifier') last = visitModifier(builder, child, node?.end ?? 0);
    else last = visitExpression(builder, child);
  }
  return rescued.length > 0 ? builder.either([last, ...rescued]) : last;
}

const visitBranch = (builder: RubyBuilder, node: SyntaxNode | undefined): Expr =>
  node ? builder.inBranch(node.end, () => visitExpression(builder, node)) : NIL;

function visitIf(builder: RubyBuilder, node: SyntaxNode): Expr {
  const { whenTrue, whenFalse } = visitCondition(builder, node.child('condition'));
  const [chosen, other] = [node.child('consequence'), node.child('alternative')];
  applyGuards(builder, whenTrue, node.type === 'unless' ? other : chosen);
  applyGuards(builder, whenFalse, node.type === 'unless' ? chosen : other);
  const first = visitBranch(builder, chosen);
  return other ? builder.either([first, visitBranch(builder, other)]) : first;
}

/** After `return unless item.is_a?(Order)`, the test holds up to `until`. */
function visitModifier(builder: RubyBuilder, node: SyntaxNode, until: number): Expr {
  const body = node.child('body');
  const value = visitBranch(builder, body);
  const { whenTrue, whenFalse } = visitCondition(builder, node.child('condition'));
  const [inBody, afterExit] = node.type === 'if_modifier' ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
  applyGuards(builder, inBody, body);
  if (afterExit.length > 0 && EXIT.test(builder.source.slice(node.start, node.start + 'return '.length)))
    applyGuards(builder, afterExit, { start: node.end, end: until });
  return value;
}

function visitCase(builder: RubyBuilder, node: SyntaxNode): Expr {
  const subject = visitExpression(builder, node.child('value'));
  const clauses = operandsOf(node).filter(({ field }) => field !== 'value');
  const visitClause = (clause: SyntaxNode) => {
    if (clause.type === 'when') {
      const patterns = clause.namedChildrenIn('pattern').map((pattern) => visitExpression(builder, pattern));
      const { whenTrue } = classTest(builder, BOOLEAN, subject, builder.either(patterns));
      applyGuards(builder, whenTrue, clause.child('body'));
    } else if (clause.type === 'in_clause') {
      visitPattern(builder, clause.child('pattern'), subject);
      visitExpression(builder, clause.child('guard'));
    } else return visitExpression(builder, clause);
    return visitStatements(builder, clause.child('body'));
  };
  return builder.either(clauses.map((clause) => builder.inBranch(clause.end, () => visitClause(clause))));
}

function visitRescue(builder: RubyBuilder, node: SyntaxNode): Expr {
  const classes = visitOperands(builder, node.child('exceptions'));
  assignTo(builder, node.child('variable')?.firstNamed, builder.instanceOf(builder.either(classes)));
  return visitStatements(builder, node.child('body'));
}

function visitJump(builder: RubyBuilder, node: SyntaxNode): Expr {
  const values = visitOperands(builder, node.find('argument_list'));
  const { method } = builder.frame;
  if (node.type === 'yield') {
    method?.yields.push(values);
    return UNKNOWN_EXPR;
  }
  const value = values.length > 1 ? listExpr(values) : values[0];
  if (value && node.type === 'return') method?.results.push(value);
  else if (value && node.type === 'next') builder.addResult(value);
  return NIL;
}
