// Functions, closures and async blocks, with their parameters.
import {
  FileFlag,
  Flag,
  ParameterFlag,
  UNKNOWN_EXPR,
  type Declaration,
  type Expr,
  type TypeRef,
} from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { declareItem, isAssociated, memberFlags } from './declarations.js';
import { visitExpression } from './expressions.js';
import { declarationSpecOf, forEachWithAttributes, type Attributes } from './modifiers.js';
import { bindPattern } from './patterns.js';
import { visitType, visitTypeOf } from './types.js';

const isReceiver = (node: SyntaxNode) => node.type === 'self_parameter' || node.child('pattern')?.type === 'self';

export function visitFunction(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): Declaration {
  const body = node.child('body');
  const list = node.child('parameters');
  const isMethod = isAssociated(builder);
  let flags = memberFlags(builder) | (body ? 0 : Flag.Bodiless);
  if (node.find('function_modifiers')?.has('async')) flags |= Flag.Async;
  if (isMethod && !list?.children.some(isReceiver)) flags |= Flag.Static;
  const header = declarationSpecOf(builder, node, isMethod ? 'method' : 'function', attributes, flags);
  return declareItem(builder, node, header, attributes, (declaration) => {
    if (declaration.name === 'main' && !builder.declarations[declaration.parent]) builder.flags |= FileFlag.Executable;
    visitParameters(builder, list);
    visitTypeOf(builder, declaration, node.child('return_type'));
    builder.collectResults(() => builder.addResult(visitExpression(builder, body)));
  });
}

/** With `binding`, a `let` that gives the closure a name, it is a function of that name. */
export function visitLambda(builder: RustBuilder, node: SyntaxNode, binding?: SyntaxNode): Expr {
  if (builder.fragments) return UNKNOWN_EXPR;
  const body = node.child('body');
  const declaration = builder.declare({
    kind: binding ? 'function' : 'closure',
    span: binding ?? node,
    nameSpan: binding?.child('pattern'),
    flags: node.has('async') ? Flag.Async : 0,
    bodyStart: body?.start,
  });
  const value = builder.inClosure(declaration, () => {
    visitParameters(builder, node.child('parameters'));
    visitTypeOf(builder, declaration, node.child('return_type'));
    builder.addResult(visitExpression(builder, body));
  });
  if (binding) builder.bindDeclaration(declaration, binding.end);
  return value;
}

/** An async block is the future of an async closure that is called at once. */
export function visitAsyncBlock(builder: RustBuilder, node: SyntaxNode): Expr {
  if (builder.fragments) return UNKNOWN_EXPR;
  const declaration = builder.declare({ kind: 'closure', span: node, flags: Flag.Async });
  const callee = builder.inClosure(declaration, () => builder.addResult(visitExpression(builder, node.find('block'))));
  return builder.call(callee, []);
}

function visitParameters(builder: RustBuilder, list: SyntaxNode | undefined): void {
  forEachWithAttributes(builder, list, (node) => {
    if (node.type === 'self_parameter') visitReceiverParameter(builder, node);
    else if (node.type === 'variadic_parameter')
      builder.addParameter('', { flags: ParameterFlag.Rest, typeText: '...' });
    else if (node.type === 'parameter') visitParameter(builder, node, node.child('pattern'), node.child('type'));
    else if (list?.type === 'closure_parameters')
      visitParameter(builder, node, node.type === 'mut_pattern' ? node.lastNamed : node);
    else if (node.type !== 'ERROR') visitParameter(builder, node, undefined, node);
  });
}

function visitReceiverParameter(builder: RustBuilder, node: SyntaxNode): void {
  const isMutable = node.has('mutable_specifier');
  const type: TypeRef = { kind: 'self', scope: builder.scope };
  const typeText = node.has('&') ? builder.typeText(node).replace(/self$/, 'Self') : 'Self';
  builder.addParameter('self', {
    flags: ParameterFlag.Receiver | (isMutable ? ParameterFlag.Mutable : 0),
    type,
    typeText,
  });
}

function visitParameter(
  builder: RustBuilder,
  node: SyntaxNode,
  pattern: SyntaxNode | undefined,
  typeNode?: SyntaxNode,
): void {
  const isSelf = pattern?.type === 'self';
  const name = pattern && (isSelf || pattern.type === 'identifier') ? builder.text(pattern) : '';
  const type = typeNode && visitType(builder, typeNode);
  const value = builder.addParameter(name && pattern ? builder.identifier(pattern) : '', {
    flags:
      (pattern && node.has('mutable_specifier') ? ParameterFlag.Mutable : 0) | (isSelf ? ParameterFlag.Receiver : 0),
    type: type?.kind === 'unknown' && builder.currentDeclaration?.kind === 'closure' ? undefined : type,
    typeText: builder.typeText(typeNode),
  });
  builder.untypedVariables.delete(name);
  const added = builder.currentDeclaration?.parameters.at(-1);
  if (name || !pattern || !added) return;
  bindPattern(builder, pattern, value, pattern.end);
  added.name = builder.typeText(pattern);
}
