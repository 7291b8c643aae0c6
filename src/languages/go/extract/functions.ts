import { Flag, ParameterFlag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { statements } from './statements.js';
import { bracketed, genericsOf, oneOrTuple, typeOf } from './types.js';
import { namedIn, withoutParentheses, type Walk } from './walk.js';

export function functionDeclaration(walk: Walk, node: SyntaxNode): void {
  const nameSpan = node.child('name');
  const body = node.child('body');
  if (!nameSpan) return statements(walk, body);
  const kind = node.type === 'method_declaration' ? 'method' : 'function';
  const declaration = walk.add({ kind, span: node, nameSpan, flags: body ? 0 : Flag.Bodiless, bodyStart: body?.start });
  visitFunction(walk, node, declaration);
  if (isTest(declaration)) declaration.flags |= Flag.Test;
}

export function closure(walk: Walk, node: SyntaxNode): Expr {
  const declaration = walk.declare({ kind: 'closure', span: node });
  visitFunction(walk, node, declaration);
  return { kind: 'declaration', index: declaration.index };
}

/** A function literal that a new variable is bound to. */
export function boundFunction(walk: Walk, node: SyntaxNode, nameSpan: Span, start: number): void {
  const span = { start, end: node.end };
  const declaration = walk.add({ kind: 'function', span, nameSpan, bodyStart: node.child('body')?.start });
  if (walk.inFunction) walk.bindDeclaration(declaration, node.end);
  visitFunction(walk, node, declaration);
}

function visitFunction(walk: Walk, node: SyntaxNode, declaration: Declaration): void {
  const { inFunction } = walk;
  walk.inFunction = true;
  walk.within(declaration, () => {
    declaration.generics = genericsOf(walk, node);
    const receiver = node.child('receiver')?.firstNamed;
    if (receiver) bindReceiver(walk, receiver, declaration);
    signature(walk, node, declaration);
    statements(walk, node.child('body'));
  });
  walk.inFunction = inFunction;
}

function bindReceiver(walk: Walk, receiver: SyntaxNode, method: Declaration): void {
  const written = withoutParentheses(receiver.child('type') ?? receiver);
  const base = (written.type === 'pointer_type' && written.firstNamed) || written;
  const names = base.type === 'generic_type' ? bracketed(base).map((name) => walk.text(name)) : [];
  method.generics = names.map((name) => ({ name, bounds: [], fallback: undefined }));
  // No site: having methods is no use of a type.
  const args = names.map((name) => walk.namedType([name]));
  method.owner = walk.namedType([walk.text(base.child('type') ?? base)], args);
  const name = receiver.child('name');
  if (name) walk.variable(walk.text(name), { type: method.owner, from: 0 });
}

export function signature(walk: Walk, node: SyntaxNode, declaration: Declaration): void {
  for (const group of node.child('parameters')?.namedChildren ?? []) {
    const written = group.child('type');
    if (!written) continue;
    const flags = group.has('...') ? ParameterFlag.Rest : 0;
    const parts = { flags, type: typeOf(walk, written), typeText: walk.typeText(written) };
    if (!group.child('name')) walk.parameter('', parts);
    for (const name of namedIn(group, 'name')) walk.parameter(walk.text(name), parts);
  }
  const result = node.child('result');
  declaration.type = result && (result.type === 'parameter_list' ? results(walk, result) : typeOf(walk, result));
  declaration.typeText = walk.typeText(result);
}

function results(walk: Walk, list: SyntaxNode): TypeRef {
  const types = list.namedChildren.flatMap((group) => {
    const type = typeOf(walk, group.child('type'));
    const names = namedIn(group, 'name');
    for (const name of names) walk.variable(walk.text(name), { type, from: 0 });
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
