// Items: structs, enums, traits, impls, modules, constants and aliases.
import { Flag, type Declaration, type DeclarationKind } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { visitExternCrate, visitImport, visitSubmodule } from './imports.js';
import { visitMacroDefinition } from './macro-rules.js';
import {
  declarationSpecOf,
  forEachWithAttributes,
  visibilityOf,
  visitDecorators,
  withInheritedFlags,
  type Attributes,
} from './modifiers.js';
import { visitChildren } from './statements.js';
import { visitBounds, visitType, visitTypeOf, visitTypeParameters } from './types.js';

export function visitItem(
  builder: RustBuilder,
  node: SyntaxNode,
  attributes: Attributes,
): Declaration | 'other' | undefined {
  switch (node.type) {
    case 'function_item':
    case 'function_signature_item':
      return visitFunction(builder, node, attributes);
    case 'struct_item':
      return visitWithFields(builder, node, 'struct', attributes);
    case 'union_item':
      return visitWithFields(builder, node, 'union', attributes);
    case 'enum_item':
      return declareItem(builder, node, declarationSpecOf(builder, node, 'enum', attributes), attributes, ({ flags }) =>
        forEachWithAttributes(builder, node.child('body'), (variant, own) => {
          if (variant.type === 'enum_variant') visitWithFields(builder, variant, 'variant', own, flags & Flag.Public);
        }),
      );
    case 'trait_item':
      return visitContainer(builder, node, 'trait', attributes);
    case 'impl_item':
      return visitContainer(builder, node, 'impl', attributes);
    case 'mod_item':
      return node.child('body')
        ? visitContainer(builder, node, 'module', attributes)
        : void visitSubmodule(builder, node, attributes);
    case 'foreign_mod_item':
      return void withInheritedFlags(builder, attributes, () => visitChildren(builder, node.child('body'), false));
    case 'const_item':
    case 'static_item':
      return visitDefinition(builder, node, 'variable', attributes);
    case 'type_item':
    case 'associated_type':
      return visitDefinition(builder, node, 'type', attributes);
    case 'use_declaration':
      return void visitImport(builder, node, attributes);
    case 'extern_crate_declaration':
      return void visitExternCrate(builder, node, attributes);
    case 'macro_definition':
      return visitMacroDefinition(builder, node, attributes);
    default:
      return 'other';
  }
}

export function declareItem(
  builder: RustBuilder,
  node: SyntaxNode,
  header: DeclarationSpec,
  attributes: Attributes,
  describe: (declaration: Declaration) => void,
): Declaration {
  const declaration = builder.declare(header);
  builder.inDeclaration(declaration, () => {
    visitDecorators(builder, declaration, attributes);
    visitTypeParameters(builder, declaration, node);
    describe(declaration);
  });
  return declaration;
}

/** The members of a trait, and of its impls, are as visible as the trait. */
export function memberFlags({ currentDeclaration: current }: RustBuilder): number {
  if (current?.kind === 'trait') return Flag.Public;
  return current?.kind === 'impl' && current.supers.length > 0 ? Flag.Public | Flag.Override : 0;
}

export const isAssociated = ({ currentDeclaration: current }: RustBuilder): boolean =>
  current?.kind === 'impl' || current?.kind === 'trait';

function visitContainer(
  builder: RustBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  attributes: Attributes,
): Declaration {
  return declareItem(builder, node, declarationSpecOf(builder, node, kind, attributes), attributes, (declaration) => {
    const trait = node.child('trait');
    if (trait && node.has('!')) visitType(builder, trait);
    else if (trait) declaration.supers.push(visitType(builder, trait, 'supertype'));
    declaration.supers.unshift(...visitBounds(builder, node.child('bounds'), 'supertype'));
    visitTypeOf(builder, declaration, node.child('type'));
    visitChildren(builder, node.child('body'), false);
  });
}

/** A constant, a static, a type alias or an associated type. */
function visitDefinition(
  builder: RustBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  attributes: Attributes,
): Declaration {
  const equals = node.find('=');
  const isStatic = kind === 'variable' && isAssociated(builder);
  const flags = memberFlags(builder) | (equals ? 0 : Flag.Bodiless) | (isStatic ? Flag.Static : 0);
  const header = declarationSpecOf(builder, node, kind, attributes, flags);
  if (kind === 'variable') header.bodyStart = equals?.start;
  return declareItem(builder, node, header, attributes, (declaration) => {
    declaration.supers = visitBounds(builder, node.child('bounds'));
    visitTypeOf(builder, declaration, node.child('type'));
    const value = node.child('value');
    if (value) builder.setInitialiser(declaration, visitExpression(builder, value));
  });
}

function visitWithFields(
  builder: RustBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  attributes: Attributes,
  visibility = 0,
): Declaration {
  const body = node.child('body');
  const isTuple = body?.type === 'ordered_field_declaration_list';
  const header = declarationSpecOf(builder, node, kind, attributes, visibility | (isTuple ? Flag.Tuple : 0));
  return declareItem(builder, node, header, attributes, () => {
    visitExpression(builder, node.child('value'));
    let position = 0;
    forEachWithAttributes(builder, body, (field, own) => {
      if (field.type === 'ERROR') return;
      const spec = declarationSpecOf(builder, field, 'field', own, visibility);
      if (isTuple) makePositional(spec, position++, body.children[body.children.indexOf(field) - 1]);
      const declaration = builder.declare(spec);
      builder.inDeclaration(declaration, () => {
        visitDecorators(builder, declaration, own);
        visitTypeOf(builder, declaration, isTuple ? field : field.child('type'));
      });
    });
  });
}

function makePositional(spec: DeclarationSpec, position: number, previous: SyntaxNode | undefined): void {
  spec.name = `${position}`;
  spec.nameSpan = spec.span;
  if (previous?.type !== 'visibility_modifier') return;
  spec.span = { start: previous.start, end: spec.span.end };
  spec.flags = (spec.flags ?? 0) | visibilityOf(previous);
}
