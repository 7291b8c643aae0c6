// Closures, and key paths, which are read as closures: `\.total` is `{ $0.total }`.
import type { Expr } from '../../../facts/model.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitAttributes } from './modifiers.js';
import { visitBody } from './statements.js';
import { typeIn, visitType } from './types.js';

export function visitClosure(builder: SwiftBuilder, node: SyntaxNode): Expr {
  visitAttributes(builder, node);
  return builder.inBlock(() => {
    for (const item of node.child('captures')?.namedChildren ?? []) visitCapture(builder, item);
    const closure = builder.declare({ kind: 'closure', span: node, bodyStart: node.find('statements')?.start });
    const value = builder.inClosure(closure, () => {
      const head = node.child('type');
      for (const parameter of head?.find('lambda_function_type_parameters')?.namedChildren ?? []) {
        const written = typeIn(parameter);
        builder.markNonSymbol(parameter.child('external_name'));
        const { start, end } = parameter.child('name') ?? parameter;
        // `{ $item in` also declares `item`.
        const name = builder.identifier({ start: start + Number(builder.source[start] === '$'), end });
        builder.addParameter(name, {
          type: written && visitType(builder, written),
          typeText: builder.typeText(written),
        });
      }
      const result = typeIn(head);
      if (result) builder.setType(closure, visitType(builder, result), result);
      visitBody(builder, node);
    });
    const results = closure.value && closure.value.kind !== 'declaration' ? [closure.value] : [];
    return builder.passingOn(value, results, (context) => builder.call(context, []));
  });
}

/** `[cart]` leaves the name what it is outside, so that a rename reaches its uses. `[owner = self]` is a new variable. */
function visitCapture(builder: SwiftBuilder, item: SyntaxNode): void {
  const [name, value] = [item.child('name'), item.child('value')];
  if (name && value)
    builder.declareVariable(builder.identifier(name), item.end, undefined, visitExpression(builder, value));
  else visitExpression(builder, name);
}

/** `visitPath` takes what the path starts at, and gives what it leads to. */
export function visitKeyPath(
  builder: SwiftBuilder,
  start: SyntaxNode,
  span: Span,
  visitPath: (root: Expr) => Expr,
): Expr {
  const name = start.find('type_identifier');
  const written = typeIn(start);
  const root = name ? visitExpression(builder, name) : written && typeExpr(visitType(builder, written));
  const type = root && builder.asType({ kind: 'operator', operator: 'instance', operand: root });
  return builder.inClosure(builder.declare({ kind: 'closure', span }), () =>
    builder.addResult(visitPath(builder.addParameter('', { type }))),
  );
}
