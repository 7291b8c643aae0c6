// Types, as the code declares them.
import { UNKNOWN_TYPE, type TypeRef } from '../../../facts/model.js';
import { combinedType } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';
import { visitClassName } from './names.js';

const SCALARS =
  /^(?:(?:[\w-]+-)?(?:string|int)|integer|float|double|bool(?:ean)?|true|false|resource|array-key|scalar|numeric)$/;
const LISTS = /^(?:(?:non-empty-)?(?:array|list)|iterable)$/;

/** One of the types of `standard.stub`, by a name that no class can have. */
export const builtInType = (builder: PhpBuilder, name: string, args: TypeRef[] = []): TypeRef => ({
  kind: 'named',
  path: [name],
  args,
  scope: builder.scope,
});

/** Undefined for the name of a class. In `array<int, Order>` the last argument is that of the values. */
export function keywordType(builder: PhpBuilder, written: string, args: readonly TypeRef[] = []): TypeRef | undefined {
  const name = written.toLowerCase();
  if (SCALARS.test(written) || /^(?:string|int|bool|float)$/.test(name)) return builtInType(builder, 'scalar');
  if (LISTS.test(name)) return builtInType(builder, 'array', [args.at(-1) ?? UNKNOWN_TYPE]);
  if (name === 'null' || name === 'void' || name === 'never') return builtInType(builder, 'void');
  return name === 'mixed' || name === 'object' || name === 'callable' || name.includes('-') ? UNKNOWN_TYPE : undefined;
}

export function visitType(builder: PhpBuilder, node: SyntaxNode | undefined): TypeRef {
  if (!node) return UNKNOWN_TYPE;
  switch (node.type) {
    case 'optional_type':
      return visitType(builder, node.firstNamed);
    case 'union_type':
    case 'type_list':
    case 'disjunctive_normal_form_type':
    case 'intersection_type': {
      const items = node.namedChildren.map((item) => visitType(builder, item));
      return combinedType(node.type === 'intersection_type' ? 'intersection' : 'union', items);
    }
    default: {
      const keyword = keywordType(builder, builder.text(node));
      if (keyword) builder.markNonSymbol(node);
      return keyword ?? visitClassName(builder, node);
    }
  }
}
