import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { lambda } from './declarations.js';
import { expression } from './expressions.js';
import { addToAll } from './imports.js';
import { isAll } from './statements.js';
import { declaresType } from './type-declarations.js';
import { annotation, quotedAnnotation } from './types.js';
import { visibilityOf, withoutParentheses, type Walk } from './walk.js';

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

export function assignment(walk: Walk, node: SyntaxNode): void {
  const targets: SyntaxNode[] = [];
  let right: SyntaxNode | undefined = node;
  for (; right?.type === 'assignment'; right = right.child('right')) targets.push(...right.childrenIn('left'));
  const source = right && withoutParentheses(right);
  const [first] = targets;
  if (isAll(walk, first)) addToAll(walk, source);
  const name = first?.type === 'identifier' && !walk.frame.outerNames?.has(walk.text(first)) ? first : undefined;
  if (name && source && targets.length === 1 && declaresType(walk, node, name, source)) return;
  let binding: Binding;
  if (name && source?.type === 'lambda') {
    annotationOf(walk, node);
    binding = { value: lambda(walk, source, name), from: node.end };
    targets.shift();
  } else if (name && walk.frame.kind !== 'function') {
    binding = { value: declaredValue(walk, node, name, source), from: node.end };
    targets.shift();
  } else binding = { ...annotationOf(walk, node), value: source && expression(walk, source), from: node.end };
  for (const target of targets) bindTarget(walk, target, binding);
}

/** Declares a variable of a module or a field of a class, and evaluates its initialiser. */
function declaredValue(walk: Walk, node: SyntaxNode, name: SyntaxNode, source: SyntaxNode | undefined) {
  const declaration = walk.declare({
    kind: walk.frame.kind === 'class' ? 'field' : 'variable',
    span: node,
    nameSpan: name,
    flags: visibilityOf(walk.text(name)),
    bodyStart: (node.child('type') ?? name).end,
    doc: walk.commentBefore(node.start, '#:'),
  });
  return walk.within(declaration, () => {
    const annotated = annotationOf(walk, node);
    const value = source && expression(walk, source);
    fill(walk, declaration, { ...annotated, value });
    return value;
  });
}

function annotationOf(walk: Walk, node: SyntaxNode): Annotated {
  const written = node.child('type');
  if (!written) {
    const comment = typeComment(walk, node);
    return comment ? { type: quotedAnnotation(walk, comment), typeText: walk.text(comment) } : {};
  }
  const decorators: Expr[] = [];
  const type = annotation(walk, written, decorators);
  const name = walk.originalName(written);
  // Without an argument, these leave the type to the value.
  return name === 'Final' || name === 'ClassVar' ? {} : { type, typeText: walk.typeText(written), decorators };
}

function typeComment(walk: Walk, { end }: SyntaxNode): Span | undefined {
  if (walk.source[end] !== ' ') return undefined;
  TYPE_COMMENT.lastIndex = end;
  const text = TYPE_COMMENT.exec(walk.source)?.[1];
  return text ? { start: TYPE_COMMENT.lastIndex - text.length, end: TYPE_COMMENT.lastIndex } : undefined;
}

function fill(walk: Walk, declaration: Declaration, parts: Annotated & { value: Expr | undefined }): void {
  const { type, typeText = '', value, decorators = [] } = parts;
  Object.assign(declaration, { type, typeText, value, decorators });
  if (type && value) walk.expect(value, { kind: 'typed', type });
}

export function itemOf(sequence: Expr, position: number): Expr {
  if (sequence.kind === 'tuple') return sequence.items[position] ?? UNKNOWN_EXPR;
  return sequence.kind === 'unknown' ? sequence : { kind: 'member', object: sequence, name: String(position) };
}

export function bindTarget(walk: Walk, target: SyntaxNode | undefined, binding: Binding): void {
  if (!target) return;
  switch (target.type) {
    case 'identifier':
      return bindName(walk, target, binding);
    case 'as_pattern_target':
    case 'parenthesized_expression':
    case 'list_splat_pattern':
    case 'list_splat':
      return bindTarget(walk, target.firstNamed, binding);
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
    case 'tuple':
    case 'list':
      return unpack(walk, target, binding);
    default: {
      const place = expression(walk, target);
      if (target.type === 'attribute') declareField(walk, target, binding);
      if (binding.value) walk.expect(binding.value, place);
    }
  }
}

function unpack(walk: Walk, target: SyntaxNode, { value = UNKNOWN_EXPR, from, inComprehension }: Binding): void {
  let isAfterRest = false;
  target.namedChildren.forEach((item, position) => {
    const isRest = item.type === 'list_splat_pattern' || item.type === 'list_splat';
    isAfterRest ||= isRest;
    const part = isAfterRest ? walk.operator(isRest ? 'slice' : 'element', value) : itemOf(value, position);
    bindTarget(walk, item, { value: part, from, inComprehension });
  });
}

export function bindName(walk: Walk, node: SyntaxNode, binding: Binding): void {
  const { type, value, from } = binding;
  const { frame } = walk;
  const name = walk.text(node);
  const outer = frame.outerNames?.get(name);
  if (binding.inComprehension) walk.variable(name, { value, from });
  else if (outer === 'nonlocal')
    walk.assign(name, value ?? UNKNOWN_EXPR, from, frame.until ?? frame.declaration?.end ?? from);
  else if (outer || frame.kind !== 'function') {
    const declaration = walk.declare({
      kind: !outer && frame.kind === 'class' ? 'field' : 'variable',
      span: node,
      nameSpan: node,
      flags: visibilityOf(name) | (outer ? Flag.Implicit : 0),
      parent: outer ? FILE_SCOPE : (frame.declaration?.index ?? FILE_SCOPE),
    });
    fill(walk, declaration, binding);
  } else {
    // The fallback of an optional import says nothing about the name.
    const isFallback = value?.kind === 'literal' && frame.block.variables?.get(name)?.[0]?.meaning === 'outer';
    if (!isFallback) walk.variable(name, { type, value, from, until: frame.until }, frame.block);
  }
}

function declareField(walk: Walk, target: SyntaxNode, binding: Binding): void {
  const { receiver } = walk.frame;
  const object = target.child('object');
  const name = target.child('attribute');
  if (!receiver || !name || object?.type !== 'identifier' || walk.text(object) !== receiver.name) return;
  const declaration = walk.declare({
    kind: 'field',
    span: target,
    nameSpan: name,
    flags: Flag.Implicit | visibilityOf(walk.text(name)),
    parent: receiver.owner.index,
  });
  fill(walk, declaration, binding);
}
