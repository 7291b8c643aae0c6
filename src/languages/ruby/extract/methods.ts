// `def`, and the parameters of methods and blocks.
import {
  Flag,
  ParameterFlag,
  UNKNOWN_EXPR,
  type Declaration,
  type DeclarationKind,
  type Expr,
} from '../../../facts/model.js';
import { createParameter } from '../../../syntax/declarations.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { operandsOf, type Frame, type RubyBuilder, type Running } from './builder.js';
import { singletonOf, visitBody } from './classes.js';
import { visitStatements } from './control-flow.js';
import { visitExpression } from './expressions.js';
import { BLOCK, Mark, markExpr, withoutSetterSign } from './marks.js';

const TEST_HOOK = /^(?:setup|teardown|(?:before|after)_(?:setup|teardown))$/;
const { Optional, Rest, KeywordOnly, KeywordRest } = ParameterFlag;
const PARAMETER_FLAGS: Readonly<Record<string, number>> = {
  splat_parameter: Rest,
  hash_splat_parameter: KeywordRest,
  keyword_parameter: KeywordOnly,
  block_parameter: KeywordOnly | Optional,
};

export function visitMethod(builder: RubyBuilder, node: SyntaxNode): Expr {
  if (node.type === 'method') return declareDefinition(builder, node, builder.frame.definesStatics);
  const { holder, definesStatics } = singletonOf(builder, node.child('object'), node);
  return builder.inFrame({ holder }, () => declareDefinition(builder, node, definesStatics));
}

function declareDefinition(builder: RubyBuilder, node: SyntaxNode, isStatic: boolean): Expr {
  const [name, parameters] = [node.child('name'), node.child('parameters')];
  if (!name) return visitStatements(builder, node);
  const written = builder.text(name);
  const kind: DeclarationKind = written === 'initialize' && !isStatic ? 'constructor' : 'method';
  const spec = { kind, span: node, nameSpan: name, bodyStart: (parameters ?? name).end };
  const doc = builder.docBefore({ start: startOfStatement(builder.source, node.start), end: node.end });
  const declaration = builder.declareMethod({ ...spec, ...namedAs(written), doc }, isStatic);
  markTest(declaration, builder.frame.holder);
  inMethod(builder, declaration, (frame) =>
    builder.inOwnScope(declaration, frame, () => {
      for (const parameter of operandsOf(parameters)) visitParameter(builder, parameter);
      return visitBody(builder, node);
    }),
  );
  return declarationExpr(declaration);
}

/** The name and flags for a method that is written `total` or `total=`. */
export function namedAs(written: string): { name: string; flags: number } {
  const name = withoutSetterSign(written);
  return { name, flags: name === written ? 0 : Flag.Setter };
}

/** The comment of `private def save` stands above the whole statement. */
function startOfStatement(source: string, start: number): number {
  const before = /(?:[a-z_]+ ){1,2}$/.exec(source.slice(Math.max(0, start - 40), start));
  return start - (before?.[0].length ?? 0);
}

/** Visits the code of a method, and notes what it returns and what it hands to its block. */
export function inMethod(builder: RubyBuilder, declaration: Declaration, visitCode: (frame: Partial<Frame>) => Expr) {
  const method: Running = { declaration, results: [], yields: [] };
  const last = visitCode({ method, isOnClass: (declaration.flags & Flag.Static) !== 0 });
  declaration.value = builder.either([last, ...method.results]);
  const count = method.yields.reduce((most, values) => Math.max(most, values.length), 0);
  const args = Array.from({ length: count }, (_, position) =>
    builder.either(method.yields.map((values) => values[position] ?? UNKNOWN_EXPR)),
  );
  if (count > 0) declaration.decorators.push(builder.call(markExpr(Mark.Yield), args));
}

function markTest(method: Declaration, holder: Declaration | undefined): void {
  const isInTestClass = holder && (holder.flags & Flag.Test || /^Test|Test$/.test(holder.name));
  if (!isInTestClass || method.flags & Flag.Static) return;
  if (method.name.startsWith('test_')) holder.flags |= Flag.Test;
  if (method.name.startsWith('test_') || TEST_HOOK.test(method.name)) method.flags |= Flag.Test;
}

export function visitParameter(builder: RubyBuilder, node: SyntaxNode): void {
  if (node.type === 'forward_parameter') return takeAnyArguments(builder.currentDeclaration);
  if (node.type === 'hash_splat_nil') return;
  const name = node.type === 'identifier' ? node : node.child('name');
  const written = node.child('value');
  const value = written && visitExpression(builder, written);
  const flags = (PARAMETER_FLAGS[node.type] ?? 0) | (value ? Optional : 0);
  if (node.type !== 'block_parameter' && name)
    return void builder.addParameter(builder.identifier(name), { flags, value });
  // No keyword fills a block's parameter.
  const listed = node.type === 'block_parameter' ? BLOCK + (name ? builder.text(name) : '') : '';
  builder.addParameter(listed, { flags });
  declareBlockVariable(builder, node, UNKNOWN_EXPR);
}

/** For a method that passes its arguments on. */
export function takeAnyArguments(method: Declaration | undefined): void {
  for (const flags of [Rest, KeywordRest]) method?.parameters.push(createParameter('', { flags }));
}

/** The variables of one parameter of a block. Only a plain one takes `value`. */
export function declareBlockVariable(builder: RubyBuilder, node: SyntaxNode, value: Expr): void {
  if (node.type === 'identifier') return builder.defineVariable(builder.identifier(node), { value, from: 0 });
  for (const part of operandsOf(node)) {
    if (part.field === 'value') visitExpression(builder, part);
    else declareBlockVariable(builder, part, UNKNOWN_EXPR);
  }
}
