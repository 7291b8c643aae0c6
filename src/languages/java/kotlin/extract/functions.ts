// Functions, secondary constructors and lambdas, with their parameters.
import {
  FileFlag,
  Flag,
  ParameterFlag,
  type Declaration,
  type DeclarationKind,
  type Expr,
} from '../../../../facts/model.js';
import { typedIfKnown } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitArguments } from './calls.js';
import { visitExpression } from './expressions.js';
import { declareJvmName } from './generated.js';
import { declarationSpecOf, hasAnnotation, hasModifier, visitDecorators } from './modifiers.js';
import { visitStatements } from './statements.js';
import { receiverTypeIn, spanOfType, typeAfterColon, visitType, visitTypeParameters } from './types.js';
import { bindPattern } from './variables.js';

export function visitFunction(builder: KotlinBuilder, node: SyntaxNode, kind: DeclarationKind, implied: number): void {
  const owner = builder.currentDeclaration;
  const body = node.find('function_body');
  const spec = declarationSpecOf(builder, node, kind, node.child('name'), implied | (body ? 0 : Flag.Bodiless));
  const declaration = builder.declare({ ...spec, bodyStart: body?.start });
  // A test's name in backticks is a sentence.
  if (spec.nameSpan && declaration.name.includes(' ')) builder.docstrings.push(spec.nameSpan);
  if (owner?.kind === 'class') owner.flags |= declaration.flags & Flag.Test;
  const isStatic = kind === 'function' ? !(implied & Flag.Local) : hasAnnotation(builder, node, 'JvmStatic');
  if (declaration.name === 'main' && isStatic) builder.flags |= FileFlag.Executable;
  builder.inDeclaration(declaration, () => {
    declaration.decorators = visitDecorators(builder, node);
    visitSignature(builder, declaration, node);
    builder.collectResults(() => {
      const value = visitBody(builder, body);
      if (!declaration.type) declaration.value = value;
    });
  });
  declareJvmName(builder, declaration, node);
}

/** Gives the value of `= value`, and nothing for a block. */
export function visitBody(builder: KotlinBuilder, body: SyntaxNode | undefined): Expr | undefined {
  const value = visitExpression(builder, body?.lastNamed);
  if (!body?.has('=')) return undefined;
  builder.addResult(value);
  return value;
}

function visitSignature(builder: KotlinBuilder, declaration: Declaration, node: SyntaxNode): void {
  const list = node.find('function_value_parameters');
  declaration.generics = visitTypeParameters(builder, node);
  addReceiver(builder, receiverTypeIn(node, list));
  visitParameters(builder, list);
  const result = typeAfterColon(node);
  if (result) builder.setType(declaration, visitType(builder, result), spanOfType(builder, result));
}

export function addReceiver(builder: KotlinBuilder, type: SyntaxNode | undefined): void {
  if (type)
    builder.addParameter('this', {
      flags: ParameterFlag.Receiver,
      type: visitType(builder, type),
      typeText: builder.typeText(type),
    });
}

/** The grammar puts a default beside its parameter. */
function visitParameters(builder: KotlinBuilder, list: SyntaxNode | undefined): void {
  list?.children.forEach((node, i, all) => {
    if (node.type === 'parameter') visitParameter(builder, node, all[i + 1]?.type === '=' ? all[i + 2] : undefined);
  });
}

export function visitParameter(builder: KotlinBuilder, node: SyntaxNode, fallback: SyntaxNode | undefined): void {
  const name = builder.identifier(node.find('identifier') ?? node);
  const written = typeAfterColon(node);
  const type = visitType(builder, written);
  const value = fallback && visitExpression(builder, fallback);
  if (value) builder.expect(value, typedIfKnown(type));
  builder.addParameter(name, {
    flags: (value ? ParameterFlag.Optional : 0) | (hasModifier(builder, node, 'vararg') ? ParameterFlag.Rest : 0),
    type,
    typeText: builder.typeText(written && spanOfType(builder, written)),
    value,
    decorators: visitDecorators(builder, node),
  });
  builder.noteType(name.name, type);
}

export function visitSecondaryConstructor(builder: KotlinBuilder, node: SyntaxNode): void {
  const [delegation, body] = [node.find('constructor_delegation_call'), node.find('block')];
  const spec = declarationSpecOf(builder, node, 'constructor', undefined);
  const name = builder.currentDeclaration?.name;
  const bodyStart = (node.find(':') ?? body)?.start;
  const constructor = builder.declare({ ...spec, name, nameSpan: node.find('constructor'), bodyStart });
  builder.inDeclaration(constructor, () => {
    constructor.decorators = visitDecorators(builder, node);
    visitParameters(builder, node.find('function_value_parameters'));
    const [keyword] = delegation?.children ?? [];
    if (keyword) {
      const callee: Expr = { kind: keyword.type === 'this' ? 'self' : 'super', scope: builder.scope };
      const args = visitArguments(builder, delegation?.find('value_arguments'));
      builder.addCall(builder.identifier(keyword), builder.construction(callee, args));
    }
    builder.collectResults(() => visitExpression(builder, body));
  });
}

/** `fun(order: Order): Int = order.total` */
export function visitAnonymousFunction(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const body = node.find('function_body');
  const closure = builder.declare({ kind: 'closure', span: node, bodyStart: body?.start });
  return builder.inClosure(closure, () => {
    visitSignature(builder, closure, node);
    visitBody(builder, body);
  });
}

/** `label` is the name of the function that takes it, unless it has one of its own. */
export function visitLambda(builder: KotlinBuilder, node: SyntaxNode, label = ''): Expr {
  const list = node.find('lambda_parameters');
  const hasArrow = node.has('->');
  // If the lambda turns out to take nothing, `it` is still that of the lambda around it.
  const outerIt = !hasArrow && builder.localMeaning('it') ? builder.name(node, 'it') : undefined;
  const closure = builder.declare({ kind: 'closure', span: node });
  builder.labels.set(closure, label);
  return builder.inClosure(closure, () => {
    if (!hasArrow) builder.addParameter('it', { flags: ParameterFlag.Optional, value: outerIt });
    for (const parameter of list?.namedChildren ?? []) visitLambdaParameter(builder, parameter);
    builder.addResult(
      visitStatements(
        builder,
        node.children.filter((child) => child !== list),
      ),
    );
  });
}

function visitLambdaParameter(builder: KotlinBuilder, node: SyntaxNode): void {
  if (node.type !== 'variable_declaration') return bindPattern(builder, node, builder.addParameter(''), node.end);
  const written = typeAfterColon(node);
  const name = builder.identifier(node.find('identifier') ?? node);
  builder.addParameter(name, { type: written && visitType(builder, written), typeText: builder.typeText(written) });
}
