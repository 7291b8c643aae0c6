// Type switches: `switch v := x.(type)`.
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitStatement } from './statements.js';
import { visitType } from './types.js';
import { bindVariable } from './variables.js';

export function visitTypeSwitch(builder: GoBuilder, node: SyntaxNode): void {
  const initializer = node.child('initializer');
  if (initializer) visitStatement(builder, initializer);
  const value = visitExpression(builder, node.child('value'));
  const alias = node.child('alias')?.firstNamed;
  for (const clause of node.namedChildren.filter((child) => child.field === '')) {
    builder.inBlock(() => {
      const types = clause
        .namedChildrenIn('type')
        .map((type) => (builder.text(type) === 'nil' ? undefined : visitType(builder, type)));
      if (alias) bindVariable(builder, alias, { type: types.length === 1 ? types[0] : undefined, value }, clause.start);
      for (const child of clause.namedChildren) if (child.field !== 'type') visitStatement(builder, child);
    });
  }
}
