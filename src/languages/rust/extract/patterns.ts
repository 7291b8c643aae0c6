// Patterns, with the variables that they bind.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { implicitMember, operatorExpr, takingResults, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { visitExpression, visitReference } from './expressions.js';
import { visitType } from './types.js';

/** A name alone is a constant or variant if one is in scope. Rust's naming rules tell which without looking. */
export const isConstantName = (name: string) => /^_*\p{Lu}/u.test(name);

/** Declares the variables of a pattern that is matched against `value`. They exist after `from`. */
export function bindPattern(builder: RustBuilder, node: SyntaxNode | undefined, value: Expr, from: number): void {
  switch (node?.type) {
    case undefined:
      return;
    case 'identifier':
    case 'shorthand_field_identifier': {
      const name = builder.text(node);
      if (node.type === 'identifier' && isConstantName(name)) return void visitReference(builder, node);
      builder.untypedVariables.delete(name);
      return builder.declareVariable(builder.identifier(node), from, undefined, value);
    }
    case 'captured_pattern':
    case 'or_pattern':
    case 'ref_pattern':
    case 'mut_pattern':
    case 'reference_pattern':
      for (const inner of node.namedChildren) bindPattern(builder, inner, value, from);
      return;
    case 'tuple_pattern':
      if (isGrouping(builder, node)) return bindPattern(builder, node.firstNamed, value, from);
      if (!node.has('remaining_field_pattern')) takingResults(value, node.children.length);
      return bindInOrder(builder, node, from, (at) =>
        value.kind === 'tuple' ? value.items[at] : implicitMember(value, at),
      );
    case 'tuple_struct_pattern': {
      const pattern = visitReference(builder, node.child('type'));
      return bindInOrder(builder, node, from, (at) => ({
        kind: 'destructure',
        operand: value,
        pattern,
        name: `${at}`,
      }));
    }
    case 'struct_pattern':
      return bindFields(builder, node, value, from);
    case 'slice_pattern':
      for (const inner of node.namedChildren)
        bindPattern(
          builder,
          inner,
          operatorExpr(inner.has('remaining_field_pattern') && inner.has('@') ? 'slice' : 'element', value),
          from,
        );
      return;
    default:
      visitExpression(builder, node);
  }
}

const isGrouping = (builder: RustBuilder, node: SyntaxNode) =>
  node.children.length === 1 && !builder.source.slice(node.children[0]?.end, node.end).includes(',');

function bindInOrder(
  builder: RustBuilder,
  node: SyntaxNode,
  from: number,
  partAt: (at: number) => Expr | undefined,
): void {
  // After `..`, a position depends on how many fields there are.
  let position: number | undefined = 0;
  for (const inner of node.children) {
    if (inner.field === 'type') continue;
    if (inner.type === 'remaining_field_pattern') position = undefined;
    else bindPattern(builder, inner, (position === undefined ? undefined : partAt(position++)) ?? UNKNOWN_EXPR, from);
  }
}

function bindFields(builder: RustBuilder, node: SyntaxNode, operand: Expr, from: number): void {
  const pattern = visitReference(builder, node.child('type'));
  const matched = typedIfKnown(builder.withoutSites(() => visitType(builder, node.child('type'))));
  for (const field of node.findAll('field_pattern')) {
    const name = field.child('name');
    if (!name) continue;
    // `let Point { x, .. } = point` reads the field x.
    builder.addReference(builder.identifier(name), builder.member(matched, name));
    if (!field.child('pattern')) builder.shorthands.push({ start: field.start, nameAt: name.start });
    const value: Expr = { kind: 'destructure', operand, pattern, name: builder.text(name) };
    bindPattern(builder, field.child('pattern') ?? name, value, from);
  }
}
