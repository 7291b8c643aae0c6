// Parameter lists, with `this`, `ref`, `out` and `params`.
import { ParameterFlag, type Parameter, type TypeRef } from '../../../facts/model.js';
import { typedIfKnown } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitDecorators } from './modifiers.js';
import { visitType } from './types.js';

const MODIFIER_FLAGS = new Map<string, number>([
  ['this', ParameterFlag.Receiver],
  ['out', ParameterFlag.ByReference],
  ['ref', ParameterFlag.ByReference],
  ['params', ParameterFlag.Rest],
]);

export interface WrittenParameter extends Parameter {
  span: Span;
  nameSpan: Span | undefined;
  /** For `params T[]` the array, where `type` is `T`. */
  wholeType: TypeRef | undefined;
}

/** The grammar gives a `params` parameter and the untyped ones of a lambda no node, but puts their parts in the list. */
export function visitParameters(
  builder: CSharpBuilder,
  list: { children: readonly SyntaxNode[] } | undefined,
): WrittenParameter[] {
  const found: WrittenParameter[] = [];
  let parts: SyntaxNode[] = [];
  for (const node of list?.children ?? []) {
    if (node.type === 'parameter') found.push(visitParameter(builder, node.children));
    else if (node.named || node.type === 'params') parts.push(node);
    if (node.field !== 'name' && node.type !== 'implicit_parameter') continue;
    found.push(visitParameter(builder, parts));
    parts = [];
  }
  return found;
}

export function visitParameter(builder: CSharpBuilder, parts: readonly SyntaxNode[]): WrittenParameter {
  const nameSpan = parts.find(({ field, type }) => field === 'name' || type === 'implicit_parameter');
  builder.markNonSymbol(nameSpan);
  const typeNode = parts.find(({ field }) => field === 'type');
  const wholeType = typeNode && visitType(builder, typeNode);
  const hasDefault = parts.at(-2)?.type === '=';
  let flags = hasDefault ? ParameterFlag.Optional : 0;
  for (const part of parts) {
    if (part.type === 'modifier' || part.type === 'params') flags |= MODIFIER_FLAGS.get(builder.text(part)) ?? 0;
  }
  if (typeNode?.type === 'ref_type') flags |= ParameterFlag.ByReference;
  return {
    name: nameSpan ? builder.text(nameSpan) : '',
    flags,
    type: flags & ParameterFlag.Rest && wholeType?.kind === 'named' ? wholeType.args[0] : wholeType,
    typeText: builder.typeText(typeNode),
    value: hasDefault ? visitExpression(builder, parts.at(-1), wholeType && typedIfKnown(wholeType)) : undefined,
    decorators: visitDecorators(builder, parts),
    span: { start: parts.find(({ type }) => type !== 'attribute_list')?.start ?? 0, end: parts.at(-1)?.end ?? 0 },
    nameSpan,
    wholeType,
  };
}
