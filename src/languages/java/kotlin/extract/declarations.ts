// What stands in a file or in the body of a type.
import { Flag, isTypeKind } from '../../../../facts/model.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitClass, visitEnumEntry } from './classes.js';
import { visitExpression } from './expressions.js';
import { visitFunction, visitSecondaryConstructor } from './functions.js';
import { declarationSpecOf, visitDecorators } from './modifiers.js';
import { visitProperty } from './properties.js';
import { isType, visitType, visitTypeParameters } from './types.js';

const NAMED_IN_SCOPE = new Set(['class_declaration', 'object_declaration', 'function_declaration', 'type_alias']);

/** Whether it is found by its name even in a function, where a `val` is only a variable. */
export const isNamedInScope = ({ type }: SyntaxNode): boolean => NAMED_IN_SCOPE.has(type);

export function isInType({ currentDeclaration: owner }: KotlinBuilder): boolean {
  return owner !== undefined && (isTypeKind(owner.kind) || owner.kind === 'object' || owner.kind === 'variant');
}

export function visitMembers(builder: KotlinBuilder, body: SyntaxNode | undefined): void {
  for (const node of body?.children ?? []) if (node.named) visitDeclaration(builder, node);
}

/** `implied` is `Flag.Local` for one that stands among statements. */
export function visitDeclaration(builder: KotlinBuilder, node: SyntaxNode, implied = 0): void {
  switch (node.type) {
    case 'package_header':
    case 'import':
      return;
    case 'class_declaration':
    case 'object_declaration':
    case 'companion_object':
      return visitClass(builder, node, implied);
    case 'function_declaration':
      return visitFunction(builder, node, implied & Flag.Local || !isInType(builder) ? 'function' : 'method', implied);
    case 'property_declaration':
      return visitProperty(builder, node);
    case 'secondary_constructor':
      return visitSecondaryConstructor(builder, node);
    case 'anonymous_initializer':
      return void builder.inInitialiser(builder.currentDeclaration, () => visitExpression(builder, node.find('block')));
    case 'enum_entry':
      return visitEnumEntry(builder, node);
    case 'type_alias':
      return visitTypeAlias(builder, node, implied);
    case 'ERROR':
      return visitMembers(builder, node);
    default:
      visitExpression(builder, node);
  }
}

function visitTypeAlias(builder: KotlinBuilder, node: SyntaxNode, implied: number): void {
  const alias = builder.declare(declarationSpecOf(builder, node, 'type', node.find('identifier'), implied));
  const target = node.children.find(isType);
  builder.inDeclaration(alias, () => {
    alias.decorators = visitDecorators(builder, node);
    alias.generics = visitTypeParameters(builder, node);
    builder.setType(alias, visitType(builder, target), target);
  });
}
