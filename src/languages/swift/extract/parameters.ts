// The parameters of functions, initialisers and subscripts.
import { ParameterFlag, type Parameter, type TypeRef } from '../../../facts/model.js';
import { typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { NO_LABEL } from './labels.js';
import { visitAttribute } from './modifiers.js';
import { typeIn, visitType } from './types.js';

/** Those of subscripts and operators have a label only if one is written. */
export function visitParameters(builder: SwiftBuilder, { children }: SyntaxNode, areLabelled: boolean): void {
  children.forEach((node, place) => {
    if (node.type !== 'parameter') return;
    const [before, equals, fallback] = [children[place - 1], children[place + 1], children[place + 2]];
    const [label, nameNode] = [node.child('external_name'), node.child('name') ?? node];
    const written = typeIn(node);
    const declared = visitType(builder, written);
    const typeText = builder.typeText({ start: node.find(':')?.end ?? node.end, end: node.end });
    // The caller of `@autoclosure () -> Bool` writes a `Bool`.
    const type = declared.kind === 'function' && typeText.includes('@autoclosure') ? declared.result : declared;
    const { flags, value } = visitDefault(builder, equals?.type === '=' ? fallback : undefined, type);
    const isRest = node.has('...') || written?.type === 'type_pack_expansion';
    const { name } = builder.identifier(nameNode);
    builder.markNonSymbol({ start: node.start, end: (written ?? nameNode).start });
    builder.addParameter(name, {
      flags: flags | (isRest ? ParameterFlag.Rest : 0),
      type,
      typeText,
      value,
      decorators: before?.type === 'attribute' ? [visitAttribute(builder, before)] : [],
    });
    const parameter = builder.currentDeclaration?.parameters.at(-1);
    if (parameter && (label || !areLabelled))
      parameter.name = `${label ? builder.identifier(label).name : NO_LABEL} ${name}`;
  });
}

export function visitDefault(
  builder: SwiftBuilder,
  node: SyntaxNode | undefined,
  type: TypeRef,
): Pick<Parameter, 'flags' | 'value'> {
  if (!node) return { flags: 0, value: undefined };
  const value = visitExpression(builder, node);
  builder.expect(value, typedIfKnown(type));
  return { flags: ParameterFlag.Optional, value };
}
