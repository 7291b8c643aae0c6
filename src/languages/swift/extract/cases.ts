// The cases of enums. A payload is kept as the case's parameters.
import { Flag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { NO_LABEL } from './labels.js';
import { declarationSpecOf, visitAttributes } from './modifiers.js';
import { splitBefore } from './nodes.js';
import { visitDefault } from './parameters.js';
import { isType, visitType } from './types.js';

/** The cases of `case small, large(Int)` share the statement without overlapping. */
export function visitCases(builder: SwiftBuilder, node: SyntaxNode): void {
  const decorators = visitAttributes(builder, node);
  const statement = declarationSpecOf(builder, node, 'variant', undefined);
  const flags = statement.flags | Flag.Static;
  splitBefore(node.children, ({ field }) => field === 'name').forEach(([name = node, ...rest], place) => {
    const span = { start: place === 0 ? statement.span.start : name.start, end: (rest.at(-1) ?? name).end };
    const spec = place === 0 ? statement : { kind: statement.kind };
    const variant = builder.declareEnumMember({ ...spec, span, flags, nameSpan: builder.nameSpanOf(name) });
    variant.decorators = decorators;
    builder.inDeclaration(variant, () => {
      for (const part of rest) (part.type === 'enum_type_parameters' ? visitPayload : visitExpression)(builder, part);
    });
  });
}

function visitPayload(builder: SwiftBuilder, { children }: SyntaxNode): void {
  children.forEach((part, place) => {
    if (!isType(part)) return;
    const label = children[place - 1]?.type === ':' ? children[place - 2] : undefined;
    const isLabelled = label !== undefined && children[place - 3]?.type !== 'wildcard_pattern';
    const fallback = children[place + 1]?.type === '=' ? children[place + 2] : undefined;
    builder.markNonSymbol(label);
    const type = visitType(builder, part);
    builder.addParameter(isLabelled ? builder.identifier(label).name : NO_LABEL, {
      type,
      typeText: builder.typeText(part),
      ...visitDefault(builder, fallback, type),
    });
  });
}
