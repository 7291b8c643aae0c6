// The initialiser that the compiler writes for a struct which declares none.
import { Flag, ParameterFlag, calledNameOf, type Declaration, type Parameter } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';

export function declareMemberwiseInitialiser(builder: SwiftBuilder, struct: Declaration, body: SyntaxNode): void {
  const parameters = builder.declarations
    .slice(struct.index + 1)
    .filter(({ parent, kind, flags }) => parent === struct.index && kind === 'field' && !(flags & Flag.Static))
    .flatMap((field) => parameterFor(builder, field));
  const span = { start: body.start, end: body.start };
  const initialiser = builder.declare({ kind: 'constructor', span, name: 'init', flags: Flag.Implicit });
  initialiser.parameters = parameters;
  initialiser.signature = `init(${parameters.map(({ name, typeText }) => `${name}: ${typeText || '_'}`).join(', ')})`;
}

function parameterFor(builder: SwiftBuilder, field: Declaration): Parameter | [] {
  const { name, type, typeText, value, signature, decorators, flags } = field;
  const isConstant = /(?:^| )let /.test(signature);
  if (isConstant && value) return [];
  // A wrapper may need no value, and a field of another platform gets none.
  const hasDefault =
    value || decorators.length > 0 || flags & Flag.Conditional || (!isConstant && !/[^?!]$/.test(typeText));
  return {
    name,
    flags: hasDefault || typeText.startsWith('Optional<') ? ParameterFlag.Optional : 0,
    // `@Binding var size: Int` takes a `Binding<Int>`.
    type: decorators.some((each) => calledNameOf(each).endsWith('Binding'))
      ? undefined
      : (type ?? (value && builder.asType(value))),
    typeText,
    value: undefined,
    decorators: [],
  };
}
