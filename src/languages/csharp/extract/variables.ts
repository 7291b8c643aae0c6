// Local variables, and those of `foreach`.
import { UNKNOWN_EXPR } from '../../../facts/model.js';
import { operatorExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { addCallWithArguments } from './calls.js';
import { visitExpression, visitNameOrMember } from './expressions.js';
import { operandsOf } from './nodes.js';
import { bindDeconstruction } from './patterns.js';
import { visitDeclaredType } from './types.js';

export function visitVariables(builder: CSharpBuilder, node: SyntaxNode): void {
  const typeNode = node.child('type');
  const declarators = node.findAll('variable_declarator');
  // The grammar takes some calls with a contextual keyword, such as `Run(async);`, for a declaration.
  const list = declarators[0]?.has('=') ? undefined : declarators[0]?.find('tuple_pattern');
  if (list) {
    const { value, identifier } = visitNameOrMember(builder, typeNode);
    if (identifier) addCallWithArguments(builder, identifier, 'call', value, operandsOf(list));
    return;
  }
  const type = visitDeclaredType(builder, typeNode);
  for (const declarator of declarators) {
    const initialiser = declarator.has('=') ? operandsOf(declarator)[1] : undefined;
    const value = initialiser && visitExpression(builder, initialiser, type && typedIfKnown(type));
    const name = declarator.child('name');
    if (name) builder.declareVariable(builder.identifier(name), declarator.end, type, value);
    else bindDeconstruction(builder, declarator.firstNamed, value ?? UNKNOWN_EXPR, declarator.end);
  }
}

export function visitForEach(builder: CSharpBuilder, node: SyntaxNode): void {
  const type = visitDeclaredType(builder, node.child('type'));
  const left = node.child('left');
  const source = node.child('right');
  const element = operatorExpr(node.has('await') ? 'asyncElement' : 'element', visitExpression(builder, source));
  const from = (source ?? node).end;
  if (left?.type === 'identifier') builder.declareVariable(builder.identifier(left), from, type, element);
  else bindDeconstruction(builder, left, element, from);
  visitExpression(builder, node.child('body'));
}
