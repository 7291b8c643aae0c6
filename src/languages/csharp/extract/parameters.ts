import { ParameterFlag, type Parameter, type TypeRef } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { typed } from '../../../syntax/typed-builder.js';
import type { CSharpBuilder } from './builder.js';
import { expr } from './expressions.js';
import { decorators } from './modifiers.js';
import { typeOf } from './types.js';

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
export function parametersIn(
  b: CSharpBuilder,
  list: { children: readonly SyntaxNode[] } | undefined,
): WrittenParameter[] {
  const found: WrittenParameter[] = [];
  let parts: SyntaxNode[] = [];
  for (const node of list?.children ?? []) {
    if (node.type === 'parameter') found.push(parameterOf(b, node.children));
    else if (node.named || node.type === 'params') parts.push(node);
    if (node.field !== 'name' && node.type !== 'implicit_parameter') continue;
    found.push(parameterOf(b, parts));
    parts = [];
  }
  return found;
}

export function parameterOf(b: CSharpBuilder, parts: readonly SyntaxNode[]): WrittenParameter {
  const nameSpan = parts.find(({ field, type }) => field === 'name' || type === 'implicit_parameter');
  const typeNode = parts.find(({ field }) => field === 'type');
  const wholeType = typeNode && typeOf(b, typeNode);
  const hasDefault = parts.at(-2)?.type === '=';
  let flags = hasDefault ? ParameterFlag.Optional : 0;
  for (const part of parts) {
    if (part.type === 'modifier' || part.type === 'params') flags |= MODIFIER_FLAGS.get(b.text(part)) ?? 0;
  }
  if (typeNode?.type === 'ref_type') flags |= ParameterFlag.ByReference;
  return {
    name: nameSpan ? b.text(nameSpan) : '',
    flags,
    type: flags & ParameterFlag.Rest && wholeType?.kind === 'named' ? wholeType.args[0] : wholeType,
    typeText: b.typeText(typeNode),
    value: hasDefault ? expr(b, parts.at(-1), wholeType && typed(wholeType)) : undefined,
    decorators: decorators(b, parts),
    span: { start: parts.find(({ type }) => type !== 'attribute_list')?.start ?? 0, end: parts.at(-1)?.end ?? 0 },
    nameSpan,
    wholeType,
  };
}
