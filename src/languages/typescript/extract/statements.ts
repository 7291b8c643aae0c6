import { Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { classDeclaration } from './classes.js';
import { expression, field } from './expressions.js';
import { callable } from './functions.js';
import { exportStatement, importStatement } from './imports.js';
import { condition, exits } from './narrowing.js';
import {
  enumDeclaration,
  interfaceDeclaration,
  namespaceDeclaration,
  nestedGlobal,
  typeAlias,
} from './type-declarations.js';
import { typeOf } from './types.js';
import { bindPattern, declareAlias, variables, type Target } from './variables.js';
import { originOf, typed, type Origin, type Walk } from './walk.js';

export function statements(walk: Walk, block: SyntaxNode | undefined): void {
  if (block) for (const child of block.children) if (child.named) statement(walk, child);
}

export function statement(walk: Walk, node: SyntaxNode): void {
  switch (node.type) {
    case 'expression_statement':
      return statements(walk, node);
    case 'return_statement':
      return node.firstNamed && returned(walk, expression(walk, node.firstNamed));
    case 'statement_block':
      if (walk.isAmbient && walk.source.endsWith('global ', node.start)) return nestedGlobal(walk, node);
      return walk.inScope(node, () => statements(walk, node));
    case 'switch_body':
    case 'for_statement':
      return walk.inScope(node, () => statements(walk, node));
    case 'switch_case':
    case 'switch_default':
    case 'else_clause':
      return inBranch(walk, node, () => statements(walk, node));
    case 'if_statement':
      return ifStatement(walk, node);
    case 'while_statement':
      applyGuards(walk, condition(walk, node.child('condition')).whenTrue, node.child('body'));
      return branch(walk, node.child('body'));
    case 'for_in_statement':
      return walk.inScope(node, () => loop(walk, node));
    case 'catch_clause':
      return walk.inScope(node, () => catchClause(walk, node));
    case 'import_statement':
      return importStatement(walk, node);
    case 'export_statement':
      return exportStatement(walk, node);
    default:
      if (!DECLARATIONS.has(node.type)) expression(walk, node);
      // Everything in an ambient namespace is exported.
      else declaration(walk, node, originOf(node, walk.isAmbient ? Flag.Exported | Flag.Public : 0));
  }
}

const DECLARATIONS = new Set([
  ...['lexical_declaration', 'variable_declaration', 'using_declaration', 'import_alias', 'ambient_declaration'],
  ...['function_declaration', 'generator_function_declaration', 'function_signature', 'internal_module', 'module'],
  ...['class_declaration', 'abstract_class_declaration', 'interface_declaration', 'enum_declaration'],
  'type_alias_declaration',
]);

/** Visits a declaration statement, and returns what it declares if that is a function, class or interface. */
export function declaration(walk: Walk, node: SyntaxNode, origin: Origin): Declaration | undefined {
  switch (node.type) {
    case 'function_declaration':
    case 'generator_function_declaration':
    case 'function_signature':
      return callable(walk, node, walk.specOf('function', node, origin));
    case 'class_declaration':
    case 'abstract_class_declaration':
      return classDeclaration(walk, node, walk.specOf('class', node, origin));
    case 'interface_declaration':
      return interfaceDeclaration(walk, node, origin);
    case 'ambient_declaration':
      return ambient(walk, node, origin);
    case 'type_alias_declaration':
      typeAlias(walk, node, origin);
      break;
    case 'enum_declaration':
      enumDeclaration(walk, node, origin);
      break;
    case 'internal_module':
    case 'module':
      namespaceDeclaration(walk, node, origin);
      break;
    case 'import_alias':
      declareAlias(walk, node, origin);
      break;
    default:
      variables(walk, node, origin);
  }
  return undefined;
}

export function returned(walk: Walk, value: Expr): void {
  const { declaration, returned } = walk.frame;
  if (!declaration?.type) returned.push(value);
  else if (declaration.flags & Flag.Async) walk.expect(value, walk.operator('await', typed(declaration.type)));
  else walk.expect(value, typed(declaration.type));
}

function ambient(walk: Walk, node: SyntaxNode, origin: Origin): Declaration | undefined {
  const { isAmbient } = walk;
  const inner = node.firstNamed;
  let declared: Declaration | undefined;
  walk.isAmbient = true;
  if (node.has('global')) namespaceDeclaration(walk, node, origin);
  else if (inner) declared = declaration(walk, inner, origin);
  walk.isAmbient = isAmbient;
  return declared;
}

function inBranch(walk: Walk, node: SyntaxNode, visit: () => void): void {
  const { until } = walk;
  walk.until = node.end;
  visit();
  walk.until = until;
}

function branch(walk: Walk, node: SyntaxNode | undefined): void {
  if (node) inBranch(walk, node, () => statement(walk, node));
}

function ifStatement(walk: Walk, node: SyntaxNode): void {
  const { whenTrue, whenFalse } = condition(walk, node.child('condition'));
  const consequence = node.child('consequence');
  const alternative = node.child('alternative');
  applyGuards(walk, whenTrue, consequence);
  applyGuards(walk, whenFalse, alternative);
  branch(walk, consequence);
  branch(walk, alternative);
  const rest = { start: node.end, end: walk.until };
  if (whenFalse.length > 0 && exits(consequence)) applyGuards(walk, whenFalse, rest);
  else if (whenTrue.length > 0 && exits(alternative)) applyGuards(walk, whenTrue, rest);
}

function loop(walk: Walk, node: SyntaxNode): void {
  const iterable = field(walk, node, 'right');
  const body = node.child('body');
  const value = node.has('of')
    ? walk.operator(node.has('await') ? 'asyncElement' : 'element', iterable)
    : walk.literal('string');
  const block = node.has('var') && walk.frame.isFunction ? walk.frame.block : walk.block;
  const target: Target = { from: body?.start ?? node.end, place: node.child('kind') ? block : 'existing' };
  bindPattern(walk, node.child('left'), value, target);
  branch(walk, body);
}

function catchClause(walk: Walk, node: SyntaxNode): void {
  const written = node.child('type');
  const value = written ? typed(typeOf(walk, written)) : UNKNOWN_EXPR;
  bindPattern(walk, node.child('parameter'), value, { from: node.start, place: walk.block });
  statements(walk, node.child('body'));
}
