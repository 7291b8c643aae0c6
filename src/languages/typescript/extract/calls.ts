// Calls and constructions, with test blocks and assertions.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { BOOLEAN, listExpr, literalExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { tryVisitRequire } from './commonjs.js';
import {
  awaited,
  nonNullOperand,
  visitExpression,
  visitExpressions,
  visitNameOrMember,
  visitSubstitutions,
  visitWrapperTypes,
} from './expressions.js';
import { moduleValue } from './imports.js';
import { addModuleNamedByPath } from './module-paths.js';
import { visitCondition } from './narrowing.js';
import { isFunctionLiteral, nameStart, unwrapped } from './nodes.js';
import { tryVisitPrototypeArguments } from './prototypes.js';
import { visitTypeArguments } from './types.js';

const TEST_FUNCTIONS = new Set(['it', 'test', 'describe', 'suite', 'bench', 'xit', 'fit', 'xdescribe', 'fdescribe']);
const MAX_TITLE_LENGTH = 200;
/** The members and calls after a test function's name: `test.concurrent.only.each(rows)` has four. */
const MAX_TEST_MODIFIERS = 8;

export function visitCall(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const written = node.child('function') ?? node.child('constructor');
  if (!written) return UNKNOWN_EXPR;
  // The grammar reads `await f<T>()` as `(await f)<T>()`, and `!f<T>()` likewise.
  if (written.type === 'await_expression') return awaited(visitPlainCall(builder, node, written.firstNamed ?? written));
  if (written.type === 'unary_expression') {
    visitPlainCall(builder, node, written.child('argument') ?? written);
    return BOOLEAN;
  }
  const first = node.child('arguments')?.firstNamed;
  if (first?.type !== 'string' && first?.type !== 'template_string') return visitPlainCall(builder, node, written);
  if (written.type === 'import' && !first.has('template_substitution')) {
    for (const options of node.child('arguments')?.namedChildren.slice(1) ?? []) visitExpression(builder, options);
    builder.markNonSymbol(first);
    return moduleValue(builder, builder.unquoted(first), node.start, 0);
  }
  if (!node.child('arguments')?.children.some(isFunctionLiteral) || !isTestFunction(builder, written))
    return tryVisitRequire(builder, node) ?? visitPlainCall(builder, node, written);
  const name = builder.unquoted(first).replace(/\s+/g, ' ').slice(0, MAX_TITLE_LENGTH);
  builder.docstrings.push(first);
  const test = builder.add({ kind: 'test', span: node, nameSpan: first, name, flags: Flag.Test, bodyStart: first.end });
  return builder.inDeclaration(test, () => visitPlainCall(builder, node, written));
}

/** `it`, `describe.only`, `test.each(rows)`, and the `t.test` of subtests. */
function isTestFunction(builder: TypeScriptBuilder, callee: SyntaxNode | undefined, depth = 0): boolean {
  if (!callee || depth > MAX_TEST_MODIFIERS) return false;
  if (callee.type === 'identifier') return TEST_FUNCTIONS.has(builder.text(callee));
  const isSubtest = callee.end - callee.start <= 'Deno.test'.length && /^(?:t|Deno)\.test$/.test(builder.text(callee));
  return isSubtest || isTestFunction(builder, callee.child('object') ?? callee.child('function'), depth + 1);
}

function visitPlainCall(builder: TypeScriptBuilder, node: SyntaxNode, head: SyntaxNode): Expr {
  const operand = (head.type === 'non_null_expression' && nonNullOperand(builder, head)) || head;
  // The grammar reads sql<Row[]>`...` as if a `!` stood before the template.
  const isInstantiated = operand.type === 'instantiation_expression';
  const written = (isInstantiated && operand.firstNamed) || operand;
  const target = unwrapped(written);
  const isNamed = target.type === 'identifier' || target.type === 'member_expression';
  if (isNamed) visitWrapperTypes(builder, written);
  const callee = isNamed ? visitNameOrMember(builder, target) : visitExpression(builder, written);
  const name = isNamed && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const typeArgs = visitTypeArguments(builder, isInstantiated ? operand : node);
  addModuleNamedByPath(builder, name, node);
  const isAssertion = name.startsWith('assert') || name === 'invariant' || name === 'ok';
  const list = node.child('arguments');
  const args =
    (list && (isAssertion ? visitAssertedArguments(builder, list) : visitArguments(builder, name, list))) ?? [];
  const value = builder.call(callee, args, typeArgs, node.type === 'new_expression' ? 'new' : 'call');
  if (isAssertion && args[0] && name.length > 'assert'.length)
    builder.narrow(args[0], value, node.end, builder.branchEnd);
  if (target.type === 'super' || target.type === 'this') builder.addSite('call', target.type, target.start, value);
  else builder.addSite('call', name, name ? nameStart(target) : node.start, value);
  return value;
}

/** The grammar reads styled.div<Props>`...` as two comparisons. */
export function tryVisitTaggedTemplate(builder: TypeScriptBuilder, node: SyntaxNode): Expr | undefined {
  const [left, template] = [node.child('left'), node.child('right')];
  if (builder.isJavaScript || template?.type !== 'template_string' || !node.has('>') || !left?.has('<'))
    return undefined;
  const [tag, argument] = [left.child('left'), left.child('right')];
  const path = builder.pathOf(argument);
  if (!tag || !argument || !path) return undefined;
  const isNamed = tag.type === 'identifier' || tag.type === 'member_expression';
  const callee = isNamed ? visitNameOrMember(builder, tag) : visitExpression(builder, tag);
  const name = isNamed && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const type = builder.namedType(path, [], nameStart(argument));
  return builder.addCall(
    { name, at: nameStart(tag) },
    builder.call(callee, visitArguments(builder, name, template), [type]),
  );
}

function visitArguments(builder: TypeScriptBuilder, name: string, list: SyntaxNode): Expr[] {
  if (list.type === 'template_string') return [listExpr([literalExpr('string')]), ...visitSubstitutions(builder, list)];
  return tryVisitPrototypeArguments(builder, name, list) ?? visitExpressions(builder, list);
}

/** What `assert(test)` has checked holds for the rest of the block. */
function visitAssertedArguments(builder: TypeScriptBuilder, list: SyntaxNode): Expr[] {
  return list.namedChildren.map((arg, position) => {
    const { value, whenTrue } = visitCondition(builder, arg);
    if (position === 0) applyGuards(builder, whenTrue, { start: list.end, end: builder.branchEnd });
    return value;
  });
}
