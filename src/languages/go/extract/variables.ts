import { UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression } from './expressions.js';
import { boundFunction } from './functions.js';
import { typeOf } from './types.js';
import { namedIn, withoutParentheses, type Walk } from './walk.js';

/** What the constants of a group that have no value repeat. */
export interface Repeated {
  type: TypeRef | undefined;
  typeText: string;
  value: Expr | undefined;
}

/** `a, b := ...`, also in a `select`. */
export function shortDeclaration(walk: Walk, node: SyntaxNode): void {
  const names = node.child('left')?.namedChildren ?? [];
  const right = node.child('right');
  const sources = right?.type === 'expression_list' ? right.namedChildren : right ? [right] : [];
  // A name that the block has already is only assigned to.
  const isNew = (name: SyntaxNode) => !walk.block.variables?.has(walk.text(name));
  const valueAt = valuesFor(walk, names.length, sources);
  const bindings = names.flatMap((name, position) => {
    const source = sources[position];
    if (source?.type !== 'func_literal' || !isNew(name) || walk.text(name) === '_')
      return [{ name, value: valueAt(position) }];
    boundFunction(walk, source, name, name.start);
    return [];
  });
  for (const { name, value } of bindings) if (isNew(name)) bindVariable(walk, name, { value }, node.end);
  for (const surplus of sources.slice(names.length)) expression(walk, surplus);
}

export function bindVariable(walk: Walk, name: SyntaxNode, { type, value }: Partial<Repeated>, from: number): void {
  const text = walk.text(name);
  if (text !== '_') walk.variable(text, { type, value: type ? undefined : value, from, shadows: true });
}

/** One line of `var` or `const`. Returns what a following constant would repeat. */
export function valueSpec(
  walk: Walk,
  node: SyntaxNode,
  start: number,
  previous: Repeated | undefined,
): Repeated | undefined {
  const names = namedIn(node, 'name');
  const written = node.child('type');
  const sources = node.child('value')?.namedChildren ?? [];
  const valueAt = valuesFor(walk, names.length, sources);
  let parts = sources.length > 0 || written ? undefined : previous;
  const evaluate = (position: number): Repeated =>
    (parts = {
      type: parts?.type ?? (written && typeOf(walk, written)),
      typeText: parts?.typeText ?? walk.typeText(written),
      value: sources.length > 0 ? valueAt(position) : parts?.value,
    });
  names.forEach((nameSpan, position) => {
    const source = sources[position];
    const isBlank = walk.text(nameSpan) === '_';
    if (source?.type === 'func_literal' && !isBlank) {
      typeOf(walk, position === 0 ? written : undefined);
      boundFunction(walk, source, nameSpan, position === 0 ? start : nameSpan.start);
    } else if (walk.inFunction || isBlank) bindVariable(walk, nameSpan, evaluate(position), node.end);
    else {
      const span = { start, end: node.end };
      const declaration: Declaration = walk.add({ kind: 'variable', span, nameSpan, bodyStart: sources[0]?.start });
      Object.assign(
        declaration,
        walk.within(declaration, () => evaluate(position)),
      );
    }
  });
  return parts;
}

/** Gives the value for each of `count` names. It evaluates a source when it is first asked about it. */
function valuesFor(walk: Walk, count: number, sources: SyntaxNode[]): (position: number) => Expr {
  const [only] = sources;
  if (!only || sources.length > 1 || count === 1) return (position) => expression(walk, sources[position]);
  let whole: Expr | undefined;
  const { type } = withoutParentheses(only);
  const isCommaOk = type === 'index_expression' || type === 'type_assertion_expression' || type === 'unary_expression';
  return (position) => {
    whole ??= only.type === 'func_literal' ? UNKNOWN_EXPR : expression(walk, only);
    if (isCommaOk) return position === 0 ? whole : walk.literal('boolean');
    return { kind: 'member', object: whole, name: String(position) };
  };
}
