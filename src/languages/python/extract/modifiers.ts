// What decorators and leading underscores say about a declaration.
import { Flag, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression, visitReference } from './expressions.js';

const DECORATOR_FLAGS = new Map([
  ['staticmethod', Flag.Static],
  ['classmethod', Flag.Static],
  ['overload', Flag.Bodiless],
  ['abstractmethod', Flag.Bodiless],
  ['override', Flag.Override],
  ['deprecated', Flag.Deprecated],
  ['setter', Flag.Setter],
  ['deleter', Flag.Setter],
  ['fixture', Flag.Test],
]);

export interface Decorators {
  outerStart: number;
  names: string[];
  values: Expr[];
  flags: number;
}

export function visitDecorators(builder: PythonBuilder, outer: SyntaxNode): Decorators {
  const decorators: Decorators = { outerStart: outer.start, names: [], values: [], flags: 0 };
  for (const { firstNamed: node } of outer.findAll('decorator')) {
    if (!node) continue;
    const name = builder.originalName(node.child('function') ?? node);
    const flags = DECORATOR_FLAGS.get(name) ?? 0;
    decorators.names.push(name);
    decorators.flags |= flags;
    // `@x.setter` continues the definition of x, and is no use of it.
    if (flags === Flag.Setter && node.child('object')?.type === 'identifier') {
      builder.asRepeats(() => visitExpression(builder, node));
      continue;
    }
    const isName = node.type === 'identifier' || node.type === 'attribute';
    decorators.values.push(isName ? visitReference(builder, node, 'decorator') : visitExpression(builder, node));
  }
  return decorators;
}

export function visibilityOf(name: string): number {
  if (!name.startsWith('_') || (name.startsWith('__') && name.endsWith('__'))) return Flag.Public;
  return name.startsWith('__') ? Flag.Private : 0;
}
