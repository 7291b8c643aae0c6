// `new` in all its forms, with object and collection initialisers.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { declarationExpr, listExpr, operatorExpr, typeExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { addCallWithArguments } from './calls.js';
import { visitExpression, visitSubscript } from './expressions.js';
import { lastOperandOf, operandsOf } from './nodes.js';
import { lastNameOf, visitType } from './types.js';

/** `new T(..) { .. }`, or `new(..) { .. }` for a target. */
export function visitObjectCreation(builder: CSharpBuilder, node: SyntaxNode, target: Expr = UNKNOWN_EXPR): Expr {
  const typeNode = node.child('type');
  const type = typeNode ? visitType(builder, typeNode, 'none') : target.kind === 'typed' ? target.type : undefined;
  const impliedName = type?.kind === 'named' ? type.path.at(-1) : undefined;
  const identifier = typeNode ? lastNameOf(builder, typeNode) : { name: impliedName ?? '', at: node.start };
  const call = addCallWithArguments(
    builder,
    identifier,
    'new',
    type ? typeExpr(type) : target,
    node.find('argument_list'),
  );
  visitInitialiser(builder, operandsOf(node.find('initializer_expression')), type ? typedIfKnown(type) : target);
  return type ? call : target;
}

/** Visits the entries of an object or collection initialiser, or of a `with`. */
export function visitInitialiser(builder: CSharpBuilder, entries: SyntaxNode[], object: Expr): void {
  for (const entry of entries) {
    const isAssignment = entry.type === 'assignment_expression' || entry.type === 'with_initializer';
    const left = isAssignment ? entry.firstNamed : undefined;
    if (left) {
      const target =
        left.type === 'identifier'
          ? builder.addReference(builder.identifier(left), builder.member(object, left))
          : visitSubscript(builder, object, left);
      visitInitialValue(builder, lastOperandOf(entry), target);
    } else if (entry.type === 'initializer_expression') visitAddedEntry(builder, operandsOf(entry), object);
    else visitInitialValue(builder, entry, elementOf(builder, object));
  }
}

function visitInitialValue(builder: CSharpBuilder, node: SyntaxNode | undefined, target: Expr): void {
  if (node?.type === 'initializer_expression') visitInitialiser(builder, operandsOf(node), target);
  else builder.expect(visitExpression(builder, node, target), target);
}

/** `{ key, value }` calls the collection's `Add`, without naming it. */
function visitAddedEntry(builder: CSharpBuilder, parts: SyntaxNode[], object: Expr): void {
  const args = parts.map((part) => visitExpression(builder, part));
  builder.call({ kind: 'member', object, name: 'Add' }, args);
}

function elementOf(builder: CSharpBuilder, items: Expr): Expr {
  const [only, ...others] = items.kind === 'typed' && items.type.kind === 'named' ? items.type.args : [];
  return only && others.length === 0 ? typedIfKnown(only) : operatorExpr('element', items);
}

/** `[a, ..b]`, or the `{ a, b }` of an array. */
export function visitCollection(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const element = target && elementOf(builder, target);
  return listExpr(operandsOf(node).map((item) => visitExpression(builder, item, element)));
}

export function visitAnonymousObject(builder: CSharpBuilder, node: SyntaxNode): Expr {
  const parts = node.children;
  // The values do not see the object's members, so they are read before it is entered.
  const fields = operandsOf(node).flatMap((part) => {
    const at = parts.indexOf(part);
    if (parts[at + 1]?.type === '=') return [];
    const key = parts[at - 1]?.type === '=' ? parts[at - 2] : undefined;
    const identifier = lastNameOf(builder, key ?? part.find('member_binding_expression') ?? part);
    return [{ identifier, span: { start: (key ?? part).start, end: part.end }, value: visitExpression(builder, part) }];
  });
  const object = builder.declare({ kind: 'object', span: node });
  for (const { identifier, span, value } of fields) {
    const nameSpan = { start: identifier.at, end: span.end };
    builder.declare({
      kind: 'field',
      span,
      nameSpan,
      name: identifier.name,
      flags: Flag.Public,
      parent: object.index,
    }).value = value;
  }
  return declarationExpr(object);
}
