// Calls and struct literals.
import type { Expr } from '../../../facts/model.js';
import { typeExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { visitExpression, visitExpressions, visitNameOrMember } from './expressions.js';
import { lastNameOf, visitType, visitTypeArguments } from './types.js';

export function visitCall(builder: RustBuilder, node: SyntaxNode): Expr {
  const target = node.child('function');
  const generic = target?.type === 'generic_function' ? target : undefined;
  const [callee, identifier = { name: '', at: node.start }] = visitNameOrMember(
    builder,
    generic ? generic.child('function') : target,
  );
  const args = visitExpressions(builder, node.child('arguments'));
  if (identifier.name === 'push' && callee.kind === 'member' && callee.object.kind === 'name') {
    const vector = builder.untypedVariables.get(callee.object.name);
    if (typeof vector === 'object' && vector.args.length === 0) vector.args = args.slice(0, 1);
  }
  return builder.addCall(identifier, builder.call(callee, args, generic && visitTypeArguments(builder, generic)));
}

export function visitStructLiteral(builder: RustBuilder, node: SyntaxNode): Expr {
  const name = node.child('name') ?? node;
  const type = visitType(builder, name, 'none');
  const result = typedIfKnown(type);
  builder.addCall(lastNameOf(builder, name), builder.construction(typeExpr(type), []));
  const initialisers = node.child('body')?.namedChildren ?? [];
  const keys: string[] = [];
  for (const initialiser of initialisers) {
    const field =
      initialiser.type === 'shorthand_field_initializer' ? initialiser.lastNamed : initialiser.child('field');
    if (field) keys.push(builder.text(field));
    if (field && field === initialiser.lastNamed) builder.shorthands.push({ start: field.start, nameAt: field.start });
    if (field)
      builder.expect(
        visitExpression(builder, initialiser.lastNamed),
        builder.addWrite(builder.identifier(field), builder.member(result, field)),
      );
    else
      builder.expect(
        visitExpression(builder, initialiser.type === 'base_field_initializer' ? initialiser.lastNamed : initialiser),
        result,
      );
  }
  if (keys.length === initialisers.length)
    builder.initialisers.push({ at: lastNameOf(builder, name).at, value: result, keys });
  return result;
}
