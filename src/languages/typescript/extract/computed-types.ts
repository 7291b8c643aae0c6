// Types that are worked out from others: conditional, mapped and template types, `keyof` and `T[K]`.
import { UNKNOWN_TYPE, type Declaration, type TypeRef } from '../../../facts/model.js';
import { literalExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { TypeOperator } from './type-operators.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitType } from './types.js';

export const computedType = ({ scope }: TypeScriptBuilder, operator: string, operands: TypeRef[]): TypeRef => ({
  kind: 'computed',
  operator,
  operands,
  scope,
});

/** Visits code in a scope of its own, in which `declareVariable` may declare type variables. */
function withVariables<T>(builder: TypeScriptBuilder, node: SyntaxNode, visit: (owner: Declaration) => T): T {
  const owner = builder.add({ kind: 'block', span: node });
  return builder.inDeclaration(owner, () => visit(owner));
}

function declareVariable(builder: TypeScriptBuilder, owner: Declaration, name: SyntaxNode, bounds: TypeRef[]): TypeRef {
  const text = builder.text(name);
  builder.markNonSymbol(name);
  if (!owner.generics.some((generic) => generic.name === text))
    owner.generics.push({ name: text, bounds, fallback: undefined });
  return builder.namedType([text]);
}

const declaresInfer = (node: SyntaxNode): boolean => node.type === 'infer_type' || node.children.some(declaresInfer);

/** A chain of conditions may be long, so it is read in a loop. */
export function visitConditionalType(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef {
  const links: TypeRef[][] = [];
  let rest: SyntaxNode | undefined = node;
  for (; rest?.type === 'conditional_type'; rest = rest.lastNamed) links.push(visitCondition(builder, rest));
  return links.reduceRight(
    (otherwise, link) => computedType(builder, TypeOperator.Conditional, link.toSpliced(3, 0, otherwise)),
    visitType(builder, rest),
  );
}

function visitCondition(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef[] {
  const [checked, pattern, branch] = node.namedChildren;
  const subject = visitType(builder, checked);
  // Elsewhere `object` says nothing, but here it tells objects from strings and numbers.
  const isObject = pattern?.type === 'predefined_type' && builder.text(pattern) === 'object';
  const visitRest = () => [subject, isObject ? builder.namedType(['Object']) : visitType(builder, pattern)];
  if (!pattern || !declaresInfer(pattern)) return [...visitRest(), visitType(builder, branch)];
  return withVariables(builder, node, (owner) => {
    const outer = builder.inferring;
    builder.inferring = owner;
    const test = visitRest();
    builder.inferring = outer;
    return [...test, visitType(builder, branch), ...owner.generics.map(({ name }) => builder.namedType([name]))];
  });
}

export function visitInferType(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef {
  const [name, bound] = node.namedChildren;
  const bounds = bound ? [visitType(builder, bound)] : [];
  return name && builder.inferring ? declareVariable(builder, builder.inferring, name, bounds) : UNKNOWN_TYPE;
}

/** The `[K in keyof T]: T[K]` of an object type, if it is a mapped one. */
export const mappingOf = (type: SyntaxNode): SyntaxNode | undefined =>
  type.firstNamed?.has('mapped_type_clause') ? type.firstNamed : undefined;

export function visitMappedType(builder: TypeScriptBuilder, mapping: SyntaxNode): TypeRef {
  const clause = mapping.find('mapped_type_clause');
  const [name, alias, written] = [clause?.child('name'), clause?.child('alias'), mapping.child('type')];
  const keys = visitType(builder, clause?.child('type'));
  if (!name) return UNKNOWN_TYPE;
  const operands = withVariables(builder, mapping, (owner) => {
    const variable = declareVariable(builder, owner, name, [keys]);
    const renamed = alias ? [visitType(builder, alias)] : [];
    return [variable, keys, visitType(builder, written), ...renamed];
  });
  const isOptional = written?.type === 'opting_type_annotation' || written?.type === 'adding_type_annotation';
  return computedType(builder, isOptional ? TypeOperator.OptionalMapped : TypeOperator.Mapped, operands);
}

export function visitTemplateType(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef {
  const holes = node.findAll('template_type');
  const textBefore = (i: number): TypeRef[] => {
    const text = builder.source.slice(holes[i - 1]?.end ?? node.start + 1, holes[i]?.start ?? node.end - 1);
    return text ? [{ kind: 'typeof', expr: literalExpr('string', text) }] : [];
  };
  const parts = holes.flatMap((hole, i) => [...textBefore(i), visitType(builder, hole)]);
  return computedType(builder, TypeOperator.Template, [...parts, ...textBefore(holes.length)]);
}

export function lookupType(builder: TypeScriptBuilder, of: TypeRef, key: TypeRef): TypeRef {
  if (key.kind === 'typeof' && key.expr.kind === 'literal') return { kind: 'projection', of, name: key.expr.text };
  return computedType(builder, TypeOperator.Lookup, [of, key]);
}
