// Functions, methods, initialisers, subscripts and macros.
import { FILE_SCOPE, Flag, type Declaration, type DeclarationKind } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { isInType } from './declarations.js';
import { attributesOf, declarationSpecOf, visitAttribute } from './modifiers.js';
import { visitParameters } from './parameters.js';
import { visitAccessors } from './properties.js';
import { visitBody } from './statements.js';
import { typeIn, visitGenerics, visitType } from './types.js';

const XCTEST_METHOD = /^(?:test|(?:setUp|tearDown)(?:WithError)?$)/;

export function visitFunction(builder: SwiftBuilder, node: SyntaxNode): void {
  const owner = builder.currentDeclaration;
  const kind = kindOf(builder, node);
  const name = node.find('subscript') ?? node.find('deinit') ?? node.child('name') ?? node.find('simple_identifier');
  const spec = declarationSpecOf(builder, node, kind, name);
  const declaration = builder.declare(spec);
  if (owner?.kind === 'interface') declaration.flags |= Flag.Bodiless;
  if (kind === 'function' && builder.scope !== FILE_SCOPE) builder.bindDeclaration(declaration);
  builder.inDeclaration(declaration, () => {
    // Without a list of modifiers, the attributes among the children may be those of parameters.
    const attributes = attributesOf(node).filter(({ start }) => start < declaration.nameAt);
    declaration.decorators = attributes.map((attribute) => visitAttribute(builder, attribute));
    const { own, outer } = visitGenerics(builder, node);
    declaration.generics = [...own, ...outer.filter((generic) => generic.name !== 'Self')];
    visitParameters(builder, node, name?.type === 'simple_identifier' || kind === 'constructor');
    const result = typeIn(node);
    if (result) builder.setType(declaration, visitType(builder, result), result);
    builder.collectResults(() => {
      visitAccessors(builder, node.find('computed_property'), declaration.type);
      visitBody(builder, node.child('body'));
    });
  });
  if (owner && isXcTest(builder, owner, declaration)) declaration.flags |= Flag.Test;
  if (owner && kind === 'method' && owner.kind !== 'impl') owner.flags |= declaration.flags & Flag.Test;
}

function kindOf(builder: SwiftBuilder, { type }: SyntaxNode): DeclarationKind {
  if (type === 'init_declaration') return 'constructor';
  if (type === 'macro_declaration') return 'macro';
  return isInType(builder) ? 'method' : 'function';
}

/** XCTest runs the methods of its cases by their names. A case may inherit from it through a class of another file. */
function isXcTest(
  { imports }: SwiftBuilder,
  owner: Declaration,
  { name, parameters, flags, kind }: Declaration,
): boolean {
  if (kind !== 'method' || parameters.length > 0 || flags & Flag.Private || !XCTEST_METHOD.test(name)) return false;
  const mayBeCase = owner.kind === 'impl' || (owner.kind === 'class' && owner.supers.length > 0);
  return (
    mayBeCase &&
    (/Test(?:s|Case)?$/.test(owner.name || owner.typeText) || imports.some(({ module }) => module === 'XCTest'))
  );
}
