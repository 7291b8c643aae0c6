// Functions, methods and closures, with their parameters.
import { Flag, ParameterFlag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { visitAttributes } from './attributes.js';
import type { PhpBuilder } from './builder.js';
import { declareTemplates, moreExact, visitDocTags, type DocTag } from './docblocks.js';
import { visitExpression } from './expressions.js';
import { modifiersOf } from './modifiers.js';
import { visitStatement } from './statements.js';
import { visitType } from './types.js';

export function visitFunction(builder: PhpBuilder, node: SyntaxNode, spec: DeclarationSpec): Declaration {
  const declaration = builder.declare(spec);
  const body = node.child('body');
  if (!body) declaration.flags |= Flag.Bodiless;
  for (const captured of node.find('anonymous_function_use_clause')?.namedChildren ?? [])
    builder.markNonSymbol(captured);
  builder.inFunction(declaration, () => {
    declareTemplates(builder, declaration, spec.doc);
    const tags = visitDocTags(builder, spec.doc);
    declaration.decorators = visitAttributes(builder, node, spec.doc);
    for (const parameter of node.child('parameters')?.namedChildren ?? [])
      visitParameter(builder, parameter, declaration, tags);
    const [written, documented] = [node.child('return_type'), tags.findLast(({ tag }) => tag === 'return')];
    const type = moreExact(written && visitType(builder, written), documented?.type);
    if (type && saysEnough(type)) declaration.type = type;
    declaration.typeText = builder.typeText(written ?? documented?.written);
    if (body?.type === 'compound_statement') visitStatement(builder, body);
    else if (body) builder.addResult(visitExpression(builder, body));
  });
  return declaration;
}

/** A bare `array` says less than the code that fills it. */
export const saysEnough = (type: TypeRef): boolean =>
  type.kind !== 'named' || type.path.join() !== 'array' || type.args[0]?.kind !== 'unknown';

export function visitClosure(builder: PhpBuilder, node: SyntaxNode): Expr {
  return declarationExpr(visitFunction(builder, node, { kind: 'closure', span: node, flags: Flag.Arrow }));
}

function visitParameter(builder: PhpBuilder, node: SyntaxNode, owner: Declaration, tags: readonly DocTag[]): void {
  const nameNode = node.child('name');
  if (!nameNode) return;
  const name = builder.variableName(nameNode);
  const written = node.child('type');
  const isPromoted = node.type === 'property_promotion_parameter';
  const doc = isPromoted ? builder.docBefore(node.start) : undefined;
  const documented =
    visitDocTags(builder, doc)[0] ??
    tags.findLast(({ tag, variable }) => tag === 'param' && variable && builder.text(variable) === name.name);
  const type = moreExact(written && visitType(builder, written), documented?.type);
  const typeText = builder.typeText(written ?? documented?.written);
  const fallback = node.child('default_value');
  const value = fallback && visitExpression(builder, fallback);
  const flags = node.type === 'variadic_parameter' ? ParameterFlag.Rest : value ? ParameterFlag.Optional : 0;
  builder.addParameter(name, { flags, type, typeText, value, decorators: visitAttributes(builder, node) });
  if (!isPromoted) return;
  const nameSpan = { start: name.at, end: nameNode.end };
  const field = builder.declare({
    kind: 'field',
    span: node,
    nameSpan,
    flags: modifiersOf(builder, node),
    parent: owner.parent,
    doc,
  });
  Object.assign(field, { type, typeText });
  visitHooks(builder, node);
}

/** `{ get => $this->total; set(int $total) { ... } }` */
export function visitHooks(builder: PhpBuilder, property: SyntaxNode): void {
  for (const hook of property.find('property_hook_list')?.findAll('property_hook') ?? []) {
    builder.markNonSymbol(hook.find('name'));
    visitClosure(builder, hook);
  }
}
