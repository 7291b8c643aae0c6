import type { Expr, TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { member, typeDeclaration } from './declarations.js';
import { expr } from './expressions.js';
import { decorators } from './modifiers.js';
import { declaredType, withDimensions } from './types.js';

const EXITS = new Set(['return_statement', 'throw_statement', 'break_statement', 'continue_statement']);

/** Visits a node that has no value. */
export function statement(b: JavaBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'block':
    case 'constructor_body':
    case 'for_statement':
    case 'catch_clause':
      return b.inBlock(() => children(b, node));
    case 'local_variable_declaration':
      return variables(b, node);
    case 'return_statement':
      if (node.firstNamed) b.returns(expr(b, node.firstNamed));
      return;
    case 'yield_statement': {
      const value = expr(b, node.firstNamed);
      b.yields.push(value);
      return;
    }
    case 'if_statement':
    case 'while_statement':
      return keepsPatternVariables(node) ? children(b, node) : b.inBlock(() => children(b, node));
    case 'enhanced_for_statement':
      return b.inBlock(() => forEach(b, node));
    case 'try_with_resources_statement':
      return tryWithResources(b, node);
    case 'resource':
    case 'catch_formal_parameter':
      if (!node.child('name')) return children(b, node);
      decorators(b, node);
      return variable(b, node, declaredType(b, node.child('type') ?? node.find('catch_type')));
    case 'labeled_statement':
      expr(b, node.namedChildren[1]);
      return;
    case 'break_statement':
    case 'continue_statement':
      return;
    case 'method_declaration':
    case 'constructor_declaration':
    case 'field_declaration':
      return member(b, node);
    default: {
      const type = typeDeclaration(b, node);
      if (type) b.bindDeclaration(type, node.start);
      else children(b, node);
    }
  }
}

function children(b: JavaBuilder, node: SyntaxNode): void {
  for (const child of node.children) if (child.named) expr(b, child);
}

function variables(b: JavaBuilder, node: SyntaxNode): void {
  decorators(b, node);
  const type = declaredType(b, node.child('type'));
  for (const declarator of node.children) if (declarator.field === 'declarator') variable(b, declarator, type);
}

function variable(b: JavaBuilder, node: SyntaxNode, type: TypeRef | undefined): void {
  const initialiser = node.child('value');
  bind(b, node, node.end, type, initialiser && expr(b, initialiser));
}

function bind(b: JavaBuilder, node: SyntaxNode, from: number, type: TypeRef | undefined, value?: Expr): void {
  const name = node.child('name');
  if (name) b.local(b.text(name), from, type && withDimensions(b, type, node), value);
}

function forEach(b: JavaBuilder, node: SyntaxNode): void {
  decorators(b, node);
  const type = declaredType(b, node.child('type'));
  const items = node.child('value');
  bind(b, node, (items ?? node).end, type, b.operator('element', expr(b, items)));
  expr(b, node.child('body'));
}

function tryWithResources(b: JavaBuilder, node: SyntaxNode): void {
  b.inBlock(() => {
    expr(b, node.child('resources'));
    expr(b, node.child('body'));
  });
  for (const clause of node.children) if (clause.named && clause.field === '') expr(b, clause);
}

/** A pattern's variables outlive the statement if it can end normally only after a match. */
function keepsPatternVariables(node: SyntaxNode): boolean {
  const condition = node.child('condition')?.firstNamed;
  const operator = condition?.child('operator')?.type;
  if (operator === '!' || operator === '||') return node.type === 'while_statement' || exits(node.child('consequence'));
  return exits(node.child('alternative'));
}

function exits(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'block') return exits(node.lastNamed);
  if (node?.type === 'if_statement') return exits(node.child('consequence')) && exits(node.child('alternative'));
  return node !== undefined && EXITS.has(node.type);
}
