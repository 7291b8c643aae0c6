import { FileFlag, Flag, ParameterFlag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { headerOf, type Attributes } from './attributes.js';
import type { RustBuilder } from './builder.js';
import { expr } from './expressions.js';
import { declareItem, isAssociated, memberFlags, setType, withAttributes } from './items.js';
import { bindPattern } from './patterns.js';
import { typeOf } from './types.js';

const isReceiver = (node: SyntaxNode) => node.type === 'self_parameter' || node.child('pattern')?.type === 'self';

export function functionItem(b: RustBuilder, node: SyntaxNode, attributes: Attributes): Declaration {
  const body = node.child('body');
  const list = node.child('parameters');
  const isMethod = isAssociated(b);
  let flags = memberFlags(b) | (body ? 0 : Flag.Bodiless);
  if (node.find('function_modifiers')?.has('async')) flags |= Flag.Async;
  if (isMethod && !list?.children.some(isReceiver)) flags |= Flag.Static;
  const header = headerOf(b, node, isMethod ? 'method' : 'function', attributes, flags);
  return declareItem(b, node, header, attributes, (declaration) => {
    if (declaration.name === 'main' && !b.declarations[declaration.parent]) b.flags |= FileFlag.Executable;
    parameters(b, list);
    setType(b, declaration, node.child('return_type'));
    b.collectResults(() => b.returns(expr(b, body)));
  });
}

/** With `binding`, a `let` that gives the closure a name, it is a function of that name. */
export function closure(b: RustBuilder, node: SyntaxNode, binding?: SyntaxNode): Expr {
  const body = node.child('body');
  const declaration = b.declare({
    kind: binding ? 'function' : 'closure',
    span: binding ?? node,
    nameSpan: binding?.child('pattern'),
    flags: node.has('async') ? Flag.Async : 0,
    bodyStart: body?.start,
  });
  const value = b.withinClosure(declaration, () => {
    parameters(b, node.child('parameters'));
    setType(b, declaration, node.child('return_type'));
    b.returns(expr(b, body));
  });
  if (binding) b.bindDeclaration(declaration, binding.end);
  return value;
}

/** An async block is the future of an async closure that is called at once. */
export function asyncBlock(b: RustBuilder, node: SyntaxNode): Expr {
  const declaration = b.declare({ kind: 'closure', span: node, flags: Flag.Async });
  const callee = b.withinClosure(declaration, () => b.returns(expr(b, node.find('block'))));
  return b.call(callee, []);
}

function parameters(b: RustBuilder, list: SyntaxNode | undefined): void {
  withAttributes(b, list, (node) => {
    if (node.type === 'self_parameter') receiver(b, node);
    else if (node.type === 'variadic_parameter') b.parameter('', { flags: ParameterFlag.Rest, typeText: '...' });
    else if (node.type === 'parameter') parameter(b, node, node.child('pattern'), node.child('type'));
    else if (list?.type === 'closure_parameters')
      parameter(b, node, node.type === 'mut_pattern' ? node.lastNamed : node);
    else if (node.type !== 'ERROR') parameter(b, node, undefined, node);
  });
}

function receiver(b: RustBuilder, node: SyntaxNode): void {
  const isMutable = node.has('mutable_specifier');
  const type: TypeRef = { kind: 'self', scope: b.scope };
  const typeText = node.has('&') ? b.typeText(node).replace(/self$/, 'Self') : 'Self';
  b.parameter('self', { flags: ParameterFlag.Receiver | (isMutable ? ParameterFlag.Mutable : 0), type, typeText });
}

function parameter(b: RustBuilder, node: SyntaxNode, pattern: SyntaxNode | undefined, typeNode?: SyntaxNode): void {
  const isSelf = pattern?.type === 'self';
  const name = pattern && (isSelf || pattern.type === 'identifier') ? b.text(pattern) : '';
  const type = typeNode && typeOf(b, typeNode);
  const value = b.parameter(name, {
    flags:
      (pattern && node.has('mutable_specifier') ? ParameterFlag.Mutable : 0) | (isSelf ? ParameterFlag.Receiver : 0),
    type: type?.kind === 'unknown' && b.current?.kind === 'closure' ? undefined : type,
    typeText: b.typeText(typeNode),
  });
  b.untyped.delete(name);
  const added = b.current?.parameters.at(-1);
  if (name || !pattern || !added) return;
  bindPattern(b, pattern, value, pattern.end);
  added.name = b.typeText(pattern);
}
