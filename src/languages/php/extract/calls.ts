// Calls and constructions, with Pest's tests and the constants that `define` makes.
import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { declarationExpr, operatorExpr, typeExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';
import { visitClass } from './classes.js';
import { visitCondition } from './conditions.js';
import { plainTextOf, visitExpression, visitScope } from './expressions.js';
import { addCallable, isName, lastNameOf, namedValue, visitClassName } from './names.js';

const TEST_FUNCTIONS = new Set(['it', 'test', 'describe']);

export function visitArguments(builder: PhpBuilder, list: SyntaxNode | undefined): Expr[] {
  return (list?.namedChildren ?? []).map((argument) => {
    const name = argument.child('name');
    const value = visitExpression(builder, argument.type === 'argument' ? argument.lastNamed : argument);
    return name ? builder.keywordArgument(builder.identifier(name), value) : value;
  });
}

function finishCall(builder: PhpBuilder, node: SyntaxNode, name: Identifier, callee: Expr): Expr {
  const list = node.child('arguments');
  if (list?.has('variadic_placeholder')) return name.name ? addCallable(builder, name, callee) : callee;
  return builder.addCall(name, builder.call(callee, visitArguments(builder, list)));
}

/** `$order->ship()` and `Order::find()` */
export function visitMethodCall(builder: PhpBuilder, node: SyntaxNode): Expr {
  const scope = node.child('scope');
  const object = scope ? visitScope(builder, scope) : visitExpression(builder, node.child('object'));
  const name = node.child('name');
  if (name?.type === 'name') return finishCall(builder, node, builder.identifier(name), builder.member(object, name));
  const computed: Expr = { kind: 'index', object, index: visitExpression(builder, name) };
  finishCall(builder, node, { name: '', at: node.start }, computed);
  return UNKNOWN_EXPR;
}

export function visitFunctionCall(builder: PhpBuilder, node: SyntaxNode): Expr {
  const written = node.child('function');
  const [first, second] = node.child('arguments')?.namedChildren.map((argument) => argument.lastNamed) ?? [];
  if (!written || !isName(written))
    return finishCall(builder, node, { name: '', at: node.start }, visitExpression(builder, written));
  const name = lastNameOf(builder, written);
  const visit = () => finishCall(builder, node, name, namedValue(builder, written, 'function'));
  if (name.name === 'assert' && first && !second) {
    builder.markNonSymbol(written);
    applyGuards(builder, visitCondition(builder, first).whenTrue, { start: node.end, end: builder.branchEnd });
    return UNKNOWN_EXPR;
  }
  const text = first && second && plainTextOf(first);
  if (!text) return visit();
  if (TEST_FUNCTIONS.has(name.name) && /^(?:anonymous|arrow)_function$/.test(second.type)) {
    builder.docstrings.push(text);
    const test = builder.declare({ kind: 'test', span: node, nameSpan: text, flags: Flag.Test, bodyStart: text.end });
    return builder.inDeclaration(test, visit);
  }
  if (name.name === 'define' && /^\w+$/.test(builder.text(text))) {
    const flags = Flag.Public | (builder.isConditional ? Flag.Conditional : 0);
    builder.declare({
      kind: 'variable',
      span: node,
      nameSpan: text,
      flags,
      bodyStart: second.start,
      parent: FILE_SCOPE,
    });
  }
  return visit();
}

export function visitConstruction(builder: PhpBuilder, node: SyntaxNode): Expr {
  const written = node.firstNamed;
  if (written?.type === 'anonymous_class') {
    visitArguments(builder, written.find('arguments'));
    return declarationExpr(visitClass(builder, written, { kind: 'object', span: written }));
  }
  const args = () => visitArguments(builder, node.find('arguments'));
  if (!written || !isName(written)) {
    const made = operatorExpr('instance', visitExpression(builder, written));
    args();
    return made;
  }
  const callee = typeExpr(visitClassName(builder, written, 'none'));
  return builder.addCall(lastNameOf(builder, written), builder.construction(callee, args()));
}
