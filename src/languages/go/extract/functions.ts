// Functions, methods and function literals.
import { Flag, ParameterFlag, type Declaration, type Expr, type Generic, type TypeRef } from '../../../facts/model.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import { withoutParentheses, type Span, type SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitChildren } from './statements.js';
import { bracketedNodes, oneOrTuple, visitType, visitTypeParameters } from './types.js';

export function visitFunction(builder: GoBuilder, node: SyntaxNode): void {
  const nameSpan = node.child('name');
  const body = node.child('body');
  if (!nameSpan) return visitChildren(builder, body);
  const kind = node.type === 'method_declaration' ? 'method' : 'function';
  const declaration = builder.declareNamed({
    kind,
    span: node,
    nameSpan,
    flags: body ? 0 : Flag.Bodiless,
    bodyStart: body?.start,
  });
  visitSignatureAndBody(builder, node, declaration);
  if (isTest(declaration)) declaration.flags |= Flag.Test;
}

export function visitLambda(builder: GoBuilder, node: SyntaxNode): Expr {
  const declaration = builder.declare({ kind: 'closure', span: node });
  visitSignatureAndBody(builder, node, declaration);
  return declarationExpr(declaration);
}

/** A function literal that a new variable is bound to. */
export function visitBoundLambda(builder: GoBuilder, node: SyntaxNode, nameSpan: Span, start: number): void {
  const span = { start, end: node.end };
  const declaration = builder.declareNamed({ kind: 'function', span, nameSpan, bodyStart: node.child('body')?.start });
  if (builder.inFunction) builder.bindDeclaration(declaration, node.end);
  visitSignatureAndBody(builder, node, declaration);
}

function visitSignatureAndBody(builder: GoBuilder, node: SyntaxNode, declaration: Declaration): void {
  const { inFunction } = builder;
  builder.inFunction = true;
  builder.inDeclaration(declaration, () => {
    declaration.generics = visitTypeParameters(builder, node);
    const receiver = node.child('receiver')?.firstNamed;
    if (receiver) {
      bindReceiver(builder, receiver, declaration);
      declaration.generics.push(...visitOwnTypeParameters(builder, node));
    }
    visitSignature(builder, node, declaration);
    visitChildren(builder, node.child('body'));
  });
  builder.inFunction = inFunction;
}

function bindReceiver(builder: GoBuilder, receiver: SyntaxNode, method: Declaration): void {
  const written = withoutParentheses(receiver.child('type') ?? receiver);
  const base = (written.type === 'pointer_type' && written.firstNamed) || written;
  const parameters = base.type === 'generic_type' ? bracketedNodes(base) : [];
  const names = parameters.map((name) => builder.text(name));
  method.generics = names.map((name) => ({ name, bounds: [], fallback: undefined }));
  const args = names.map((name) => builder.namedType([name]));
  method.owner = builder.namedType([builder.text(base.child('type') ?? base)], args);
  for (const parameter of parameters) builder.markNonSymbol(parameter);
  // Having methods is no use of a type.
  builder.asRepeats(() => visitType(builder, base.child('type') ?? base));
  const name = receiver.child('name');
  if (name) builder.defineVariable(builder.identifier(name), { type: method.owner, from: 0 });
}

/** The `[U any]` of a method, which the tree lacks, is parsed in place as that of a function. */
function visitOwnTypeParameters(builder: GoBuilder, method: SyntaxNode): Generic[] {
  const start = method.child('name')?.end ?? method.end;
  const text = builder.source.slice(start, method.child('parameters')?.start ?? start);
  if (!text.includes('[')) return [];
  const prefix = 'func _';
  const declaration = builder.parse(`${prefix}${text}()\n`, start - prefix.length).root.firstNamed;
  return declaration ? visitTypeParameters(builder, declaration) : [];
}

export function visitSignature(builder: GoBuilder, node: SyntaxNode, declaration: Declaration): void {
  for (const group of node.child('parameters')?.namedChildren ?? []) {
    const written = group.child('type');
    if (!written) continue;
    const flags = group.has('...') ? ParameterFlag.Rest : 0;
    const parts = { flags, type: visitType(builder, written), typeText: builder.typeText(written) };
    if (!group.child('name')) builder.addParameter('', parts);
    for (const name of group.namedChildrenIn('name')) builder.addParameter(builder.identifier(name), parts);
  }
  const result = node.child('result');
  declaration.type =
    result && (result.type === 'parameter_list' ? visitResults(builder, result) : visitType(builder, result));
  declaration.typeText = builder.typeText(result);
}

function visitResults(builder: GoBuilder, list: SyntaxNode): TypeRef {
  const types = list.namedChildren.flatMap((group) => {
    const type = visitType(builder, group.child('type'));
    const names = group.namedChildrenIn('name');
    for (const name of names) builder.defineVariable(builder.identifier(name), { type, from: 0 });
    return names.length > 0 ? names.map(() => type) : [type];
  });
  return oneOrTuple(types);
}

function isTest({ name, parameters, owner }: Declaration): boolean {
  const [first] = parameters;
  if (owner)
    return owner.kind === 'named' && /Suite$/.test(owner.path[0] ?? '') && /^(?:Test|Set[uU]p|TearDown)/.test(name);
  if (!first) return /^Example(?![a-z])/.test(name);
  return (
    /^(?:Test|Benchmark|Fuzz)(?![a-z])/.test(name) &&
    parameters.length === 1 &&
    /^\*(?:\w+\.)?[TBFM]$/.test(first.typeText)
  );
}
