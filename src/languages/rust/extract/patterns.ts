import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { partOf, typed } from '../../../syntax/typed-builder.js';
import type { RustBuilder } from './builder.js';
import { expr, pathReference } from './expressions.js';
import { closure } from './functions.js';
import { typeOf } from './types.js';

const EMPTY_VECTOR = /^(?:Vec::(?:new\(\)|with_capacity\([^()]*(?:\(\)[^()]*)*\))|vec!\[\])$/;

export function letDeclaration(b: RustBuilder, node: SyntaxNode): void {
  const pattern = node.child('pattern');
  const typeNode = node.child('type');
  const initialiser = node.child('value');
  const name = pattern?.type === 'identifier' && !node.child('alternative') ? b.text(pattern) : '';
  if (name && !typeNode && initialiser?.type === 'closure_expression') return void closure(b, initialiser, node);
  const written = typeNode && typeOf(b, typeNode);
  const type = written?.kind === 'unknown' ? undefined : written;
  const value = initialiser && expr(b, initialiser);
  expr(b, node.child('alternative'));
  if (!name) return bindPattern(b, pattern, type ? typed(type) : (value ?? UNKNOWN_EXPR), node.end);
  b.untyped.delete(name);
  const text = !type && initialiser && node.has('mutable_specifier') ? b.text(initialiser) : '';
  if (!type && (!value || text === 'None')) {
    b.untyped.set(name, 'assigned');
    b.local(name, node.end, undefined);
  } else if (EMPTY_VECTOR.test(text)) {
    const vector = b.vectorOf([]);
    b.untyped.set(name, vector);
    b.local(name, node.end, undefined, vector);
  } else b.local(name, node.end, type, value);
}

/** A name alone is a constant or variant if one is in scope. Rust's naming rules tell which without looking. */
const isConstantName = (name: string) => /^_*\p{Lu}/u.test(name);

/** Declares the variables of a pattern that is matched against `value`. They exist after `from`. */
export function bindPattern(b: RustBuilder, node: SyntaxNode | undefined, value: Expr, from: number): void {
  switch (node?.type) {
    case undefined:
      return;
    case 'identifier':
    case 'shorthand_field_identifier': {
      const name = b.text(node);
      if (node.type === 'identifier' && isConstantName(name)) return void pathReference(b, node);
      b.untyped.delete(name);
      return b.local(name, from, undefined, value);
    }
    case 'captured_pattern':
    case 'or_pattern':
    case 'ref_pattern':
    case 'mut_pattern':
    case 'reference_pattern':
      for (const inner of node.namedChildren) bindPattern(b, inner, value, from);
      return;
    case 'tuple_pattern':
      if (isGrouping(b, node)) return bindPattern(b, node.firstNamed, value, from);
      return bindInOrder(b, node, from, (at) => (value.kind === 'tuple' ? value.items[at] : partOf(value, at)));
    case 'tuple_struct_pattern': {
      const pattern = pathReference(b, node.child('type'));
      return bindInOrder(b, node, from, (at) => ({ kind: 'destructure', operand: value, pattern, name: `${at}` }));
    }
    case 'struct_pattern':
      return bindFields(b, node, value, from);
    case 'slice_pattern':
      for (const inner of node.namedChildren)
        bindPattern(
          b,
          inner,
          b.operator(inner.has('remaining_field_pattern') && inner.has('@') ? 'slice' : 'element', value),
          from,
        );
      return;
    default:
      expr(b, node);
  }
}

const isGrouping = (b: RustBuilder, node: SyntaxNode) =>
  node.children.length === 1 && !b.source.slice(node.children[0]?.end, node.end).includes(',');

function bindInOrder(b: RustBuilder, node: SyntaxNode, from: number, partAt: (at: number) => Expr | undefined): void {
  // After `..`, a position depends on how many fields there are.
  let position: number | undefined = 0;
  for (const inner of node.children) {
    if (inner.field === 'type') continue;
    if (inner.type === 'remaining_field_pattern') position = undefined;
    else bindPattern(b, inner, (position === undefined ? undefined : partAt(position++)) ?? UNKNOWN_EXPR, from);
  }
}

function bindFields(b: RustBuilder, node: SyntaxNode, operand: Expr, from: number): void {
  const pattern = pathReference(b, node.child('type'));
  for (const field of node.findAll('field_pattern')) {
    const name = field.child('name');
    if (name)
      bindPattern(
        b,
        field.child('pattern') ?? name,
        { kind: 'destructure', operand, pattern, name: b.text(name) },
        from,
      );
  }
}
