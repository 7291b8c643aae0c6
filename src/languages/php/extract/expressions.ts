// Reports the sites in an expression and returns what decides its type.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { BOOLEAN, asListItem, listExpr, literalExpr, operatorExpr, typeExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { visitAssignment } from './assignments.js';
import type { PhpBuilder } from './builder.js';
import { visitConstruction, visitFunctionCall, visitMethodCall } from './calls.js';
import { visitCondition } from './conditions.js';
import { visitClosure } from './functions.js';
import { addCallable, addInclusion, isName, lastNameOf, namedValue, visitClassName } from './names.js';
import { visitChildren } from './statements.js';

const METHOD_NAME = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;

export function visitExpression(builder: PhpBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'variable_name':
      return visitVariable(builder, node);
    case 'name':
    case 'qualified_name':
    case 'relative_name':
      return builder.addReference(lastNameOf(builder, node), namedValue(builder, node, 'const'));
    case 'member_call_expression':
    case 'nullsafe_member_call_expression':
    case 'scoped_call_expression':
      return visitMethodCall(builder, node);
    case 'function_call_expression':
      return visitFunctionCall(builder, node);
    case 'object_creation_expression':
      return visitConstruction(builder, node);
    case 'member_access_expression':
    case 'nullsafe_member_access_expression':
      return visitMember(builder, visitExpression(builder, node.child('object')), node.child('name'));
    case 'scoped_property_access_expression': {
      const [scope, name] = [visitScope(builder, node.child('scope')), node.child('name')];
      return visitMember(builder, scope, name?.type === 'variable_name' ? name.firstNamed : name);
    }
    case 'class_constant_access_expression': {
      const [scope, name] = [visitScope(builder, node.firstNamed), node.lastNamed];
      if (!name || builder.text(name) !== 'class') return visitMember(builder, scope, name);
      builder.markNonSymbol(name);
      return scope;
    }
    case 'subscript_expression': {
      const [object, index] = node.namedChildren;
      return { kind: 'index', object: visitExpression(builder, object), index: visitExpression(builder, index) };
    }
    case 'string':
    case 'encapsed_string': {
      const text = plainTextOf(node);
      if (!text) visitChildren(builder, node);
      return literalExpr('string', text && builder.text(text));
    }
    case 'nowdoc':
      builder.tree.strings.push(node);
      return literalExpr('string');
    case 'integer':
    case 'float':
      return literalExpr('integer', builder.text(node));
    case 'boolean':
    case 'null':
      builder.markNonSymbol(node);
      return literalExpr(node.type, builder.text(node).toLowerCase());
    case 'array_creation_expression':
      return visitArray(builder, node);
    case 'assignment_expression':
    case 'reference_assignment_expression':
    case 'augmented_assignment_expression':
      return visitAssignment(builder, node);
    case 'update_expression':
      return builder.markWritten(visitExpression(builder, node.firstNamed));
    case 'binary_expression':
      return visitCondition(builder, node).value;
    case 'unary_op_expression':
      visitExpression(builder, node.lastNamed);
      return BOOLEAN;
    case 'conditional_expression':
      return visitConditional(builder, node);
    case 'match_expression':
      return visitMatch(builder, node);
    case 'parenthesized_expression':
    case 'clone_expression':
    case 'error_suppression_expression':
    case 'by_ref':
      return visitExpression(builder, node.firstNamed);
    case 'variadic_unpacking':
      return operatorExpr('spread', visitExpression(builder, node.firstNamed));
    case 'anonymous_function':
    case 'arrow_function':
      return visitClosure(builder, node);
    case 'throw_expression':
      visitChildren(builder, node);
      return literalExpr('null');
    case 'yield_expression':
      return visitYield(builder, node);
    case 'dynamic_variable_name':
      // The `total` of "${total}" is a variable.
      if (node.firstNamed?.type === 'name') builder.markNonSymbol(node);
      else visitChildren(builder, node);
      return UNKNOWN_EXPR;
    default:
      if (/^(?:include|require)(?:_once)?_expression$/.test(node.type)) addInclusion(builder, node);
      visitChildren(builder, node);
      return UNKNOWN_EXPR;
  }
}

function visitVariable(builder: PhpBuilder, node: SyntaxNode): Expr {
  const { name, at } = builder.variableName(node);
  if (name !== 'this' && builder.localMeaning(name) === 'variable') return builder.name({ start: at, end: node.end });
  builder.markNonSymbol(node);
  return name === 'this' ? { kind: 'self', scope: builder.scope } : UNKNOWN_EXPR;
}

/** What stands before `::`. */
export function visitScope(builder: PhpBuilder, node: SyntaxNode | undefined): Expr {
  const isClass = node?.type === 'relative_scope' || isName(node);
  return node && isClass ? typeExpr(visitClassName(builder, node)) : visitExpression(builder, node);
}

function visitMember(builder: PhpBuilder, object: Expr, name: SyntaxNode | undefined): Expr {
  if (name?.type === 'name') return builder.addReference(builder.identifier(name), builder.member(object, name));
  visitExpression(builder, name);
  return UNKNOWN_EXPR;
}

/** The inside of a string that has no variables in it. */
export function plainTextOf(node: SyntaxNode): Span | undefined {
  const isString = node.type === 'string' || node.type === 'encapsed_string';
  const isPlain =
    isString && node.namedChildren.every(({ type }) => type === 'string_content' || type === 'escape_sequence');
  return isPlain ? { start: node.firstNamed?.start ?? node.end - 1, end: node.end - 1 } : undefined;
}

/** A value under a plain key is kept as a named argument is. `[$order, 'ship']` is that method. */
function visitArray(builder: PhpBuilder, node: SyntaxNode): Expr {
  const entries = node.namedChildren.map((entry) => entry.namedChildren);
  const items = entries.map(([first, second]): Expr => {
    const [key, value] = [visitExpression(builder, first), second && visitExpression(builder, second)];
    if (!value) return asListItem(key);
    return key.kind === 'literal' && key.text ? { kind: 'keyword', name: key.text, value } : value;
  });
  const [object] = items;
  const [last] = entries.length === 2 && entries.flat().length === 2 ? (entries[1] ?? []) : [];
  const name = last && plainTextOf(last);
  const isCallable =
    name && (object?.kind === 'self' || object?.kind === 'type') && METHOD_NAME.test(builder.text(name));
  return isCallable ? addCallable(builder, builder.identifier(name), builder.member(object, name)) : listExpr(items);
}

function visitConditional(builder: PhpBuilder, node: SyntaxNode): Expr {
  const { value, whenTrue, whenFalse } = visitCondition(builder, node.child('condition'));
  const [body, alternative] = [node.child('body'), node.child('alternative')];
  applyGuards(builder, whenTrue, body);
  applyGuards(builder, whenFalse, alternative);
  return builder.either([body ? visitExpression(builder, body) : value, visitExpression(builder, alternative)]);
}

/** In `match (true)`, each arm has a test of its own. */
function visitMatch(builder: PhpBuilder, node: SyntaxNode): Expr {
  visitExpression(builder, node.child('condition'));
  const values = (node.child('body')?.namedChildren ?? []).map((arm) => {
    const tests = (arm.child('conditional_expressions')?.namedChildren ?? []).map((test) =>
      visitCondition(builder, test),
    );
    if (tests.length === 1) applyGuards(builder, tests[0]?.whenTrue ?? [], arm.child('return_expression'));
    return visitExpression(builder, arm.child('return_expression'));
  });
  return builder.either(values);
}

/** A generator is taken for a list of what it yields. */
function visitYield(builder: PhpBuilder, node: SyntaxNode): Expr {
  const { currentDeclaration, source } = builder;
  if (currentDeclaration) currentDeclaration.flags |= Flag.Generator;
  const parts =
    node.firstNamed?.type === 'array_element_initializer' ? node.firstNamed.namedChildren : node.namedChildren;
  const value = parts.map((part) => visitExpression(builder, part)).at(-1) ?? UNKNOWN_EXPR;
  const isFrom = /^yield\s+from\b/i.test(source.slice(node.start, node.firstNamed?.start));
  builder.markNonSymbol({ start: node.start, end: node.firstNamed?.start ?? node.end });
  builder.addResult(isFrom ? value : listExpr([value]));
  return UNKNOWN_EXPR;
}
