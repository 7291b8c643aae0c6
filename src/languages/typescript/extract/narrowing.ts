// What a test says about types: `if (x instanceof A)`.
import { UNKNOWN_EXPR, type CallExpr, type Expr } from '../../../facts/model.js';
import {
  applyGuards,
  conjunction,
  disjunction,
  negation,
  plainCondition,
  typeTest,
  type Condition,
} from '../../../syntax/conditions.js';
import { BOOLEAN, literalExpr, operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { tryVisitTaggedTemplate } from './calls.js';
import { visitExpression } from './expressions.js';
import { keywordType } from './types.js';

/** Evaluates an expression whose truth may be tested. */
export function visitCondition(builder: TypeScriptBuilder, node: SyntaxNode | undefined): Condition {
  switch (node?.type) {
    case 'parenthesized_expression':
      return node.children.length === 1 && !builder.source.startsWith('*/', node.start - 3)
        ? visitCondition(builder, node.firstNamed)
        : plainCondition(visitExpression(builder, node));
    case 'unary_expression':
      return node.has('!')
        ? negation(visitCondition(builder, node.child('argument')))
        : plainCondition(visitUnary(builder, node));
    case 'binary_expression':
      return visitBinary(builder, node);
    case 'call_expression': {
      const value = visitExpression(builder, node);
      return value.kind === 'call'
        ? typeTest(value, value.args[0] ?? testedReceiverOf(value), value)
        : plainCondition(value);
    }
    default:
      return plainCondition(visitExpression(builder, node));
  }
}

/** The `mail` of `mail.isParcel()`, which may be declared as `this is Parcel`. */
const testedReceiverOf = ({ callee }: CallExpr): Expr | undefined =>
  callee.kind === 'member' && /^(?:is|has)\p{Lu}/u.test(callee.name) ? callee.object : undefined;

/** `event.kind === 'moved'` and `event.kind === Kind.Moved` tell the types of a union apart. JavaScript declares none. */
export function tagTest(builder: TypeScriptBuilder, tested: Expr, tag: Expr): Condition {
  const isVariant = tag.kind === 'member' && tag.object.kind === 'name' && /^\p{Lu}/u.test(tag.object.name);
  const isTag = isVariant || (tag.kind === 'literal' && (tag.type === 'string' || tag.type === 'boolean'));
  if (builder.isJavaScript || tested.kind !== 'member' || !isTag) return plainCondition(BOOLEAN);
  return typeTest(BOOLEAN, tested.object, { kind: 'keyword', name: tested.name, value: tag });
}

function visitUnary(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const operand = visitExpression(builder, node.child('argument'));
  if (node.has('typeof')) return literalExpr('string');
  if (node.has('void')) return literalExpr('null');
  if (node.has('delete')) return BOOLEAN;
  return operand.kind === 'literal' ? literalExpr('integer', builder.text(node)) : operand;
}

function visitBinary(builder: TypeScriptBuilder, node: SyntaxNode): Condition {
  const operator = node.child('operator')?.type;
  const rightNode = node.child('right');
  switch (operator) {
    case '&&':
    case '||':
    case '??': {
      const left = visitCondition(builder, node.child('left'));
      applyGuards(builder, operator === '&&' ? left.whenTrue : left.whenFalse, rightNode);
      const right = visitCondition(builder, rightNode);
      if (operator === '&&') return conjunction(left, right);
      builder.expect(right.value, left.value);
      return disjunction(left, right);
    }
    case 'instanceof': {
      const subject = visitExpression(builder, node.child('left'));
      return typeTest(BOOLEAN, subject, operatorExpr('instance', visitExpression(builder, rightNode)));
    }
    case '===':
    case '==':
      return visitEquality(builder, node);
    case '!==':
    case '!=':
      return negation(visitEquality(builder, node));
    default: {
      const tagged = operator === '>' ? tryVisitTaggedTemplate(builder, node) : undefined;
      if (tagged) return plainCondition(tagged);
      const items = [visitExpression(builder, node.child('left')), visitExpression(builder, rightNode)];
      const [key, holder] = items;
      if (operator === 'in' && key?.kind === 'literal' && !builder.isJavaScript)
        return typeTest(BOOLEAN, holder, { kind: 'keyword', name: key.text, value: UNKNOWN_EXPR });
      const isComparison = operator === 'in' || operator === '<' || operator === '>' || operator?.endsWith('=');
      return plainCondition(isComparison ? BOOLEAN : { kind: 'arithmetic', items });
    }
  }
}

/** `typeof x === 'string'` narrows x. */
function visitEquality(builder: TypeScriptBuilder, node: SyntaxNode): Condition {
  const left = node.child('left');
  const isTypeof = left?.type === 'unary_expression' && left.has('typeof');
  const subject = visitExpression(builder, isTypeof ? left.child('argument') : left);
  const right = visitExpression(builder, node.child('right'));
  if (!isTypeof) return tagTest(builder, subject, right);
  if (right.kind !== 'literal') return plainCondition(BOOLEAN);
  // `Function` would say less about a function than its declared type does.
  if (right.text === 'function')
    return { ...typeTest(BOOLEAN, subject, typed(builder.namedType(['Function']))), whenTrue: [] };
  const type = right.text === 'undefined' ? undefined : keywordType(builder, right.text);
  return type?.kind === 'named' ? typeTest(BOOLEAN, subject, typed(type)) : plainCondition(BOOLEAN);
}
