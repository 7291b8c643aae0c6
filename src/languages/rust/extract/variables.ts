// `let` and assignment.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { UNIT, type RustBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitLambda } from './functions.js';
import { bindPattern } from './patterns.js';
import { visitType } from './types.js';

const EMPTY_VECTOR = /^(?:Vec::(?:new\(\)|with_capacity\([^()]*(?:\(\)[^()]*)*\))|vec!\[\])$/;

export function visitVariables(builder: RustBuilder, node: SyntaxNode): void {
  const pattern = node.child('pattern');
  const typeNode = node.child('type');
  const initialiser = node.child('value');
  const name = pattern?.type === 'identifier' && !node.child('alternative') ? builder.text(pattern) : '';
  if (name && !typeNode && initialiser?.type === 'closure_expression')
    return void visitLambda(builder, initialiser, node);
  const written = typeNode && visitType(builder, typeNode);
  const type = written?.kind === 'unknown' ? undefined : written;
  const value = initialiser && visitExpression(builder, initialiser);
  visitExpression(builder, node.child('alternative'));
  if (!name) return bindPattern(builder, pattern, type ? typedIfKnown(type) : (value ?? UNKNOWN_EXPR), node.end);
  builder.markNonSymbol(pattern);
  builder.untypedVariables.delete(name);
  const text = !type && initialiser && node.has('mutable_specifier') ? builder.text(initialiser) : '';
  if (!type && (!value || text === 'None')) {
    builder.untypedVariables.set(name, 'assigned');
    builder.declareVariable(name, node.end, undefined);
  } else if (EMPTY_VECTOR.test(text)) {
    const vector = builder.vectorOf([]);
    builder.untypedVariables.set(name, vector);
    builder.declareVariable(name, node.end, undefined, vector);
  } else builder.declareVariable(name, node.end, type, value);
}

export function visitAssignment(builder: RustBuilder, node: SyntaxNode): Expr {
  const target = builder.markWritten(visitExpression(builder, node.child('left')));
  const value = visitExpression(builder, node.child('right'));
  const isNone = value.kind === 'name' && value.name === 'None';
  if (target.kind === 'name' && builder.untypedVariables.get(target.name) === 'assigned' && !isNone) {
    builder.untypedVariables.delete(target.name);
    builder.reassignVariable(target.name, value, node.end, Infinity);
  } else builder.expect(value, target);
  return UNIT;
}
