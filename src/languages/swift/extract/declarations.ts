// Types, extensions and aliases.
import {
  FILE_SCOPE,
  Flag,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type Generic,
  type TypeRef,
} from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitCases } from './cases.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { visitImport } from './imports.js';
import { declareMemberwiseInitialiser } from './memberwise.js';
import { declarationSpecOf, visitAttributes } from './modifiers.js';
import { noteWrappedProperties, visitProperties } from './properties.js';
import { isType, typeIn, visitGenerics, visitType } from './types.js';

const TYPE_KINDS = new Map<string, DeclarationKind>([
  ['struct', 'struct'],
  ['enum', 'enum'],
  ['protocol', 'interface'],
]);

/** Visits what stands in a file or in the body of a type. */
export function visitMembers(builder: SwiftBuilder, body: SyntaxNode | undefined): void {
  if (!body) return;
  noteWrappedProperties(builder, body);
  for (const node of body.children) {
    if (node.type === 'property_declaration' || node.type === 'protocol_property_declaration')
      visitProperties(builder, node);
    else if (node.type === 'ERROR') visitMembers(builder, node);
    else if (body.type !== 'ERROR' || node.children.length > 0) visitExpression(builder, node);
  }
}

/** Visits a declaration other than a variable's, and says whether the node is one. */
export function visitDeclaration(builder: SwiftBuilder, node: SyntaxNode): boolean {
  switch (node.type) {
    case 'import_declaration':
      visitImport(builder, node);
      break;
    case 'class_declaration':
    case 'protocol_declaration':
      (node.has('extension') ? visitExtension : visitTypeDeclaration)(builder, node);
      break;
    case 'typealias_declaration':
    case 'associatedtype_declaration':
      visitAlias(builder, node);
      break;
    case 'enum_entry':
      visitCases(builder, node);
      break;
    case 'function_declaration':
    case 'protocol_function_declaration':
    case 'init_declaration':
    case 'deinit_declaration':
    case 'subscript_declaration':
    case 'macro_declaration':
      visitFunction(builder, node);
      break;
    case 'operator_declaration':
    case 'precedence_group_declaration':
      builder.markNonSymbol(node);
      break;
    default:
      return false;
  }
  return true;
}

export const isInType = ({ currentDeclaration }: SwiftBuilder): boolean =>
  currentDeclaration !== undefined && (isTypeKind(currentDeclaration.kind) || currentDeclaration.kind === 'impl');

function declareType(builder: SwiftBuilder, node: SyntaxNode, kind: DeclarationKind): Declaration {
  const spec = declarationSpecOf(builder, node, kind, node.find('type_identifier'));
  const isLocal = builder.scope !== FILE_SCOPE && !isInType(builder);
  return builder.declare({ ...spec, flags: spec.flags | (isLocal ? Flag.Local : 0) });
}

function visitTypeDeclaration(builder: SwiftBuilder, node: SyntaxNode): void {
  const type = declareType(builder, node, TYPE_KINDS.get(node.child('declaration_kind')?.type ?? '') ?? 'class');
  const body = node.child('body');
  type.decorators = visitAttributes(builder, node);
  builder.inDeclaration(type, () => {
    const { own, outer } = visitGenerics(builder, node);
    // The `Item` of `protocol Store<Item>` is declared in the body.
    const associated = (body?.findAll('associatedtype_declaration') ?? []).map((each) =>
      builder.text(each.find('type_identifier') ?? each),
    );
    type.generics = own.filter(({ name }) => !associated.includes(name));
    const ofSelf = outer.find(({ name }) => name === 'Self')?.bounds ?? [];
    type.supers = seenFromOutside(type, [...visitSupertypes(builder, node), ...ofSelf]);
    visitTypeBody(builder, body);
    if (type.kind === 'struct' && body && !body.has('init_declaration'))
      declareMemberwiseInitialiser(builder, type, body);
  });
}

/** In a type that a function declares, a member hides that function's variable. */
function visitTypeBody(builder: SwiftBuilder, body: SyntaxNode | undefined): void {
  const first = builder.declarations.length;
  visitMembers(builder, body);
  if (!builder.currentDeclaration || !(builder.currentDeclaration.flags & Flag.Local)) return;
  for (const { name, parent } of builder.declarations.slice(first))
    if (parent === builder.scope && builder.localMeaning(name)) builder.hideVariable(name, builder.block);
}

function visitExtension(builder: SwiftBuilder, node: SyntaxNode): void {
  const extension = builder.declare(declarationSpecOf(builder, node, 'impl', undefined));
  const written = typeIn(node);
  const extended = visitType(builder, written);
  builder.setType(extension, extended, written);
  extension.decorators = visitAttributes(builder, node);
  builder.inDeclaration(extension, () => {
    extension.generics = visitGenerics(builder, node).outer.map((generic): Generic =>
      generic.name === 'Self' ? { ...generic, bounds: [...generic.bounds, extended] } : generic,
    );
    extension.supers = seenFromOutside(extension, visitSupertypes(builder, node));
    visitMembers(builder, node.child('body'));
  });
}

const visitSupertypes = (builder: SwiftBuilder, node: SyntaxNode): TypeRef[] =>
  node.findAll('inheritance_specifier').map((each) => visitType(builder, typeIn(each), 'supertype'));

/** A supertype's name is looked up outside its subtype, whose members are not known before its supertypes are. */
function seenFromOutside({ parent }: Declaration, supertypes: TypeRef[]): TypeRef[] {
  const all = supertypes.flatMap((type) => (type.kind === 'intersection' ? type.items : type));
  for (const type of all) if (type.kind === 'named') type.scope = parent;
  return all;
}

function visitAlias(builder: SwiftBuilder, node: SyntaxNode): void {
  const alias = declareType(builder, node, 'type');
  alias.decorators = visitAttributes(builder, node);
  builder.inDeclaration(alias, () => {
    alias.generics = visitGenerics(builder, node).own;
    const equalsAt = node.find('=')?.start ?? node.end;
    for (const written of node.children.filter(isType)) {
      const type = visitType(builder, written);
      if (written.start < equalsAt) alias.supers = seenFromOutside(alias, [type]);
      else if (node.type === 'typealias_declaration') builder.setType(alias, type, written);
    }
    if (!alias.type) alias.flags |= Flag.Bodiless;
  });
}
