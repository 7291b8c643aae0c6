// A declarator wraps its name in pointers, arrays and parameters, which apply to the type from the outside in.
import { ParameterFlag, type Parameter, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitBaseType } from './types.js';

export interface Declarator {
  /** A plain or qualified name, or the names of a structured binding. */
  name: SyntaxNode | undefined;
  type: TypeRef;
}

const WRAPPER =
  /^(?:abstract_)?(?:pointer|pointer_type|array|reference|parenthesized|attributed|function|init|variadic)_declarator$/;
const isWrapper = (node: SyntaxNode) => node.type.endsWith('declarator') && WRAPPER.test(node.type);

function innerOf(node: SyntaxNode): SyntaxNode | undefined {
  const inner = node.child('declarator');
  if (inner || !/reference|parenthesized|attributed|variadic/.test(node.type)) return inner;
  return node.children.find(({ named, type }) => named && type !== 'ERROR' && type !== 'ms_call_modifier');
}

/** The `* member` of `int Order::*member`. */
function memberPointerIn(node: SyntaxNode): SyntaxNode | undefined {
  let inner: SyntaxNode | undefined = node;
  while (inner?.type === 'qualified_identifier') inner = inner.child('name');
  return inner?.type === 'pointer_type_declarator' ? inner : undefined;
}

export function nameIn(declarator: SyntaxNode | undefined): SyntaxNode | undefined {
  let node = declarator;
  while (node && (isWrapper(node) || memberPointerIn(node))) node = innerOf(memberPointerIn(node) ?? node);
  return node;
}

/** The part that has the parameters, if it declares a function: in `int (*load)(int)` it declares a variable. */
export function functionIn(declarator: SyntaxNode | undefined): SyntaxNode | undefined {
  let found: SyntaxNode | undefined;
  let node = declarator;
  for (; node && isWrapper(node); node = innerOf(node)) {
    if (node.type === 'function_declarator') found = node;
    else if (!/parenthesized|attributed/.test(node.type)) found = undefined;
  }
  if (node && memberPointerIn(node)) return undefined;
  while (node?.type === 'qualified_identifier') node = node.child('name');
  if (node?.type !== 'operator_cast') return found;
  while (node && node.type !== 'abstract_function_declarator') node = node.child('declarator') ?? node.lastNamed;
  return node;
}

/** It stops at `until`, so that the type is the result of that function. */
export function visitDeclarator(
  builder: CBuilder,
  declarator: SyntaxNode | undefined,
  base: TypeRef,
  until?: SyntaxNode,
): Declarator {
  let type = base;
  for (let node = declarator; node && node !== until && isWrapper(node); node = innerOf(node)) {
    if (node.type.endsWith('function_declarator')) {
      const parameters = visitParameters(builder, node.child('parameters'));
      type = {
        kind: 'function',
        parameters: parameters.flatMap(({ parameter }) => parameter.type ?? []),
        result: type,
      };
      for (const { name } of parameters) builder.markNonSymbol(name);
    } else if (/pointer|array/.test(node.type)) {
      visitExpression(builder, node.child('size'));
      // A pointer to a function is called as the function is.
      if (type.kind !== 'unknown' && (type.kind !== 'function' || node.type.includes('array')))
        type = builder.pointerTo(type);
    }
  }
  return { name: nameIn(declarator), type };
}

export interface VisitedParameter {
  name: SyntaxNode | undefined;
  parameter: Parameter;
}

export function visitParameters(builder: CBuilder, list: SyntaxNode | undefined): VisitedParameter[] {
  const nodes = list?.children.filter(({ named, type }) => (named && type !== 'ERROR') || type === '...') ?? [];
  const [first] = nodes;
  return nodes.length === 1 && first && builder.text(first) === 'void'
    ? []
    : nodes.map((node) => visitParameter(builder, node));
}

function visitParameter(builder: CBuilder, node: SyntaxNode): VisitedParameter {
  // The old way to list parameters gives only their names.
  const isBare = node.type === 'identifier';
  const isRest = node.type === '...' || node.type.startsWith('variadic');
  const declarator = node.child('declarator');
  const { name, type } = visitDeclarator(builder, declarator, visitBaseType(builder, node));
  const fallback = node.child('default_value');
  const end = declarator?.end ?? (fallback ? builder.endBefore(builder.endBefore(fallback.start) - 1) : node.end);
  const written = isBare ? node : name;
  return {
    name: written,
    parameter: {
      name: written ? builder.text(written) : '',
      flags: (isRest ? ParameterFlag.Rest : 0) | (fallback ? ParameterFlag.Optional : 0),
      type: isBare ? undefined : type,
      typeText: isBare ? '' : textWithout(builder, node.start, end, name),
      value: fallback && visitExpression(builder, fallback),
      decorators: [],
    },
  };
}

/** The `int[2]` of `int pair[2]`. */
export function textWithout(builder: CBuilder, start: number, end: number, name: SyntaxNode | undefined): string {
  if (!name) return builder.typeText({ start, end });
  return (
    builder.typeText({ start, end: name.start }) + (name.end < end ? builder.typeText({ start: name.end, end }) : '')
  );
}
