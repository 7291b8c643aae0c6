// The properties of types and of files, with their accessors and delegates.
import { Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../../facts/model.js';
import { declarationExpr } from '../../../../syntax/expressions.js';
import { nodeAfter, type SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { isInType } from './declarations.js';
import { visitExpression } from './expressions.js';
import { addReceiver, visitBody } from './functions.js';
import { declareAccessors } from './generated.js';
import { declarationSpecOf, hasModifier, visitDecorators } from './modifiers.js';
import { receiverTypeIn, typeAfterColon, visitType, visitTypeParameters } from './types.js';
import { visitVariable } from './variables.js';

export function visitProperty(builder: KotlinBuilder, node: SyntaxNode): void {
  const variable = node.find('variable_declaration');
  if (!variable) return visitVariable(builder, node);
  const owner = builder.currentDeclaration;
  const accessors = node.children.filter(({ type }) => type === 'getter' || type === 'setter');
  const bodyStart = (node.find('=') ?? node.find('property_delegate') ?? accessors[0])?.start;
  const isAbstract = hasModifier(builder, node, 'abstract') || (owner?.kind === 'interface' && bodyStart === undefined);
  const kind = isInType(builder) ? 'field' : 'variable';
  const spec = declarationSpecOf(builder, node, kind, variable.find('identifier'), isAbstract ? Flag.Bodiless : 0);
  const property = builder.declare({
    ...spec,
    bodyStart: bodyStart === accessors[0]?.start ? variable.end : bodyStart,
  });
  builder.inDeclaration(property, () => {
    property.decorators = visitDecorators(builder, node);
    property.generics = visitTypeParameters(builder, node);
    addReceiver(builder, receiverTypeIn(node, variable));
    const written = typeAfterColon(variable);
    if (written) builder.setType(property, visitType(builder, written), written);
    const value = builder.inInitialiser(owner, () => visitInitialiser(builder, node));
    if (value) builder.setInitialiser(property, value);
    for (const accessor of accessors) builder.inBlock(() => visitAccessor(builder, property, accessor));
  });
  declareAccessors(builder, property, node);
}

/** The value after `=`, or what the delegate after `by` gives. */
export function visitInitialiser(builder: KotlinBuilder, node: SyntaxNode): Expr | undefined {
  if (node.has('=')) return visitExpression(builder, nodeAfter(node.children, '='));
  const clause = node.find('property_delegate');
  if (!clause) return undefined;
  const delegate = visitExpression(builder, clause.lastNamed);
  const callOf = (name: string, count: number) =>
    builder.addCall(
      { name, at: clause.start },
      builder.implicitCall(delegate, name, Array<Expr>(count).fill(UNKNOWN_EXPR)),
    );
  if (node.has('var')) callOf('setValue', 3);
  return callOf('getValue', 2);
}

function visitAccessor(builder: KotlinBuilder, property: Declaration, node: SyntaxNode): void {
  visitDecorators(builder, node);
  const written = typeAfterColon(node);
  const type = written && visitType(builder, written);
  const parameter = node.find('identifier');
  const own = declarationExpr(property);
  builder.declareVariable('field', node.start, undefined, own);
  if (parameter) builder.declareVariable(builder.identifier(parameter), parameter.end, type, own);
  else property.type ??= type;
  builder.collectResults(() => {
    const value = visitBody(builder, node.find('function_body'));
    if (node.type === 'getter' && !property.type) property.value ??= value;
  });
}
