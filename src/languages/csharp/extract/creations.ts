import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typeExpr, typed } from '../../../syntax/typed-builder.js';
import { lastOperandOf, operandsOf, type CSharpBuilder } from './builder.js';
import { invoke } from './calls.js';
import { expr, index } from './expressions.js';
import { lastNameOf, typeOf } from './types.js';

/** `new T(..) { .. }`, or `new(..) { .. }` for a target. */
export function creation(b: CSharpBuilder, node: SyntaxNode, target: Expr = UNKNOWN_EXPR): Expr {
  const typeNode = node.child('type');
  const type = typeNode ? typeOf(b, typeNode, 'none') : target.kind === 'typed' ? target.type : undefined;
  const impliedName = type?.kind === 'named' ? type.path.at(-1) : undefined;
  const label = typeNode ? lastNameOf(b, typeNode) : { name: impliedName ?? '', at: node.start };
  const call = invoke(b, label, 'new', type ? typeExpr(type) : target, node.find('argument_list'));
  initialiser(b, operandsOf(node.find('initializer_expression')), type ? typed(type) : target);
  return type ? call : target;
}

/** Visits the entries of an object or collection initialiser, or of a `with`. */
export function initialiser(b: CSharpBuilder, entries: SyntaxNode[], object: Expr): void {
  for (const entry of entries) {
    const isAssignment = entry.type === 'assignment_expression' || entry.type === 'with_initializer';
    const left = isAssignment ? entry.firstNamed : undefined;
    if (left) {
      const target =
        left.type === 'identifier' ? b.reference(b.label(left), b.member(object, left)) : index(b, object, left);
      assign(b, lastOperandOf(entry), target);
    } else if (entry.type === 'initializer_expression') addEntry(b, operandsOf(entry), object);
    else assign(b, entry, elementOf(b, object));
  }
}

function assign(b: CSharpBuilder, node: SyntaxNode | undefined, target: Expr): void {
  if (node?.type === 'initializer_expression') initialiser(b, operandsOf(node), target);
  else b.expect(expr(b, node, target), target);
}

/** `{ key, value }` calls the collection's `Add`, without naming it. */
function addEntry(b: CSharpBuilder, parts: SyntaxNode[], object: Expr): void {
  const args = parts.map((part) => expr(b, part));
  b.call({ kind: 'member', object, name: 'Add' }, args);
}

function elementOf(b: CSharpBuilder, items: Expr): Expr {
  const [only, ...others] = items.kind === 'typed' && items.type.kind === 'named' ? items.type.args : [];
  return only && others.length === 0 ? typed(only) : b.operator('element', items);
}

/** `[a, ..b]`, or the `{ a, b }` of an array. */
export function collection(b: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const element = target && elementOf(b, target);
  return b.list(operandsOf(node).map((item) => expr(b, item, element)));
}

export function anonymousObject(b: CSharpBuilder, node: SyntaxNode): Expr {
  const parts = node.children;
  // The values do not see the object's members, so they are read before it is entered.
  const fields = operandsOf(node).flatMap((part) => {
    const at = parts.indexOf(part);
    if (parts[at + 1]?.type === '=') return [];
    const key = parts[at - 1]?.type === '=' ? parts[at - 2] : undefined;
    const label = lastNameOf(b, key ?? part.find('member_binding_expression') ?? part);
    return [{ label, span: { start: (key ?? part).start, end: part.end }, value: expr(b, part) }];
  });
  const object = b.declare({ kind: 'object', span: node });
  for (const { label, span, value } of fields) {
    const nameSpan = { start: label.at, end: span.end };
    b.declare({ kind: 'field', span, nameSpan, name: label.name, flags: Flag.Public, parent: object.index }).value =
      value;
  }
  return { kind: 'declaration', index: object.index };
}
