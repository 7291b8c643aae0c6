// Methods, constructors and lambdas, with their parameters.
import {
  FileFlag,
  Flag,
  ParameterFlag,
  type DeclarationKind,
  type Expr,
  type Parameter,
} from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { declarationSpecOf, visitDecorators } from './modifiers.js';
import { visitDeclaredType, visitType, visitTypeParameters, visitTypes, withDimensions } from './types.js';

export function visitFunction(builder: JavaBuilder, node: SyntaxNode, kind: DeclarationKind): void {
  const owner = builder.currentDeclaration;
  const body = node.child('body');
  const declaration = builder.declare(declarationSpecOf(builder, node, kind, body ? 0 : Flag.Bodiless));
  if (owner?.kind === 'class') owner.flags |= declaration.flags & Flag.Test;
  if (declaration.name === 'main' && (declaration.flags & Flag.Static || kind === 'function'))
    builder.flags |= FileFlag.Executable;
  builder.inDeclaration(declaration, () => {
    declaration.decorators = visitDecorators(builder, node);
    declaration.generics = visitTypeParameters(builder, node);
    const result = node.child('type');
    if (result) {
      declaration.type = withDimensions(builder, visitType(builder, result), node);
      declaration.typeText = builder.typeText(result) + builder.typeText(node.child('dimensions'));
    }
    if (node.type === 'compact_constructor_declaration') {
      for (const component of (owner && builder.components.get(owner)) ?? [])
        builder.addParameter(component.name, component);
    }
    visitParameters(builder, node.child('parameters'));
    visitTypes(builder, node.find('throws'));
    visitExpression(builder, node.child('value'));
    builder.collectResults(() => visitExpression(builder, body));
  });
}

function visitParameters(builder: JavaBuilder, list: SyntaxNode | undefined): void {
  for (const node of list?.children ?? []) {
    const parameter = visitParameter(builder, node);
    if (parameter) builder.addParameter(parameter.name, parameter);
  }
}

export const parameterName = (node: SyntaxNode) =>
  node.type === 'identifier' ? node : (node.find('variable_declarator') ?? node).child('name');

const parameterType = (node: SyntaxNode) =>
  node.type === 'spread_parameter' ? node.namedChildren.find(({ type }) => type !== 'modifiers') : node.child('type');

export function parameterTypeText(builder: JavaBuilder, node: SyntaxNode): string {
  return builder.typeText(parameterType(node)) + (node.has('...') ? '...' : builder.typeText(node.child('dimensions')));
}

export function visitParameter(builder: JavaBuilder, node: SyntaxNode): Parameter | undefined {
  const name = parameterName(node);
  if (!name) return undefined;
  builder.markNonSymbol(name);
  const type = visitDeclaredType(builder, parameterType(node));
  return {
    name: builder.text(name),
    flags: node.type === 'spread_parameter' ? ParameterFlag.Rest : 0,
    type: type && withDimensions(builder, type, node),
    typeText: parameterTypeText(builder, node),
    value: undefined,
    decorators: visitDecorators(builder, node),
  };
}

export function visitLambda(builder: JavaBuilder, node: SyntaxNode): Expr {
  const list = node.child('parameters');
  const body = node.child('body');
  return builder.inClosure(builder.declare({ kind: 'closure', span: node, bodyStart: body?.start }), () => {
    if (list?.type === 'identifier') builder.addParameter(builder.identifier(list));
    else visitParameters(builder, list);
    const value = visitExpression(builder, body);
    if (body?.type !== 'block') builder.addResult(value);
  });
}
