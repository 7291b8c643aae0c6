import { UNKNOWN_TYPE, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression } from './expressions.js';
import { members } from './type-declarations.js';
import { namedIn, type Walk } from './walk.js';

const PRIMITIVE = /^(?:string|bool|byte|rune|error|u?int(?:8|16|32|64|ptr)?|float(?:32|64)|complex(?:64|128))$/;

/** A type, also where the grammar could not tell it from an expression. */
export function typeOf(walk: Walk, node: SyntaxNode | undefined, kind: SiteKind = 'type'): TypeRef {
  if (!node) return UNKNOWN_TYPE;
  switch (node.type) {
    case 'type_identifier':
    case 'identifier':
    case 'qualified_type':
    case 'selector_expression':
      return named(walk, node, [], kind);
    case 'generic_type':
    case 'index_expression':
    case 'type_instantiation_expression':
      return named(walk, node.firstNamed ?? node, typesOf(walk, bracketed(node)), kind);
    case 'pointer_type':
    case 'unary_expression':
    case 'parenthesized_type':
    case 'parenthesized_expression':
    case 'negated_type':
      return typeOf(walk, node.firstNamed, kind);
    case 'slice_type':
    case 'array_type':
    case 'implicit_length_array_type':
      expression(walk, node.child('length'));
      return walk.namedType(['slice'], [typeOf(walk, node.child('element'))]);
    case 'map_type':
      return walk.namedType(['map'], [typeOf(walk, node.child('key')), typeOf(walk, node.child('value'))]);
    case 'channel_type':
      return walk.namedType(['chan'], [typeOf(walk, node.child('value'))]);
    case 'function_type':
      return {
        kind: 'function',
        parameters: listedTypes(walk, node.child('parameters')),
        result: resultOf(walk, node),
      };
    case 'struct_type':
    case 'interface_type':
      return inlineType(walk, node);
    case 'type_elem':
    case 'type_constraint': {
      const items = typesOf(walk, node.namedChildren);
      return items.length > 1 ? { kind: 'union', items } : (items[0] ?? UNKNOWN_TYPE);
    }
    default:
      expression(walk, node);
      return UNKNOWN_TYPE;
  }
}

export const typesOf = (walk: Walk, nodes: SyntaxNode[]): TypeRef[] => nodes.map((node) => typeOf(walk, node));

/** What stands in the brackets of `a[b, c]`, whichever way the grammar has read it. */
export function bracketed(node: SyntaxNode): SyntaxNode[] {
  const items = node.child('type_arguments')?.namedChildren ?? node.namedChildren.slice(1);
  return items.map((item) => (item.type === 'type_elem' && item.children.length === 1 && item.firstNamed) || item);
}

export function genericsOf(walk: Walk, node: SyntaxNode): Generic[] {
  return (node.child('type_parameters')?.namedChildren ?? []).flatMap((group) => {
    const bound = typeOf(walk, group.child('type'));
    const bounds = bound.kind === 'unknown' ? [] : [bound];
    return namedIn(group, 'name').map((name) => ({ name: walk.text(name), bounds, fallback: undefined }));
  });
}

export const oneOrTuple = (items: TypeRef[]): TypeRef => (items.length === 1 && items[0]) || { kind: 'tuple', items };

function resultOf(walk: Walk, node: SyntaxNode): TypeRef {
  const result = node.child('result');
  return result && result.type !== 'parameter_list' ? typeOf(walk, result) : oneOrTuple(listedTypes(walk, result));
}

function listedTypes(walk: Walk, list: SyntaxNode | undefined): TypeRef[] {
  return (list?.namedChildren ?? []).flatMap((group) => {
    const written = typeOf(walk, group.child('type'));
    const type = group.has('...') ? walk.namedType(['slice'], [written]) : written;
    return group.child('name') ? namedIn(group, 'name').map(() => type) : [type];
  });
}

function named(walk: Walk, node: SyntaxNode, args: TypeRef[], kind: SiteKind): TypeRef {
  const last = node.lastNamed ?? node;
  const name = walk.text(last);
  if (last !== node) return walk.namedType([walk.text(node.firstNamed ?? node), name], args, last.start, kind);
  return name === 'any'
    ? UNKNOWN_TYPE
    : walk.namedType([name], args, PRIMITIVE.test(name) ? undefined : node.start, kind);
}

function inlineType(walk: Walk, node: SyntaxNode): TypeRef {
  if (!node.firstNamed) return UNKNOWN_TYPE;
  const declaration = walk.declare({ kind: 'object', span: node });
  walk.within(declaration, () => members(walk, node, declaration));
  return { kind: 'typeof', expr: { kind: 'declaration', index: declaration.index } };
}
