// Classes, structs, unions and enums.
import {
  FILE_SCOPE,
  Flag,
  UNKNOWN_TYPE,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type SiteKind,
  type TypeRef,
} from '../../../facts/model.js';
import { declarationExpr, operatorExpr, typeExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { NO_TEMPLATE, visibilityHere, visitMember, type Template } from './declarations.js';
import { visitExpression } from './expressions.js';
import { HAS_DECLARATORS, HAS_FRIENDS, HAS_MACROS } from './marks.js';
import { lastNameOf, visitPath } from './paths.js';
import { visitTemplateParameters, visitType } from './types.js';

const KINDS = new Map<string, DeclarationKind>([
  ['class_specifier', 'class'],
  ['struct_specifier', 'struct'],
  ['union_specifier', 'union'],
  ['enum_specifier', 'enum'],
]);

const ACCESS = new Map([
  ['public', Flag.Public],
  ['protected', Flag.Protected],
  ['private', Flag.Private],
]);

export const isClassSpecifier = ({ type }: SyntaxNode): boolean => KINDS.has(type);

export interface ClassPlace {
  template?: Template;
  /** The whole statement, if it declares nothing else. */
  statement?: Span;
  /** The `point` of `typedef struct { ... } point;`. */
  alias?: SyntaxNode | undefined;
  hasDeclarators?: boolean;
}

/** Declares it if it has a body, and gives it as a type. */
export function visitClassSpecifier(builder: CBuilder, node: SyntaxNode, place: ClassPlace = {}): TypeRef {
  const { template = NO_TEMPLATE, statement = node, alias } = place;
  const [written, body] = [node.child('name'), node.child('body')];
  // No variable hides the name after `struct`.
  if (!body) return written?.type === 'type_identifier' ? builder.typeNamed(written) : visitType(builder, written);

  const nameSpan = written ? lastNameOf(written) : alias;
  const around = builder.currentDeclaration;
  // In C, a struct that is defined inside another belongs to the file.
  const isHoisted = !builder.isCpp && around && isTypeKind(around.kind) && (nameSpan || node.type === 'enum_specifier');
  const type = builder.declare({
    ...builder.headerOf({ start: template.start ?? statement.start, end: statement.end }),
    kind: KINDS.get(node.type) ?? 'struct',
    nameSpan,
    flags: isHoisted ? builder.linkage(true) : visibilityHere(builder, true),
    bodyStart: body.start,
    parent: isHoisted ? FILE_SCOPE : undefined,
  });
  if (place.hasDeclarators) type.decorators.push(builder.mark(HAS_DECLARATORS));
  if (alias && !written) type.signature += ` ${type.name}`;
  builder.inDeclaration(type, () => {
    type.generics = visitTemplateParameters(builder, template.lists);
    if (written && written !== nameSpan) visitQualifiedName(builder, type, written);
    visitType(builder, node.child('base'));
    for (const base of node.find('base_class_clause')?.namedChildren ?? [])
      if (base.type !== 'access_specifier') type.supers.push(visitType(builder, base, 'supertype'));
    if (type.kind === 'enum') visitEnumerators(builder, type, body);
    else visitBody(builder, type, body);
  });
  if (nameSpan && !type.owner) return builder.namedType([type.name]);
  return { kind: 'typeof', expr: operatorExpr('instance', declarationExpr(type)) };
}

/** `struct Table::Row` is defined outside its class. The `context` of `struct Hash<Order>` is what it specialises. */
function visitQualifiedName(builder: CBuilder, type: Declaration, written: SyntaxNode): void {
  const { writtenOwner, name, typeArgs } = visitPath(builder, written, 'repeat');
  type.owner = writtenOwner;
  if (typeArgs.length === 0) return;
  type.context = typeExpr(builder.namedType([type.name], typeArgs));
  const path = [...(writtenOwner?.kind === 'named' ? writtenOwner.path : []), type.name];
  builder.addSite('repeat', type.name, name.start, typeExpr({ kind: 'named', path, args: [], scope: type.parent }));
}

function visitBody(builder: CBuilder, type: Declaration, body: SyntaxNode): void {
  const { access } = builder;
  builder.access = type.kind === 'class' ? Flag.Private : Flag.Public;
  visitMembers(builder, body);
  builder.access = access;
  if (body.children.some((node) => node.type === 'friend_declaration' || node.has('friend_declaration')))
    type.decorators.push(builder.mark(HAS_FRIENDS));
  if (builder.hasMacroDeclarationIn(body)) type.decorators.push(builder.mark(HAS_MACROS));
}

export function visitMembers(builder: CBuilder, body: SyntaxNode): void {
  for (const node of body.children) {
    if (node.type === 'access_specifier') builder.access = ACCESS.get(builder.text(node)) ?? builder.access;
    else visitMember(builder, node);
  }
  builder.visitHiddenBefore(body.end);
}

function visitEnumerators(builder: CBuilder, type: Declaration, body: SyntaxNode): void {
  for (const node of body.children) {
    const [nameSpan, value] = [node.child('name'), node.child('value')];
    if (node.type !== 'enumerator' || !nameSpan) continue;
    const flags = Flag.Static | (type.flags & (Flag.Public | Flag.Protected | Flag.Private));
    const variant = builder.declare({
      ...builder.headerOf(node),
      kind: 'variant',
      nameSpan,
      flags,
      bodyStart: nameSpan.end,
    });
    variant.typeText = type.name;
    variant.type = type.name ? builder.namedType([type.name]) : UNKNOWN_TYPE;
    builder.inDeclaration(variant, () => visitExpression(builder, value));
  }
  builder.visitHiddenBefore(body.end);
}

/** `class Order;` is no symbol, but says in which scope the class is. */
export function declareForward(
  builder: CBuilder,
  node: SyntaxNode,
  template: Template,
  kind: SiteKind = 'repeat',
): void {
  const written = node.child('name');
  if (!written) return;
  const type = builder.declare({
    kind: KINDS.get(node.type) ?? 'struct',
    span: node,
    name: written.type === 'type_identifier' ? builder.text(written) : '',
    flags: Flag.Implicit | Flag.Bodiless,
  });
  builder.inDeclaration(type, () => {
    type.generics = visitTemplateParameters(builder, template.lists);
    visitType(builder, written, kind);
  });
}
