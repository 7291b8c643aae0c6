// Walks statements, and opens the blocks that their variables live in.
import { FileFlag, ImportFlag, UNKNOWN_EXPR } from '../../../facts/model.js';
import { MAX_GUARDS, applyGuards, type Guard } from '../../../syntax/conditions.js';
import { literalExpr, operatorExpr } from '../../../syntax/expressions.js';
import { withoutParentheses, type SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitDefinition } from './declarations.js';
import { visitExpression, visitExpressions } from './expressions.js';
import { addExportedNames, isExportList, visitExportListCall, visitImport, visitImportFrom } from './imports.js';
import { instanceOf, visitCondition } from './narrowing.js';
import { alwaysExits } from './nodes.js';
import { visitMatchStatement } from './patterns.js';
import { visitTypeStatement } from './type-aliases.js';
import { bindTarget, visitAssignment } from './variables.js';

export function visitChildren(builder: PythonBuilder, block: SyntaxNode | undefined): void {
  if (block) for (const child of block.children) if (child.named) visitStatement(builder, child);
}

export function visitStatement(builder: PythonBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'expression_statement':
      if (node.children.length === 1 && node.firstNamed?.type === 'string') builder.docstrings.push(node);
      if (node.firstNamed?.type === 'call') visitExportListCall(builder, node.firstNamed);
      return visitChildren(builder, node);
    case 'assignment':
      return visitAssignment(builder, node);
    case 'augmented_assignment':
      if (isExportList(builder, node.child('left'))) addExportedNames(builder, node.child('right'));
      builder.markWritten(visitExpression(builder, node.child('left')));
      return void visitExpression(builder, node.child('right'));
    case 'return_statement':
      return builder.addResult(node.firstNamed ? visitExpression(builder, node.firstNamed) : literalExpr('null'));
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return visitDefinition(builder, node);
    case 'block':
      return inBranch(builder, node, () => visitChildren(builder, node));
    case 'if_statement':
      return visitIfStatement(builder, node);
    case 'while_statement':
      applyGuards(builder, visitCondition(builder, node.child('condition')).whenTrue, node.child('body'));
      return visitBranches(builder, node);
    case 'for_statement':
      return visitForEach(builder, node);
    case 'try_statement':
      return withImportFlags(builder, ImportFlag.Conditional, () => visitChildren(builder, node));
    case 'except_clause':
      return visitExceptClause(builder, node);
    case 'with_statement':
      return visitWithStatement(builder, node);
    case 'match_statement':
      return visitMatchStatement(builder, node);
    case 'assert_statement': {
      const [test, message] = node.namedChildren;
      guardRestOfBlock(builder, visitCondition(builder, test).whenTrue, node);
      visitExpression(builder, message);
      return;
    }
    case 'import_statement':
      return visitImport(builder, node);
    case 'import_from_statement':
    case 'future_import_statement':
      return visitImportFrom(builder, node);
    case 'global_statement':
    case 'nonlocal_statement':
      return visitOuterNames(builder, node);
    case 'type_alias_statement':
      return visitTypeStatement(builder, node);
    default:
      visitExpression(builder, node);
  }
}

function visitOuterNames(builder: PythonBuilder, node: SyntaxNode): void {
  for (const name of node.namedChildren) {
    (builder.frame.outerNames ??= new Map()).set(builder.text(name), node.has('global') ? 'global' : 'nonlocal');
    builder.asRepeats(() => visitExpression(builder, name));
  }
}

/** Visits code that may not run, so that its assignments do not hide earlier ones after it. */
export function inBranch(builder: PythonBuilder, node: SyntaxNode, visit: () => void): void {
  const { frame } = builder;
  const { branchEnd } = frame;
  frame.branchEnd = node.end;
  visit();
  frame.branchEnd = branchEnd;
}

function visitBranches(builder: PythonBuilder, node: SyntaxNode): void {
  for (const child of node.children)
    if (child.type === 'block' || child.type === 'else_clause' || child.type === 'ERROR')
      visitStatement(builder, child);
}

function withImportFlags(builder: PythonBuilder, flags: number, visit: () => void): void {
  const { importFlags } = builder;
  builder.importFlags |= flags;
  visit();
  builder.importFlags = importFlags;
}

function guardRestOfBlock(builder: PythonBuilder, guards: Guard[], after: SyntaxNode): void {
  const end = builder.frame.branchEnd ?? builder.frame.declaration?.end ?? builder.source.length;
  applyGuards(builder, guards, { start: after.end, end });
}

function visitIfStatement(builder: PythonBuilder, node: SyntaxNode): void {
  // What holds at the end of each branch that goes on to the next statement.
  const onward: Guard[][] = [];
  let failed: Guard[] = [];
  for (const branch of [node, ...node.childrenIn('alternative')]) {
    const test = branch.child('condition');
    const body = branch.find('block');
    const { whenTrue, whenFalse } = visitCondition(builder, test);
    applyGuards(builder, whenTrue, body);
    applyGuards(builder, whenFalse, { start: (body ?? branch).end, end: node.end });
    if (builder.frame.kind === 'module' && test && isMainGuard(builder, test)) builder.flags |= FileFlag.Executable;
    const flags = builder.originalName(test) === 'TYPE_CHECKING' ? ImportFlag.TypeOnly : ImportFlag.Conditional;
    for (const child of branch.children)
      if (child === body || child.type === 'ERROR')
        withImportFlags(builder, flags, () => visitStatement(builder, child));
    if (!alwaysExits(body)) onward.push([...failed, ...whenTrue]);
    failed = [...failed, ...whenFalse].slice(-MAX_GUARDS);
  }
  if (!node.has('else_clause')) onward.push(failed);
  if (onward.length === 1) guardRestOfBlock(builder, onward.flat(), node);
}

const isMainGuard = (builder: PythonBuilder, test: SyntaxNode): boolean =>
  /__name__.*__main__|__main__.*__name__/.test(builder.text(test));

function visitForEach(builder: PythonBuilder, node: SyntaxNode): void {
  const value = operatorExpr(
    node.has('async') ? 'asyncElement' : 'element',
    visitExpression(builder, node.child('right')),
  );
  const body = node.child('body') ?? node;
  inBranch(builder, body, () => bindTarget(builder, node.child('left'), { value, from: body.start }));
  visitBranches(builder, node);
}

function visitExceptClause(builder: PythonBuilder, node: SyntaxNode): void {
  for (const caught of node.childrenIn('value')) {
    const classes = visitExpression(builder, caught.type === 'as_pattern' ? caught.firstNamed : caught);
    const value = node.has('*') ? UNKNOWN_EXPR : instanceOf(builder, classes);
    inBranch(builder, node, () => bindTarget(builder, caught.child('alias'), { value, from: caught.end }));
  }
  visitBranches(builder, node);
}

function visitWithStatement(builder: PythonBuilder, node: SyntaxNode): void {
  for (const item of node.find('with_clause')?.namedChildren ?? []) {
    const written = withoutParentheses(item.child('value') ?? item);
    for (const part of written.type === 'tuple' ? written.namedChildren : [written]) {
      const manager = visitExpression(builder, part.type === 'as_pattern' ? part.firstNamed : part);
      const value = operatorExpr(node.has('async') ? 'asyncEnter' : 'enter', manager);
      bindTarget(builder, part.child('alias'), { value, from: part.end });
    }
  }
  for (const broken of node.findAll('ERROR')) visitExpressions(builder, broken);
  // Its body always runs.
  visitChildren(builder, node.child('body'));
}
