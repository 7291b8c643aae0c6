// Calls, with their arguments, and references to functions.
import { LAST_PARAMETER, UNKNOWN_EXPR, type Expr } from '../../../../facts/model.js';
import { operatorExpr, typeExpr, typed } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitExpression, visitReceiver, withoutPrefixOperators } from './expressions.js';
import { visitLambda } from './functions.js';
import { isType, visitType, visitTypeArguments } from './types.js';

export function visitCall(builder: KotlinBuilder, whole: SyntaxNode): Expr {
  const trailing = whole.find('annotated_lambda');
  // The grammar reads `f(1) { }` as a call of what `f(1)` gives.
  const [first] = whole.children;
  const isSplit =
    trailing && first?.type === 'call_expression' && !first.has('annotated_lambda') && !whole.has('value_arguments');
  const node = isSplit ? first : whole;
  const written = node.firstNamed && withoutPrefixOperators(node.firstNamed);
  const isMember = written?.type === 'navigation_expression' && !written.has('::');
  const nameNode = isMember ? written.lastNamed : written?.type === 'identifier' ? written : undefined;
  const name = nameNode ? builder.identifier(nameNode) : { name: '', at: node.start };
  const receiver = isMember ? visitReceiver(builder, written.firstNamed) : undefined;
  const callee = nameNode ? calleeNamed(builder, nameNode, receiver) : visitReceiver(builder, written);
  const typeArgs = visitTypeArguments(
    builder,
    node.find('type_arguments') ?? (nameNode && builder.parsed.typeArgumentsAfter(nameNode)),
  );
  const args = visitArguments(builder, node.find('value_arguments'), name.name);
  if (trailing)
    args.push({ kind: 'keyword', name: LAST_PARAMETER, value: visitLabelled(builder, trailing, name.name) });
  return builder.addCall(name, builder.scopedCall(callee, args, typeArgs));
}

function calleeNamed(builder: KotlinBuilder, node: SyntaxNode, receiver: Expr | undefined): Expr {
  const { name } = builder.identifier(node);
  const invocability = builder.invocabilityOf(name);
  // An extension is imported by its name.
  builder.markNameUsed(name);
  if (receiver)
    return invocability === 'extension' ? builder.name(node, name) : { kind: 'member', object: receiver, name };
  if (invocability) return builder.name(node, name);
  // In `fun header(name: String) = name(name)`, a variable is meant only if its type can be called.
  const declared = builder.nonLocalName(name);
  return builder.localMeaning(name) ? builder.either([declared, builder.name(node, name)]) : declared;
}

/** `order shipTo address` */
export function visitInfixCall(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const [left, operator, right] = node.namedChildren;
  const object = visitExpression(builder, left);
  if (!operator) return UNKNOWN_EXPR;
  const name = builder.identifier(operator);
  builder.markNameUsed(name.name);
  return builder.addCall(name, builder.implicitCall(object, name.name, [visitArgument(builder, right, name.name)]));
}

/** `label` is the name by which a lambda among them can return. */
export function visitArguments(builder: KotlinBuilder, list: SyntaxNode | undefined, label = ''): Expr[] {
  return (list?.namedChildren ?? []).map((argument) => {
    const given = visitArgument(builder, argument.type === 'value_argument' ? argument.lastNamed : argument, label);
    const value = argument.has('*') ? operatorExpr('spread', given) : given;
    const name = argument.has('=') ? argument.firstNamed : undefined;
    return name ? builder.keywordArgument(builder.identifier(name), value) : value;
  });
}

const visitArgument = (builder: KotlinBuilder, node: SyntaxNode | undefined, label: string): Expr =>
  node?.type === 'lambda_literal' ? visitLambda(builder, node, label) : visitExpression(builder, node);

/** Anything that may have a label of its own: `rows@{ ... }`. */
export function visitLabelled(builder: KotlinBuilder, node: SyntaxNode, fallback = ''): Expr {
  const label = node.find('label');
  const name = label ? builder.text(label).slice(0, -1) : fallback;
  // The grammar takes `break@rows` for a label and a name.
  const isJump = name === 'break' || name === 'continue';
  builder.markNonSymbol(isJump ? node : label);
  return isJump ? UNKNOWN_EXPR : visitArgument(builder, node.lastNamed, name);
}

/** `::ship`, `Order::ship`, `order::ship` and `Order::class`. */
export function visitCallableReference(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const [first] = node.children;
  const last = node.children.at(-1);
  if (!first || !last) return UNKNOWN_EXPR;
  const name = builder.identifier(last);
  if (first.type === '::') return builder.addReference(name, builder.nonLocalName(name.name));
  const object = isType(first) ? visitQualifier(builder, first) : visitReceiver(builder, first);
  builder.markNameUsed(name.name);
  if (name.name !== 'class') return builder.addReference(name, { kind: 'member', object, name: name.name });
  builder.markNonSymbol(last);
  return typed(builder.namedType(['KClass'], [{ kind: 'typeof', expr: operatorExpr('instance', object) }]));
}

/** The grammar may take the `order` of `order::ship` for a type. */
function visitQualifier(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const [first, ...rest] = node.children;
  if (!first || node.children.some(({ type }) => type !== 'identifier')) return typeExpr(visitType(builder, node));
  return rest.reduce(
    (object, part) => {
      const name = builder.identifier(part);
      return builder.addReference(name, builder.member(object, part, name.name));
    },
    visitExpression(builder, first),
  );
}
