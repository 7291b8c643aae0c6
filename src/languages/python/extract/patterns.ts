import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { bindName, itemOf } from './assignments.js';
import { expression } from './expressions.js';
import { condition } from './narrowing.js';
import { inBranch, statement, statements } from './statements.js';
import type { Walk } from './walk.js';

export function matchStatement(walk: Walk, node: SyntaxNode): void {
  const subjects = node.childrenIn('subject').map((subject) => expression(walk, subject));
  const subject: Expr = subjects.length > 1 ? { kind: 'tuple', items: subjects } : walk.either(subjects);
  for (const clause of node.child('body')?.namedChildren ?? []) {
    if (clause.type === 'case_clause') inBranch(walk, clause, () => caseClause(walk, clause, subject));
    else statement(walk, clause);
  }
}

function caseClause(walk: Walk, clause: SyntaxNode, subject: Expr): void {
  const patterns = clause.findAll('case_pattern');
  patterns.forEach((node, position) => {
    const part = patterns.length > 1 ? itemOf(subject, position) : subject;
    const matched = pattern(walk, node, part);
    if (matched !== part) walk.narrow(part, matched, node.end, clause.end);
  });
  const body = clause.child('consequence');
  applyGuards(walk, condition(walk, clause.child('guard')?.firstNamed).whenTrue, body);
  statements(walk, body);
}

/** Binds a pattern's captures, and returns what the subject is known to be once it has matched. */
function pattern(walk: Walk, node: SyntaxNode | undefined, subject: Expr): Expr {
  switch (node?.type) {
    case 'case_pattern':
      return pattern(walk, node.firstNamed, subject);
    case 'dotted_name':
      if (node.children.length > 1) dottedValue(walk, node);
      else capture(walk, node.firstNamed, subject);
      return subject;
    case 'as_pattern': {
      const matched = pattern(walk, node.firstNamed, subject);
      capture(walk, node.lastNamed, matched);
      return matched;
    }
    case 'union_pattern': {
      const choices = node.namedChildren.map((choice) => pattern(walk, choice, subject));
      return choices.includes(subject) ? subject : walk.either(choices);
    }
    case 'class_pattern':
      return classPattern(walk, node);
    case 'list_pattern':
    case 'tuple_pattern':
      node.namedChildren.forEach((item, position) => {
        const isRest = item.firstNamed?.type === 'splat_pattern';
        pattern(walk, item, isRest ? walk.operator('slice', subject) : itemOf(subject, position));
      });
      return subject;
    case 'dict_pattern':
      for (const part of node.namedChildren)
        pattern(walk, part, part.field === 'value' ? { kind: 'index', object: subject, index: UNKNOWN_EXPR } : subject);
      return subject;
    case 'splat_pattern':
      capture(walk, node.firstNamed, subject);
      return subject;
    default:
      return subject;
  }
}

function classPattern(walk: Walk, node: SyntaxNode): Expr {
  const [name, ...args] = node.namedChildren;
  const instance = walk.operator('instance', name ? dottedValue(walk, name) : UNKNOWN_EXPR);
  for (const arg of args) {
    const [key, value] = arg.find('keyword_pattern')?.namedChildren ?? [];
    if (key) pattern(walk, value, { kind: 'member', object: instance, name: walk.text(key) });
    else pattern(walk, arg, UNKNOWN_EXPR);
  }
  return instance;
}

function capture(walk: Walk, name: SyntaxNode | undefined, value: Expr): void {
  if (name?.type === 'identifier') bindName(walk, name, { value, from: name.end });
}

function dottedValue(walk: Walk, node: SyntaxNode): Expr {
  let value: Expr | undefined;
  for (const part of node.namedChildren) {
    value = value ? walk.member(value, part) : walk.name(part);
    walk.site('reference', walk.text(part), part.start, value);
  }
  return value ?? UNKNOWN_EXPR;
}
