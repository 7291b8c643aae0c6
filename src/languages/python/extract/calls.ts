// Calls, with `super()` and `cast(T, x)`.
import { UNKNOWN_EXPR, type Declaration, type Expr } from '../../../facts/model.js';
import { typed } from '../../../syntax/expressions.js';
import { withoutParentheses, type SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { CLASS_NAME, visitExpression, visitNameOrMember } from './expressions.js';
import { nameStart, withoutStar } from './nodes.js';
import { typeArgumentsOf, visitType, visitTypes } from './types.js';

export function visitCall(builder: PythonBuilder, node: SyntaxNode): Expr {
  const written = withoutParentheses(withoutStar(node.child('function')) ?? node);
  const isInstantiation = written.type === 'subscript' && CLASS_NAME.test(builder.originalName(written.firstNamed));
  const target = (isInstantiation && written.firstNamed) || written;
  const isNamed = target.type === 'identifier' || target.type === 'attribute';
  const callee = isNamed
    ? visitNameOrMember(builder, target)
    : visitExpression(builder, target === node ? undefined : target);
  const name = isNamed && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const list = node.child('arguments');
  const nodes = list?.type === 'argument_list' ? list.namedChildren : list ? [list] : [];
  const castTo = name === 'cast' && nodes.length === 2 && isTypingCast(builder, callee) && visitType(builder, nodes[0]);
  const args = nodes.map((arg, position) => (castTo && position === 0 ? UNKNOWN_EXPR : visitExpression(builder, arg)));
  if (name === 'super' && callee.kind === 'name') return { kind: 'super', scope: scopeOfSuper(builder, args[0]) };
  const typeArgs = isInstantiation ? visitTypes(builder, typeArgumentsOf(written)) : [];
  const value = builder.addCall(
    { name, at: name ? nameStart(target) : node.start },
    builder.call(callee, args, typeArgs),
  );
  return castTo ? typed(castTo) : value;
}

/** `super(Oven, self)` starts after `Oven`, which need not be the class that it is written in. */
function scopeOfSuper(builder: PythonBuilder, named: Expr | undefined): number {
  const isNamed = ({ kind, name }: Declaration) => kind === 'class' && named?.kind === 'name' && name === named.name;
  if (!named || [...builder.enclosingDeclarations()].some(isNamed)) return builder.scope;
  return builder.declarations.findLast(isNamed)?.index ?? builder.scope;
}

/** ctypes, SQLAlchemy and others have a `cast` too. */
function isTypingCast(builder: PythonBuilder, callee: Expr): boolean {
  const root = callee.kind === 'member' ? callee.object : callee;
  return (
    root.kind === 'name' &&
    builder.imports.some(({ local, module }) => local === root.name && module.includes('typing'))
  );
}
