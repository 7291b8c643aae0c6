// Types as they are written before a declarator, and the parameters of templates.
import { UNKNOWN_TYPE, type Generic, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { isClassSpecifier, visitClassSpecifier } from './classes.js';
import { visitDeclarator } from './declarators.js';
import { visitExpression } from './expressions.js';
import { CONST } from './marks.js';
import { memberType, typeSite, visitPath } from './paths.js';
import { PRIMITIVES } from './tokens/words.js';

/** `auto` is unknown. */
export function visitType(builder: CBuilder, node: SyntaxNode | undefined, kind: SiteKindOrNone = 'type'): TypeRef {
  if (!node) return UNKNOWN_TYPE;
  switch (node.type) {
    case 'primitive_type':
      // The grammar has its own list of them, but a workspace may define `uint8_t` itself.
      return builder.typeNamed(
        node,
        PRIMITIVES.has(builder.text(node)) && (builder.isCpp || builder.text(node) !== 'bool') ? 'none' : 'type',
      );
    case 'sized_type_specifier':
      if (node.child('type')?.type === 'type_identifier') visitType(builder, node.child('type'));
      return builder.namedType([arithmeticTypeOf(builder.text(node))]);
    case 'type_descriptor':
      return visitDeclarator(builder, node.child('declarator'), visitBaseType(builder, node, kind)).type;
    case 'decltype':
      return { kind: 'typeof', expr: visitExpression(builder, node.firstNamed) };
    case 'placeholder_type_specifier':
      visitType(builder, node.child('constraint'));
      return UNKNOWN_TYPE;
    case 'parameter_pack_expansion':
      return visitType(builder, node.child('pattern'));
    case 'identifier':
    case 'type_identifier':
    case 'namespace_identifier':
      // The grammar cannot tell the `size` of `array<int, size>` from a type.
      if (builder.localMeaning(builder.text(node)) === 'variable') return { kind: 'typeof', expr: builder.name(node) };
      return builder.typeNamed(node, kind);
    case 'qualified_identifier':
    case 'template_type':
    case 'dependent_type': {
      const { owner, name, typeArgs } = visitPath(builder, node);
      const type = memberType(builder, owner, builder.text(name), typeArgs);
      if (kind !== 'none') builder.addSite(kind, builder.text(name), name.start, typeSite(type));
      return type;
    }
    default:
      if (isClassSpecifier(node)) return visitClassSpecifier(builder, node, { hasDeclarators: true });
      visitExpression(builder, node);
      return UNKNOWN_TYPE;
  }
}

/** `long unsigned int` is `unsigned long`. */
function arithmeticTypeOf(text: string): string {
  const words = text.split(/\s+/);
  const size = ['double', 'char', 'short', 'long'].find((word) => words.includes(word)) ?? 'int';
  const isDoubled = words.filter((word) => word === 'long').length > (size === 'long' ? 1 : 0);
  return `${words.includes('unsigned') ? 'unsigned ' : ''}${isDoubled ? 'long ' : ''}${size}`;
}

export const hasQualifier = (builder: CBuilder, node: SyntaxNode, word: string): boolean =>
  node.children.some(
    (child) =>
      (child.type === 'type_qualifier' || child.type === 'storage_class_specifier') && builder.text(child) === word,
  );

/** The `const Order` of `const Order *first, last;`. */
export function visitBaseType(builder: CBuilder, holder: SyntaxNode, kind: SiteKindOrNone = 'type'): TypeRef {
  const type = visitType(builder, holder.child('type'), kind);
  // Only overloads tell a constant object from another.
  if (!builder.isCpp || type.kind !== 'named' || !hasQualifier(builder, holder, CONST)) return type;
  return { ...type, args: [...type.args, { kind: 'binding', name: CONST, type: UNKNOWN_TYPE }] };
}

export function visitTemplateArguments(
  builder: CBuilder,
  list: SyntaxNode | undefined,
  kind: SiteKindOrNone = 'type',
): TypeRef[] {
  return list?.namedChildren.map((argument, i) => visitType(builder, argument, i === 0 ? kind : 'type')) ?? [];
}

/** Call it inside the declaration. A parameter that is a value, as in `template <int size>`, is a variable too. */
export function visitTemplateParameters(builder: CBuilder, lists: readonly SyntaxNode[]): Generic[] {
  return lists.flatMap((list) => list.namedChildren.map((node) => visitTemplateParameter(builder, node)));
}

function visitTemplateParameter(builder: CBuilder, node: SyntaxNode): Generic {
  if (node.type === 'template_template_parameter_declaration' && node.lastNamed)
    return visitTemplateParameter(builder, node.lastNamed);
  const written = node.child('type');
  if (!written) {
    const name = node.child('name') ?? node.find('type_identifier');
    const fallback = node.child('default_type');
    builder.markNonSymbol(name);
    return { name: name ? builder.text(name) : '', bounds: [], fallback: fallback && visitType(builder, fallback) };
  }
  const { name, type } = visitDeclarator(builder, node.child('declarator'), visitBaseType(builder, node));
  visitExpression(builder, node.child('default_value'));
  // `template <Sortable T>` names a concept.
  const isValue =
    written.type !== 'type_identifier' && written.type !== 'qualified_identifier' && written.type !== 'template_type';
  if (name && isValue) builder.declareVariable(builder.identifier(name), 0, type);
  else builder.markNonSymbol(name);
  return { name: name ? builder.text(name) : '', bounds: [], fallback: undefined };
}
