import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { requiredModule } from './commonjs.js';
import {
  awaited,
  expression,
  expressions,
  nameStart,
  nonNullOperand,
  substitutions,
  unreported,
  wrapperType,
} from './expressions.js';
import { moduleValue } from './imports.js';
import { condition } from './narrowing.js';
import { prototypeArguments } from './prototypes.js';
import { typeArguments } from './types.js';
import { isFunctionLiteral, unwrapped, type Walk } from './walk.js';

const TEST_FUNCTIONS = new Set(['it', 'test', 'describe', 'suite', 'bench', 'xit', 'fit', 'xdescribe', 'fdescribe']);
const MAX_TITLE_LENGTH = 200;

export function call(walk: Walk, node: SyntaxNode): Expr {
  const written = node.child('function') ?? node.child('constructor');
  if (!written) return UNKNOWN_EXPR;
  // The grammar reads `await f<T>()` as `(await f)<T>()`, and `!f<T>()` likewise.
  if (written.type === 'await_expression') return awaited(walk, invocation(walk, node, written.firstNamed ?? written));
  if (written.type === 'unary_expression') {
    invocation(walk, node, written.child('argument') ?? written);
    return walk.literal('boolean');
  }
  const first = node.child('arguments')?.firstNamed;
  if (first?.type !== 'string' && first?.type !== 'template_string') return invocation(walk, node, written);
  if (written.type === 'import' && !first.has('template_substitution')) {
    for (const options of node.child('arguments')?.namedChildren.slice(1) ?? []) expression(walk, options);
    return moduleValue(walk, walk.unquoted(first), node.start, 0);
  }
  if (!isTestFunction(walk, written) || !node.child('arguments')?.children.some(isFunctionLiteral))
    return requiredModule(walk, node) ?? invocation(walk, node, written);
  const name = walk.unquoted(first).replace(/\s+/g, ' ').slice(0, MAX_TITLE_LENGTH);
  const test = walk.add({ kind: 'test', span: node, nameSpan: first, name, flags: Flag.Test, bodyStart: first.end });
  return walk.within(test, () => invocation(walk, node, written));
}

/** `it`, `describe.only`, `test.each(rows)`, and the `t.test` of subtests. */
function isTestFunction(walk: Walk, callee: SyntaxNode | undefined): boolean {
  if (!callee) return false;
  if (callee.type === 'identifier') return TEST_FUNCTIONS.has(walk.text(callee));
  const isSubtest = callee.end - callee.start < 10 && /^(?:t|Deno)\.test$/.test(walk.text(callee));
  return isSubtest || isTestFunction(walk, callee.child('object') ?? callee.child('function'));
}

function invocation(walk: Walk, node: SyntaxNode, head: SyntaxNode): Expr {
  const written = (head.type === 'non_null_expression' && nonNullOperand(walk, head)) || head;
  const target = unwrapped(written);
  const isNamed = target.type === 'identifier' || target.type === 'member_expression';
  if (isNamed) wrapperType(walk, written);
  const callee = isNamed ? unreported(walk, target) : expression(walk, written);
  const name = isNamed && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const typeArgs = typeArguments(walk, node);
  const isAssertion = name.startsWith('assert') || name === 'invariant' || name === 'ok';
  const list = node.child('arguments');
  const args = (list && (isAssertion ? assertedArguments(walk, list) : argumentsOf(walk, name, list))) ?? [];
  const value = walk.call(callee, args, typeArgs, node.type === 'new_expression' ? 'new' : 'call');
  if (isAssertion && args[0] && name.length > 'assert'.length) walk.narrow(args[0], value, node.end, walk.until);
  if (target.type === 'super') walk.site('call', 'super', target.start, value);
  else walk.site('call', name, name ? nameStart(target) : node.start, value);
  return value;
}

function argumentsOf(walk: Walk, name: string, list: SyntaxNode): Expr[] {
  if (list.type === 'template_string') return [walk.list([walk.literal('string')]), ...substitutions(walk, list)];
  return prototypeArguments(walk, name, list) ?? expressions(walk, list);
}

/** What `assert(test)` has checked holds for the rest of the block. */
function assertedArguments(walk: Walk, list: SyntaxNode): Expr[] {
  return list.namedChildren.map((arg, position) => {
    const { value, whenTrue } = condition(walk, arg);
    if (position === 0) applyGuards(walk, whenTrue, { start: list.end, end: walk.until });
    return value;
  });
}
