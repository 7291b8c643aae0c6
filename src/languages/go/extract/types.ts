// Reads types as they are written, and reports the names in them.
import { UNKNOWN_TYPE, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import { combinedType, declarationExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitMembers } from './declarations.js';
import { visitExpression } from './expressions.js';

export const PRIMITIVE = /^(?:string|bool|byte|rune|error|u?int(?:8|16|32|64|ptr)?|float(?:32|64)|complex(?:64|128))$/;

/** A type, also where the grammar could not tell it from an expression. */
export function visitType(builder: GoBuilder, node: SyntaxNode | undefined, kind: SiteKind = 'type'): TypeRef {
  if (!node) return UNKNOWN_TYPE;
  switch (node.type) {
    case 'type_identifier':
    case 'identifier':
    case 'qualified_type':
    case 'selector_expression':
      return visitNamedType(builder, node, [], kind);
    case 'generic_type':
    case 'index_expression':
    case 'type_instantiation_expression':
      return visitNamedType(builder, node.firstNamed ?? node, visitTypes(builder, bracketedNodes(node)), kind);
    case 'pointer_type':
    case 'unary_expression':
    case 'parenthesized_type':
    case 'parenthesized_expression':
    case 'negated_type':
      return visitType(builder, node.firstNamed, kind);
    case 'slice_type':
    case 'array_type':
    case 'implicit_length_array_type':
      visitExpression(builder, node.child('length'));
      return builder.namedType(['slice'], [visitType(builder, node.child('element'))]);
    case 'map_type':
      return builder.namedType(
        ['map'],
        [visitType(builder, node.child('key')), visitType(builder, node.child('value'))],
      );
    case 'channel_type':
      return builder.namedType(['chan'], [visitType(builder, node.child('value'))]);
    case 'function_type':
      return {
        kind: 'function',
        parameters: visitParameterTypes(builder, node.child('parameters')),
        result: visitResultType(builder, node),
      };
    case 'struct_type':
    case 'interface_type':
      return visitInlineType(builder, node);
    case 'type_elem':
    case 'type_constraint':
      return combinedType('union', visitTypes(builder, node.namedChildren));
    default:
      visitExpression(builder, node);
      return UNKNOWN_TYPE;
  }
}

export const visitTypes = (builder: GoBuilder, nodes: SyntaxNode[]): TypeRef[] =>
  nodes.map((node) => visitType(builder, node));

/** What stands in the brackets of `a[b, c]`, whichever way the grammar has read it. */
export function bracketedNodes(node: SyntaxNode): SyntaxNode[] {
  const items = node.child('type_arguments')?.namedChildren ?? node.namedChildren.slice(1);
  return items.map((item) => (item.type === 'type_elem' && item.children.length === 1 && item.firstNamed) || item);
}

export function visitTypeParameters(builder: GoBuilder, node: SyntaxNode): Generic[] {
  return (node.child('type_parameters')?.namedChildren ?? []).flatMap((group) => {
    const bound = visitType(builder, group.child('type'));
    const bounds = bound.kind === 'unknown' ? [] : [bound];
    for (const name of group.namedChildrenIn('name')) builder.markNonSymbol(name);
    return group.namedChildrenIn('name').map((name) => ({ name: builder.text(name), bounds, fallback: undefined }));
  });
}

export const oneOrTuple = (items: TypeRef[]): TypeRef => (items.length === 1 && items[0]) || { kind: 'tuple', items };

function visitResultType(builder: GoBuilder, node: SyntaxNode): TypeRef {
  const result = node.child('result');
  return result && result.type !== 'parameter_list'
    ? visitType(builder, result)
    : oneOrTuple(visitParameterTypes(builder, result));
}

function visitParameterTypes(builder: GoBuilder, list: SyntaxNode | undefined): TypeRef[] {
  return (list?.namedChildren ?? []).flatMap((group) => {
    const written = visitType(builder, group.child('type'));
    const type = group.has('...') ? builder.namedType(['slice'], [written]) : written;
    for (const name of group.namedChildrenIn('name')) builder.markNonSymbol(name);
    return group.child('name') ? group.namedChildrenIn('name').map(() => type) : [type];
  });
}

function visitNamedType(builder: GoBuilder, node: SyntaxNode, args: TypeRef[], kind: SiteKind): TypeRef {
  const last = node.lastNamed ?? node;
  const name = builder.text(last);
  if (last !== node) return builder.namedType([builder.text(node.firstNamed ?? node), name], args, last.start, kind);
  if (name === 'any' || PRIMITIVE.test(name)) builder.markNonSymbol(node);
  return name === 'any'
    ? UNKNOWN_TYPE
    : builder.namedType([name], args, PRIMITIVE.test(name) ? undefined : node.start, kind);
}

function visitInlineType(builder: GoBuilder, node: SyntaxNode): TypeRef {
  if (!node.firstNamed) return UNKNOWN_TYPE;
  const declaration = builder.declare({ kind: 'object', span: node });
  builder.inDeclaration(declaration, () => visitMembers(builder, node, declaration));
  return { kind: 'typeof', expr: declarationExpr(declaration) };
}
