// Calls and constructions, with their arguments.
import { UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import { operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { isName, nameExprOf, visitExpression } from './expressions.js';
import { lastNameOf, typeSite } from './paths.js';
import { visitTemplateArguments, visitType } from './types.js';
import { visitDesignated, visitInitialValue } from './variables.js';

const CAST = /^(?:static|dynamic|reinterpret|const)_cast$/;
const MOCK_EXPECTATION = /^(?:EXPECT|ON)_CALL$/;
const FACTORY = /^make_(?:unique|shared)$/;

export function visitCall(builder: CBuilder, node: SyntaxNode): Expr {
  const [written, list] = [node.child('function'), node.child('arguments')];
  if (!written) return UNKNOWN_EXPR;
  const callee = calleeIn(written);
  if (callee.type === 'primitive_type' || isCast(builder, written, callee, list)) {
    const type = visitType(builder, callee);
    visitArguments(builder, list);
    return typed(type);
  }
  if (!isName(callee) && callee.type !== 'field_expression') {
    const call = builder.call(visitExpression(builder, written), visitArguments(builder, list));
    return builder.addCall({ name: '', at: list?.start ?? node.start }, call);
  }
  const special = visitSpecialTemplate(builder, callee, list);
  if (special) return special;
  const { identifier, expr, typeArgs } = nameExprOf(builder, callee);
  const args = MOCK_EXPECTATION.test(identifier.name) ? visitExpectation(builder, list) : visitArguments(builder, list);
  return builder.addCall(identifier, builder.call(expr, args, typeArgs));
}

/** GoogleMock's `EXPECT_CALL(store, save(_))` names a method of its first argument. */
function visitExpectation(builder: CBuilder, list: SyntaxNode | undefined): Expr[] {
  const [mock, call] = list?.namedChildren ?? [];
  const name = call?.child('function') ?? call;
  if (!call || name?.type !== 'identifier') return visitArguments(builder, list);
  const object = visitExpression(builder, mock);
  visitArguments(builder, call.child('arguments'));
  return [object, builder.addReference(builder.identifier(name), builder.member(object, name))];
}

/** The `ops->read` of `(*ops->read)(file)`. */
function calleeIn(written: SyntaxNode): SyntaxNode {
  const inner = written.type === 'parenthesized_expression' ? written.firstNamed : undefined;
  const isDereference = inner?.type === 'pointer_expression' && inner.child('operator')?.type === '*';
  return (isDereference ? inner.child('argument') : inner) ?? written;
}

/** The grammar takes `(Size)(count)` for a call. Only the spelling tells it from `(load)(id)`. */
function isCast(builder: CBuilder, written: SyntaxNode, callee: SyntaxNode, list: SyntaxNode | undefined): boolean {
  if (written.firstNamed !== callee || callee.type !== 'identifier' || list?.namedChildren.length !== 1) return false;
  return (
    written.type === 'parenthesized_expression' &&
    /[A-Z]|_t$|^[us]\d+$/.test(builder.text(callee)) &&
    !builder.localMeaning(builder.text(callee))
  );
}

/** `static_cast<Order*>(item)`, and `make_unique<Order>(id)`, which runs a constructor of `Order`. */
function visitSpecialTemplate(builder: CBuilder, callee: SyntaxNode, list: SyntaxNode | undefined): Expr | undefined {
  let template: SyntaxNode | undefined = callee;
  while (template?.type === 'qualified_identifier') template = template.child('name');
  const name = template?.type === 'template_function' ? builder.text(lastNameOf(template)) : '';
  if (CAST.test(name)) {
    const [type] = visitTemplateArguments(builder, template?.child('arguments'));
    visitArguments(builder, list);
    return type ? typed(type) : UNKNOWN_EXPR;
  }
  const made = FACTORY.test(name) ? template?.child('arguments')?.firstNamed : undefined;
  const written = made?.child('declarator') ? undefined : made?.child('type');
  if (!written) return undefined;
  const { identifier, expr, typeArgs } = nameExprOf(builder, callee, 'none');
  const args = visitArguments(builder, list);
  const [type] = typeArgs;
  if (type) addConstruction(builder, written, type, args);
  return builder.addCall(identifier, builder.call(expr, args, typeArgs));
}

/** The arguments of a call, or the items in braces. `target` is a value of the type that those fill. */
export function visitArguments(builder: CBuilder, list: SyntaxNode | undefined, target = UNKNOWN_EXPR): Expr[] {
  const args: Expr[] = [];
  for (const node of list?.children ?? []) {
    if (!node.named) continue;
    if (node.type === 'initializer_pair') visitDesignated(builder, node, target);
    else if (node.type === 'initializer_list') visitInitialValue(builder, node, operatorExpr('element', target));
    const isBraced = node.type === 'initializer_pair' || node.type === 'initializer_list';
    // What a macro that was hidden stood for is not known.
    const isStandIn = node.type === 'number_literal' && !/^[-+.\d]/.test(builder.source.charAt(node.start));
    const value = isBraced || isStandIn ? UNKNOWN_EXPR : visitExpression(builder, node);
    args.push(node.type === 'ERROR' ? operatorExpr('spread', value) : value);
  }
  return args;
}

/** Without `args`, as in `Cart cart;`, a constructor runs although nothing looks like a call. */
export function addConstruction(builder: CBuilder, written: SyntaxNode, type: TypeRef, args: Expr[] | undefined): Expr {
  const name = lastNameOf(written);
  const isClass =
    name.children.length === 0 &&
    name.type !== 'primitive_type' &&
    (type.kind !== 'typeof' || type.expr.kind === 'operator');
  if (isClass)
    builder.addSite(
      args ? 'call' : 'type',
      builder.text(name),
      name.start,
      builder.construction(typeSite(type), args ?? []),
    );
  return typed(type);
}

/** `new Order(id)`, `Order{id}` and `(struct order){ .id = id }`. */
export function visitConstruction(builder: CBuilder, node: SyntaxNode): Expr {
  const written = node.child('type');
  if (!written) return UNKNOWN_EXPR;
  visitArguments(builder, node.child('placement'));
  const isPlain = written.type === 'type_descriptor' || node.child('declarator') !== undefined;
  for (let size = node.child('declarator'); size; size = size.find('new_declarator'))
    visitExpression(builder, size.child('length'));
  const type = visitType(builder, written, isPlain ? 'type' : 'none');
  const args = visitArguments(builder, node.child('arguments') ?? node.child('value'), typed(type));
  const value = isPlain ? typed(type) : addConstruction(builder, written, type, args);
  return node.type === 'new_expression' ? builder.addressOf(value) : value;
}

/** `offsetof(struct order, total)` */
export function visitOffset(builder: CBuilder, node: SyntaxNode): Expr {
  const [type, member] = [visitType(builder, node.child('type')), node.child('member')];
  builder.markNonSymbol(node.children[0]);
  if (member) builder.addReference(builder.identifier(member), builder.member(typed(type), member));
  return UNKNOWN_EXPR;
}
