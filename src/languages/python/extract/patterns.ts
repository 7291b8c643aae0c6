// `match` statements, with the names that their patterns capture.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitCondition } from './narrowing.js';
import { inBranch, visitChildren, visitStatement } from './statements.js';
import { bindName, itemOf } from './variables.js';

export function visitMatchStatement(builder: PythonBuilder, node: SyntaxNode): void {
  const subjects = node.childrenIn('subject').map((subject) => visitExpression(builder, subject));
  const subject: Expr = subjects.length > 1 ? { kind: 'tuple', items: subjects } : builder.either(subjects);
  for (const clause of node.child('body')?.namedChildren ?? []) {
    if (clause.type === 'case_clause') inBranch(builder, clause, () => visitCaseClause(builder, clause, subject));
    else visitStatement(builder, clause);
  }
}

function visitCaseClause(builder: PythonBuilder, clause: SyntaxNode, subject: Expr): void {
  const patterns = clause.findAll('case_pattern');
  patterns.forEach((node, position) => {
    const part = patterns.length > 1 ? itemOf(subject, position) : subject;
    const matched = bindPattern(builder, node, part);
    if (matched !== part) builder.narrow(part, matched, node.end, clause.end);
  });
  const body = clause.child('consequence');
  applyGuards(builder, visitCondition(builder, clause.child('guard')?.firstNamed).whenTrue, body);
  visitChildren(builder, body);
}

/** Binds a pattern's captures, and returns what the subject is known to be once it has matched. */
function bindPattern(builder: PythonBuilder, node: SyntaxNode | undefined, subject: Expr): Expr {
  switch (node?.type) {
    case 'case_pattern':
      return bindPattern(builder, node.firstNamed, subject);
    case 'dotted_name':
      if (node.children.length > 1) visitDottedName(builder, node);
      else bindCapture(builder, node.firstNamed, subject);
      return subject;
    case 'as_pattern': {
      const matched = bindPattern(builder, node.firstNamed, subject);
      bindCapture(builder, node.lastNamed, matched);
      return matched;
    }
    case 'union_pattern': {
      const choices = node.namedChildren.map((choice) => bindPattern(builder, choice, subject));
      return choices.includes(subject) ? subject : builder.either(choices);
    }
    case 'class_pattern':
      return bindClassPattern(builder, node);
    case 'list_pattern':
    case 'tuple_pattern':
      node.namedChildren.forEach((item, position) => {
        const isRest = item.firstNamed?.type === 'splat_pattern';
        bindPattern(builder, item, isRest ? operatorExpr('slice', subject) : itemOf(subject, position));
      });
      return subject;
    case 'dict_pattern':
      for (const part of node.namedChildren)
        bindPattern(
          builder,
          part,
          part.field === 'value' ? { kind: 'index', object: subject, index: UNKNOWN_EXPR } : subject,
        );
      return subject;
    case 'splat_pattern':
      bindCapture(builder, node.firstNamed, subject);
      return subject;
    default:
      return subject;
  }
}

function bindClassPattern(builder: PythonBuilder, node: SyntaxNode): Expr {
  const [name, ...args] = node.namedChildren;
  const instance = operatorExpr('instance', name ? visitDottedName(builder, name) : UNKNOWN_EXPR);
  for (const arg of args) {
    const [key, value] = arg.find('keyword_pattern')?.namedChildren ?? [];
    // `case Parcel(bulky=True)` reads `bulky`.
    if (key) bindPattern(builder, value, builder.addReference(builder.identifier(key), builder.member(instance, key)));
    else bindPattern(builder, arg, UNKNOWN_EXPR);
  }
  return instance;
}

function bindCapture(builder: PythonBuilder, name: SyntaxNode | undefined, value: Expr): void {
  if (name?.type === 'identifier') bindName(builder, name, { value, from: name.end });
}

function visitDottedName(builder: PythonBuilder, node: SyntaxNode): Expr {
  let value: Expr | undefined;
  for (const part of node.namedChildren) {
    value = value ? builder.member(value, part) : builder.name(part);
    builder.addReference(builder.identifier(part), value);
  }
  return value ?? UNKNOWN_EXPR;
}
