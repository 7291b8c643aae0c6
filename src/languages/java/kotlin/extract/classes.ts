// Classes, interfaces, objects and enums, with their primary constructors and supertypes.
import {
  Flag,
  ParameterFlag,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type Expr,
} from '../../../../facts/model.js';
import { declarationExpr, typeExpr } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitArguments } from './calls.js';
import { visitMembers } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitParameter } from './functions.js';
import { declareAccessors, declareCopy, declareInstance } from './generated.js';
import { declarationSpecOf, hasModifier, visitDecorators } from './modifiers.js';
import { isType, visitType, visitTypeParameters } from './types.js';

const bodyOf = (node: SyntaxNode) => node.find('class_body') ?? node.find('enum_class_body');

function kindOf(builder: KotlinBuilder, node: SyntaxNode): DeclarationKind {
  if (node.has('interface')) return 'interface';
  return hasModifier(builder, node, 'enum') ? 'enum' : 'class';
}

export function visitClass(builder: KotlinBuilder, node: SyntaxNode, implied: number): void {
  const outer = builder.currentDeclaration;
  const isNested = outer && isTypeKind(outer.kind) && !hasModifier(builder, node, 'inner');
  const [name, body] = [node.child('name'), bodyOf(node)];
  const spec = declarationSpecOf(builder, node, kindOf(builder, node), name, implied | (isNested ? Flag.Static : 0));
  const unnamed =
    name || node.type !== 'companion_object' ? {} : { name: 'Companion', nameSpan: node.find('companion') };
  const type = builder.declare({ ...spec, ...unnamed, bodyStart: body?.start });
  builder.inDeclaration(type, () => {
    type.decorators = visitDecorators(builder, node);
    type.generics = visitTypeParameters(builder, node);
    const primary = node.find('primary_constructor');
    const parameters = primary && visitPrimaryConstructor(builder, type, primary);
    if (parameters && hasModifier(builder, node, 'data')) declareCopy(builder, type, parameters);
    if (node.type === 'object_declaration') declareInstance(builder, type);
    builder.inInitialiser(type, () => visitSupertypes(builder, type, node));
    visitMembers(builder, body);
  });
}

/** `object : Task { ... }` */
export function visitObjectLiteral(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const object = builder.declare({ kind: 'object', span: node });
  visitSupertypes(builder, object, node);
  builder.inDeclaration(object, () => visitMembers(builder, bodyOf(node)));
  return declarationExpr(object);
}

/** Declares it, and a property for each `val` and `var` in it. Gives its parameters. */
function visitPrimaryConstructor(
  builder: KotlinBuilder,
  type: Declaration,
  node: SyntaxNode,
): Declaration['parameters'] {
  const spec = declarationSpecOf(builder, node, 'constructor', undefined, Flag.Implicit);
  const constructor = builder.declare({
    ...spec,
    name: type.name,
    span: { start: type.nameAt, end: spec.span.end },
    doc: undefined,
  });
  const parameters = node.find('class_parameters')?.findAll('class_parameter') ?? [];
  const isProperty = (parameter: SyntaxNode) => parameter.has('val') || parameter.has('var');
  builder.inDeclaration(constructor, () => {
    constructor.decorators = visitDecorators(builder, node);
    for (const parameter of parameters)
      visitParameter(builder, parameter, parameter.has('=') ? parameter.lastNamed : undefined);
    const plain = new Set(
      constructor.parameters.filter((_, i) => !isProperty(parameters[i] ?? node)).map(({ name }) => name),
    );
    const variables = [...(builder.block.variables ?? [])].filter(([name]) => plain.has(name));
    builder.constructorVariables.set(type, new Map(variables));
  });
  parameters.forEach((written, position) => {
    const parameter = constructor.parameters[position];
    if (!parameter || !isProperty(written)) return;
    const header = declarationSpecOf(builder, written, 'field', written.find('identifier'));
    const field = builder.declare({ ...header, bodyStart: written.find('=')?.start });
    field.type =
      parameter.type && parameter.flags & ParameterFlag.Rest ? builder.arrayOf(parameter.type) : parameter.type;
    field.typeText = parameter.typeText;
    field.decorators = parameter.decorators;
    declareAccessors(builder, field, written);
  });
  return constructor.parameters;
}

function visitSupertypes(builder: KotlinBuilder, declaration: Declaration, node: SyntaxNode): void {
  for (const specifier of node.find('delegation_specifiers')?.namedChildren ?? []) {
    const invocation = specifier.find('constructor_invocation');
    const written = (invocation ?? specifier).children.find(isType);
    if (!written) continue;
    const type = visitType(builder, written, 'supertype');
    const name = written.findAll('identifier').at(-1);
    if (invocation && name) {
      const args = visitArguments(builder, invocation.find('value_arguments'));
      builder.addCall(builder.identifier(name), builder.construction(typeExpr(type), args));
      declaration.supers.unshift(type);
    } else declaration.supers.push(type);
    visitExpression(builder, builder.parsed.delegateAfter(written));
  }
}

export function visitEnumEntry(builder: KotlinBuilder, node: SyntaxNode): void {
  const [body, list] = [node.find('class_body'), node.find('value_arguments')];
  const spec = declarationSpecOf(builder, node, 'variant', node.find('identifier'), Flag.Static);
  const variant = builder.declareEnumMember({ ...spec, bodyStart: body?.start });
  builder.inDeclaration(variant, () => {
    variant.decorators = visitDecorators(builder, node);
    const call = list && builder.construction(typeExpr(variant.type), visitArguments(builder, list));
    if (call) builder.addCall({ name: variant.name, at: variant.nameAt }, call);
    visitMembers(builder, body);
  });
}
