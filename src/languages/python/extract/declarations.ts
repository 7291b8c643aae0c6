// Classes, and what `class` and `def` share.
import { Flag, type Declaration, type DeclarationKind, type Generic, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { visibilityOf, visitDecorators, type Decorators } from './modifiers.js';
import { docstringOf } from './nodes.js';
import { visitChildren, visitStatement } from './statements.js';
import { visitSupertype, visitTypeParameters } from './types.js';

export function visitDefinition(builder: PythonBuilder, outer: SyntaxNode): void {
  const decorators = visitDecorators(builder, outer);
  const node = outer.child('definition') ?? outer;
  const name = node.child('name');
  for (const broken of outer === node ? [] : outer.findAll('ERROR')) visitStatement(builder, broken);
  if (!name) visitChildren(builder, node.child('body'));
  else if (node.type === 'class_definition') visitClass(builder, node, name, decorators);
  else visitFunction(builder, node, name, decorators);
}

export function declareDefinition(
  builder: PythonBuilder,
  kind: DeclarationKind,
  node: SyntaxNode,
  name: SyntaxNode,
  decorators: Decorators,
) {
  const declaration = builder.declare({
    kind,
    span: node,
    nameSpan: name,
    flags: decorators.flags | visibilityOf(builder.text(name)),
    bodyStart: node.find(':')?.end ?? node.child('body')?.start,
    outerStart: decorators.outerStart,
    doc: docstringOf(node.child('body')),
  });
  declaration.decorators = decorators.values;
  builder.bindIfLocal(declaration);
  return declaration;
}

export function visitBody(builder: PythonBuilder, node: SyntaxNode): void {
  for (const child of node.children)
    if (child.field === 'body' || child.type === 'ERROR') visitChildren(builder, child);
}

function visitClass(builder: PythonBuilder, node: SyntaxNode, name: SyntaxNode, decorators: Decorators): void {
  const declaration = declareDefinition(builder, 'class', node, name, decorators);
  builder.inFrame('class', declaration, () => {
    declaration.generics = visitTypeParameters(builder, node.child('type_parameters'));
    for (const base of node.child('superclasses')?.namedChildren ?? []) {
      if (base.type === 'keyword_argument' || base.type === 'dictionary_splat') visitExpression(builder, base);
      else declaration.supers.push(visitSupertype(builder, base));
      if (builder.originalName(base).endsWith('TestCase')) declaration.flags |= Flag.Test;
    }
    if (declaration.generics.length === 0) declaration.generics = listedGenerics(builder, declaration);
    visitBody(builder, node);
  });
}

/** How type variables are named by convention, which is all that shows for an imported one. */
const TYPE_VARIABLE_NAME = /^_?(?:[A-Z]{1,2}|Ts|T_?[A-Z]\w*|\w+[a-z_]T)(?:_co|_contra)?$/;

/** The type variables in `Generic[...]` or `Protocol[...]`, or else those in the bases, in order of appearance. */
function listedGenerics(builder: PythonBuilder, { supers }: Declaration): Generic[] {
  const namesIn = (type: TypeRef | undefined): string[] =>
    type?.kind === 'named'
      ? type.args.flatMap((arg) => (arg.kind === 'named' && arg.args.length === 0 ? arg.path.slice(-1) : namesIn(arg)))
      : [];
  const list = supers.find(
    (base) => base.kind === 'named' && base.args.length > 0 && ['Generic', 'Protocol'].includes(base.path.at(-1) ?? ''),
  );
  const isVariable = (name: string) =>
    builder.typeVariables.has(name) || (name !== 'IO' && TYPE_VARIABLE_NAME.test(name));
  const names = list ? namesIn(list) : new Set(supers.flatMap(namesIn).filter(isVariable));
  return [...names].map(
    (name) => builder.typeVariables.get(name)?.generics[0] ?? { name, bounds: [], fallback: undefined },
  );
}
