// Assignments, which declare variables and fields: `x = 1`, `self.x = 1`, `a, b = pair`.
import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { operatorExpr, takingResults, tupleItem, typed } from '../../../syntax/expressions.js';
import { withoutParentheses, type Span, type SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitLambda } from './functions.js';
import { addExportedNames, isExportList } from './imports.js';
import { visibilityOf } from './modifiers.js';
import { tryDeclareType } from './type-aliases.js';
import { visitQuotedType, visitType } from './types.js';

const TYPE_COMMENT = /[ \t]+# type:(?! *ignore\b) *([^#\r\n]*[^#\s])/y;

interface Annotated {
  type?: TypeRef | undefined;
  typeText?: string;
  decorators?: Expr[];
}

interface Binding extends Annotated {
  value: Expr | undefined;
  from: number;
  inComprehension?: boolean;
}

export function visitAssignment(builder: PythonBuilder, node: SyntaxNode): void {
  const targets: SyntaxNode[] = [];
  let right: SyntaxNode | undefined = node;
  for (; right?.type === 'assignment'; right = right.child('right')) targets.push(...right.childrenIn('left'));
  const source = right && withoutParentheses(right);
  const [first] = targets;
  if (isExportList(builder, first)) addExportedNames(builder, source);
  const name = first?.type === 'identifier' && !builder.frame.outerNames?.has(builder.text(first)) ? first : undefined;
  if (name && source && targets.length === 1 && tryDeclareType(builder, node, name, source)) return;
  let binding: Binding;
  if (name && source?.type === 'lambda') {
    visitAnnotation(builder, node);
    binding = { value: visitLambda(builder, source, name), from: node.end };
    targets.shift();
  } else if (name && builder.frame.kind !== 'function') {
    binding = { value: declareInitialised(builder, node, name, source), from: node.end };
    targets.shift();
  } else
    binding = { ...visitAnnotation(builder, node), value: source && visitExpression(builder, source), from: node.end };
  for (const target of targets) bindTarget(builder, target, binding);
}

/** Declares a variable of a module or a field of a class, and evaluates its initialiser. */
function declareInitialised(
  builder: PythonBuilder,
  node: SyntaxNode,
  name: SyntaxNode,
  source: SyntaxNode | undefined,
) {
  const declaration = builder.declare({
    kind: builder.frame.kind === 'class' ? 'field' : 'variable',
    span: node,
    nameSpan: name,
    flags: visibilityOf(builder.text(name)),
    bodyStart: (node.child('type') ?? name).end,
    doc: builder.commentBefore(node.start, '#:'),
  });
  return builder.inDeclaration(declaration, () => {
    const annotated = visitAnnotation(builder, node);
    const value = source && visitExpression(builder, source);
    setTypeAndValue(builder, declaration, { ...annotated, value });
    return value;
  });
}

function visitAnnotation(builder: PythonBuilder, node: SyntaxNode): Annotated {
  const written = node.child('type');
  if (!written) {
    const comment = typeComment(builder, node);
    return comment ? { type: visitQuotedType(builder, comment), typeText: builder.text(comment) } : {};
  }
  const decorators: Expr[] = [];
  const type = visitType(builder, written, decorators);
  const name = builder.originalName(written);
  // Without an argument, these leave the type to the value.
  return name === 'Final' || name === 'ClassVar' ? {} : { type, typeText: builder.typeText(written), decorators };
}

function typeComment(builder: PythonBuilder, { end }: SyntaxNode): Span | undefined {
  if (builder.source[end] !== ' ') return undefined;
  TYPE_COMMENT.lastIndex = end;
  const text = TYPE_COMMENT.exec(builder.source)?.[1];
  return text ? { start: TYPE_COMMENT.lastIndex - text.length, end: TYPE_COMMENT.lastIndex } : undefined;
}

function setTypeAndValue(
  builder: PythonBuilder,
  declaration: Declaration,
  parts: Annotated & { value: Expr | undefined },
): void {
  const { type, typeText = '', value, decorators = [] } = parts;
  Object.assign(declaration, { type, typeText, value, decorators });
  if (type && value) builder.expect(value, typed(type));
}

export const itemOf = (sequence: Expr, position: number): Expr =>
  sequence.kind === 'unknown' ? sequence : tupleItem(sequence, position);

export function bindTarget(builder: PythonBuilder, target: SyntaxNode | undefined, binding: Binding): void {
  if (!target) return;
  switch (target.type) {
    case 'identifier':
      return bindName(builder, target, binding);
    case 'as_pattern_target':
    case 'parenthesized_expression':
    case 'list_splat_pattern':
    case 'list_splat':
      return bindTarget(builder, target.firstNamed, binding);
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
    case 'tuple':
    case 'list':
      return bindUnpacked(builder, target, binding);
    default: {
      const place = builder.markWritten(visitExpression(builder, target));
      if (target.type === 'attribute') declareField(builder, target, binding);
      if (binding.value) builder.expect(binding.value, place);
    }
  }
}

function bindUnpacked(
  builder: PythonBuilder,
  target: SyntaxNode,
  { value = UNKNOWN_EXPR, from, inComprehension }: Binding,
): void {
  let isAfterRest = false;
  target.namedChildren.forEach((item, position) => {
    const isRest = item.type === 'list_splat_pattern' || item.type === 'list_splat';
    isAfterRest ||= isRest;
    const part = isAfterRest ? operatorExpr(isRest ? 'slice' : 'element', value) : itemOf(value, position);
    bindTarget(builder, item, { value: part, from, inComprehension });
  });
  // The `(a)` of `(a) = f()` unpacks nothing.
  if (!isAfterRest && target.namedChildren.length > 1) takingResults(value, target.namedChildren.length);
}

export function bindName(builder: PythonBuilder, node: SyntaxNode, binding: Binding): void {
  const { type, value, from } = binding;
  const { frame } = builder;
  const name = builder.text(node);
  const outer = frame.outerNames?.get(name);
  if (binding.inComprehension || (frame.kind === 'function' && outer !== 'global')) builder.markNonSymbol(node);
  if (binding.inComprehension) builder.defineVariable(name, { value, from });
  else if (outer === 'nonlocal')
    builder.reassignVariable(name, value ?? UNKNOWN_EXPR, from, frame.branchEnd ?? frame.declaration?.end ?? from);
  else if (outer || frame.kind !== 'function') {
    const declaration = builder.declare({
      kind: !outer && frame.kind === 'class' ? 'field' : 'variable',
      span: node,
      nameSpan: node,
      flags: visibilityOf(name) | (outer ? Flag.Implicit : 0),
      parent: outer ? FILE_SCOPE : (frame.declaration?.index ?? FILE_SCOPE),
    });
    setTypeAndValue(builder, declaration, binding);
    if (outer) builder.addWrite(builder.identifier(node), builder.nonLocalName(name));
  } else {
    // The fallback of an optional import says nothing about the name.
    const isFallback = value?.kind === 'literal' && frame.block.variables?.get(name)?.[0]?.meaning === 'outer';
    if (!isFallback) builder.defineVariable(name, { type, value, from, until: frame.branchEnd }, frame.block);
  }
}

function declareField(builder: PythonBuilder, target: SyntaxNode, binding: Binding): void {
  const { receiver } = builder.frame;
  const object = target.child('object');
  const name = target.child('attribute');
  if (!receiver || !name || object?.type !== 'identifier' || builder.text(object) !== receiver.name) return;
  const declaration = builder.declare({
    kind: 'field',
    span: target,
    nameSpan: name,
    flags: Flag.Implicit | visibilityOf(builder.text(name)),
    parent: receiver.owner.index,
  });
  setTypeAndValue(builder, declaration, binding);
}
