// Classes, and the members of classes, interfaces and object types.
import { merged } from '../../../base/merged.js';
import { Flag, UNKNOWN_TYPE, type Declaration, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { CALL_MEMBER, CONSTRUCT_MEMBER, INDEX_MEMBER } from './type-operators.js';
import type { MemberOwner, TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { visitExpression } from './expressions.js';
import { bindOwnName, tryVisitBoundLiteral, visitFunction } from './functions.js';
import { documentedClass } from './jsdoc.js';
import { modifiersOf, visitDecorator, visitDecorators } from './modifiers.js';
import { startOf } from './nodes.js';
import { keyName } from './objects.js';
import { visitChildren, visitStatement } from './statements.js';
import { typeTextOf, visitType, visitTypeArguments, visitTypeParameters } from './types.js';
import { declareInitialised } from './variables.js';

export function visitClass(builder: TypeScriptBuilder, node: SyntaxNode, spec: TypeScriptSpec): Declaration {
  const decorators = [...(spec.decorators ?? []), ...visitDecorators(builder, node)];
  const declaration = builder.add(merged(spec, { decorators, bodyStart: node.child('body')?.start }));
  builder.inFrame(declaration, true, { parent: declaration.index }, () => {
    if (node.type === 'class') bindOwnName(builder, node, declaration);
    const doc = documentedClass(builder, spec.doc);
    const heritage = node.find('class_heritage');
    const written = heritage && visitSupertype(builder, heritage.find('extends_clause') ?? heritage);
    const base =
      written?.kind === 'named' && doc?.base?.kind === 'named' ? { ...written, args: doc.base.args } : written;
    const interfaces = heritage?.find('implements_clause')?.namedChildren ?? [];
    declaration.generics = doc?.generics ?? visitTypeParameters(builder, node);
    declaration.supers = [
      ...(base ? [base] : []),
      ...interfaces.map((type) => visitType(builder, type, 'supertype')),
      ...(doc?.interfaces ?? []),
    ];
    visitMembers(builder, node.child('body'));
  });
  return declaration;
}

function visitSupertype(builder: TypeScriptBuilder, clause: SyntaxNode): TypeRef | undefined {
  const node = clause.firstNamed;
  if (!node || !clause.has('extends')) return undefined;
  const path = builder.pathOf(node);
  const args = visitTypeArguments(builder, clause);
  if (!path || builder.localMeaning(path[0] ?? '') === 'variable')
    return { kind: 'typeof', expr: visitExpression(builder, node) };
  return builder.namedType(path, args, (node.lastNamed ?? node).start, 'supertype');
}

/** The body of a class, an interface or an object type. */
export function visitMembers(builder: TypeScriptBuilder, body: SyntaxNode | undefined): void {
  let pending: SyntaxNode[] = [];
  for (const node of body?.namedChildren ?? []) {
    // A method's decorators stand beside it in TypeScript's grammar.
    if (node.type === 'decorator') pending.push(node);
    else {
      visitMember(builder, node, pending);
      pending = [];
    }
  }
}

function visitMember(builder: TypeScriptBuilder, node: SyntaxNode, decorators: SyntaxNode[]): void {
  switch (node.type) {
    case 'method_definition':
    case 'method_signature':
    case 'abstract_method_signature': {
      const spec = memberSpec(builder, node, decorators);
      visitFunction(
        builder,
        node,
        merged(spec, { kind: spec.name === 'constructor' ? 'constructor' : methodKind(node) }),
      );
      return;
    }
    case 'public_field_definition':
    case 'field_definition':
    case 'property_signature':
      return visitProperty(builder, node, memberSpec(builder, node, decorators));
    case 'call_signature':
    case 'construct_signature':
      return visitCallSignature(builder, node);
    case 'index_signature':
      return visitIndexSignature(builder, node);
    case 'class_static_block':
      return builder.inScope(node, () => visitChildren(builder, node.child('body')));
    default:
      visitStatement(builder, node);
  }
}

export const methodKind = (node: SyntaxNode) =>
  node.has('get') || node.has('set') || node.has('static get') ? 'property' : 'method';

/** A member of a class, a type or an object literal, as a field until its caller knows better. */
export function memberSpec(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  beside: SyntaxNode[] = [],
  holder?: MemberOwner,
): TypeScriptSpec {
  const key = node.child('name') ?? node.child('property') ?? node.child('key') ?? node;
  const outerStart = (beside[0] ?? node).start;
  return {
    kind: 'field',
    span: { start: startOf(node), end: node.end },
    nameSpan: key,
    name: keyName(builder, key),
    flags: modifiersOf(builder, node) | (holder?.flags ?? 0),
    bodyStart: node.child('value')?.start,
    outerStart,
    doc: builder.docBefore(outerStart),
    decorators: [...beside.map((child) => visitDecorator(builder, child)), ...visitDecorators(builder, node)],
    owner: holder?.owner,
    parent: holder?.parent,
  };
}

function visitProperty(builder: TypeScriptBuilder, node: SyntaxNode, spec: TypeScriptSpec): void {
  const value = node.child('value');
  const annotation = node.child('type');
  if (value && tryVisitBoundLiteral(builder, value, spec, 'method', annotation)) return;
  const type = annotation?.firstNamed;
  const isFunction = !value && type?.type === 'function_type';
  const member = isFunction
    ? visitFunction(builder, type, merged(spec, { kind: 'method' }))
    : declareInitialised(builder, node, spec);
  if (!value && !type) builder.untypedFields.set(`${member.parent} ${member.name}`, member);
}

export function visitCallSignature(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const name = node.type === 'call_signature' ? CALL_MEMBER : CONSTRUCT_MEMBER;
  const doc = builder.docBefore(node.start);
  visitFunction(builder, node, { kind: 'method', span: node, name, flags: Flag.Implicit | Flag.Public, doc });
}

function visitIndexSignature(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const declaration = builder.add({
    kind: 'field',
    span: node,
    name: INDEX_MEMBER,
    flags: Flag.Implicit | Flag.Public,
  });
  const written = node.child('type');
  builder.markNonSymbol(node.child('name'));
  visitType(builder, node.child('index_type'));
  declaration.type = written ? visitType(builder, written) : UNKNOWN_TYPE;
  declaration.typeText = typeTextOf(builder, written);
}
