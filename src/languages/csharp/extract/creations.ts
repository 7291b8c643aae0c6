// `new` in all its forms, with object and collection initialisers.
import { Flag, UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import {
  declarationExpr,
  implicitMember,
  listExpr,
  operatorExpr,
  typeExpr,
  typed,
  typedIfKnown,
} from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { addCallWithArguments, valueOfTarget } from './calls.js';
import { visitExpression, visitSubscript } from './expressions.js';
import { lastOperandOf, operandsOf } from './nodes.js';
import { lastNameOf, visitType } from './types.js';

/** `[a, b]` makes these without calling an `Add` that a project could declare. */
const LIBRARY_COLLECTION = /^(?:Array|List|HashSet|(?:ReadOnly)?(?:Span|Memory)|Immutable\w+|I[A-Z]\w*)$/;

/** `new T(..) { .. }`, or `new(..) { .. }` for a target. Where this file cannot tell the type, the site is named `new`. */
export function visitObjectCreation(builder: CSharpBuilder, node: SyntaxNode, target: Expr = UNKNOWN_EXPR): Expr {
  const typeNode = node.child('type');
  const type = typeNode ? visitType(builder, typeNode, 'none') : writtenTypeOf(target);
  const impliedName = type?.kind === 'named' ? type.path.at(-1) : undefined;
  const identifier = typeNode ? lastNameOf(builder, typeNode) : { name: impliedName ?? 'new', at: node.start };
  const args = operandsOf(node.find('argument_list'));
  const callee = typeExpr(type ?? { kind: 'typeof', expr: target });
  const call = addCallWithArguments(builder, identifier, 'new', callee, args);
  const entries = operandsOf(node.find('initializer_expression'));
  const value = type ? typedIfKnown(type) : target;
  visitInitialiser(builder, entries, value);
  // A constructor with arguments may set the required members itself.
  if (args.length === 0) {
    const keys = entries.map((entry) => builder.text(entry.child('left') ?? { start: 0, end: 0 }));
    builder.initialisers.push({ at: identifier.at, value, keys: keys.filter(Boolean) });
  }
  return type ? call : valueOfTarget(target);
}

/** `Boat? boat = new()` makes a Boat. */
function writtenTypeOf(target: Expr): TypeRef | undefined {
  const type = target.kind === 'typed' ? target.type : undefined;
  return type?.kind === 'named' && type.path.at(-1) === 'Nullable' ? type.args[0] : type;
}

/** Visits the entries of an object or collection initialiser, or of a `with`. */
export function visitInitialiser(builder: CSharpBuilder, entries: SyntaxNode[], object: Expr): void {
  for (const entry of entries) {
    const isAssignment = entry.type === 'assignment_expression' || entry.type === 'with_initializer';
    const left = isAssignment ? entry.firstNamed : undefined;
    if (left) {
      const target =
        left.type === 'identifier'
          ? builder.addWrite(builder.identifier(left), builder.member(object, left))
          : visitSubscript(builder, object, left);
      visitInitialValue(builder, lastOperandOf(entry), target);
    } else {
      // `new Basket { "jam", { "egg", 6 } }` calls `Add` twice.
      const args = entry.type === 'initializer_expression' ? operandsOf(entry) : [entry];
      addCallWithArguments(builder, implicitAdd(builder, entry), 'call', implicitMember(object, 'Add'), args);
    }
  }
}

/** The site lies just before the element, so that it shares its place with no name in that. */
function implicitAdd({ source }: CSharpBuilder, { start }: SyntaxNode): Identifier {
  return { name: 'Add', at: source[start] === '{' || source[start - 1] === '\n' ? start : start - 1 };
}

function visitInitialValue(builder: CSharpBuilder, node: SyntaxNode | undefined, target: Expr): void {
  if (node?.type === 'initializer_expression') visitInitialiser(builder, operandsOf(node), target);
  else builder.expect(visitExpression(builder, node, target), target);
}

/** The type of a library's collection tells that of its elements by its only argument: `List<Boat>`, `Boat[]`. */
export function elementOf(items: Expr): Expr {
  const type = writtenTypeOf(items);
  const [only, ...others] = type?.kind === 'named' ? type.args : [];
  return only && others.length === 0 ? typedIfKnown(only) : operatorExpr('element', items);
}

/** `[a, ..b]`, or the `{ a, b }` of an array. */
export function visitCollection(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const element = target && elementOf(target);
  const type = target && node.type === 'collection_expression' ? writtenTypeOf(target) : undefined;
  const isFilledByAdd = type?.kind === 'named' && !LIBRARY_COLLECTION.test(type.path.at(-1) ?? '');
  const items = operandsOf(node).map((item) => {
    // The rows of `Boat[,] grid = { { a, b } }` have no type of their own.
    const value = visitExpression(builder, item, item.type === 'initializer_expression' ? target : element);
    if (isFilledByAdd)
      builder.addCall(implicitAdd(builder, item), builder.call(implicitMember(typed(type), 'Add'), [value]));
    return value;
  });
  return listExpr(items);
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
