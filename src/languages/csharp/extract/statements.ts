import { UNKNOWN_EXPR } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typed } from '../../../syntax/typed-builder.js';
import { lastOperandOf, operandsOf, type CSharpBuilder } from './builder.js';
import { invoke } from './calls.js';
import { isDeclaration, member } from './declarations.js';
import { expr, place } from './expressions.js';
import { functionLike, returnValue } from './functions.js';
import { deconstruct, switchStatement } from './patterns.js';
import { declaredType } from './types.js';

/** Visits a node that has no value. */
export function statement(b: CSharpBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'block':
      return b.inBlock(() => {
        children(b, node);
        b.visitAlternatives(node, false, (code) => expr(b, code));
      });
    case 'for_statement':
    case 'while_statement':
    case 'do_statement':
    case 'using_statement':
    case 'fixed_statement':
    case 'catch_clause':
      return b.inBlock(() => children(b, node));
    case 'variable_declaration':
      return variables(b, node);
    case 'return_statement':
      return returnValue(b, lastOperandOf(node));
    case 'foreach_statement':
      return b.inBlock(() => forEach(b, node));
    case 'switch_statement':
      return switchStatement(b, node);
    case 'catch_declaration': {
      const type = declaredType(b, node.child('type'));
      const name = node.child('name');
      if (name) b.local(b.text(name), node.end, type);
      return;
    }
    case 'local_function_statement':
      return b.bindDeclaration(functionLike(b, node, 'function'));
    case 'labeled_statement':
      return void expr(b, node.namedChildren[1]);
    case 'goto_statement':
      return node.has('case') ? children(b, node) : undefined;
    default:
      return isDeclaration(node) ? member(b, node) : children(b, node);
  }
}

function children(b: CSharpBuilder, node: SyntaxNode): void {
  for (const child of node.children) if (child.named) expr(b, child);
}

function variables(b: CSharpBuilder, node: SyntaxNode): void {
  const typeNode = node.child('type');
  const declarators = node.findAll('variable_declarator');
  // The grammar takes some calls with a contextual keyword, such as `Run(async);`, for a declaration.
  const list = declarators[0]?.has('=') ? undefined : declarators[0]?.find('tuple_pattern');
  if (list) {
    const { value, label } = place(b, typeNode);
    if (label) invoke(b, label, 'call', value, list);
    return;
  }
  const type = declaredType(b, typeNode);
  for (const declarator of declarators) {
    const initialiser = declarator.has('=') ? operandsOf(declarator)[1] : undefined;
    const value = initialiser && expr(b, initialiser, type && typed(type));
    const name = declarator.child('name');
    if (name) b.local(b.text(name), declarator.end, type, value);
    else deconstruct(b, declarator.firstNamed, value ?? UNKNOWN_EXPR, declarator.end);
  }
}

function forEach(b: CSharpBuilder, node: SyntaxNode): void {
  const type = declaredType(b, node.child('type'));
  const left = node.child('left');
  const source = node.child('right');
  const element = b.operator(node.has('await') ? 'asyncElement' : 'element', expr(b, source));
  const from = (source ?? node).end;
  if (left?.type === 'identifier') b.local(b.text(left), from, type, element);
  else deconstruct(b, left, element, from);
  expr(b, node.child('body'));
}
