// Walks statements, and the text around the code.
import { UNKNOWN_EXPR, type TypeRef } from '../../../facts/model.js';
import { MAX_EXIT_DEPTH, MAX_GUARDS, applyGuards, type Guard } from '../../../syntax/conditions.js';
import { typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { assignLoopVariables, assignTo } from './assignments.js';
import type { PhpBuilder } from './builder.js';
import { visitClass, visitFields } from './classes.js';
import { visitCondition } from './conditions.js';
import { visitDocTags } from './docblocks.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { topLevelSpecOf } from './modifiers.js';
import { visitUse } from './names.js';
import { visitType } from './types.js';

const TYPE_KINDS = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  trait_declaration: 'trait',
  enum_declaration: 'enum',
} as const;
const EXITS = /^(?:return|break|continue|exit|goto)_statement$|^throw_expression$/;

export function visitChildren(builder: PhpBuilder, node: SyntaxNode): void {
  for (const child of node.children) if (child.named) visitStatement(builder, child);
}

export function visitStatement(builder: PhpBuilder, node: SyntaxNode | undefined): void {
  switch (node?.type) {
    case undefined:
      return;
    case 'expression_statement':
      return withHints(builder, node, () => visitChildren(builder, node));
    case 'return_statement':
      return withHints(
        builder,
        node,
        () => node.firstNamed && builder.addResult(visitExpression(builder, node.firstNamed)),
      );
    case 'if_statement':
      return withHints(builder, node, () => visitIf(builder, node));
    case 'while_statement':
      applyGuards(builder, visitCondition(builder, node.child('condition')).whenTrue, node.child('body'));
      return builder.inBranch(node, () => visitStatement(builder, node.child('body')));
    case 'foreach_statement':
      return withHints(builder, node, () => visitForEach(builder, node));
    case 'case_statement':
      return builder.inBranch(node, () => visitCase(builder, node));
    case 'for_statement':
    case 'default_statement':
      return builder.inBranch(node, () => visitChildren(builder, node));
    case 'catch_clause':
      return builder.inBranch(node, () => {
        assignTo(builder, node.child('name'), typed(visitType(builder, node.child('type'))), node.start);
        visitStatement(builder, node.child('body'));
      });
    case 'static_variable_declaration':
      visitExpression(builder, node.child('value'));
      return assignTo(builder, node.child('name'), UNKNOWN_EXPR, node.end);
    case 'function_definition':
      return void visitFunction(builder, node, topLevelSpecOf(builder, 'function', node));
    case 'class_declaration':
    case 'interface_declaration':
    case 'trait_declaration':
    case 'enum_declaration':
      return void visitClass(builder, node, topLevelSpecOf(builder, TYPE_KINDS[node.type], node));
    case 'const_declaration':
      return void visitFields(builder, node, 'variable');
    case 'namespace_use_declaration':
      return visitUse(builder, node);
    case 'text':
      return void builder.tree.strings.push(node);
    case 'php_tag':
    case 'cast_type':
    case 'goto_statement':
    case 'named_label_statement':
    case 'declare_directive':
      return builder.markNonSymbol(node);
    default:
      visitExpression(builder, node);
  }
}

/** A docblock's `@var Order $order` holds from here on, also if the statement assigns to the variable. */
function withHints(builder: PhpBuilder, node: SyntaxNode, visit: () => void): void {
  const doc = builder.docBefore(node.start);
  if (!doc && !builder.hints) return visit();
  const target = node.firstNamed?.child('left');
  const assigned = target?.type === 'variable_name' ? builder.variableName(target).name : '';
  const outer = builder.hints;
  const hints = new Map<string, TypeRef>();
  for (const { tag, type, variable } of visitDocTags(builder, doc)) {
    const name = variable ? builder.text(variable) : assigned;
    if (tag === 'var' && name && name !== 'this') hints.set(name, type);
  }
  builder.hints = hints.size > 0 ? hints : undefined;
  for (const [name, type] of hints)
    if (name !== assigned) builder.assign({ name, at: node.start }, typed(type), node.start);
  visit();
  builder.hints = outer;
}

function visitIf(builder: PhpBuilder, node: SyntaxNode): void {
  let failed: Guard[] = [];
  let allExit = true;
  for (const branch of [node, ...node.childrenIn('alternative')]) {
    const [condition, body] = [branch.child('condition'), branch.child('body')];
    if (branch !== node) applyGuards(builder, failed, branch);
    const { whenTrue, whenFalse } = visitCondition(builder, condition);
    applyGuards(builder, whenTrue, body);
    if (body) builder.inBranch(body, () => visitStatement(builder, body));
    allExit &&= exits(body);
    failed = [...failed, ...whenFalse].slice(-MAX_GUARDS);
    if (allExit) applyGuards(builder, whenFalse, { start: node.end, end: builder.branchEnd });
  }
}

function exits(node: SyntaxNode | undefined, depth = 0): boolean {
  if (!node || depth > MAX_EXIT_DEPTH) return false;
  const isWrapper = ['compound_statement', 'colon_block', 'expression_statement'].includes(node.type);
  return isWrapper ? exits(node.lastNamed, depth + 1) : EXITS.test(node.type);
}

/** In `switch (true)`, each case has a test of its own. */
function visitCase(builder: PhpBuilder, node: SyntaxNode): void {
  const [test, ...statements] = node.namedChildren;
  applyGuards(builder, visitCondition(builder, test).whenTrue, { start: test?.end ?? node.start, end: node.end });
  for (const statement of statements) visitStatement(builder, statement);
}

function visitForEach(builder: PhpBuilder, node: SyntaxNode): void {
  const [list, variables, ...body] = node.namedChildren;
  const items = visitExpression(builder, list);
  builder.inBranch(node, () => {
    assignLoopVariables(builder, variables, items, variables?.end ?? node.start);
    for (const statement of body) visitStatement(builder, statement);
  });
}
