// `if`, `when` and `while`, and the smart casts that follow from their tests.
import { UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../../facts/model.js';
import {
  MAX_EXIT_DEPTH,
  conjunction,
  disjunction,
  negation,
  plainCondition,
  type Condition,
  type Guard,
} from '../../../../syntax/conditions.js';
import { BOOLEAN, typed } from '../../../../syntax/expressions.js';
import { nodeAfter, withoutParentheses, type Span, type SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitType } from './types.js';
import { bindPattern } from './variables.js';

/** The standard library's functions that return only if their argument is true. */
const ASSERTIONS = new Set(['require', 'check', 'assertTrue']);
const JUMP = /^(?:break\b|continue\b|error\(|TODO\(|fail\()/;

/** The subject of a cast as it is written, without any earlier cast. */
function subjectOf(value: Expr): Expr | undefined {
  if (value.kind === 'narrowed') return subjectOf(value.operand);
  return value.kind === 'name' || value.kind === 'member' || value.kind === 'self' ? value : undefined;
}

function typeTest(value: Expr, type: TypeRef, isNegated: boolean): Condition {
  const subject = subjectOf(value);
  const test = {
    value: BOOLEAN,
    whenTrue: subject ? [{ subject, to: typed(type), negated: false }] : [],
    whenFalse: [],
  };
  return isNegated ? negation(test) : test;
}

export function visitCondition(builder: KotlinBuilder, written: SyntaxNode | undefined): Condition {
  const node = written && withoutParentheses(written);
  const operator = node?.child('operator')?.type;
  if (node?.type === 'is_expression')
    return typeTest(
      visitExpression(builder, node.child('left')),
      visitType(builder, node.child('right')),
      node.has('!is'),
    );
  if (node?.type === 'unary_expression' && operator === '!')
    return negation(visitCondition(builder, node.child('argument')));
  if (node?.type !== 'binary_expression' || (operator !== '&&' && operator !== '||'))
    return plainCondition(visitExpression(builder, node));
  const left = visitCondition(builder, node.child('left'));
  const other = node.child('right');
  const right = underGuards(builder, operator === '&&' ? left.whenTrue : left.whenFalse, other, () =>
    visitCondition(builder, other),
  );
  return { ...(operator === '&&' ? conjunction : disjunction)(left, right), value: BOOLEAN };
}

function applyGuards(builder: KotlinBuilder, guards: readonly Guard[], { start: from, end: until }: Span): void {
  for (const { subject, to } of guards) {
    builder.narrow(subject, to, from, until);
    const isVariable = subject.kind === 'name' && builder.localMeaning(subject.name);
    if (!isVariable && subject.kind !== 'member') builder.smartCasts.add(subject, { to, negated: false, from, until });
  }
}

/** Where `this` is cast, a bare name may mean a member of the new type. A block with that type says so. */
function underGuards<T>(builder: KotlinBuilder, guards: readonly Guard[], span: Span | undefined, visit: () => T): T {
  if (span) applyGuards(builder, guards, span);
  const cast = guards.findLast(({ subject }) => subject.kind === 'self')?.to;
  if (!span || cast?.kind !== 'typed') return visit();
  const block = builder.declare({ kind: 'block', span });
  block.type = cast.type;
  return builder.inDeclaration(block, visit);
}

const visitBranch = (builder: KotlinBuilder, guards: readonly Guard[], node: SyntaxNode | undefined) =>
  underGuards(builder, guards, node, () => visitExpression(builder, node));

function branchesOf({ children }: SyntaxNode): [SyntaxNode | undefined, SyntaxNode | undefined] {
  const [, next] = children.filter(({ named }) => named);
  const alternative = nodeAfter(children, 'else');
  return [next === alternative ? undefined : next, alternative];
}

function alwaysExits(builder: KotlinBuilder, node: SyntaxNode | undefined, depth = 0): boolean {
  if (!node || depth > MAX_EXIT_DEPTH) return false;
  if (node.type === 'block') return alwaysExits(builder, node.lastNamed, depth + 1);
  if (node.type === 'if_expression') return branchesOf(node).every((branch) => alwaysExits(builder, branch, depth + 1));
  const opening = builder.source.slice(node.start, node.start + 'continue '.length);
  return node.type === 'return_expression' || node.type === 'throw_expression' || JUMP.test(opening);
}

/** `blockEnd` is given for a statement, whose test holds up to there if one branch leaves. */
export function visitIf(builder: KotlinBuilder, node: SyntaxNode, blockEnd?: number): Expr {
  const { whenTrue, whenFalse } = visitCondition(builder, node.child('condition'));
  const [consequence, alternative] = branchesOf(node);
  const values = [visitBranch(builder, whenTrue, consequence), visitBranch(builder, whenFalse, alternative)];
  if (blockEnd !== undefined && whenTrue.length + whenFalse.length > 0) {
    const rest = { start: node.end, end: blockEnd };
    if (alwaysExits(builder, consequence)) applyGuards(builder, whenFalse, rest);
    else if (alwaysExits(builder, alternative)) applyGuards(builder, whenTrue, rest);
  }
  return builder.either(values);
}

/** After `require(shape is Circle)` and after `shape as Circle`, the shape is a circle. */
export function castAfterStatement(builder: KotlinBuilder, node: SyntaxNode, blockEnd: number): void {
  const value = node.type === 'property_declaration' ? node.lastNamed : node;
  const test = value?.type === 'as_expression' && value.has('as') ? value : assertedBy(builder, node);
  const subject = test?.child('left');
  if (subject?.type !== 'identifier') return;
  const type = builder.withoutSites(() => visitType(builder, test?.child('right')));
  const { whenTrue } = typeTest(builder.nonLocalName(builder.identifier(subject).name), type, false);
  applyGuards(builder, whenTrue, { start: node.end, end: blockEnd });
}

function assertedBy(builder: KotlinBuilder, node: SyntaxNode): SyntaxNode | undefined {
  const call = node.has('annotated_lambda') && node.firstNamed?.type === 'call_expression' ? node.firstNamed : node;
  const test = call.type === 'call_expression' ? call.find('value_arguments')?.firstNamed?.firstNamed : undefined;
  const callee = call.firstNamed;
  return test?.has('is') && callee?.type === 'identifier' && ASSERTIONS.has(builder.text(callee)) ? test : undefined;
}

export function visitWhile(builder: KotlinBuilder, node: SyntaxNode): void {
  builder.markNonSymbol(node.find('label'));
  const condition = node.child('condition');
  const { whenTrue } = visitCondition(builder, condition);
  visitBranch(builder, whenTrue, node.lastNamed === condition ? undefined : node.lastNamed);
}

export function visitWhen(builder: KotlinBuilder, node: SyntaxNode): Expr {
  return builder.inBlock(() => {
    const subject = visitSubject(builder, node.find('when_subject'));
    // After `!is Circle -> ...`, the further entries have a circle.
    let afterEarlierEntries: Guard[] = [];
    const values = node.findAll('when_entry').map((entry) => {
      applyGuards(builder, afterEarlierEntries, { start: entry.start, end: node.end });
      const { whenTrue, whenFalse } = visitTests(builder, entry, subject);
      afterEarlierEntries = whenFalse;
      return builder.inBlock(() => visitBranch(builder, whenTrue, entry.children.at(-1)));
    });
    return builder.either(values);
  });
}

function visitSubject(builder: KotlinBuilder, node: SyntaxNode | undefined): Expr {
  const value = visitExpression(builder, node?.lastNamed);
  const variable = node?.find('variable_declaration');
  if (!node || !variable) return value;
  bindPattern(builder, variable, value, node.end);
  return builder.nonLocalName(builder.identifier(variable.find('identifier') ?? variable).name);
}

/** An entry's tests are alternatives. A guard, which the grammar was given as one more, must hold as well. */
function visitTests(builder: KotlinBuilder, entry: SyntaxNode, subject: Expr): Condition {
  let all: Condition | undefined;
  let previousEnd = entry.start;
  for (const node of entry.namedChildrenIn('condition')) {
    const isGuard = /\bif\s*$/.test(builder.source.slice(Math.max(previousEnd, node.start - 20), node.start));
    if (all && isGuard) applyGuards(builder, all.whenTrue, node);
    const test =
      node.type === 'type_test'
        ? typeTest(subject, visitType(builder, node.lastNamed), node.has('!is'))
        : visitCondition(builder, node);
    all = !all ? test : isGuard ? conjunction(all, test) : disjunction(all, test);
    previousEnd = node.end;
  }
  return all ?? plainCondition(UNKNOWN_EXPR);
}
