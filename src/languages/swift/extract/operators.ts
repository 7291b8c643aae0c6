// Expressions with operators, by Swift's own precedences.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import {
  BOOLEAN,
  BOOLEAN_OPERATORS,
  implicitMember,
  typeExpr,
  typed,
  typedIfKnown,
} from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitChain, visitSuffixes } from './chains.js';
import { visitExpression } from './expressions.js';
import { TermReader, termsOf } from './terms.js';
import { metatypeOf, typeIn, visitType } from './types.js';

/** From the loosest to the tightest. An operator that the code declares has the level of the empty string. */
const LEVELS = [
  ...['= += -= *= /= %= &= |= ^= <<= >>= &+= &-= &*=', '?:', '', '||', '&&', '== != === !== ~= < > <= >='],
  ...['??', 'as', '... ..<', '+ - &+ &- | ^', '* / % & &*', '<< >> &<< &>>'],
];
const PRECEDENCES = new Map(LEVELS.flatMap((level, place) => level.split(' ').map((name) => [name, place] as const)));
const precedenceOf = (operator: string) => PRECEDENCES.get(operator) ?? PRECEDENCES.get('') ?? 0;

const STANDARD_PREFIXES = new Set(['.', '!', '-', '+', '~', '&', '...', '..<']);

export function visitCompound(builder: SwiftBuilder, node: SyntaxNode): Expr {
  const terms = new TermReader(termsOf(node));
  let value = visitBinary(builder, terms, 0);
  // Terms are left over only in broken code.
  for (let rest; (rest = terms.next); value = UNKNOWN_EXPR) {
    if (rest.role === 'suffix') visitSuffixes(builder, terms.takeAll('suffix'));
    else visitExpression(builder, rest.role === 'cast' ? typeIn(terms.take(rest.role)) : terms.take(rest.role));
  }
  return value;
}

function visitBinary(builder: SwiftBuilder, terms: TermReader, loosest: number): Expr {
  let left = visitUnary(builder, terms);
  for (let term; (term = terms.next);) {
    const { role, node } = term;
    if (role !== 'infix' && role !== 'cast' && role !== 'ternary') break;
    const operator = role === 'infix' ? builder.text(node) : role === 'cast' ? 'as' : '?:';
    const level = precedenceOf(operator);
    if (level < loosest) break;
    terms.take(role);
    if (role === 'cast') left = visitCast(builder, node, left, terms);
    else if (role === 'ternary')
      left = builder.either([visitExpression(builder, node), visitBinary(builder, terms, level)]);
    else if (level === 0) {
      const target = builder.markWritten(left);
      builder.expect(visitBinary(builder, terms, level), target);
      left = typed(builder.namedType(['Void']));
    } else left = combine(builder, node, left, visitBinary(builder, terms, level + 1));
  }
  return left;
}

function visitUnary(builder: SwiftBuilder, terms: TermReader): Expr {
  const prefixes = terms.takeAll('prefix');
  const start = terms.take('operand');
  if (!start) return UNKNOWN_EXPR;
  const operand = visitChain(builder, start, terms.takeAll('suffix'), prefixes.at(-1)?.type === '.');
  return prefixes.reduceRight((value, node) => {
    const operator = builder.text(node);
    if (!STANDARD_PREFIXES.has(operator)) return callOperator(builder, node, [value]);
    return operator === '!' ? BOOLEAN : operator.startsWith('..') ? typed(builder.namedType(['Range'])) : value;
  }, operand);
}

function visitCast(builder: SwiftBuilder, node: SyntaxNode, operand: Expr, terms: TermReader): Expr {
  let written = visitType(builder, node.children.at(-1));
  // The grammar may read `a as? Shop.Order` as `(a as? Shop).Order`.
  while (written.kind === 'named' && terms.next?.node.type === 'navigation_suffix') {
    const { name, at } = builder.identifier(terms.take('suffix')?.child('suffix') ?? node);
    const isMetatype = name === 'Type' || name === 'Protocol';
    written = isMetatype ? metatypeOf(builder, written) : builder.namedType([...written.path, name]);
    if (isMetatype) builder.markNonSymbol({ start: at, end: at + name.length });
    else builder.addSite('type', name, at, typeExpr(written));
  }
  const type = typedIfKnown(written);
  if (node.type === 'check_expression') return BOOLEAN;
  builder.expect(operand, type);
  return type;
}

function combine(builder: SwiftBuilder, node: SyntaxNode, left: Expr, right: Expr): Expr {
  const operator = builder.text(node);
  if (!PRECEDENCES.has(operator)) return callOperator(builder, node, [left, right]);
  // In `size == .large` and `.large == size`, one side says what the other is.
  if (!builder.needsContext(left)) builder.expect(right, left);
  else if (!builder.needsContext(right)) builder.expect(left, right);
  if (BOOLEAN_OPERATORS.has(operator) || precedenceOf(operator) === precedenceOf('==')) return BOOLEAN;
  if (operator === '??') return builder.either([left, right]);
  if (operator.startsWith('..'))
    return typed(builder.namedType([operator === '...' ? 'ClosedRange' : 'Range'], [builder.asType(left)]));
  // A literal takes the type of the other side.
  const items = left.kind === 'literal' || left.kind === 'list' ? [right, left] : [left, right];
  return builder.passingOn({ kind: 'arithmetic', items }, items);
}

/** Which of the functions of an operator runs is not worked out, so each of them may. */
function callOperator(builder: SwiftBuilder, node: SyntaxNode, operands: Expr[]): Expr {
  const name = builder.identifier(node);
  return builder.addCall(name, builder.call(implicitMember(UNKNOWN_EXPR, name.name), operands));
}
