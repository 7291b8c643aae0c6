import { FileFlag, ImportFlag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards, type Guard } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { assignment, bindTarget } from './assignments.js';
import { definition } from './declarations.js';
import { expression, expressions, field } from './expressions.js';
import { addToAll, importFrom, importModules } from './imports.js';
import { condition, exits, instanceOf } from './narrowing.js';
import { matchStatement } from './patterns.js';
import { typeStatement } from './type-declarations.js';
import { withoutParentheses, type Walk } from './walk.js';

export function statements(walk: Walk, block: SyntaxNode | undefined): void {
  if (block) for (const child of block.children) if (child.named) statement(walk, child);
}

export function statement(walk: Walk, node: SyntaxNode): void {
  switch (node.type) {
    case 'expression_statement':
      if (node.firstNamed?.type === 'call') extendAll(walk, node.firstNamed);
      return statements(walk, node);
    case 'assignment':
      return assignment(walk, node);
    case 'augmented_assignment':
      if (isAll(walk, node.child('left'))) addToAll(walk, node.child('right'));
      return statements(walk, node);
    case 'return_statement':
      return returned(walk, node.firstNamed ? expression(walk, node.firstNamed) : walk.literal('null'));
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return definition(walk, node);
    case 'block':
      return inBranch(walk, node, () => statements(walk, node));
    case 'if_statement':
      return ifStatement(walk, node);
    case 'while_statement':
      applyGuards(walk, condition(walk, node.child('condition')).whenTrue, node.child('body'));
      return branches(walk, node);
    case 'for_statement':
      return forStatement(walk, node);
    case 'try_statement':
      return withImportFlags(walk, ImportFlag.Conditional, () => statements(walk, node));
    case 'except_clause':
      return exceptClause(walk, node);
    case 'with_statement':
      return withStatement(walk, node);
    case 'match_statement':
      return matchStatement(walk, node);
    case 'assert_statement': {
      const [test, message] = node.namedChildren;
      guardRest(walk, condition(walk, test).whenTrue, node);
      expression(walk, message);
      return;
    }
    case 'import_statement':
      return importModules(walk, node);
    case 'import_from_statement':
    case 'future_import_statement':
      return importFrom(walk, node);
    case 'global_statement':
    case 'nonlocal_statement':
      for (const name of node.namedChildren)
        (walk.frame.outerNames ??= new Map()).set(walk.text(name), node.has('global') ? 'global' : 'nonlocal');
      return;
    case 'type_alias_statement':
      return typeStatement(walk, node);
    default:
      expression(walk, node);
  }
}

export function returned(walk: Walk, value: Expr): void {
  const type = walk.frame.declaration?.type;
  if (type) walk.expect(value, { kind: 'typed', type });
  else walk.frame.returned.push(value);
}

/** Visits code that may not run, so that its assignments do not hide earlier ones after it. */
export function inBranch(walk: Walk, node: SyntaxNode, visit: () => void): void {
  const { frame } = walk;
  const { until } = frame;
  frame.until = node.end;
  visit();
  frame.until = until;
}

export const isAll = (walk: Walk, node: SyntaxNode | undefined): boolean =>
  walk.frame.kind === 'module' && node?.type === 'identifier' && walk.text(node) === '__all__';

function extendAll(walk: Walk, call: SyntaxNode): void {
  const callee = call.child('function');
  if (isAll(walk, callee?.child('object')) && walk.originalName(callee) !== 'remove')
    addToAll(walk, call.child('arguments'));
}

function branches(walk: Walk, node: SyntaxNode): void {
  for (const child of node.children)
    if (child.type === 'block' || child.type === 'else_clause' || child.type === 'ERROR') statement(walk, child);
}

function withImportFlags(walk: Walk, flags: number, visit: () => void): void {
  const { importFlags } = walk;
  walk.importFlags |= flags;
  visit();
  walk.importFlags = importFlags;
}

function guardRest(walk: Walk, guards: Guard[], after: SyntaxNode): void {
  const end = walk.frame.until ?? walk.frame.declaration?.end ?? walk.source.length;
  applyGuards(walk, guards, { start: after.end, end });
}

function ifStatement(walk: Walk, node: SyntaxNode): void {
  // What holds at the end of each branch that goes on to the next statement.
  const onward: Guard[][] = [];
  let failed: Guard[] = [];
  for (const branch of [node, ...node.childrenIn('alternative')]) {
    const test = branch.child('condition');
    const body = branch.find('block');
    const { whenTrue, whenFalse } = condition(walk, test);
    applyGuards(walk, whenTrue, body);
    applyGuards(walk, whenFalse, { start: (body ?? branch).end, end: node.end });
    if (walk.frame.kind === 'module' && test && isMainGuard(walk, test)) walk.flags |= FileFlag.Executable;
    const flags = walk.originalName(test) === 'TYPE_CHECKING' ? ImportFlag.TypeOnly : ImportFlag.Conditional;
    for (const child of branch.children)
      if (child === body || child.type === 'ERROR') withImportFlags(walk, flags, () => statement(walk, child));
    if (!exits(body)) onward.push([...failed, ...whenTrue]);
    failed = [...failed, ...whenFalse].slice(-8);
  }
  if (!node.has('else_clause')) onward.push(failed);
  if (onward.length === 1) guardRest(walk, onward.flat(), node);
}

const isMainGuard = (walk: Walk, test: SyntaxNode): boolean =>
  /__name__.*__main__|__main__.*__name__/.test(walk.text(test));

function forStatement(walk: Walk, node: SyntaxNode): void {
  const value = walk.operator(node.has('async') ? 'asyncElement' : 'element', field(walk, node, 'right'));
  const body = node.child('body') ?? node;
  inBranch(walk, body, () => bindTarget(walk, node.child('left'), { value, from: body.start }));
  branches(walk, node);
}

function exceptClause(walk: Walk, node: SyntaxNode): void {
  for (const caught of node.childrenIn('value')) {
    const classes = expression(walk, caught.type === 'as_pattern' ? caught.firstNamed : caught);
    const value = node.has('*') ? UNKNOWN_EXPR : instanceOf(walk, classes);
    inBranch(walk, node, () => bindTarget(walk, caught.child('alias'), { value, from: caught.end }));
  }
  branches(walk, node);
}

function withStatement(walk: Walk, node: SyntaxNode): void {
  for (const item of node.find('with_clause')?.namedChildren ?? []) {
    const written = withoutParentheses(item.child('value') ?? item);
    for (const part of written.type === 'tuple' ? written.namedChildren : [written]) {
      const manager = expression(walk, part.type === 'as_pattern' ? part.firstNamed : part);
      const value = walk.operator(node.has('async') ? 'asyncEnter' : 'enter', manager);
      bindTarget(walk, part.child('alias'), { value, from: part.end });
    }
  }
  for (const broken of node.findAll('ERROR')) expressions(walk, broken);
  // Its body always runs.
  statements(walk, node.child('body'));
}
